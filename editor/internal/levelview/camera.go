package levelview

import (
	"cmp"

	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/layers"
)

// camera places the level on the screen. Each layer slides by its own share of the camera's
// moves. It implements cursor.Camera for the active sheet.
type camera struct {
	bench  *workbench.Bench
	doc    *leveldoc.Doc
	sheets *sheets

	corner grid.Point // the level's cell at the top left of the screen
}

// view returns the camera for a scene.
func (c *camera) view() layers.Camera { return layers.CameraAt(grid.At(c.corner.X, c.corner.Y)) }

// seen returns the level's cells that are on the screen.
func (c *camera) seen() grid.Rect { return grid.Rect{Max: c.bench.Layout.Size()}.Add(c.corner) }

// originOf returns where a sheet's cell (0, 0) is on the screen.
func (c *camera) originOf(sheet int) grid.Point {
	cell, _ := c.sheets.plane(sheet).Origin(c.view(), c.bench.Layout.Size(), 0)
	return cell
}

// slide returns what to add to a cell of a sheet to get the cell of the active sheet that is in
// the same place on the screen.
func (c *camera) slide(sheet int) grid.Point { return c.originOf(sheet).Sub(c.Origin()) }

func (c *camera) Origin() grid.Point { return c.originOf(c.sheets.current()) }

func (c *camera) Reach() grid.Rect { return c.doc.Sheet(c.sheets.current()).Bounds() }

// Pan moves the camera as far as moves the active sheet by so much, and no further than keeps
// the level in sight.
func (c *camera) Pan(by grid.Point) {
	port := c.bench.Layout.Viewport()
	outside := grid.Pt(2, 1) // the most that shows beyond the level's edges
	if !c.sheets.movesWithActive(ground) {
		outside = port.Size().Div(2)
	}
	atTopLeft := port.Min.Add(outside).Mul(-1)
	atBottomRight := c.doc.Size().Sub(port.Max).Add(outside)
	parallax := c.sheets.plane(c.sheets.current()).Parallax
	travel := grid.Pt(travelFor(by.X, parallax.X), travelFor(by.Y, parallax.Y))
	c.corner = gridkit.Clamp(c.corner.Sub(travel), gridkit.Span(atTopLeft, atBottomRight))
}

// travelFor returns how far the camera must go for a layer to slide by at least so many cells.
func travelFor(cells int, parallax grid.Fixed) int {
	if parallax == 0 {
		return cells
	}
	distance := int64(max(cells, -cells)) * int64(grid.One)
	roundedUp := (distance + int64(parallax) - 1) / int64(parallax)
	return int(roundedUp) * cmp.Compare(cells, 0)
}

// spot returns the level's cell under the cursor, whichever sheet that is on.
func (c *camera) spot() grid.Point { return c.bench.Cursor.OnScreen().Add(c.corner) }

// look puts the cursor on a cell of the level, and that as near to the middle of the viewport as
// it can be without showing the outside.
func (c *camera) look(at grid.Point) {
	port := c.bench.Layout.Viewport()
	centred := at.Sub(port.Min).Sub(port.Size().Div(2))
	inside := grid.Rect{Min: port.Min.Mul(-1), Max: c.doc.Size().Sub(port.Max).Add(grid.Pt(1, 1))}
	c.corner = gridkit.Clamp(centred, inside)
	onScreen := at.Sub(c.corner)
	c.bench.Cursor.Place(onScreen.Sub(c.Origin()))
}
