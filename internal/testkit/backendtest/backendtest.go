// Package backendtest is a back end for tests of the loop. It has no terminal: its input is a
// script, its clock jumps instead of waiting, and it keeps the frames that it is shown.
//
//	b := backendtest.New(grid.Pt(80, 25))
//	b.Hold('d', time.Second, 2*time.Second)
//	b.LeaveAt(time.Minute)
//	err := halfcell.Run(b.Context(ctx), game, options)
package backendtest

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/term/keys"
)

// Backend is a scripted player and screen, for one run. Set it up before the run, and read it after.
type Backend struct {
	Window       grid.Point      // in cells of 8x16 pixels
	PixelDisplay backend.Display // the name of its pixel display; "" if it has only text
	FrameTime    time.Duration   // how long it takes to show a changed frame
	// Refresh makes Sleep return at the next multiple of it, as a browser's animation frames do.
	Refresh  time.Duration
	Pictures store.Store // where screenshots and GIFs go; nil turns them off

	Frames      []Frame // each that differed from the one before
	Dozes       int
	Suspensions int
	Closed      bool

	now       time.Duration
	active    time.Duration // when the script last acted, or a frame was last kept
	busyUntil time.Duration
	script    []step // in order of time
	gone      bool
	keys      keys.Tracker
	layout    backend.Layout
	displays  []backend.Display
}

// Frame is a frame that was shown: Text for the text display, and otherwise Picture.
type Frame struct {
	At      time.Duration
	Layout  backend.Layout
	Text    grid.Grid
	Picture picture.Picture
}

// step is something that happens at a time.
type step struct {
	at time.Duration
	do func()
}

// New returns a back end with only the text display, which shows frames at once.
func New(window grid.Point) *Backend { return &Backend{Window: window} }

// Context returns a context that makes halfcell.Run play on b, with no sound.
func (b *Backend) Context(parent context.Context) context.Context {
	open := func(*slog.Logger) (backend.Backend, error) { return b, nil }
	return backend.WithPlatform(parent, backend.Platform{Open: open, Pictures: b.Pictures})
}

// At has do called by the first Poll at or after a time. It may change the Window, for example.
func (b *Backend) At(at time.Duration, do func()) {
	index := len(b.script)
	for index > 0 && b.script[index-1].at > at {
		index--
	}
	b.script = slices.Insert(b.script, index, step{at: at, do: do})
}

// Hold presses a key at one time, and releases it at another.
func (b *Backend) Hold(key input.Key, from, to time.Duration) {
	press := keys.Report{Kind: keys.Press, Event: input.Press(key, 0), Place: key, Form: keys.Paired}
	release := keys.Report{Kind: keys.Release, Place: key}
	b.At(from, func() { b.keys.Add(from, press) })
	b.At(to, func() { b.keys.Add(to, release) })
}

// Send sends events that hold no action, all at one time.
func (b *Backend) Send(at time.Duration, events ...input.Event) {
	for _, event := range events {
		b.At(at, func() { b.keys.Add(at, keys.Report{Kind: keys.Other, Event: event}) })
	}
}

// LeaveAt closes the window at a time, which ends the run.
func (b *Backend) LeaveAt(at time.Duration) { b.At(at, func() { b.gone = true }) }

// Stall moves the clock on. A game calls it to seem slow.
func (b *Backend) Stall(length time.Duration) { b.now += length }

// ScreenAt returns the text that was showing at a time, a line for each row.
func (b *Backend) ScreenAt(at time.Duration) string {
	for _, frame := range slices.Backward(b.Frames) {
		if frame.At <= at {
			return frame.Text.String()
		}
	}
	return ""
}

// Now implements backend.Clock.
func (b *Backend) Now() time.Duration { return b.now }

// Still implements backend.Clock.
func (b *Backend) Still() time.Duration { return b.now - b.active }

// Sleep implements backend.Clock.
func (b *Backend) Sleep(until time.Duration) {
	if b.Refresh > 0 {
		until = b.now.Truncate(b.Refresh) + b.Refresh
	}
	b.now = max(b.now, until)
}

