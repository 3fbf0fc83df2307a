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
func (p *Painter) Draw(f *Figure, seed uint32) { p.DrawIn(p.Scene.Visible(f.Layer), f, seed) }

// DrawIn is Draw for a caller that has asked the scene which cells of the figure's layer are visible.
func (p *Painter) DrawIn(visible grid.Rect, f *Figure, seed uint32) { p.draw(f, visible, seed, 0) }

func (p *Painter) draw(f *Figure, visible grid.Rect, seed uint32, nesting int) {
	p.Pieces++
	frame, anim, sprite := f.Pose.Frame, f.Pose.Anim, f.Pose.Sprite
	hasParts := len(frame.Parts)+len(anim.Parts)+len(sprite.Parts) > 0
	if hasParts {
		p.parts(f, visible, behind, seed, nesting)
	}
	if p.Omit != OmitArt && Sees(visible, &f.Layer, f.Spot.At, sprite.Size) {
		p.Shown = append(p.Shown, *f)
		if p.Calm || !f.Blink {
			p.Scene.DrawFrame(f.Layer, frame, f.Spot, f.Look)
		}
	}
	if hasParts {
		p.parts(f, visible, inFront, seed, nesting)
	}
	if len(frame.Lights)+len(anim.Lights)+len(sprite.Lights) > 0 {
		p.lights(f, visible, seed)
	}
}

// lights adds the lights of a figure, as they are in the level.
func (p *Painter) lights(f *Figure, visible grid.Rect, seed uint32) {
	// Light is in level positions, and the sprite's layer may have slid against those.
	slide := p.Scene.Visible(layers.Playfield(0)).Min.Sub(visible.Min)
	slide = slide.Add(toLitCopy(&f.Layer, f.Spot.At.Cell(), visible))
	corner := f.Spot.At.Add(grid.At(slide.X, slide.Y))
	for _, rig := range f.Pose.Rigs() {
		for _, light := range rig.Lights {
			if f.Look.Mirror {
				light = light.Mirror(grid.Int(f.Pose.Sprite.Size.X) / 2)
			}
			seed++
			light.Seed = seed
			light.Pos = light.Pos.Add(corner)
			*lag.Of(&light) = *lag.Of(&f.Spot)
			light.Color = f.Look.Swap[light.Color].Or(light.Color)
			p.Light(light)
		}
	}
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

// Sees reports whether art of the given size may be in view, on a layer of which some cells are visible.
func Sees(visible grid.Rect, layer *layers.Layer, at grid.Vec, size grid.Point) bool {
	repeats := layer.Repeat != grid.Point{}
	corner := at.Cell()
	return repeats || visible.Overlaps(grid.Rect{Min: corner, Max: corner.Add(size)})
}

// The two sides of a sprite's own art, as values of a part's Behind.
const behind, inFront = true, false

// parts draws the parts that are on one side of a sprite's own art.
func (p *Painter) parts(whole *Figure, visible grid.Rect, side bool, seed uint32, nesting int) {
	if p.Library == nil || nesting == maxNesting {
		return
	}
	rigs := whole.Pose.Rigs()
	for i := len(rigs) - 1; i >= 0; i-- {
		for j := range rigs[i].Parts {
			part := &rigs[i].Parts[j]
			if part.Behind == side {
				p.part(whole, part, visible, seed*7+uint32(j), nesting+1)
			}
		}
	}
}

// part draws a part, which moves, turns and is animated with the whole.
func (p *Painter) part(whole *Figure, part *sprites.Part, visible grid.Rect, seed uint32, nesting int) {
	sprite := p.Library.Sprite(part.Sprite)
	if sprite == nil {
		return
	}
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
	p.draw(&f, visible, seed, nesting)
}
