// Package figure draws a whole sprite, with its parts and its lights, and fires its emitters.
// Packs and games in Go share it. It needs no world.
package figure

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/lag"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// Figure is a sprite as it is to be drawn.
type Figure struct {
	Layer layers.Layer
	Spot  layers.Spot  // of its top-left corner
	Pose  sprites.Pose // its Sprite is nil for an actor that has none
	Ticks int          // since its animation began
	Look  sprites.Look
	Blink bool // the glyphs are off for a moment; its lights are not
}

// Of returns a game's figure, which must have a sprite, in its pose.
func Of(f sprites.Figure) Figure {
	pose := f.Sprite.Pose(f.Anim, f.Ticks)
	return Figure{Layer: f.Layer, Spot: layers.Spot{At: f.At}, Pose: pose, Ticks: f.Ticks, Look: f.Look}
}

// Public is the reverse of Of.
func (f Figure) Public() sprites.Figure {
	return sprites.Figure{
		Sprite: f.Pose.Sprite, Anim: f.Pose.Anim.Name, Ticks: f.Ticks,
		Layer: f.Layer, At: f.Spot.At, Look: f.Look,
	}
}

// Scene is what a Painter needs of a halfcell.Scene.
type Scene interface {
	Visible(l layers.Layer) grid.Rect
	DrawFrame(l layers.Layer, f *sprites.Frame, at layers.Spot, look sprites.Look)
	Light(l lighting.Light)
}

// Omission is a part of a figure that is left out of the scene.
type Omission uint8

// The omissions.
const (
	OmitNothing Omission = iota
	OmitArt              // of an actor that is out of sight, whose lights may still reach into it
	OmitLights           // of one that is only remembered
)

// maxNesting is how deep parts are followed. It is more than a pack may have, and is there for a
// library in which a sprite is a part of itself.
const maxNesting = 4

// Painter draws figures on a scene.
type Painter struct {
	Scene   Scene
	Library sprites.Library // with none, parts and particles are left out
	Calm    bool            // nothing flickers or blinks
	Omit    Omission

	// Shown gains each sprite that is drawn in view, parts too, in the order of drawing.
	Shown []Figure
	// Pieces is a running count of the sprites and lights that it has gone through.
	Pieces int
}

// Draw draws a sprite with its parts and its lights. The seed sets how the lights flicker.
func (p *Painter) Draw(f Figure, seed uint32) { p.draw(f, seed, 0) }

func (p *Painter) draw(f Figure, seed uint32, nesting int) {
	p.Pieces++
	p.parts(&f, behind, seed, nesting)
	if p.Omit != OmitArt && p.Sees(f.Layer, f.Spot.At, f.Pose.Sprite.Size) {
		p.Shown = append(p.Shown, f)
		if p.Calm || !f.Blink {
			p.Scene.DrawFrame(f.Layer, f.Pose.Frame, f.Spot, f.Look)
		}
	}
	p.parts(&f, inFront, seed, nesting)

	for _, rig := range f.Pose.Rigs() {
		for _, light := range rig.Lights {
			seed++
			light.Seed = seed
			p.Light(p.carried(light, &f))
		}
	}
}

// carried returns one of a figure's lights as it is in the level.
func (p *Painter) carried(light lighting.Light, f *Figure) lighting.Light {
	if f.Look.Mirror {
		light = light.Mirror(grid.Int(f.Pose.Sprite.Size.X) / 2)
	}
	// Light is in level positions, and the sprite's layer may have slid against those.
	visible := p.Scene.Visible(f.Layer)
	slide := p.Scene.Visible(layers.Playfield(0)).Min.Sub(visible.Min)
	slide = slide.Add(toLitCopy(f.Layer, f.Spot.At.Cell(), visible))
	light.Pos = light.Pos.Add(f.Spot.At).Add(grid.At(slide.X, slide.Y))
	*lag.Of(&light) = *lag.Of(&f.Spot)
	light.Color = f.Look.Swap[light.Color].Or(light.Color)
	return light
}

// Light adds a light, unless lights are being left out.
func (p *Painter) Light(l lighting.Light) {
	p.Pieces++
	if p.Omit == OmitLights {
		return
	}
	if p.Calm {
		l.Flicker = 0
	}
	p.Scene.Light(l)
}

// Sees reports whether art of the given size on a layer may be in view.
func (p *Painter) Sees(layer layers.Layer, at grid.Vec, size grid.Point) bool {
	repeats := layer.Repeat != grid.Point{}
	area := grid.Rect{Max: size}.Add(at.Cell())
	return repeats || area.Overlaps(p.Scene.Visible(layer))
}

// The two sides of a sprite's own art, as values of a part's Behind.
const behind, inFront = true, false

// parts draws the parts that are on one side of a sprite's own art.
func (p *Painter) parts(whole *Figure, side bool, seed uint32, nesting int) {
	if p.Library == nil || nesting == maxNesting {
		return
	}
	rigs := whole.Pose.Rigs()
	for i := len(rigs) - 1; i >= 0; i-- {
		for j := range rigs[i].Parts {
			part := &rigs[i].Parts[j]
			if part.Behind == side && p.Library.Sprite(part.Sprite) != nil {
				p.draw(p.partOf(whole, part), seed*7+uint32(j), nesting+1)
			}
		}
	}
}

// partOf returns the figure of a part, which moves, turns and is animated with the whole.
func (p *Painter) partOf(whole *Figure, part *sprites.Part) Figure {
	sprite := p.Library.Sprite(part.Sprite)
	anim := part.Anim
	if anim == "" {
		anim = whole.Pose.Anim.Name
	}
	at := part.At
	if whole.Look.Mirror {
		at.X = whole.Pose.Sprite.Size.X - at.X - sprite.Size.X
	}
	f := *whole
	f.Pose = sprite.Pose(anim, whole.Ticks)
	f.Spot.At = whole.Spot.At.Add(grid.At(at.X, at.Y))
	f.Look.Mirror = whole.Look.Mirror != part.Mirror
	if part.Swap != "" {
		f.Look.Swap = p.Library.Swap(part.Swap)
	}
	return f
}
