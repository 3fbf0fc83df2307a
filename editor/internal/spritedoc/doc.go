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
	// Reach is the frames that Perform changes.
	Reach Reach

	layers       []string         // the labels of the sprite's layers, bottom first
	hasNamesakes bool             // a frame has two layers of one name
	guards       map[string]Guard // by the label of a sheet
	recent       *stroke          // the last edit, if that drew on one sheet
}

// New returns a document of a copy of s.
func New(s *sprites.Sprite) *Doc {
	d := &Doc{guards: map[string]Guard{}}
	d.restore(state{sprite: s.Clone(), layers: layersOf(s)})
	return d
}

// Pose returns the animation and the frame at the document's place.
func (d *Doc) Pose() sprites.Pose {
	a := &d.Sprite.Anims[d.Anim]
	return sprites.Pose{Sprite: d.Sprite, Anim: a, Frame: &a.Frames[d.Frame]}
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
	d.restore(state{sprite: d.Sprite, place: d.Place, layers: layersOf(d.Sprite)})
	d.Go(d.Place)
	d.Pose().Frame.Flatten()
	if reflect.DeepEqual(d.Sprite, before.sprite) {
		before.place = d.Place
		d.restore(before)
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
	layers []string
	recent *stroke
}

func (d *Doc) state() state { return state{d.Sprite, d.Place, d.layers, d.recent} }

func (d *Doc) restore(s state) {
	d.Sprite = s.sprite
	d.Place = s.place
	d.layers = s.layers
	d.hasNamesakes = slices.ContainsFunc(s.layers, func(label string) bool { return label != nameIn(label) })
	d.recent = s.recent
	d.readGuards()
}

// Replace puts a copy of another sprite in place of the whole.
func (d *Doc) Replace(s *sprites.Sprite) error {
	return d.edit(func() error {
		d.Sprite = s.Clone()
		return nil
	})
}

// SetCredits replaces the sprite's credit lines.
func (d *Doc) SetCredits(lines []string) error {
	return d.edit(func() error {
		d.Sprite.Credits = lines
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
	}
	return checkCells(sheetCount, size)
}

func checkCells(sheetCount int, size grid.Point) error {
	if sheetCount*size.X*size.Y > sprites.MaxCells {
		return fmt.Errorf("past the limit of %d million cells", sprites.MaxCells/1_000_000)
	}
	return nil
}