// Doze implements backend.Clock.
func (b *Backend) Doze(limit time.Duration, _ <-chan struct{}) {
	b.Dozes++
	until := b.now + limit
	if len(b.script) > 0 {
		until = min(until, b.script[0].at)
	}
	b.now = max(b.now, until)
}

// Poll implements backend.Controls.
func (b *Backend) Poll() error {
	for len(b.script) > 0 && b.script[0].at <= b.now {
		next := b.script[0]
		b.script = b.script[1:]
		b.active = b.now
		next.do()
	}
	if b.gone {
		return backend.ErrGone
	}
	return nil
}

// Input implements backend.Controls.
func (b *Backend) Input(at time.Duration, keyMap backend.KeyMap) input.State {
	b.keys.ExpectReleases()
	b.keys.Bindings = keyMap.Bindings
	return b.keys.Tick(at)
}

// Copy implements backend.Clipboard, as a system that ignores it.
func (b *Backend) Copy(string) {}

// AskForPaste implements backend.Clipboard, likewise.
func (b *Backend) AskForPaste() {}

// DroppedPaste implements backend.Controls. No paste is too long.
func (b *Backend) DroppedPaste() bool { return false }

// Arrange implements backend.Screen.
func (b *Backend) Arrange(request backend.Request) backend.Layout {
	room := grid.Pt(b.Window.X*grid.CellWidth, b.Window.Y*grid.CellHeight)
	view, scale := request.Limits.FitPixels(room)
	pixelsFit := b.PixelDisplay != "" && scale > 0
	b.layout = request.Limits.TextLayout(b.Window)

	b.displays = b.displays[:0]
	if pixelsFit {
		b.displays = append(b.displays, b.PixelDisplay)
	}
	if !b.layout.TooSmall {
		b.displays = append(b.displays, backend.Text)
	}

	automatic := request.Display == backend.Auto
	switch {
	case pixelsFit && (automatic || request.Display == b.PixelDisplay):
		b.layout = backend.Layout{Display: b.PixelDisplay, Window: b.Window, View: view, Style: request.Style(scale)}
	case request.Display == b.PixelDisplay:
		b.layout.Shortfall = backend.NoRoom
	case !automatic && request.Display != backend.Text:
		b.layout.Shortfall = backend.NoSuchDisplay
	}
	return b.layout
}

// Displays implements backend.Screen.
func (b *Backend) Displays() []backend.Display { return b.displays }

// AwaitReady implements backend.Screen.
func (b *Backend) AwaitReady(until time.Duration) bool {
	b.now = max(b.now, min(b.busyUntil, until))
	return b.now >= b.busyUntil
}

// ShowText implements backend.Screen. A frame takes a byte for each cell.
func (b *Backend) ShowText(frame grid.Grid, _ []grid.Color) int {
	last := b.showing()
	if last != nil && sameCells(last.Text, frame) {
		return 0
	}
	b.keep().Text = frame.Clone()
	return frame.Size().X * frame.Size().Y
}

// ShowPicture implements backend.Screen. A frame takes a byte for each mark.
func (b *Backend) ShowPicture(frame *picture.Picture, _ []grid.Color) int {
	last := b.showing()
	if last != nil && last.Picture.Equal(frame) {
		return 0
	}
	b.keep().Picture.CopyFrom(frame)
	return len(frame.Marks)
}

// showing returns the last frame, or nil if there is none or the layout has changed since.
func (b *Backend) showing() *Frame {
	if len(b.Frames) == 0 || b.Frames[len(b.Frames)-1].Layout != b.layout {
		return nil
	}
	return &b.Frames[len(b.Frames)-1]
}

// keep adds a frame for the caller to fill.
func (b *Backend) keep() *Frame {
	b.active = b.now
	b.busyUntil = b.now + b.FrameTime
	b.Frames = append(b.Frames, Frame{At: b.now, Layout: b.layout})
	return &b.Frames[len(b.Frames)-1]
}

// sameCells compares two grids of one size.
func sameCells(a, b grid.Grid) bool {
	for y := range a.Size().Y {
		if !slices.Equal(a.Row(y), b.Row(y)) {
			return false
		}
	}
	return true
}

// Suspend implements backend.Backend.
func (b *Backend) Suspend() { b.Suspensions++ }

// Close implements backend.Backend.
func (b *Backend) Close() { b.Closed = true }
