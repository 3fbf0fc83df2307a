package popup

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Finder is a list in a panel, which typing narrows down.
type Finder struct {
	Title, Footer string
	Hint          string // shown until something is typed
	// Items without Do are headings. A search finds an item by the words of its heading too.
	Items    []ui.Item
	Selected int // in Items; -1 if nothing can be chosen
	// Corner is where the panel's top-left corner goes, if there is room. Zero puts it in the middle.
	Corner grid.Point

	filter ui.Field
	list   ui.List // of the matches
	chosen bool    // an item has been chosen
}

// matches returns the indexes of the items that have every typed word in them. The headings
// are among them only until something is typed.
func (f *Finder) matches() []int {
	words := strings.Fields(strings.ToLower(f.filter.Text()))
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
	const leastWidth, rowMargin = 28, 7
	width := max(uikit.Width(f.Title, f.Footer, f.Hint)+2, leastWidth)
	for _, item := range f.Items {
		width = max(width, uikit.Width(item.Label)+uikit.Width(item.Value)+rowMargin)
	}
	size := grid.Pt(min(width+2, view.X), min(len(f.Items)+3, view.Y-2))
	if f.Corner == (grid.Point{}) {
		return ui.Centred(size, view)
	}
	corner := grid.Pt(min(f.Corner.X, view.X-size.X), f.Corner.Y)
	return grid.Rect{Max: size}.Add(corner)
}

// narrow fills the list with the matches, and selects the one that is nearest to Selected. It
// returns their indexes in Items.
func (f *Finder) narrow() []int {
	found := f.matches()
	f.list.Items = f.list.Items[:0]
	for _, i := range found {
		item := f.Items[i]
		item.Heading = item.Do == nil
		if !item.Heading {
			item.Do = func() { f.chosen = true }
		}
		f.list.Items = append(f.list.Items, item)
	}
	nearest, _ := slices.BinarySearch(found, f.Selected)
	if nearest != f.list.Selected() {
		f.list.Select(nearest)
	}
	f.takeSelection(found)
	return found
}

// takeSelection sets Selected from the list.
func (f *Finder) takeSelection(found []int) {
	f.Selected = -1
	if f.list.Selected() >= 0 {
		f.Selected = found[f.list.Selected()]
	}
}

// selectBest selects the first of the matches that are most like what has been typed.
func (f *Finder) selectBest() {
	typed := strings.ToLower(f.filter.Text())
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
	f.narrow()
	f.list.Select(f.list.Selected()) // which brings it into sight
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

// areas returns where the filter and the list are in the finder's panel.
func areas(panel grid.Rect) (filter, list grid.Rect) {
	list = panel.Inset(1)
	list.Min.Y++
	return grid.Area(list.Min.X+1, list.Min.Y-1, list.Dx()-2, 1), list
}

// Handle acts on an event, and reports whether the finder has closed.
func (f *Finder) Handle(e input.Event, view grid.Point) (closed bool) {
	found := f.narrow()
	panel := f.Bounds(view)
	filter, list := areas(panel)
	switch {
	case e.Is(input.KeyEsc, 0) && !e.Repeat, e.Kind == input.MouseDown && !e.At.In(panel):
		return true
	case e.Is(input.KeyTab, input.Shift):
		e = input.Press(input.KeyUp, 0)
	case e.Kind == input.Wheel: // wherever the mouse is
		e.At = list.Min
		e.Scroll *= uikit.WheelRows
	}
	edited := f.filter.Handle(e, filter)
	if edited {
		f.selectBest()
		return false
	}
	f.chosen = false
	f.list.Handle(e, list)
	f.takeSelection(found)
	if f.chosen {
		f.Items[f.Selected].Do()
	}
	return f.chosen
}

// Draw draws the finder.
func (f *Finder) Draw(s *halfcell.Scene) {
	f.narrow()
	panel := f.Bounds(s.Size())
	filter, list := areas(panel)
	ui.Panel{Title: f.Title, Footer: f.Footer}.Draw(s, panel)
	f.filter.Hint = f.Hint
	f.filter.Draw(s, filter)
	f.list.Draw(s, list)
}
