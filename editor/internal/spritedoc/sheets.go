package spritedoc

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

// Place is a sheet of a sprite. A frame's sheets are the sprite's layers, and then the frame's
// own sub-cell variants.
type Place struct{ Anim, Frame, Sheet int }

// sheets returns where a frame keeps each of the sheets that it has.
func sheets(f *sprites.Frame) []*grid.Grid {
	var all []*grid.Grid
	for i := range f.Layers {
		all = append(all, &f.Layers[i].Art)
	}
	if all == nil {
		all = append(all, &f.Art)
	}
	for i := range f.Variants {
		all = append(all, &f.Variants[i].Art)
	}
	return all
}

func (d *Doc) frameAt(p Place) *sprites.Frame { return &d.Sprite.Anims[p.Anim].Frames[p.Frame] }

// SheetCount returns the number of the layers and of this frame's variants.
func (d *Doc) SheetCount() int { return d.LayerCount() + len(d.Pose().Frame.Variants) }

// OnVariant reports whether the document's sheet is a sub-cell variant.
func (d *Doc) OnVariant() bool { return d.isVariant(d.Place) }

func (d *Doc) isVariant(p Place) bool { return p.Sheet >= d.LayerCount() }

// Art returns the cells of one of this frame's sheets. They must not be changed.
func (d *Doc) Art(sheet int) grid.Grid { return d.artAt(Place{d.Anim, d.Frame, sheet}) }

// artAt returns the cells of a sheet. They are an empty grid if the frame lacks that layer.
func (d *Doc) artAt(p Place) grid.Grid {
	f := d.frameAt(p)
	switch {
	case d.isVariant(p):
		return f.Variants[p.Sheet-d.LayerCount()].Art
	case d.LayerCount() == 1 && len(f.Layers) == 0:
		return f.Art
	case len(f.Layers) == d.LayerCount() && f.Layers[p.Sheet].Name == d.layers[p.Sheet] && !d.hasNamesakes:
		return f.Layers[p.Sheet].Art // the usual case, which needs no labels
	}
	at := slices.Index(d.heldBy(f), d.layers[p.Sheet])
	if at < 0 {
		return grid.Grid{}
	}
	return *sheets(f)[at]
}

// Label returns what one of this frame's sheets is known by, in every frame.
func (d *Doc) Label(sheet int) string { return d.labelAt(Place{d.Anim, d.Frame, sheet}) }

func (d *Doc) labelAt(p Place) string {
	if d.isVariant(p) {
		return VariantLabel(d.frameAt(p).Variants[p.Sheet-d.LayerCount()])
	}
	return d.layers[p.Sheet]
}

// VariantLabel returns the words that declare a variant.
func VariantLabel(v sprites.Variant) string {
	axis := "x"
	if v.Vertical {
		axis = "y"
	}
	return fmt.Sprintf("sub %s %d/%d", axis, v.Part+1, v.Parts)
}

// sheetNamed returns the sheet that has a label in the frame at a place, or -1.
func (d *Doc) sheetNamed(in Place, label string) int {
	hasLabel := func(v sprites.Variant) bool { return VariantLabel(v) == label }
	variant := slices.IndexFunc(d.frameAt(in).Variants, hasLabel)
	if variant >= 0 {
		return d.LayerCount() + variant
	}
	return slices.Index(d.layers, label)
}

// Go moves to the nearest place that exists.
func (d *Doc) Go(to Place) {
	d.Anim = min(max(to.Anim, 0), len(d.Sprite.Anims)-1)
	d.Frame = min(max(to.Frame, 0), len(d.Sprite.Anims[d.Anim].Frames)-1)
	d.Sheet = min(max(to.Sheet, 0), d.SheetCount()-1)
}

// GoToFrame moves to another frame, and stays on the layer or the variant. If the frame lacks that
// variant it goes to the top layer.
func (d *Doc) GoToFrame(anim, frame int) {
	label := d.Label(d.Sheet)
	d.Go(Place{Anim: anim, Frame: frame})
	d.Sheet = d.sheetNamed(d.Place, label)
	if d.Sheet < 0 {
		d.Sheet = d.LayerCount() - 1
	}
}

// AddVariant adds a sub-cell variant that starts as a copy of the frame, unless the frame has
// it already, and goes to it.
func (d *Doc) AddVariant(v sprites.Variant) error {
	return d.edit(func() error {
		f := d.Pose().Frame
		d.Sheet = d.sheetNamed(d.Place, VariantLabel(v))
		if d.Sheet < 0 {
			v.Art = f.Art.Clone()
			d.Sheet = d.SheetCount()
			f.Variants = append(f.Variants, v)
		}
		return nil
	})
}

func (d *Doc) deleteVariant() error {
	return d.edit(func() error {
		f, v := d.Pose().Frame, d.Sheet-d.LayerCount()
		f.Variants = slices.Concat(f.Variants[:v], f.Variants[v+1:])
		return nil
	})
}
