package spritedoc

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
)

// This file changes cells, in one frame or in many.

// Extent says which frames an edit goes to.
type Extent int

// The extents, from the narrowest.
const (
	OneFrame Extent = iota
	FrameRange
	WholeAnim
	WholeSprite
)

// Reach is the frames that an edit goes to. The zero value is the frame that is showing.
type Reach struct {
	Extent Extent
	// First and Last are the ends of a FrameRange, in the animation that is showing.
	First, Last int
}

// Reaches reports whether an edit goes to a frame. While a frame outside the range is showing, an
// edit goes to that frame alone.
func (d *Doc) Reaches(anim, frame int) bool {
	inRange := func(frame int) bool { return d.Reach.First <= frame && frame <= d.Reach.Last }
	switch {
	case d.Reach.Extent == WholeSprite:
		return true
	case anim != d.Anim:
		return false
	case d.Reach.Extent == FrameRange && inRange(d.Frame):
		return inRange(frame)
	}
	return d.Reach.Extent == WholeAnim || frame == d.Frame
}

// Reached returns the frames that an edit goes to, each at its first sheet.
func (d *Doc) Reached() []Place {
	return slices.DeleteFunc(d.allFrames(), func(p Place) bool { return !d.Reaches(p.Anim, p.Frame) })
}

func (d *Doc) allFrames() []Place {
	var all []Place
	for anim, a := range d.Sprite.Anims {
		for frame := range a.Frames {
			all = append(all, Place{Anim: anim, Frame: frame})
		}
	}
	return all
}

// variantsOf returns the variants of the frame at a place that can be drawn on.
func (d *Doc) variantsOf(frame Place) []Place {
	var variants []Place
	for v := range d.frameAt(frame).Variants {
		frame.Sheet = d.LayerCount() + v
		if d.Guarded(frame) == nil {
			variants = append(variants, frame)
		}
	}
	return variants
}

// surface is a sheet as a canvas.Surface.
type surface struct {
	art    grid.Grid
	bounds grid.Rect
}

func (s surface) Bounds() grid.Rect         { return s.bounds }
func (s surface) At(p grid.Point) grid.Cell { return s.art.At(p.X, p.Y) }

func (d *Doc) surfaceAt(p Place) surface { return surface{d.artAt(p), d.Bounds()} }

// Bounds implements canvas.Surface.
func (d *Doc) Bounds() grid.Rect { return grid.Rect{Max: d.Sprite.Size} }

// At implements canvas.Surface.
func (d *Doc) At(p grid.Point) grid.Cell { return d.Art(d.Sheet).At(p.X, p.Y) }

// sheetPatch is a patch, and the sheet that it is for.
type sheetPatch struct {
	Place
	cells canvas.Patch
}

// Apply changes cells of this sheet alone. The sprite grows to the right and down to hold them.
func (d *Doc) Apply(patch canvas.Patch) error {
	earlier := d.recent
	if earlier != nil && earlier.Place != d.Place {
		earlier = nil
	}
	return d.write([]sheetPatch{{d.Place, patch}}, func(replaced []sheetPatch) *stroke {
		return &stroke{replaced[0], earlier}
	})
}

// Perform makes an edit on this sheet in every frame that is reached, as one step.
//
// A sub-cell variant stands in for its frame's whole picture, so beyond OneFrame it goes along.
// If the sprite has one layer, the variant gets the edit too. With more layers it changes where it
// was the same as its frame.
func (d *Doc) Perform(edit canvas.Edit) error {
	if d.Reach.Extent == OneFrame {
		return d.Apply(edit(d))
	}
	var patches []sheetPatch
	cells := 0
	for _, place := range d.Reached() {
		place.Sheet = d.sheetNamed(place, d.Label(d.Sheet))
		if place.Sheet < 0 {
			continue
		}
		for _, patch := range d.patchesFor(place, edit) {
			patches = append(patches, patch)
			cells += len(patch.cells)
		}
		if cells > canvas.MaxPatch {
			return canvas.ErrTooMany
		}
	}
	return d.write(patches, noStroke)
}

