package levelview

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// overview is a dialog with a map of the whole level, on which to choose where to go.
type overview struct {
	studio *studio.Studio
	title  string
	goTo   func(cell grid.Point)

	size  grid.Point // of the level
	scale grid.Point // cells of the level to one of the map
	cells grid.Grid  // the map
	at    grid.Point // in the level
}

func openOverview(ed *LevelEditor) {
	size := ed.doc.Size()
	room := ed.Layout.Size().Sub(grid.Pt(2, 2))
	o := &overview{
		studio: ed.Studio,
		title:  ed.name + " " + gridkit.FormatSize(size),
		goTo:   ed.camera.look,
		size:   size,
		scale:  divideUp(size, room),
		at:     gridkit.Clamp(ed.camera.spot(), grid.Rect{Max: size}),
	}
	mapSize := divideUp(size, o.scale)
	o.cells = grid.New(mapSize.X, mapSize.Y)
	o.cells.Fill(grid.Cell{Glyph: ' ', BG: uikit.Paper})
	o.mapTiles(ed.World())
	o.mapThings(ed.doc.Things())
	ed.Dialogs.Open(o)
}

// divideUp divides each part of a by that of b, rounding up.
func divideUp(a, b grid.Point) grid.Point { return grid.Pt((a.X+b.X-1)/b.X, (a.Y+b.Y-1)/b.Y) }

// onMap returns the cell of the map that a cell of the level falls in.
func (o *overview) onMap(cell grid.Point) grid.Point {
	return grid.Pt(cell.X/o.scale.X, cell.Y/o.scale.Y)
}

// mapTiles draws the tiles. Of those that fall in one cell, a solid one wins.
func (o *overview) mapTiles(w *sim.World) {
	solid := rune(level.ShapeKeys[level.Solid])
	tiles := w.Tiles()
	for y := range o.size.Y {
		for x := range o.size.X {
			shape := tiles.At(x, y).Shape
			at := o.onMap(grid.Pt(x, y))
			if shape != level.Empty && o.cells.At(at.X, at.Y).Glyph != solid {
				glyph := rune(level.ShapeKeys[shape])
				o.cells.Set(at.X, at.Y, grid.Cell{Glyph: glyph, FG: uikit.Faint, BG: uikit.Paper})
			}
		}
	}
}

// mapThings draws the signs of the things that help to find the way, the most helpful on top.
func (o *overview) mapThings(all []leveldoc.Thing) {
	for _, kind := range []string{"actor", "water", "trigger", "console", "checkpoint", "door", startKind} {
		for _, t := range all {
			if t.Kind != kind {
				continue
			}
			cell := t.Vec("at").Cell()
			at := o.onMap(grid.Pt(cell.X, max(cell.Y-1, 0))) // a row up, clear of the floor that it stands on
			o.cells.Set(at.X, at.Y, grid.Cell{Glyph: tools.Sign(kind), FG: uikit.Alarm, BG: uikit.Paper})
		}
	}
}

func (o *overview) bounds(view grid.Point) grid.Rect {
	return ui.Centred(o.cells.Size().Add(grid.Pt(2, 2)), view)
}

func (o *overview) Handle(e input.Event, view grid.Point) (closed bool) {
	panel := o.bounds(view)
	switch {
	case e.Is(input.KeyEsc, 0), e.Is('e', input.Ctrl), e.Kind == input.MouseDown && !e.At.In(panel):
		return true
	case e.Kind == input.KeyPress:
		arrow := uikit.Arrow(e.Base)
		o.at = o.at.Add(grid.Pt(2*arrow.X*o.scale.X, arrow.Y*o.scale.Y)) // two columns are as wide as a row is tall
	case e.Kind == input.MouseDown, e.Kind == input.MouseMove && e.At.In(panel):
		cell := e.At.Sub(panel.Min).Sub(grid.Pt(1, 1))
		o.at = grid.Pt(cell.X*o.scale.X, cell.Y*o.scale.Y).Add(o.scale.Div(2))
	}
	o.at = gridkit.Clamp(o.at, grid.Rect{Max: o.size})
	chosen := e.Is(input.KeyEnter, 0) || e.Kind == input.MouseDown
	if chosen {
		o.goTo(o.at)
	}
	return chosen
}

func (o *overview) Draw(s *halfcell.Scene) {
	panel := o.bounds(s.Size())
	ui.Panel{Title: o.title, Footer: o.studio.Text("keys.list")}.Draw(s, panel)
	inside := s.UI.View(panel.Inset(1))
	inside.Draw(0, 0, o.cells)
	at := o.onMap(o.at)
	inside.Print(at.X, at.Y, "@", uikit.Paper, uikit.Accent)
}
