package term

import (
	"fmt"
	"strings"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// Arrange implements backend.Screen.
func (s *Session) Arrange(request backend.Request) backend.Layout {
	features := s.Features()
	if features != s.features {
		s.features = features
		s.log.Info("terminal", "features", fmt.Sprintf("%+v", features))
	}
	s.displays = features.appendDisplays(s.displays[:0], request.Limits)
	s.look = look{Layout: features.Choose(request), depth: features.depthFor(request.Colors), exact: request.Exact}

	layout := s.look.Layout.Layout
	layout.Shortfall = features.shortfall(request.Display, layout.Display)
	layout.Colors = colorsOf(layout.Display, s.look.depth)
	return layout
}

// Displays implements backend.Screen.
func (s *Session) Displays() []backend.Display { return s.displays }

// AwaitReady implements backend.Screen.
func (s *Session) AwaitReady(until time.Duration) bool {
	if !s.ready() {
		s.await(until-s.Now(), s.ready)
	}
	isReady := s.ready()
	s.easer.observe(s.overdue(), !isReady)
	return isReady
}

// ready reports whether the terminal can take another frame.
func (s *Session) ready() bool {
	if !s.probe.Acknowledges {
		return !s.device.busy()
	}
	now := s.Now()
	canShrink := s.painter.yields() && !s.easer.isHopeless()
	return !s.device.backlog() && (s.pacer.ready(now) || canShrink && s.pacer.canQueue(now))
}

// overdue returns how far the link is behind. If the terminal acknowledges nothing, all that shows
// is a write that has not ended.
func (s *Session) overdue() time.Duration {
	if s.probe.Acknowledges {
		return s.pacer.overdue(s.Now())
	}
	if s.device.busy() {
		return s.Now() - s.lastSent
	}
	return 0
}

// ShowText implements backend.Screen.
func (s *Session) ShowText(frame grid.Grid, palette []grid.Color) int {
	s.painter.prepare(s.look, palette, s.probe.Features)
	s.easer.review(s.Now(), &s.pacer.gauge)
	if !s.painter.yields() {
		s.easer.leeway = 0
	}
	return s.send(s.painter.paintText(frame, s.easer.leeway))
}

// settle takes back all leeway from the last frame, since it may be long until the next.
func (s *Session) settle() {
	if s.easer.leeway > 0 && s.painter.yields() {
		s.easer.leeway = 0
		s.send(s.painter.mendText())
	}
}

// ShowPicture implements backend.Screen.
func (s *Session) ShowPicture(frame *picture.Picture, palette []grid.Color) int {
	s.painter.prepare(s.look, palette, s.probe.Features)
	return s.send(s.painter.paintPicture(frame))
}

// send writes a frame in one piece, and asks to be told when it has been read. It returns the
// size of the frame.
func (s *Session) send(frame []byte) int {
	s.pacer.needsRest = s.look.Display == Sixel || strings.HasPrefix(s.probe.Name, "XTerm")
	s.pacer.isWatchful = s.easer.leeway > 0
	if len(frame) == 0 {
		return 0
	}
	if s.probe.Acknowledges && s.pacer.asksAfter(len(frame)) {
		s.pacer.send(s.Now())
		s.device.queue(frame, []byte(askStatus))
	} else {
		s.device.queue(frame)
	}
	s.easer.bytes += len(frame)
	s.lastSent = s.Now()
	s.active = s.lastSent
	return len(frame)
}

// write sends what is not a frame.
func (s *Session) write(sequence string) { s.device.queue([]byte(sequence)) }
