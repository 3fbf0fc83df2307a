package levelview

import (
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/symmetry"
	"github.com/halfcell/halfcell/ui"
)

func openProperties(ed *LevelEditor) {
	m, found := ed.things.SeekMark()
	if !found {
		ed.Status.Say("nothing_here")
		return
	}
	m.Edit()
}

// listThings lists every thing in the level, and goes to the chosen one.
func listThings(ed *LevelEditor) {
	var items []ui.Item
	for _, p := range ed.things.measured() {
		items = append(items, ui.Item{Label: p.label(), Do: func() { goToThing(ed, p) }})
	}
	ed.Dialogs.Open(dialog.NewList(ed.Studio, ed.Studio.Text("do.find"), items))
}

func goToThing(ed *LevelEditor, p placed) {
	if p.Layer != ground || !ed.sheets.movesWithActive(ground) {
		ed.easel.activate(p.Layer)
	}
	ed.Toolbox.Use(tools.ThingsTool)
	if ed.sheets.movesWithActive(ground) {
		ed.camera.look(p.area.Min)
	}
	ed.Cursor.Place(p.area.Min)
}

// flip turns the selection upside down. Unlike in a sprite, the whole sheet cannot be meant.
func flip(ed *LevelEditor) {
	if ed.Selection.Empty() {
		ed.Status.Say("select_first")
		return
	}
	if ed.sheets.onGround() {
		tools.Transform(ed.Kit, flipTiles)
		return
	}
	tools.Transform(ed.Kit, canvas.Flip)
}

// turn gives the selection a quarter turn, unless that would take it out of the level.
func turn(ed *LevelEditor, way int) {
	area := ed.Area()
	turned := grid.Area(area.Min.X, area.Min.Y, area.Dy(), area.Dx())
	switch {
	case ed.Selection.Empty():
		ed.Status.Say("select_first")
	case turned.Intersect(ed.Sheet().Bounds()) != turned:
		ed.Status.Report(ed.Studio.Problem("turn_outside"))
	default:
		tools.Turn(ed.Kit, way)
	}
}

// flipTiles is canvas.Flip for tiles. One whose twin is no tile, such as a fence, stays what it is.
func flipTiles(s canvas.Surface, area grid.Rect) canvas.Patch {
	patch := canvas.Flip(s, area)
	for p, c := range patch {
		if !strings.ContainsRune(tileKeys, c.Glyph) {
			c.Glyph = symmetry.Flipped(c.Glyph)
			patch[p] = c
		}
	}
	return patch
}

// mirror turns the selection left to right, or else the stamp or the actor at the cursor.
func mirror(ed *LevelEditor) {
	if !ed.Selection.Empty() {
		tools.Transform(ed.Kit, canvas.Mirror)
		return
	}
	p, _ := ed.things.atCursor()
	var option string
	switch p.Kind {
	case "stamp":
		option = "mirror"
	case "actor":
		option = "left"
	default:
		ed.Status.Say("select_first")
		return
	}
	value := draft.On
	if p.Get(option) != "" {
		value = ""
	}
	ed.Status.Report(ed.things.set(p.Thing, p.With(option, value)))
}
