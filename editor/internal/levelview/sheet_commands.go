package levelview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// stepSheet goes to the next sheet further off if step is 1, and to the next nearer if it is -1.
func stepSheet(ed *LevelEditor, step int) {
	order := ed.sheets.inOrder()
	current := slices.Index(order, ed.sheets.current())
	ed.easel.activate(order[uikit.Cycle(current, step, len(order))])
}

// toggleGround goes from the art to the tiles, or back.
func toggleGround(ed *LevelEditor) {
	if ed.sheets.onGround() {
		ed.easel.activate(ed.sheets.artLayer())
	} else {
		ed.easel.activate(ground)
	}
}

func listLayers(ed *LevelEditor) {
	var items []ui.Item
	order := ed.sheets.inOrder()
	for _, sheet := range order {
		about := ed.sheets.state(sheet)
		if sheet != ground {
			plane := ed.sheets.plane(sheet)
			about += fmt.Sprintf("  depth %2d  parallax %-4s", plane.Depth, plane.Parallax.X.String())
		}
		activate := func() { ed.easel.activate(sheet) }
		items = append(items, ui.Item{Label: ed.sheets.label(sheet), Value: strings.TrimLeft(about, " "), Do: activate})
	}
	items = append(items, ed.Commands.Items("new_layer", "edit_layer", "hide_layer", "lock_layer", "delete_layer")...)
	list := dialog.NewList(ed.Studio, ed.Studio.Text("do.layers"), items)
	list.Selected = slices.Index(order, ed.sheets.current())
	ed.Dialogs.Open(list)
}

func askLayer(ed *LevelEditor) {
	layer := ed.doc.Layer(ed.sheets.current())
	accept := func(edited draft.Draft) error { return ed.things.set(layer, edited) }
	ed.Dialogs.AskStatement(dialog.StatementForm{Draft: layer.Draft, Accept: accept})
}

func askNewLayer(ed *LevelEditor) {
	name := "layer" + strconv.Itoa(ed.doc.LayerCount()+1)
	fresh := draft.New("layer", "name", name, "depth", "-2", "parallax", "0.5")
	accept := func(edited draft.Draft) error {
		err := ed.build.checked(func() { ed.doc.AddLayer(edited) })
		if err != nil {
			return err
		}
		ed.easel.activate(ed.doc.LayerCount() - 1)
		return nil
	}
	ed.Dialogs.AskStatement(dialog.StatementForm{Draft: fresh, Accept: accept})
}

func deleteLayer(ed *LevelEditor) {
	if ed.sheets.onGround() {
		ed.Status.Say("tiles_stay")
		return
	}
	err := ed.easel.Locked()
	if err != nil {
		ed.Status.Report(err)
		return
	}
	layer := ed.sheets.current()
	name := ed.sheets.name(layer)
	err = ed.build.checked(func() { ed.Status.Report(ed.doc.DeleteLayer(layer)) })
	ed.Status.Report(err)
	if ed.Status.Message() == "" {
		ed.Status.Say("layer_deleted", "layer", name)
	}
}

// listShapes lists the shapes of tiles, for the pen.
func listShapes(ed *LevelEditor) {
	var items []ui.Item
	for shape, name := range level.ShapeNames() {
		key := rune(level.ShapeKeys[shape])
		if key == ' ' {
			key = leveldoc.SpikeKey // an empty tile that has a material
		}
		choose := func() { ed.Pen.Glyph = key }
		about := ed.Studio.Text("shape." + name)
		items = append(items, ui.Item{Label: string(key) + " " + name, Value: about, Do: choose})
	}
	ed.Dialogs.Open(dialog.NewList(ed.Studio, ed.Studio.Text("tiles"), items))
}

// listMaterials lists the materials of tiles, for the pen.
func listMaterials(ed *LevelEditor) {
	var items []ui.Item
	for _, ink := range tileInks(ed.Studio, ed.doc) {
		choose := func() { ed.Pen.SetInk(ink.cell) }
		items = append(items, ui.Item{Label: ink.label, Do: choose})
	}
	ed.Dialogs.Open(dialog.NewList(ed.Studio, ed.Studio.Text("materials"), items))
}
