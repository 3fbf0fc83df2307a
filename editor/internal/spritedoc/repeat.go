package spritedoc

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/echo"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// This file repeats the recent drawing elsewhere in the sprite. That is all that has been drawn on
// one sheet since anything else was changed.

// stroke is one edit of the recent drawing: the cells that it replaced, and the edit before it.
type stroke struct {
	sheetPatch
	earlier *stroke
}

func noStroke([]sheetPatch) *stroke { return nil }

// Repeat is what repeating the recent drawing would do to one sheet.
type Repeat struct {
	Place
	Label         string    // of the sheet, if that is a variant
	Area          grid.Rect // round the cells that change
	Before, After grid.Grid // the frame's whole picture, or the variant's

	cells canvas.Patch
}

// Changes reports whether the repeat changes a cell.
func (r Repeat) Changes(p grid.Point) bool {
	_, changes := r.cells[p]
	return changes
}

// isRecentTooLarge reports whether the recent drawing has too many cells to be looked for elsewhere.
func (d *Doc) isRecentTooLarge() bool {
	const mostCells = 20_000
	if gridkit.CellCount(d.Bounds()) <= mostCells {
		return false
	}
	cells := 0
	for s := d.recent; s != nil; s = s.earlier {
		cells += len(s.cells)
	}
	return cells > mostCells
}

// beforeRecent returns the patch that would take back all the recent drawing.
func (d *Doc) beforeRecent() sheetPatch {
	undone := sheetPatch{d.recent.Place, canvas.Patch{}}
	for s := d.recent; s != nil; s = s.earlier {
		for p, c := range s.cells {
			undone.cells[p] = c
		}
	}
	return undone
}

func (d *Doc) pictureAt(p Place) grid.Grid {
	if d.isVariant(p) {
		return d.artAt(p)
	}
	return d.frameAt(p).Art
}

// recentChanges returns the recent drawing as a change of its layer, and of its frame's whole picture.
func (d *Doc) recentChanges(search *echo.Search) (ofLayer, ofPicture *echo.Change) {
	undone := d.beforeRecent()
	before := d.pictureWith(undone)
	ofLayer = search.Change(echo.Sheet{Picture: before, Art: d.artWith(undone)}, d.artAt(undone.Place))
	ofPicture = search.Change(echo.Sheet{Picture: before, Art: before}, d.pictureAt(undone.Place))
	return ofLayer, ofPicture
}

// Repeats returns what the recent drawing would do to each sheet that has the same cells. It looks
// at the same layer of every frame, and at the variants. It gives up, with canvas.ErrTooMany, once
// it has compared more cells than its budget.
func (d *Doc) Repeats(likeness echo.Likeness, budget int) ([]Repeat, error) {
	if d.recent == nil {
		return nil, nil
	}
	if gridkit.CellCount(d.Bounds())*d.sheetsWhenFilled() > budget || d.isRecentTooLarge() {
		return nil, canvas.ErrTooMany
	}
	search := echo.NewSearch(likeness, budget)
	ofLayer, ofPicture := d.recentChanges(search)
	var repeats []Repeat
	for _, place := range d.repeatTargets() {
		change := ofLayer
		if d.isVariant(place) {
			change = ofPicture
		}
		sheet := echo.Sheet{Picture: d.pictureAt(place), Art: d.artAt(place), IsSource: place == d.recent.Place}
		patch := sheetPatch{place, change.On(sheet).Settle(d.surfaceAt(place), d.Bounds())}
		if search.IsSpent() {
			return nil, canvas.ErrTooMany
		}
		if len(patch.cells) > 0 {
			repeats = append(repeats, d.repeatOf(patch))
		}
	}
	return repeats, nil
}

// repeatTargets returns the sheets that the recent drawing can go to. Drawing on a variant goes to
// the frames' own art only if that is in one layer.
func (d *Doc) repeatTargets() []Place {
	var targets []Place
	for _, frame := range d.allFrames() {
		if !d.isVariant(d.recent.Place) {
			frame.Sheet = d.recent.Sheet
		}
		hasLayer := !d.isVariant(d.recent.Place) || d.LayerCount() == 1
		if hasLayer && d.Guarded(frame) == nil {
			targets = append(targets, frame)
		}
		targets = append(targets, d.variantsOf(frame)...)
	}
	return targets
}

func (d *Doc) repeatOf(patch sheetPatch) Repeat {
	r := Repeat{Place: patch.Place, Before: d.pictureAt(patch.Place), After: d.pictureWith(patch), cells: patch.cells}
	if d.isVariant(patch.Place) {
		r.Label = d.labelAt(patch.Place)
	}
	for p := range patch.cells {
		r.Area = r.Area.Union(gridkit.Span(p, p))
	}
	return r
}

// RecentOccursIn reports whether a picture has the very cells that the recent drawing replaced.
func (d *Doc) RecentOccursIn(pictures []grid.Grid, budget int) bool {
	if d.recent == nil || d.isRecentTooLarge() {
		return false
	}
	_, change := d.recentChanges(echo.NewSearch(echo.Exact, budget))
	return slices.ContainsFunc(pictures, func(picture grid.Grid) bool {
		return len(change.On(echo.Sheet{Picture: picture, Art: picture})) > 0
	})
}

// Repeat makes one step of some of what Repeats has just returned.
func (d *Doc) Repeat(repeats []Repeat) error {
	var patches []sheetPatch
	for _, r := range repeats {
		patches = append(patches, sheetPatch{r.Place, r.cells})
	}
	return d.write(patches, noStroke)
}
