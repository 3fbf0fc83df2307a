// Package spritedoc is a sprite that is being edited: every command that changes it, with undo.
package spritedoc

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

// Doc is a sprite and a place in it. As a canvas.Surface it is the sheet at that place.
//
// A change of structure makes a new Sprite that shares its grids with the old one, and
// drawing changes a grid in place. Both are cheap to undo, since undoing goes in order.
type Doc struct {
	canvas.History
	Sprite *sprites.Sprite // changed only by the methods
	Place
}

// Place is a sheet of a sprite. A frame's sheets are its layers, or else its own art, and
// then its sub-cell variants.
type Place struct{ Anim, Frame, Sheet int }

// New returns a document of a copy of s.
func New(s *sprites.Sprite) *Doc { return &Doc{Sprite: s.Clone()} }

// Pose returns the animation and the frame at the document's place.
func (d *Doc) Pose() sprites.Pose {
	a := &d.Sprite.Anims[d.Anim]
	return sprites.Pose{Sprite: d.Sprite, Anim: a, Frame: &a.Frames[d.Frame]}
}

// sheets returns where a frame keeps each of its sheets.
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

// LayerCount returns the number of the frame's sheets that are not variants.
func (d *Doc) LayerCount() int { return max(len(d.Pose().Frame.Layers), 1) }

// SheetCount returns the number of the frame's layers and variants.
func (d *Doc) SheetCount() int { return d.LayerCount() + len(d.Pose().Frame.Variants) }

// Art returns the cells of one of the frame's sheets. They must not be changed.
func (d *Doc) Art(sheet int) grid.Grid {
	f := d.Pose().Frame
	switch {
	case sheet >= d.LayerCount():
		return f.Variants[sheet-d.LayerCount()].Art
	case len(f.Layers) > 0:
		return f.Layers[sheet].Art
	default:
		return f.Art
	}
}

// Go moves to the nearest place that exists.
func (d *Doc) Go(to Place) {
	d.Anim = min(max(to.Anim, 0), len(d.Sprite.Anims)-1)
	d.Frame = min(max(to.Frame, 0), len(d.Sprite.Anims[d.Anim].Frames)-1)
	d.Sheet = min(max(to.Sheet, 0), len(sheets(d.Pose().Frame))-1)
}

// Bounds implements canvas.Surface.
func (d *Doc) Bounds() grid.Rect { return grid.Rect{Max: d.Sprite.Size} }

// At implements canvas.Surface.
func (d *Doc) At(p grid.Point) grid.Cell { return d.Art(d.Sheet).At(p.X, p.Y) }

// Apply changes cells of the sheet. The sprite grows to the right and down to hold them.
func (d *Doc) Apply(patch canvas.Patch) error {
	return d.Group(func() error {
		need := d.Bounds().Union(patch.Bounds()).Max
		if need != d.Sprite.Size {
			err := d.Resize(need, grid.Point{})
			if err != nil {
				return err
			}
		}
		changes := patch.Settle(d, d.Bounds())
		if len(changes) == 0 {
			return nil
		}
		place := d.Place
		before := canvas.Patch{}
		for p := range patch {
			before[p] = d.At(p)
		}
		write := func(cells canvas.Patch) {
			d.Place = place
			for p, c := range cells {
				d.Art(d.Sheet).Set(p.X, p.Y, c)
			}
			d.Pose().Frame.Flatten()
		}
		d.Do(func() { write(patch) }, func() { write(before) })
		return nil
	})
}

// edit makes one step of a change to a copy of the sprite, whose grids it may replace but
// not write to. It may move the place too.
func (d *Doc) edit(change func() error) error {
	before := d.state()
	d.Sprite = shallowCopy(before.sprite)
	err := change()
	if err == nil {
		err = checkLimits(d.Sprite, d.Sprite.Size)
	}
	if err != nil {
		d.restore(before)
		return err
	}
	d.Go(d.Place)
	d.Pose().Frame.Flatten()
	if reflect.DeepEqual(d.Sprite, before.sprite) {
		d.Sprite = before.sprite
		return nil
	}
	after := d.state()
	d.Do(func() { d.restore(after) }, func() { d.restore(before) })
	return nil
}

// state is what undo brings back.
type state struct {
	sprite *sprites.Sprite
	place  Place
}

func (d *Doc) state() state { return state{d.Sprite, d.Place} }

func (d *Doc) restore(s state) {
	d.Sprite = s.sprite
	d.Place = s.place
}

// Replace puts a copy of another sprite in place of the whole.
func (d *Doc) Replace(s *sprites.Sprite) error {
	return d.edit(func() error {
		d.Sprite = s.Clone()
		return nil
	})
}

// shallowCopy returns a copy that shares only its grids with s.
func shallowCopy(s *sprites.Sprite) *sprites.Sprite {
	c := *s
	c.Anims = slices.Clone(c.Anims)
	for i := range c.Anims {
		c.Anims[i].Frames = slices.Clone(c.Anims[i].Frames)
	}
	eachFrame(&c, func(f *sprites.Frame) {
		f.Layers = slices.Clone(f.Layers)
		f.Variants = slices.Clone(f.Variants)
	})
	c.EachRig(func(r *sprites.Rig) { *r = cloneRig(*r) })
	return &c
}

func cloneRig(r sprites.Rig) sprites.Rig {
	return sprites.Rig{
		Boxes:    slices.Clone(r.Boxes),
		Points:   slices.Clone(r.Points),
		Lights:   slices.Clone(r.Lights),
		Emitters: slices.Clone(r.Emitters),
		Parts:    slices.Clone(r.Parts),
	}
}

func eachFrame(s *sprites.Sprite, visit func(*sprites.Frame)) {
	for a := range s.Anims {
		for f := range s.Anims[a].Frames {
			visit(&s.Anims[a].Frames[f])
		}
	}
}

// checkLimits says why a sprite could not be read back if it had the given size.
func checkLimits(s *sprites.Sprite, size grid.Point) error {
	var frames, sheetCount int
	eachFrame(s, func(f *sprites.Frame) {
		frames++
		sheetCount += len(sheets(f))
	})
	switch {
	case !size.In(grid.Area(1, 1, sprites.MaxSide, sprites.MaxSide)):
		return fmt.Errorf("a sprite is from 1 to %d cells a side", sprites.MaxSide)
	case frames > sprites.MaxFrames:
		return fmt.Errorf("past the limit of %d frames", sprites.MaxFrames)
	case sheetCount*size.X*size.Y > sprites.MaxCells:
		return fmt.Errorf("past the limit of %d million cells", sprites.MaxCells/1_000_000)
	}
	return nil
}
