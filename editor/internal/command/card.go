package command

import (
	"slices"
	"unicode"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Card is the dialog that the Leader opens. It lists the commands that one more key carries out,
// and waits for that key. The Leader again turns to its second page.
type Card struct {
	table *Table
	page  int // the times that the Leader has been pressed
}

// cardPages is the most times that the Leader comes before a key.
const cardPages = 2

// NewCard returns a card at its first page.
func NewCard(t *Table) *Card { return &Card{table: t, page: 1} }

// Commands returns those of the page that shows.
func (c *Card) Commands() []Command {
	elsewhere := func(command Command) bool { return command.Key.WithoutAlt().Leaders != c.page }
	return slices.DeleteFunc(slices.Clone(c.table.All), elsewhere)
}

// Handle implements dialog.Dialog. A key that is not on the card closes it, as does a click.
func (c *Card) Handle(e input.Event, _ grid.Point) (closed bool) {
	if e.Kind != input.KeyPress {
		return e.Kind == input.MouseDown
	}
	if e.Is(Leader, 0) {
		c.page = min(c.page+1, cardPages)
		return false
	}
	// What a key types comes first, and then its place, for a keyboard with no Latin letters.
	for _, key := range [...]input.Key{input.Key(unicode.ToLower(rune(e.Key))), e.Base} {
		for _, command := range c.Commands() {
			if command.Key.Key == key && e.Mod&input.Ctrl == 0 {
				c.table.carryOut(command)
				return true
			}
		}
	}
	return true
}

// cardColumn is a list of keys and what they do.
type cardColumn struct{ keys, labels []string }

const (
	afterKey    = 1 // the columns between a key and its label
	afterColumn = 2
)

func (c *cardColumn) width() int {
	if len(c.keys) == 0 {
		return 0
	}
	return uikit.Width(c.keys...) + afterKey + uikit.Width(c.labels...) + afterColumn
}

func (c *cardColumn) draw(g grid.Grid, x int) {
	labelX := x + uikit.Width(c.keys...) + afterKey
	for y, key := range c.keys {
		g.Print(x, y, key, uikit.Accent, uikit.Paper)
		g.Print(labelX, y, c.labels[y], uikit.Text, uikit.Paper)
	}
}

// columns shares the commands between two columns of so many rows. The tools are on the left, and so
// are those that the right has no room for: the ones with the shortest labels, to keep the card narrow.
func (c *Card) columns(rows int) (left, right cardColumn) {
	isTool := func(command Command) bool { return command.Group == Tools }
	shortestFirst := slices.DeleteFunc(c.Commands(), isTool)
	width := func(command Command) int { return uikit.Width(c.table.Label(command)) }
	slices.SortStableFunc(shortestFirst, func(a, b Command) int { return width(a) - width(b) })
	overflow := shortestFirst[:max(len(shortestFirst)-rows, 0)]
	overflows := func(command Command) bool {
		return slices.ContainsFunc(overflow, func(o Command) bool { return o.Name == command.Name })
	}
	add := func(column *cardColumn, belongs func(Command) bool) {
		for _, command := range c.Commands() {
			if belongs(command) {
				column.keys = append(column.keys, Plain(command.Key.Key).String())
				column.labels = append(column.labels, c.table.Label(command))
			}
		}
	}
	add(&left, isTool)
	add(&left, overflows)
	add(&right, func(command Command) bool { return !isTool(command) && !overflows(command) })
	return left, right
}

// Draw implements dialog.Dialog.
func (c *Card) Draw(s *halfcell.Scene) {
	const border = 2
	left, right := c.columns(max(s.Size().Y-border, 0))
	text := c.table.studio.Text
	footer := text("keys.card_last")
	if c.page < cardPages {
		footer = text("keys.card")
	}
	width := max(1+left.width()+right.width(), uikit.Width(footer)+border)
	height := max(len(left.keys), len(right.keys))
	panel := ui.Centred(grid.Pt(width+border, height+border), s.Size())
	ui.Panel{Title: text("press_a_key"), Footer: footer}.Draw(s, panel)
	inside := s.UI.View(panel.Inset(1))
	left.draw(inside, 1)
	right.draw(inside, 1+left.width())
}
