package spriteview

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/sprites"
	"github.com/halfcell/halfcell/ui"
)

// listSheets lists the layers and the frame's variants, the frontmost first.
func listSheets(b *workbench.Bench, doc *spritedoc.Doc) {
	var items []ui.Item
	last := doc.SheetCount() - 1
	for sheet := last; sheet >= 0; sheet-- {
		choose := func() { doc.Sheet = sheet }
		items = append(items, ui.Item{Label: doc.Label(sheet), Value: guardWords(b, doc.Guard(sheet)), Do: choose})
	}
	items = append(items, b.Commands.Items("new_layer", "rename_layer", "hide_layer", "lock_layer",
		"raise_layer", "lower_layer", "merge_layers", "new_variant", "delete_layer")...)
	list := dialog.NewList(b.Studio, b.Studio.Text("do.layers"), items)
	list.Selected = last - doc.Sheet
	b.Dialogs.Open(list)
}

// guardWords says whether a sheet is hidden and whether it is locked. It is "" if it is neither.
func guardWords(b *workbench.Bench, guard spritedoc.Guard) string {
	var words []string
	if guard.Hidden {
		words = append(words, b.Studio.Text("state.hidden"))
	}
	if guard.Locked {
		words = append(words, b.Studio.Text("state.locked"))
	}
	return strings.Join(words, ", ")
}

// toggleGuard switches each part of this sheet's guard that is set in which, and says how that leaves it.
func toggleGuard(b *workbench.Bench, doc *spritedoc.Doc, which spritedoc.Guard) {
	guard := doc.Guard(doc.Sheet)
	guard.Hidden = guard.Hidden != which.Hidden
	guard.Locked = guard.Locked != which.Locked
	err := doc.SetGuard(doc.Sheet, guard)
	if err != nil {
		b.Status.Report(err)
		return
	}
	b.Status.Show(doc.Label(doc.Sheet) + ": " + cmp.Or(guardWords(b, guard), b.Studio.Text("state.free")))
}

func askLayerName(b *workbench.Bench, doc *spritedoc.Doc) {
	if doc.OnVariant() {
		b.Status.Say("variant_unnamed")
		return
	}
	rows := []popup.Row{dialog.NameRow(b.Studio, doc.Label(doc.Sheet))}
	b.Dialogs.Ask(b.Studio.Text("do.rename_layer"), rows, func(rows []popup.Row) error {
		return doc.RenameLayer(rows[0].Value())
	})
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
				names = append(names, spritedoc.VariantLabel(v))
			}
		}
	}
	rows := []popup.Row{popup.ChoiceRow(b.Studio.Text("field.part"), 0, names...)}
	b.Dialogs.Ask(b.Studio.Text("do.new_variant"), rows, func(rows []popup.Row) error {
		return doc.AddVariant(variants[rows[0].Index()])
	})
}
