package sim

import (
	"errors"
	"fmt"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file runs the scripts that make a menu's rows, and the detail about one of them.
//
// Which row a key chooses is part of a replay. So the script that makes rows is given nothing that
// knows the view or the language. A detail only shows, and can read both.

// maxRows bounds the rows that scripts add to one menu, and the lines of a detail.
const maxRows = 4096

// listing is the rows that a script of a menu is making.
type listing struct {
	rows  []Row
	entry *compiled.MenuEntry // whose rows they are; nil in a detail
}

// menuInstructions returns the instructions of a menu's scripts.
func menuInstructions(scope compiled.Scope) []instruction {
	choice := wordsOperands(scope, duhasm.Num("value"))
	row := func(w *World, call *duhasm.Call) error { return w.addChoice(call, true) }
	grey := func(w *World, call *duhasm.Call) error { return w.addChoice(call, false) }
	return []instruction{
		inRows("ROW", "Add a choice to the menu, for which $choice is value.", row, choice...),
		inRows("GREY", "Add a choice that cannot be taken for now.", grey, choice...),
		inRows("ASIDE", "Put a string at the right of the last row.", runAside, wordsOperands(scope)...),
		does("CLOSE", "Close the menus that are open.", runClose),
	}
}

// inRows returns an instruction that only a menu's "rows:" can use.
func inRows(name, help string, run func(*World, *duhasm.Call) error, operands ...duhasm.Operand) instruction {
	return instruction{Name: name, Help: help, Operands: operands, Effect: dialect.Lists, Run: run}
}

// addChoice is ROW and GREY.
func (w *World) addChoice(call *duhasm.Call, isActive bool) error {
	list := w.drawing.listing
	words, err := w.wordsAt(call, 1)
	if err != nil {
		return err
	}
	row := Row{Words: words, Color: w.drawing.pen.FG, Active: isActive, Scripted: true}
	row.action = list.entry.Action
	row.detail = list.entry.Detail
	row.value = call.Num(0)
	return list.add(row)
}

func (l *listing) add(row Row) error {
	if len(l.rows) >= maxRows {
		return fmt.Errorf("the menu is past the limit of %d rows", maxRows)
	}
	l.rows = append(l.rows, row)
	return nil
}

// addText is SAY and PRINT in a menu's scripts.
func (l *listing) addText(words Words, color grid.Color) error {
	return l.add(Row{Words: words, Color: color})
}

func runAside(w *World, call *duhasm.Call) error {
	list := w.drawing.listing
	if len(list.rows) == 0 {
		return errors.New("there is no row yet to put this beside")
	}
	words, err := w.wordsAt(call, 0)
	list.rows[len(list.rows)-1].Aside = words
	return err
}

func runClose(w *World, _ *Actor, _ *duhasm.Call) { w.cues.add(Cue{Kind: CloseMenu}) }

// runListing runs a script of a menu, which adds to a listing.
func (w *World) runListing(code duhasm.Entry, list *listing) {
	w.drawing.listing = list
	w.runDrawing(Drawing{Drawing: compiled.Drawing{Run: code}, script: w.pack.Rules.Script})
	w.drawing.listing = nil
}

// appendScriptedRows appends the rows that an entry's script makes.
func (w *World) appendScriptedRows(rows []Row, entry *compiled.MenuEntry) []Row {
	list := listing{rows: rows, entry: entry}
	w.runListing(entry.Rows, &list)
	return list.rows
}

// HasDetail reports whether a script has something to say about the row.
func (r *Row) HasDetail() bool { return r.detail != 0 }

// Detail returns what there is to say about a row of a menu, as a row of text for each paragraph.
func (w *World) Detail(row Row, viewer Viewer) []Row {
	var list listing
	w.drawing.viewer = viewer
	w.scripts.choice = row.value
	w.runListing(row.detail, &list)
	w.scripts.choice = 0
	w.drawing.viewer = nil
	return list.rows
}
