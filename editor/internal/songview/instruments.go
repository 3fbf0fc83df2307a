package songview

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/ui"
)

// This file makes, names and deletes voices and effects.

func (r *rack) names() []string {
	var names []string
	for _, instrument := range r.doc.Instruments() {
		names = append(names, instrument.Name)
	}
	return names
}

// freeName returns a name that nothing in the file has, nor any other sound of the pack if it is for an effect.
func (r *rack) freeName(stem string) string {
	taken := r.names()
	if !r.doc.IsSong() && r.studio.Pack() != nil {
		taken = append(taken, syntax.Names(r.studio.Pack().Sounds)...)
	}
	return songdoc.FreeName(stem, taken)
}

// showAdded goes to the knobs of a voice or an effect that has just been added, unless that has failed.
func (r *rack) showAdded(name string, err error) {
	r.Status.Report(err)
	if err == nil {
		r.focus(knobsPane)
		r.choose(slices.Index(r.names(), name))
	}
}

func (r *rack) addVoice() {
	name := r.freeName("voice1")
	r.showAdded(name, r.doc.AddVoice(name, -1))
}

// duplicate adds a copy of the cursor's voice or effect.
func (r *rack) duplicate() {
	name := r.freeName(r.instrument().Name)
	if r.doc.IsSong() {
		r.showAdded(name, r.doc.AddVoice(name, r.at.instrument))
	} else {
		r.showAdded(name, r.doc.AddEffect(name, r.doc.Layers(r.at.instrument)))
	}
}

// addLayer adds a copy of the cursor's layer to its effect.
func (r *rack) addLayer() {
	layers, layer := r.doc.Layers(r.at.instrument), r.instrument().Layer
	err := r.doc.SetLayers(r.at.instrument, append(layers, layers[layer]))
	r.Status.Report(err)
	if err == nil {
		r.choose(r.at.instrument - layer + len(layers))
	}
}

// listRecipes lets the user choose a sort of effect, and notes it for reroll.
func (r *rack) listRecipes(title string, then func()) {
	var items []ui.Item
	for _, recipe := range songdoc.Recipes() {
		choose := func() {
			r.lastRecipe = recipe
			then()
		}
		items = append(items, ui.Item{Label: r.text("recipe." + recipe.Name), Do: choose})
	}
	r.Dialogs.Open(dialog.NewList(r.studio, title, items))
}

// offerRecipes adds an effect at random, of the sort that the user chooses.
func (r *rack) offerRecipes() {
	r.listRecipes(r.text("do.new_effect"), func() {
		name := r.freeName(r.lastRecipe.Name)
		r.Status.Say("tracker.invented")
		r.showAdded(name, r.doc.AddEffect(name, r.lastRecipe.Invent(r.random)))
		r.inventedName = name
	})
}

// reroll makes the cursor's effect afresh. It asks of what sort, unless it has made this effect before.
func (r *rack) reroll() {
	roll := func() {
		first := r.at.instrument - r.instrument().Layer
		r.inventedName = r.instrument().Name
		r.Status.Say("tracker.invented")
		r.Status.Report(r.doc.SetLayers(first, r.lastRecipe.Invent(r.random)))
		r.choose(first)
	}
	if r.inventedName == r.instrument().Name {
		roll()
	} else {
		r.listRecipes(r.text("do.reroll"), roll)
	}
}

func (r *rack) mutate() {
	r.Status.Report(r.doc.Mutate(r.at.instrument, r.random))
	r.playChange()
}

func (r *rack) askName() {
	rows := []popup.Row{dialog.NameRow(r.studio, r.instrument().Name)}
	rename := func(rows []popup.Row) error { return r.doc.Rename(r.at.instrument, rows[0].Value()) }
	r.Dialogs.Ask(r.text("do.rename"), rows, rename)
}

func (r *rack) delete() {
	r.Status.Say("tracker.deleted")
	r.Status.Report(r.doc.Delete(r.at.instrument))
}

// find lists the effects, for typing to narrow down.
func (r *rack) find() {
	var items []ui.Item
	for i, instrument := range r.doc.Instruments() {
		if instrument.Layer == 0 {
			items = append(items, ui.Item{Label: syntax.Printable(instrument.Name), Do: func() { r.choose(i) }})
		}
	}
	r.Dialogs.Open(dialog.NewList(r.studio, r.text("do.find"), items))
}
