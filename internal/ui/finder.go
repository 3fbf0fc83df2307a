package ui

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// Finder is a list in a panel, which typing narrows down.
type Finder struct {
	Title, Footer string
	Hint          string // shown until something is typed
	// Items without Do are headings. A search finds an item by the words of its heading too.
	Items    []Item
	Selected int // in Items; -1 if nothing can be chosen
	// Corner is where the panel's top-left corner goes, if there is room. Zero puts it in the middle.
	Corner grid.Point

	filter Field
	top    int // the first of the matches that shows
}

// matches returns the indexes of the items that have every typed word in them. The headings
// are among them only until something is typed.
func (f *Finder) matches() []int {
	words := strings.Fields(strings.ToLower(f.filter.String()))
	var found []int
	heading := ""
	for i, item := range f.Items {
		isHeading := item.Do == nil
		if isHeading {
			heading = item.Label
		}
		if len(words) == 0 || !isHeading && hasAll(item.Label+" "+item.Value+" "+heading, words) {
			found = append(found, i)
		}
	}
	return found
}

// hasAll reports whether text, in any case, has each of some words that are in lower case.
func hasAll(text string, words []string) bool {
	text = strings.ToLower(text)
	for _, word := range words {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// Bounds returns where the panel is in a view of the given size.
func (f *Finder) Bounds(view grid.Point) grid.Rect {
	const leastWidth = 28
	width := max(Width(f.Title, f.Footer, f.Hint)+2, leastWidth)
	for _, item := range f.Items {
		width = max(width, Width(item.Label)+Width(item.Value)+rowMargin)
	}
	size := grid.Pt(min(width+2, view.X), min(len(f.Items)+3, view.Y-2))
	if f.Corner == (grid.Point{}) {
		return Centred(size, view)
	}
	corner := grid.Pt(min(f.Corner.X, view.X-size.X), f.Corner.Y)
	return grid.Rect{Max: size}.Add(corner)
}

// step moves the selection through the matches that can be chosen. A single step goes round at
// the ends. A step of 0 only moves the selection onto the nearest of them.
func (f *Finder) step(by int) {
	var choices []int
	at := 0
	for _, i := range f.matches() {
		if f.Items[i].Do == nil {
			continue
		}
		choices = append(choices, i)
		if i < f.Selected {
			at++
		}
	}
	switch {
	case len(choices) == 0:
		f.Selected = -1
	case by == 1 || by == -1:
		f.Selected = choices[Cycle(at, by, len(choices))]
	default:
		f.Selected = choices[min(max(at+by, 0), len(choices)-1)]
	}
}

// selectBest selects the first of the matches that are most like what has been typed.
func (f *Finder) selectBest() {
	typed := strings.ToLower(f.filter.String())
	f.Selected = 0
	best := 0
	for _, i := range f.matches() {
		label := strings.ToLower(strings.TrimPrefix(f.Items[i].Label, "+ "))
		score := likeness(label, typed)
		if score > best {
			f.Selected = i
			best = score
		}
	}
	f.step(0)
}

// likeness scores how well a label fits what has been typed, from 0 to 3.
func likeness(label, typed string) int {
	firstWord, _, _ := strings.Cut(typed, " ")
	switch {
	case label == typed:
		return 3
	case strings.HasPrefix(label, typed):
		return 2
	case label == firstWord:
		return 1
	}
	return 0
}

// Handle acts on an event, and reports whether the finder has closed.
func (f *Finder) Handle(e input.Event, view grid.Point) (closed bool) {
	const wheelRows = 3
	f.step(0)
	panel := f.Bounds(view)
	rows := panel.Inset(1)
	rows.Min.Y++ // the first is the filter's
	switch {
	case e.Is(input.KeyEsc, 0) && !e.Repeat, e.Kind == input.MouseDown && !e.At.In(panel):
		return true
	case e.Is(input.KeyEnter, 0) && !e.Repeat:
		return f.choose()
	case e.Is(input.KeyUp, 0), e.Is(input.KeyTab, input.Shift):
		f.step(-1)
	case e.Is(input.KeyDown, 0), e.Is(input.KeyTab, 0):
		f.step(1)
	case e.Is(input.KeyPageUp, 0):
		f.step(-rows.Dy())
	case e.Is(input.KeyPageDown, 0):
		f.step(rows.Dy())
	case e.Kind == input.Wheel:
		f.step(wheelRows * e.Scroll)
	case e.Kind == input.MouseDown, e.Kind == input.MouseMove:
		return f.point(e, rows)
	default:
		edited := f.filter.Handle(e)
		if edited {
			f.selectBest()
		}
	}
	return false
}

// point selects the item under the mouse, and chooses it on a click.
func (f *Finder) point(e input.Event, rows grid.Rect) (closed bool) {
	found := f.matches()
	row := f.top + e.At.Y - rows.Min.Y
	if !e.At.In(rows) || row >= len(found) || f.Items[found[row]].Do == nil {
		return false
	}
	f.Selected = found[row]
	if e.Kind != input.MouseDown {
		return false
	}
	return f.choose()
}

// choose does what the selected item does, and reports whether there is one.
func (f *Finder) choose() bool {
	if f.Selected < 0 {
		return false
	}
	f.Items[f.Selected].Do()
	return true
}

// Draw draws the finder on the interface grid.
func (f *Finder) Draw(g grid.Grid) {
	f.step(0)
	panel := f.Bounds(g.Size())
	inside := Panel(g, panel, f.Title)
	Footer(g, panel, f.Footer)
	width, height := inside.Size().X, inside.Size().Y-1
	f.filter.Draw(inside.View(grid.Area(1, 0, width-2, 1)), true, f.Hint)

	found := f.matches()
	f.scroll(found, height)
	for y := 0; y < height && f.top+y < len(found); y++ {
		f.drawItem(inside.View(grid.Area(0, y+1, width, 1)), found[f.top+y])
	}
	if f.top > 0 {
		g.Print(panel.Max.X-1, panel.Min.Y+2, "^", Accent, Paper)
	}
	if f.top+height < len(found) {
		g.Print(panel.Max.X-1, panel.Max.Y-2, "v", Accent, Paper)
	}
}

// scroll keeps the selected item in sight, and the row above it, which may be its heading.
func (f *Finder) scroll(found []int, height int) {
	row := slices.Index(found, f.Selected)
	if row >= 0 {
		f.top = max(min(f.top, row-1), row-height+1)
	}
	f.top = max(min(f.top, len(found)-height), 0)
}

func (f *Finder) drawItem(row grid.Grid, i int) {
	item := f.Items[i]
	indent := 3
	labelColor, valueColor, bg := Text, Faint, Paper
	switch {
	case item.Do == nil:
		indent = 1
		labelColor = Accent
	case i == f.Selected:
		labelColor, valueColor, bg = Paper, Paper, Accent
		row.Fill(grid.Cell{Glyph: ' ', FG: labelColor, BG: bg})
		row.Print(1, 0, ">", labelColor, bg)
	}
	row.Print(indent, 0, item.Label, labelColor, bg)
	row.Print(row.Size().X-1-Width(item.Value), 0, item.Value, valueColor, bg)
}
