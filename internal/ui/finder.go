package ui

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// Finder is a list in a panel, which typing narrows down.
type Finder struct {
	Title, Footer string
	Hint          string // shown until something is typed
	Items         []Item // those without Do are headings, and part of what their items match
	Selected      int    // in Items
	// Corner is where the panel's top-left corner goes, if there is room. Zero puts it in the middle.
	Corner grid.Point

	filter Field
	top    int
}

// matches returns the indexes of the items that have every typed word in them.
func (f *Finder) matches() (found []int) {
	words, heading := strings.Fields(strings.ToLower(f.filter.String())), ""
next:
	for i, item := range f.Items {
		if item.Do == nil {
			if heading = item.Label; len(words) > 0 {
				continue
			}
		}
		for _, word := range words {
			if !strings.Contains(strings.ToLower(item.Label+" "+item.Value+" "+heading), word) {
				continue next
			}
		}
		found = append(found, i)
	}
	return found
}

// Bounds returns where the panel is in a view of the given size.
func (f *Finder) Bounds(view grid.Point) grid.Rect {
	width := max(Width(f.Title, f.Footer, f.Hint)+2, 28)
	for _, item := range f.Items {
		width = max(width, Width(item.Label)+Width(item.Value)+6)
	}
	r := Centred(grid.Pt(min(width+2, view.X), min(len(f.Items)+3, view.Y-2)), view)
	if f.Corner != (grid.Point{}) {
		r = r.Sub(r.Min).Add(grid.Pt(min(f.Corner.X, view.X-r.Dx()), f.Corner.Y))
	}
	return r
}

// step moves the selection through the matches that can be chosen, or onto the nearest.
func (f *Finder) step(by int) {
	var choices []int
	at := 0
	for _, i := range f.matches() {
		if f.Items[i].Do != nil {
			if choices = append(choices, i); i < f.Selected {
				at++
			}
		}
	}
	switch n := len(choices); {
	case n == 0:
		f.Selected = -1
	case by == 1 || by == -1:
		f.Selected = choices[(at+by+n)%n]
	default:
		f.Selected = choices[min(max(at+by, 0), n-1)]
	}
}

// selectBest selects the match whose label is what was typed, or the first that starts with
// it, or that is its first word, or else the first.
func (f *Finder) selectBest() {
	f.Selected = 0
	typed, best := strings.ToLower(f.filter.String()), 0
	firstWord, _, _ := strings.Cut(typed, " ")
	for _, i := range f.matches() {
		label, score := strings.ToLower(strings.TrimPrefix(f.Items[i].Label, "+ ")), 0
		if label == typed {
			score = 3
		} else if strings.HasPrefix(label, typed) {
			score = 2
		} else if label == firstWord {
			score = 1
		}
		if score > best {
			f.Selected, best = i, score
		}
	}
	f.step(0)
}

// Handle acts on an event, and reports whether the finder has closed.
func (f *Finder) Handle(e input.Event, view grid.Point) (closed bool) {
	f.step(0)
	r := f.Bounds(view)
	rows := grid.Rect{Min: r.Min.Add(grid.Pt(1, 2)), Max: r.Max.Sub(grid.Pt(1, 1))}
	chosen := e.Is(input.KeyEnter, 0) && !e.Repeat
	switch {
	case e.Is(input.KeyEsc, 0) && !e.Repeat, e.Kind == input.MouseDown && !e.At.In(r):
		return true
	case e.Is(input.KeyUp, 0), e.Is(input.KeyTab, input.Shift):
		f.step(-1)
	case e.Is(input.KeyDown, 0), e.Is(input.KeyTab, 0):
		f.step(1)
	case e.Is(input.KeyPageUp, 0):
		f.step(-rows.Dy())
	case e.Is(input.KeyPageDown, 0):
		f.step(rows.Dy())
	case e.Kind == input.Wheel:
		f.step(3 * e.Scroll)
	case e.Kind == input.MouseDown, e.Kind == input.MouseMove:
		if found, row := f.matches(), f.top+e.At.Y-rows.Min.Y; e.At.In(rows) && row < len(found) && f.Items[found[row]].Do != nil {
			f.Selected, chosen = found[row], e.Kind == input.MouseDown
		}
	case f.filter.Handle(e):
		f.selectBest()
	}
	if chosen = chosen && f.Selected >= 0; chosen {
		f.Items[f.Selected].Do()
	}
	return chosen
}

// Draw draws the finder on the interface grid.
func (f *Finder) Draw(g grid.Grid) {
	f.step(0)
	r, found := f.Bounds(g.Size()), f.matches()
	inside := Panel(g, r, f.Title)
	Label(g.View(r), r.Dy()-1, f.Footer, Faint)
	width, height := inside.Size().X, inside.Size().Y-1
	f.filter.Draw(inside.View(grid.Area(1, 0, width-2, 1)), true, f.Hint)
	for row, i := range found {
		if i == f.Selected {
			f.top = max(min(f.top, row-1), row-height+1)
		}
	}
	f.top = max(min(f.top, len(found)-height), 0)
	for y, i := range found[f.top:max(min(f.top+height, len(found)), f.top)] {
		item, fg, key, bg, x := f.Items[i], Text, Faint, Paper, 3
		if item.Do == nil {
			fg, x = Accent, 1
		} else if i == f.Selected {
			fg, key, bg = Paper, Paper, Accent
			inside.View(grid.Area(0, y+1, width, 1)).Fill(grid.Cell{Glyph: ' ', FG: fg, BG: bg})
			inside.Print(1, y+1, ">", fg, bg)
		}
		inside.Print(x, y+1, item.Label, fg, bg)
		inside.Print(width-1-Width(item.Value), y+1, item.Value, key, bg)
	}
	if f.top > 0 {
		g.Print(r.Max.X-1, r.Min.Y+2, "^", Accent, Paper)
	}
	if f.top+height < len(found) {
		g.Print(r.Max.X-1, r.Max.Y-2, "v", Accent, Paper)
	}
}
