package levelview

import (
	"errors"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// carrier takes things and the other sheets' cells along when something is copied or moved. It
// implements tools.Carrier.
type carrier struct {
	commonParts
	things *things

	everySheet bool // a selection takes more than the active sheet's cells
}

// inside returns the things that are wholly inside an area of the active sheet, and move with
// that. It leaves out the start, which a level cannot lose.
func (c *carrier) inside(area grid.Rect) []leveldoc.Thing {
	if !c.everySheet {
		return nil
	}
	var found []leveldoc.Thing
	for _, p := range c.things.reachable() {
		if p.area.In(area) && c.sheets.movesWithActive(p.Layer) && !isStart(p.Thing) {
			found = append(found, p.Thing)
		}
	}
	return found
}

// Lift takes the things inside an area, and its cells on the sheets that go along with the active one.
func (c *carrier) Lift(area grid.Rect) *tools.Cargo {
	from := c.sheets.current()
	lifted := c.inside(area)
	var others []int
	cells := map[int]grid.Grid{}
	for _, sheet := range c.sheets.inOrder() {
		if c.everySheet && c.sheets.goesAlong(sheet) {
			others = append(others, sheet)
			cells[sheet] = canvas.Copy(c.doc.Sheet(sheet), area)
		}
	}
	patchOthers := func(patchFor func(sheet int) canvas.Patch) error {
		var errs []error
		for _, sheet := range others {
			if sheet < c.doc.LayerCount() {
				errs = append(errs, c.doc.Sheet(sheet).Apply(patchFor(sheet)))
			}
		}
		return errors.Join(errs...)
	}
	remove := func() error {
		c.doc.Delete(c.inside(area)...) // found afresh, since any edit makes a Thing stale
		return patchOthers(func(sheet int) canvas.Patch { return canvas.Erase(c.doc.Sheet(sheet), area) })
	}
	drop := func(by grid.Point) error {
		for _, t := range lifted {
			c.doc.Add(c.doc.Unique(t.Moved(by)), c.sheets.existing(t.Layer))
		}
		corner := area.Min.Add(by)
		return patchOthers(func(sheet int) canvas.Patch { return canvas.Patch{}.Stamp(cells[sheet], corner) })
	}
	fits := func() bool { return c.sheets.current() == from }
	export := func() tools.Export { return c.exportArea(area, lifted) }
	return &tools.Cargo{Fits: fits, Remove: remove, Drop: drop, Export: export}
}

// Implied takes the thing at the cursor.
func (c *carrier) Implied() (tools.Clip, error) {
	p, found := c.things.atCursor()
	if !found {
		return tools.Clip{}, tools.ErrNothingToTake
	}
	if gridkit.CellCount(p.area) > canvas.MaxPatch {
		return tools.Clip{}, canvas.ErrTooMany
	}
	return tools.Clip{
		Cells: grid.New(p.area.Dx(), p.area.Dy()),
		From:  p.area.Min,
		Grip:  c.bench.Cursor.At().Sub(p.area.Min),
		Cargo: c.cargoOf(p),
	}, nil
}

// cargoOf returns one thing as cargo. If it belongs to a layer it stays on that when it is moved,
// and a copy goes on the layer that is drawn on.
func (c *carrier) cargoOf(p placed) *tools.Cargo {
	t := p.Thing
	slide := c.camera.slide(t.Layer)
	removedAt := 0 // the document's version when the thing had just been removed
	remove := func() error {
		if !isStart(t) {
			c.doc.Delete(t)
		}
		removedAt = c.doc.Version()
		return nil
	}
	drop := func(by grid.Point) error {
		layer := t.Layer
		isMove := removedAt != 0 && removedAt == c.doc.Version()
		if layer != ground && !isMove {
			layer = c.sheets.artLayer()
		}
		moved := t.Moved(by.Add(slide).Sub(c.camera.slide(layer)))
		return c.things.put(c.doc.Unique(moved), layer)
	}
	export := func() tools.Export { return c.exportThing(p) }
	return &tools.Cargo{Fits: func() bool { return true }, Remove: remove, Drop: drop, Export: export}
}
