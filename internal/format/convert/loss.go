package convert

import (
	"iter"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

// Loss is something of a sprite that a format cannot hold. Its value is fit for the tail of a
// catalogue key.
type Loss string

// What can be lost. String says what each is.
const (
	Animations   Loss = "animations"
	Frames       Loss = "frames"
	Timing       Loss = "timing"
	Layers       Loss = "layers"
	LayerNames   Loss = "layer_names"
	Glyphs       Loss = "glyphs"
	Colours      Loss = "colours"
	Magenta      Loss = "magenta"
	Transparency Loss = "transparency"
	OpaqueSpaces Loss = "opaque_spaces"
	Glow         Loss = "glow"
	Variants     Loss = "variants"
	Rig          Loss = "rig"
	Anchor       Loss = "anchor"
	Credits      Loss = "credits"
)

var lossTexts = []struct {
	loss Loss
	text string
}{
	{Animations, "separate animations"},
	{Frames, "frames after the first"},
	{Timing, "exact timing, or playing only once"},
	{Layers, "separate layers"},
	{LayerNames, "the names of layers"},
	{Glyphs, "some of the glyphs"},
	{Colours, "the colours"},
	{Magenta, "the background ff00ff, which becomes fe00ff"},
	{Transparency, "see-through backgrounds, which become black"},
	{OpaqueSpaces, "opaque spaces"},
	{Glow, "glow"},
	{Variants, "sub-cell variants"},
	{Rig, "boxes, points, lights, emitters, parts and moves"},
	{Anchor, "the anchor"},
	{Credits, "the credits"},
}

// String returns the English words that follow "cannot hold".
func (l Loss) String() string {
	for _, entry := range lossTexts {
		if entry.loss == l {
			return entry.text
		}
	}
	return string(l)
}

// AllLosses returns every Loss, the gravest first.
func AllLosses() []Loss {
	all := make([]Loss, len(lossTexts))
	for i, entry := range lossTexts {
		all[i] = entry.loss
	}
	return all
}

// Losses returns what Write leaves out of s in the named file, in the order of AllLosses.
// It is nil for a format that cannot be written.
func Losses(name string, s *sprites.Sprite) []Loss {
	f := formatOf(name)
	if f.losses == nil {
		return nil
	}
	var found []Loss
	lost := f.losses(s)
	for _, loss := range AllLosses() {
		if lost[loss] {
			found = append(found, loss)
		}
	}
	return found
}

type lossSet map[Loss]bool

func (set lossSet) note(l Loss, lost bool) {
	if lost {
		set[l] = true
	}
}

// flatLosses returns what is lost by keeping only the frames' flattened cells and their lengths.
func flatLosses(s *sprites.Sprite) lossSet {
	lost := lossSet{
		Animations: len(s.Anims) > 1,
		Credits:    len(s.Credits) > 0,
		Anchor:     s.Anchor != grid.Vec{X: grid.Int(s.Size.X) / 2, Y: grid.Int(s.Size.Y)},
	}
	s.EachRig(func(r *sprites.Rig) {
		lost.note(Rig, len(r.Boxes)+len(r.Points)+len(r.Lights)+len(r.Emitters)+len(r.Parts) > 0)
	})
	for f := range eachFrame(s) {
		lost.note(Rig, f.Move != grid.Vec{})
		lost.note(Layers, len(f.Layers) > 1)
		lost.note(Variants, len(f.Variants) > 0)
		for c := range opaqueCells(f.Art) {
			lost.note(Glow, c.Glow)
		}
	}
	return lost
}

// stillLosses is flatLosses for a format of one picture.
func stillLosses(s *sprites.Sprite) lossSet {
	lost := flatLosses(s)
	lost.note(Frames, len(s.Anims[0].Frames) > 1)
	return lost
}

// opaqueCells yields the cells that hold a glyph or a space, and a wide character once.
func opaqueCells(g grid.Grid) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for y := range g.Size().Y {
			for _, c := range g.Row(y) {
				if c.Glyph > 0 && !yield(c) {
					return
				}
			}
		}
	}
}
