package command

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Table is the commands of one editor.
type Table struct {
	// All holds the commands in the order of the menus.
	All []Command

	studio   *studio.Studio
	carryOut func(Command)
}

// NewTable returns an empty table. It runs a command by passing it to carryOut, which must call its Do.
func NewTable(s *studio.Studio, carryOut func(Command)) *Table {
	return &Table{studio: s, carryOut: carryOut}
}

// Add puts commands into their groups. Each takes the place of any that has its name.
func (t *Table) Add(commands ...Command) {
	for _, c := range commands {
		i := t.index(c.Name)
		if i >= 0 {
			t.All[i] = c
		} else {
			t.All = append(t.All, c)
		}
	}
	rank := func(c Command) int {
		if c.Last {
			return 2*c.Group.rank() + 1
		}
		return 2 * c.Group.rank()
	}
	slices.SortStableFunc(t.All, func(a, b Command) int { return rank(a) - rank(b) })
}

func (t *Table) index(name string) int {
	return slices.IndexFunc(t.All, func(c Command) bool { return c.Name == name })
}

// Has reports whether there is a command of the given name.
func (t *Table) Has(name string) bool { return t.index(name) >= 0 }

// Get returns the command of the given name, or the zero Command.
func (t *Table) Get(name string) Command {
	i := t.index(name)
	if i < 0 {
		return Command{}
	}
	return t.All[i]
}

// Run carries out the command of the given name, which must be in the table.
func (t *Table) Run(name string) { t.carryOut(t.Get(name)) }

// Runner returns a function that calls Run, for a button or a menu.
func (t *Table) Runner(name string) func() { return func() { t.Run(name) } }

// RunKey carries out the command whose key has been pressed, if there is one.
func (t *Table) RunKey(e input.Event) {
	for _, c := range t.All {
		if c.Key.Leaders == 0 && e.Is(c.Key.Key, c.Key.Mod) {
			t.carryOut(c)
			return
		}
	}
}

// Label returns what the menus call a command, with its state if it is a switch.
func (t *Table) Label(c Command) string {
	label := t.studio.Text(cmp.Or(c.Title, "do."+c.Name))
	if c.IsOn != nil {
		label += " " + uikit.Check(c.IsOn())
	}
	return label
}

// Items returns commands as rows to put after the choices in a list.
func (t *Table) Items(names ...string) []ui.Item {
	var items []ui.Item
	for _, name := range names {
		item := t.item(t.Get(name))
		item.Label = "+ " + item.Label
		items = append(items, item)
	}
	return items
}

func (t *Table) item(c Command) ui.Item {
	return ui.Item{Label: t.Label(c), Value: c.Key.Ways(), Do: t.Runner(c.Name)}
}

// DrawButton draws a command's key and a label on the editor's own bar. It returns the column at
// which the next button can start.
func (t *Table) DrawButton(c *chrome.Chrome, x, y int, name, label string) int {
	return c.KeyButton(x, y, t.Get(name).Key.Short(), label, chrome.BarColor, t.Runner(name))
}
