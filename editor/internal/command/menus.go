package command

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// startsGroup reports whether command i is the first of its group.
func startsGroup(all []Command, i int) bool { return i == 0 || all[i].Group != all[i-1].Group }

// NewList returns a list of every command in a table, under the names of their groups.
func NewList(t *Table) *popup.Finder {
	var items []ui.Item
	for i, c := range t.All {
		if startsGroup(t.All, i) {
			items = append(items, ui.Item{Label: t.studio.Text("group." + string(c.Group))})
		}
		items = append(items, t.item(c))
	}
	return dialog.NewList(t.studio, t.studio.Text("commands"), items)
}

// Title is a word of the menu bar.
type Title struct {
	Group Group
	Label string
	Area  grid.Rect // on the screen
}

// MenuBar returns the titles of a table's menus, from left to right.
func MenuBar(t *Table) []Title {
	var titles []Title
	x := 0
	for i, c := range t.All {
		if c.Group == Tools || !startsGroup(t.All, i) {
			continue
		}
		label := " " + t.studio.Text("group."+string(c.Group)) + " "
		width := uikit.Width(label)
		titles = append(titles, Title{c.Group, label, grid.Area(x, 0, width, 1)})
		x += width
	}
	return titles
}

// Dropdown is a dialog that lists the commands of one group, under its title in the menu bar.
type Dropdown struct {
	*popup.Finder
	table *Table
	index int // in the menu bar
}

// NewDropdown returns the menu under one of the titles of MenuBar.
func NewDropdown(t *Table, index int) *Dropdown {
	d := &Dropdown{table: t}
	d.show(index)
	return d
}

func (d *Dropdown) show(index int) {
	title := MenuBar(d.table)[index]
	var items []ui.Item
	for _, c := range d.table.All {
		if c.Group == title.Group {
			items = append(items, d.table.item(c))
		}
	}
	d.index = index
	d.Finder = dialog.NewList(d.table.studio, "", items)
	d.Corner = title.Area.Min.Add(grid.Pt(0, 1))
}

// Handle implements dialog.Dialog. Left, Right and the mouse go to the other menus.
func (d *Dropdown) Handle(e input.Event, view grid.Point) (closed bool) {
	bar := MenuBar(d.table)
	pointed := slices.IndexFunc(bar, func(t Title) bool { return e.At.In(t.Area) })
	points := e.Kind == input.MouseDown || e.Kind == input.MouseMove
	switch {
	case e.Is(input.KeyLeft, 0), e.Is(input.KeyRight, 0):
		d.show(uikit.Cycle(d.index, uikit.Arrow(e.Base).X, len(bar)))
	case points && pointed >= 0 && pointed != d.index:
		d.show(pointed)
	default:
		return d.Finder.Handle(e, view)
	}
	return false
}

// Draw implements dialog.Dialog.
func (d *Dropdown) Draw(s *halfcell.Scene) {
	title := MenuBar(d.table)[d.index]
	s.UI.Print(title.Area.Min.X, 0, title.Label, uikit.Paper, uikit.Accent)
	d.Finder.Draw(s)
}
