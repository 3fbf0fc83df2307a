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
	return s.ready()
}

// ready reports whether the terminal can take another frame.
func (s *Session) ready() bool {
	if s.probe.Acknowledges {
		return !s.device.backlog() && s.pacer.ready(s.Now())
	}
	return !s.device.busy()
}

// ShowText implements backend.Screen.
func (s *Session) ShowText(frame grid.Grid, palette []grid.Color) int {
	s.painter.prepare(s.look, palette, s.probe.Features)
	return s.send(s.painter.paintText(frame))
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
	if len(frame) == 0 {
		return 0
	}
	if s.probe.Acknowledges && s.pacer.asksAfter(len(frame)) {
		s.pacer.send(s.Now())
		s.device.queue(frame, []byte(askStatus))
	} else {
		s.device.queue(frame)
	}
	s.active = s.Now()
	return len(frame)
}

// write sends what is not a frame.
func (s *Session) write(sequence string) { s.device.queue([]byte(sequence)) }
