// Package sprites holds animated art, reads it from .sprite and .txt files, and writes it.
// docs/sprites.md describes the format.
package sprites

import (
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
)

// The limits on one sprite.
const (
	MaxSide   = art.MaxSpriteSide // 1024 columns or rows
	MaxFrames = 1024
	MaxCells  = 4_000_000
)

// Sprite is a set of named animations whose frames have one size. Every position in it is
// in cells from its top-left corner.
type Sprite struct {
	Size grid.Point
	// Anchor is the point that stands at an actor's position, and about which the sprite
	// mirrors. A file that names none gets the middle of the bottom edge.
	Anchor  grid.Vec
	Credits []string
	Rig            // applies to every frame
	Anims   []Anim // at least one; the first is the default
}

// Anim is a series of timed frames.
type Anim struct {
	Name   string
	Once   bool    // it stops on its last frame, and does not loop
	Rig            // applies to each of its frames
	Frames []Frame // at least one
}

// Frame is one picture of an animation.
type Frame struct {
	Duration time.Duration
	Art      grid.Grid // what is drawn: Layers flattened, if there are any
	Layers   []Layer   // bottom first; nil unless the artist keeps the frame in several
	Variants []Variant
	Move     grid.Vec // how far an actor that its animation drives moves as the frame begins
	Rig
}

// Layer is one of the sheets that an artist keeps a frame in.
type Layer struct {
	Name string
	Art  grid.Grid
	// Locked and Hidden are for the editor alone. A hidden layer is still a part of the frame's Art.
	Locked, Hidden bool
}

// Variant replaces a frame's art on the text display while the sprite is in one part of a
// cell, to show movement that is too small for the grid: a drop falls as ' - .
type Variant struct {
	Vertical    bool // the parts run down the cell, not across it
	Part, Parts int  // Part counts from 0, at the left or top
	Art         grid.Grid
}

// DefaultAnim is the name of an animation that its file does not name.
const DefaultAnim = "default"

// DefaultDuration is the length of a frame that its file gives none.
const DefaultDuration = art.DefaultFrameLength // 100ms

// FromGrid returns a sprite whose one frame is g.
func FromGrid(g grid.Grid) *Sprite {
	frame := Frame{Duration: DefaultDuration, Art: g}
	anim := Anim{Name: DefaultAnim, Frames: []Frame{frame}}
	return &Sprite{Size: g.Size(), Anchor: defaultAnchor(g.Size()), Anims: []Anim{anim}}
}

// FromText returns a light grey sprite of one frame. Spaces are transparent.
func FromText(text string) *Sprite { return FromGrid(grid.FromText(text, art.DefaultColor)) }

func defaultAnchor(size grid.Point) grid.Vec {
	return grid.Vec{X: grid.Int(size.X) / 2, Y: grid.Int(size.Y)}
}

// String returns the glyphs of the first frame.
func (s *Sprite) String() string { return s.Anims[0].Frames[0].Art.String() }

// Anim returns the animation with the given name, or nil. The name "" is the first.
func (s *Sprite) Anim(name string) *Anim {
	for i := range s.Anims {
		if name == "" || s.Anims[i].Name == name {
			return &s.Anims[i]
		}
	}
	return nil
}

// AnimNames returns the names of the animations, in their order.
func (s *Sprite) AnimNames() []string {
	names := make([]string, len(s.Anims))
	for i := range s.Anims {
		names[i] = s.Anims[i].Name
	}
	return names
}

// Duration returns the time that the animation takes to play once.
func (a *Anim) Duration() time.Duration {
	var total time.Duration
	for i := range a.Frames {
		total += a.Frames[i].Duration
	}
	return total
}

// Ended reports whether the animation has played through once after the given ticks.
func (a *Anim) Ended(ticks int) bool { return grid.Elapsed(ticks) >= a.Duration() }

// Index returns the number of the frame that shows the given ticks after the start.
func (a *Anim) Index(ticks int) int {
	last := len(a.Frames) - 1
	if last == 0 {
		return 0
	}
	t := grid.Elapsed(max(ticks, 0))
	total := a.Duration()
	if !a.Once && total > 0 {
		t %= total
	}
	for i := range last {
		t -= a.Frames[i].Duration
		if t < 0 {
			return i
		}
	}
	return last
}

// Frame returns the frame that shows the given ticks after the start.
func (a *Anim) Frame(ticks int) *Frame { return &a.Frames[a.Index(ticks)] }

// Snapped returns the art that the text display shows when the sprite's top-left corner is
// at the given position: the first variant that fits, or else Art.
func (f *Frame) Snapped(at grid.Vec) grid.Grid {
	for _, v := range f.Variants {
		along := at.X
		if v.Vertical {
			along = at.Y
		}
		// The display rounds to the nearest cell, so a cell's parts start half a cell before it.
		fraction := (along + grid.One/2) & (grid.One - 1)
		if (fraction * grid.Fixed(v.Parts)).Floor() == v.Part {
			return v.Art
		}
	}
	return f.Art
}

// Flatten sets Art from Layers.
func (f *Frame) Flatten() {
	if len(f.Layers) == 0 {
		return
	}
	f.Art = f.Layers[0].Art.Clone()
	for _, layer := range f.Layers[1:] {
		f.Art.Draw(0, 0, layer.Art)
	}
}