// patchesFor returns what an edit makes of a sheet, and of the variants that go along with it.
func (d *Doc) patchesFor(place Place, edit canvas.Edit) []sheetPatch {
	own := sheetPatch{place, edit(d.surfaceAt(place))}
	patches := []sheetPatch{own}
	if d.isVariant(place) {
		return patches
	}
	for _, variant := range d.variantsOf(place) {
		if d.LayerCount() == 1 {
			patches = append(patches, sheetPatch{variant, edit(d.surfaceAt(variant))})
		} else {
			patches = append(patches, sheetPatch{variant, d.following(variant, own)})
		}
	}
	return patches
}

// following returns the patch that keeps a variant the same as its frame, where it is the same now,
// once one of the frame's layers has been patched.
func (d *Doc) following(variant Place, layer sheetPatch) canvas.Patch {
	before, after := d.frameAt(variant).Art, d.pictureWith(layer)
	art := d.artAt(variant)
	patch := canvas.Patch{}
	for p, c := range layer.cells {
		switch {
		case !p.In(d.Bounds()):
			patch[p] = c
		case art.At(p.X, p.Y) == before.At(p.X, p.Y):
			patch[p] = after.At(p.X, p.Y)
		}
	}
	return patch
}

// artWith returns a copy of a sheet, as a patch would leave it.
func (d *Doc) artWith(patch sheetPatch) grid.Grid {
	art := canvas.Copy(d.surfaceAt(patch.Place), d.Bounds())
	for p, c := range patch.cells {
		art.Set(p.X, p.Y, c)
	}
	return art
}

// pictureWith returns all that a frame, or a variant, would show if one sheet were patched.
func (d *Doc) pictureWith(patch sheetPatch) grid.Grid {
	if d.isVariant(patch.Place) || d.LayerCount() == 1 {
		return d.artWith(patch)
	}
	picture, layer := d.blank(), patch.Place
	for _, layer.Sheet = range d.stackAt(patch.Place) {
		if layer == patch.Place {
			picture.Draw(0, 0, d.artWith(patch))
		} else {
			picture.Draw(0, 0, d.artAt(layer))
		}
	}
	return picture
}

// write makes one step of changing several sheets. The sprite grows to hold the cells. If any cell
// changes, what remember makes of the replaced cells becomes the recent drawing.
func (d *Doc) write(patches []sheetPatch, remember func(replaced []sheetPatch) *stroke) error {
	return d.Group(func() error {
		err := d.growFor(patches)
		if err != nil {
			return err
		}
		patches = slices.DeleteFunc(patches, func(p sheetPatch) bool {
			return len(p.cells.Settle(d.surfaceAt(p.Place), d.Bounds())) == 0
		})
		if len(patches) == 0 {
			return nil
		}
		err = d.addSheetsFor(patches)
		if err != nil {
			return err
		}
		replaced := d.cellsUnder(patches)
		before, after := d.state(), d.state()
		after.recent = remember(replaced)
		d.Do(func() { d.put(after, patches) }, func() { d.put(before, replaced) })
		return nil
	})
}

func (d *Doc) growFor(patches []sheetPatch) error {
	needed := d.Bounds()
	for _, patch := range patches {
		needed = needed.Union(patch.cells.Bounds())
	}
	if needed.Max == d.Sprite.Size {
		return nil
	}
	return d.Resize(needed.Max, grid.Point{})
}

// addSheetsFor gives all the layers to each frame that lacks one that is to be patched.
func (d *Doc) addSheetsFor(patches []sheetPatch) error {
	lacks := func(p sheetPatch) bool { return d.artAt(p.Place).Bounds().Empty() }
	if !slices.ContainsFunc(patches, lacks) {
		return nil
	}
	return d.edit(func() error {
		for _, patch := range patches {
			if lacks(patch) {
				d.fillLayers(d.frameAt(patch.Place))
			}
		}
		return nil
	})
}

// cellsUnder returns the patches that would take back some others.
func (d *Doc) cellsUnder(patches []sheetPatch) []sheetPatch {
	var under []sheetPatch
	for _, patch := range patches {
		sheet, cells := d.surfaceAt(patch.Place), canvas.Patch{}
		for p := range patch.cells {
			cells[p] = sheet.At(p)
		}
		under = append(under, sheetPatch{patch.Place, cells})
	}
	return under
}

// put goes to a state, and changes its grids in place.
func (d *Doc) put(s state, patches []sheetPatch) {
	d.restore(s)
	for _, patch := range patches {
		art := d.artAt(patch.Place)
		for p, c := range patch.cells {
			art.Set(p.X, p.Y, c)
		}
		d.frameAt(patch.Place).Flatten()
	}
}
