package spriteview

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/sprites"
	"github.com/halfcell/halfcell/ui"
)

// sheetName returns a layer's name, or the words that declare a variant.
func sheetName(doc *spritedoc.Doc, sheet int) string {
	frame := doc.Pose().Frame
	variant := sheet - doc.LayerCount()
	switch {
	case variant >= 0:
		return variantName(frame.Variants[variant])
	case len(frame.Layers) > 0:
		return cmp.Or(frame.Layers[sheet].Name, spritedoc.BaseLayer)
	}
	return spritedoc.BaseLayer
}

func variantName(v sprites.Variant) string {
	axis := "x"
	if v.Vertical {
		axis = "y"
	}
	part := fmt.Sprintf("%d/%d", v.Part+1, v.Parts)
	return draft.New("sub", "axis", axis, "part", part).String()
}

// listSheets lists the frame's layers and variants, the frontmost first.
func listSheets(b *workbench.Bench, doc *spritedoc.Doc, e *easel) {
	var items []ui.Item
	last := doc.SheetCount() - 1
	for sheet := last; sheet >= 0; sheet-- {
		choose := func() { doc.Sheet = sheet }
		items = append(items, ui.Item{Label: sheetName(doc, sheet), Value: uikit.Check(!e.isHidden(sheet)), Do: choose})
	}
	items = append(items, b.Commands.Items(
		"new_layer", "hide_layer", "raise_layer", "lower_layer", "merge_layers", "new_variant", "delete_layer")...)
	list := dialog.NewList(b.Studio, b.Studio.Text("do.layers"), items)
	list.Selected = last - doc.Sheet
	b.Dialogs.Open(list)
}

func askNewLayer(b *workbench.Bench, doc *spritedoc.Doc) {
	rows := []popup.Row{dialog.NameRow(b.Studio, "layer"+strconv.Itoa(doc.LayerCount()+1))}
	b.Dialogs.Ask(b.Studio.Text("do.new_layer"), rows, func(rows []popup.Row) error {
		return doc.AddLayer(rows[0].Value())
	})
}

// askVariant offers a variant for each third and each half of a cell, down and across.
func askVariant(b *workbench.Bench, doc *spritedoc.Doc) {
	var variants []sprites.Variant
	var names []string
	for _, vertical := range []bool{true, false} {
		for _, parts := range []int{3, 2} {
			for part := range parts {
				v := sprites.Variant{Vertical: vertical, Part: part, Parts: parts}
				variants = append(variants, v)
				names = append(names, variantName(v))
			}
		}
	}
	rows := []popup.Row{popup.ChoiceRow(b.Studio.Text("field.part"), 0, names...)}
	b.Dialogs.Ask(b.Studio.Text("do.new_variant"), rows, func(rows []popup.Row) error {
		return doc.AddVariant(variants[rows[0].Index()])
	})
}
