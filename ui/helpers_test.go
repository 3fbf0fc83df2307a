package ui_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// picture is a game that only draws.
type picture func(s *halfcell.Scene)

func (picture) Tick(*halfcell.Host, input.State) error { return nil }

func (p picture) Draw(s *halfcell.Scene) { p(s) }

// screenOf returns what a player sees of a picture.
func screenOf(size grid.Point, options halfcell.Options, draw picture) grid.Grid {
	return halfcell.NewHeadless(draw, size, options).Screen()
}

// drawn returns a screen of the size of an area that a widget fills.
func drawn(area grid.Rect, draw func(*halfcell.Scene, grid.Rect)) grid.Grid {
	return screenOf(area.Max, halfcell.Options{}, func(s *halfcell.Scene) { draw(s, area) })
}

// ignoringRest adapts a Draw that returns an area.
func ignoringRest(draw func(*halfcell.Scene, grid.Rect) grid.Rect) func(*halfcell.Scene, grid.Rect) {
	return func(s *halfcell.Scene, area grid.Rect) { draw(s, area) }
}

func shows(t *testing.T, screen grid.Grid, lines ...string) {
	t.Helper()
	want := strings.Join(lines, "\n")
	if strings.TrimRight(screen.String(), "\n") != want {
		t.Errorf("the screen shows\n%s\nand not\n%s", screen, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func key(k input.Key) input.Event { return input.Press(k, 0) }

func click(x, y int) input.Event {
	return input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: grid.Pt(x, y)}
}

func rightClick(x, y int) input.Event {
	return input.Event{Kind: input.MouseDown, Button: input.RightButton, At: grid.Pt(x, y)}
}

func hover(x, y int) input.Event { return input.Event{Kind: input.MouseMove, At: grid.Pt(x, y)} }

func wheel(notches int) input.Event { return input.Event{Kind: input.Wheel, Scroll: notches} }

func paste(text string) input.Event { return input.Event{Kind: input.Paste, Text: text} }

func nothing() {}
