package sprites

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
)

// Figure is a sprite at one place and moment, as halfcell.Scene.DrawSprite draws it.
type Figure struct {
	Sprite *Sprite // nil shows nothing
	Anim   string  // "", or a name that the sprite lacks, is its first animation
	Ticks  int     // since the animation began

	Layer layers.Layer
	At    grid.Vec // of its top-left corner, on the layer
	Look  Look

	// Seed sets how its lights flicker and its particles scatter, so that two figures need not do so in step.
	Seed uint32
	// NoParticles leaves out what its emitters throw, for a figure that a particles.System emits from.
	NoParticles bool
}

// Library finds what a sprite refers to by name: the sprites of its parts and of its particles,
// and its parts' palette swaps. Each method returns nil for a name that it does not know.
type Library interface {
	Sprite(name string) *Sprite
	Swap(name string) Swap
}

// Set is a Library of sprites by name, with no palette swaps.
type Set map[string]*Sprite

// Sprite implements Library.
func (s Set) Sprite(name string) *Sprite { return s[name] }

// Swap implements Library.
func (Set) Swap(string) Swap { return nil }
