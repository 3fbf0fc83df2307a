package convert

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

// Loss is something of a sprite that a format cannot hold. Its value is the last part of
// the catalogue key that describes it in the editor.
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

// LossSet is true for each Loss that applies.
type LossSet map[Loss]bool

// AddIf adds loss to the set if it applies.
func (set LossSet) AddIf(loss Loss, applies bool) {
	if applies {
		set[loss] = true
	}
}

// FlatLosses returns what is lost by keeping only the frames' flattened cells and their lengths.
func FlatLosses(s *sprites.Sprite) LossSet {
	defaultAnchor := grid.Vec{X: grid.Int(s.Size.X) / 2, Y: grid.Int(s.Size.Y)}
	lost := LossSet{
		Animations: len(s.Anims) > 1,
		Credits:    len(s.Credits) > 0,
		Anchor:     s.Anchor != defaultAnchor,
	}
	s.EachRig(func(rig *sprites.Rig) {
		lost.AddIf(Rig, len(rig.Boxes)+len(rig.Points)+len(rig.Lights)+len(rig.Emitters)+len(rig.Parts) > 0)
	})
	for frame := range EachFrame(s) {
		lost.AddIf(Rig, frame.Move != grid.Vec{})
		lost.AddIf(Layers, len(frame.Layers) > 1)
		lost.AddIf(Variants, len(frame.Variants) > 0)
		for cell := range OpaqueCells(frame.Art) {
			lost.AddIf(Glow, cell.Glow)
		}
	}
	return lost
}

// StillLosses is FlatLosses for a format that holds only one frame.
func StillLosses(s *sprites.Sprite) LossSet {
	lost := FlatLosses(s)
	lost.AddIf(Frames, len(s.Anims[0].Frames) > 1)
	return lost
}
