package levelview

import (
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// guides draws what only the editor shows over a level: its edge, its tiles, the stroke that is
// being made, the marks, and what is wrong. In its methods g is the viewport.
type guides struct {
	commonParts
	showsTiles bool // even while a layer is drawn on
	showsMarks bool
}

// draw draws in the viewport of the interface grid.
func (gs *guides) draw(screen grid.Grid) {
	port := gs.bench.Layout.Viewport()
	g := screen.View(port)
	gs.drawGround(g, gs.camera.originOf(ground).Sub(port.Min))
	origin := gs.camera.Origin().Sub(port.Min)
	gs.drawPending(g, origin)
	if gs.showsMarks {
		gs.drawMarks(g, origin)
	}
}

// drawTrouble says, at the bottom of the window, what keeps the level from being saved.
func (gs *guides) drawTrouble(screen grid.Grid) {
	window := gs.bench.Layout.Window()
	err := gs.build.trouble()
	if err != nil {
		chrome.Lines(screen.View(window), window.Dy()-1, gs.bench.Studio.Describe(err).Error(), uikit.Alarm)
	}
}

// drawGround draws the level's edge, the tiles if they are to show, and any bad slopes.
func (gs *guides) drawGround(g grid.Grid, origin grid.Point) {
	whole := grid.Rect{Max: gs.doc.Size()}
	showsTiles := (gs.showsTiles || gs.sheets.onGround()) && !gs.sheets.isHidden(ground)
	for y := range g.Size().Y {
		for x := range g.Size().X {
			cell := grid.Pt(x, y).Sub(origin)
			var c grid.Cell
			switch {
			case cell.In(whole) && showsTiles:
				c = gs.tileAt(cell)
			case !cell.In(whole) && cell.In(whole.Inset(-1)):
				c = grid.Cell{Glyph: ':', FG: uikit.Dim, BG: chrome.DeskColor}
			}
			if c.Glyph != 0 {
				g.Set(x, y, c)
			}
		}
	}
	for _, run := range gs.build.badSlopes() {
		key := gs.doc.Sheet(ground).At(run.Min).Glyph
		g.View(run.Add(origin)).Fill(grid.Cell{Glyph: key, FG: uikit.Paper, BG: uikit.Alarm})
	}
}

// tileAt returns the cell that stands for a tile. One that a stamp or a generator makes is faint,
// since drawing cannot change it. A kind of tile that has a look of its own needs none.
func (gs *guides) tileAt(cell grid.Point) grid.Cell {
	written := gs.doc.Sheet(ground).At(cell)
	_, isWhole := gs.doc.WholeOf(written)
	if written.Glyph != 0 && !isWhole || gs.build.Problem() != nil {
		return written
	}
	m := gs.build.World().TileMap()
	tile := m.Tiles.At(cell.X, cell.Y)
	switch {
	case m.Kinds.Kind(tile.Material).Look.Shows():
	case tile.Shape != level.Empty:
		return grid.Cell{Glyph: rune(level.ShapeKeys[tile.Shape]), FG: written.FG.Or(uikit.Dim)}
	case isWhole && tile.Material != 0:
		return grid.Cell{Glyph: leveldoc.SpikeKey, FG: written.FG}
	}
	return grid.Cell{}
}

// drawPending draws what the gesture would change.
func (gs *guides) drawPending(g grid.Grid, origin grid.Point) {
	reach := gs.camera.Reach()
	for cell, c := range gs.bench.Gestures.Pending() {
		at := cell.Add(origin)
		if !at.In(g.Bounds()) || !cell.In(reach) {
			continue
		}
		if c.Glyph == 0 {
			c.Glyph = ' '
			c.BG = uikit.Paper
		}
		g.Set(at.X, at.Y, c)
	}
}

// drawMarks draws the signs and the corners of the things that have no picture. While art is
// being drawn they give way to any glyph but a floor's '_'.
func (gs *guides) drawMarks(g grid.Grid, origin grid.Point) {
	b := gs.bench
	drawingArt := !b.Toolbox.Is(tools.ThingsTool) && !gs.sheets.onGround()
	put := func(cell grid.Point, glyph rune, fg, bg grid.Color) {
		at := cell.Add(origin)
		if !at.In(g.Bounds()) {
			return
		}
		under := b.Sheet().At(cell).Glyph
		if !drawingArt || under <= ' ' || under == '_' {
			g.Put(at.X, at.Y, grid.Cell{Glyph: glyph, FG: fg, BG: bg})
		}
	}
	for _, m := range b.Work.Things.Marks() {
		if m.Sign == 0 {
			continue
		}
		r := m.Area
		if r.Size() != grid.Pt(1, 1) {
			for _, y := range [...]int{r.Min.Y, r.Max.Y - 1} {
				put(grid.Pt(r.Min.X-1, y), '[', uikit.Alarm, uikit.Paper)
				put(grid.Pt(r.Max.X, y), ']', uikit.Alarm, uikit.Paper)
			}
		}
		put(r.Min, m.Sign, uikit.Paper, uikit.Alarm)
	}
}
