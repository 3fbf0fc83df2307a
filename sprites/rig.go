package sprites

import (
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/lighting"
)

// Rig is what a sprite carries beside its glyphs. A sprite, an animation and a frame each
// have one. All three apply; for a box or point of the same name, the frame's comes first
// and the sprite's last.
type Rig struct {
	Boxes    []Box
	Points   []Point
	Lights   []lighting.Light
	Emitters []Emitter
	Parts    []Part // back to front
}

// Box is a named rectangle that a behaviour can hit or be hit with.
type Box struct {
	Name     string
	At, Size grid.Vec
}

// Point is a named place, such as the hand that carries things.
type Point struct {
	Name string
	At   grid.Vec
}

// Emitter throws out particles or actors.
type Emitter struct {
	At      grid.Vec
	What    string        // an actor's name, or else a sprite's, whose copies touch nothing
	Every   time.Duration // 0 is once, as the animation or frame begins
	Count   int           // how many each time
	Speed   grid.Vec      // in cells a second
	Spread  grid.Vec      // the most by which Speed varies at random, either way
	Gravity grid.Fixed    // on a sprite's copies, in rows a second squared
	Life    time.Duration // of a sprite's copies; 0 is the length of their animation
	Line    int           // in the sprite's file, for errors; 0 if it has none
}

// Part is another sprite, drawn as a piece of this one.
type Part struct {
	Sprite string
	Anim   string     // "" is the one named like the animation that is playing, or else the first
	At     grid.Point // of its top-left corner
	Swap   string     // the name of a palette swap, or ""
	Mirror bool
	Behind bool // it is drawn before the frame's own art
	Line   int  // in the sprite's file, for errors; 0 if it has none
}

// Pose is a sprite at one moment of one animation.
type Pose struct {
	Sprite *Sprite
	Anim   *Anim
	Frame  *Frame
}

// Pose returns the sprite the given ticks after the start of an animation. An unknown
// name gives the first animation.
func (s *Sprite) Pose(anim string, ticks int) Pose {
	a := s.Anim(anim)
	if a == nil {
		a = &s.Anims[0]
	}
	return Pose{Sprite: s, Anim: a, Frame: a.Frame(ticks)}
}

// Rigs returns the three rigs that apply, the frame's first.
func (p Pose) Rigs() [3]*Rig { return [3]*Rig{&p.Frame.Rig, &p.Anim.Rig, &p.Sprite.Rig} }

// Box returns the named box, if the pose has one.
func (p Pose) Box(name string) (Box, bool) {
	for _, rig := range p.Rigs() {
		for _, box := range rig.Boxes {
			if box.Name == name {
				return box, true
			}
		}
	}
	return Box{}, false
}

// Point returns the place of the named point, if the pose has one.
func (p Pose) Point(name string) (grid.Vec, bool) {
	for _, rig := range p.Rigs() {
		for _, point := range rig.Points {
			if point.Name == name {
				return point.At, true
			}
		}
	}
	return grid.Vec{}, false
}

// EachRig calls visit with the rig of the sprite, of each animation and of each frame.
func (s *Sprite) EachRig(visit func(*Rig)) {
	visit(&s.Rig)
	for a := range s.Anims {
		visit(&s.Anims[a].Rig)
		for f := range s.Anims[a].Frames {
			visit(&s.Anims[a].Frames[f].Rig)
		}
	}
}
