package player

import (
	"strconv"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/mouse"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// This file shows the choices of a talk, which scroll if there are many, and lets the mouse pick one.

const (
	// numberedChoices is as many as the digit keys can pick.
	numberedChoices = 9
	// longListRows is the most rows that more choices than those take at once.
	longListRows = 10
	// leastChoiceRows is the fewest that choices are left by a speech that fills the view.
	leastChoiceRows = 3
)

// leap returns the number of choices by which a key for long lists moves the selection.
func (t *talkBox) leap(e input.Event) int {
	if e.Base == input.KeyHome || e.Base == input.KeyEnd {
		return len(t.Choices)
	}
	return longListRows
}

// rowOfChoice returns the number of lines that the choices before the one with an index take.
func (t *talkBox) rowOfChoice(index int) (row int) {
	for _, lines := range t.choices[:index] {
		row += len(lines)
	}
	return row
}

// scrollChoices brings the selected choice into sight in a view, and returns the rows that the
// choices take there.
func (t *talkBox) scrollChoices(view grid.Point) (height int) {
	if len(t.choices) == 0 {
		return 0
	}
	const border = 2
	rows := t.rowOfChoice(len(t.choices))
	height = min(rows, max(view.Y-border-t.firstChoiceRow(), leastChoiceRows))
	if len(t.choices) > numberedChoices {
		height = min(height, longListRows)
	}
	t.scroll.Show(t.rowOfChoice(t.selected), t.rowOfChoice(t.selected+1), height)
	t.scroll.Fit(rows, height)
	return height
}

// choicesIn returns the rows of the box that the choices show in.
func (t *talkBox) choicesIn(box grid.Rect, view grid.Point) grid.Rect {
	return grid.Area(box.Min.X+1, box.Min.Y+1+t.firstChoiceRow(), box.Dx()-2, t.scrollChoices(view))
}

// choiceAt returns the index of the choice on a row of the screen, or -1.
func (t *talkBox) choiceAt(y int) int {
	view := t.run.player.host.Size()
	area := t.choicesIn(t.layout(view), view)
	if y < area.Min.Y || y >= area.Max.Y {
		return -1
	}
	row := y - area.Min.Y + t.scroll.Top
	for i, lines := range t.choices {
		row -= len(lines)
		if row < 0 {
			return i
		}
	}
	return -1
}

// asKeys returns an event itself, or the key presses that do what it does if it is of the mouse.
// Those do the same in any view and language, and so can be recorded.
func (t *talkBox) asKeys(e input.Event) []input.Event {
	if !mouse.IsEvent(e) {
		return []input.Event{e}
	}
	switch e.Kind {
	case input.MouseUp:
		return nil
	case input.Wheel:
		target := min(max(t.selected+e.Scroll, 0), max(len(t.Choices)-1, 0))
		return uikit.ArrowPresses(target - t.selected)
	}
	var keys []input.Event
	target := t.choiceAt(e.At.Y)
	if target >= 0 {
		keys = uikit.ArrowPresses(target - t.selected)
	}
	if e.Kind == input.MouseDown && (target >= 0 || len(t.Choices) == 0 || !t.isTyped()) {
		keys = append(keys, input.Press(input.KeyEnter, 0))
	}
	return keys
}

// drawChoices draws the choices in the box, from a column of its inside on.
func (t *talkBox) drawChoices(g grid.Grid, box grid.Rect, left int) {
	area := t.choicesIn(box, g.Size())
	rows := g.View(area)
	y := -t.scroll.Top
	for i, lines := range t.choices {
		color := uikit.Faint
		if i == t.selected {
			color = uikit.Accent
			rows.Print(left, y, ">", color, uikit.Paper)
		}
		if i < numberedChoices {
			x := rows.Print(left+2, y, strconv.Itoa(i+1), color, uikit.Paper)
			rows.Print(x, y, ".", color, uikit.Paper)
		}
		for _, line := range lines {
			uikit.Write(rows.View(grid.Area(left+choiceIndent, 0, talkWidth, area.Dy())), y, line, grid.Cell{FG: color})
			y++
		}
	}
	t.scroll.DrawBar(g.View(area.Add(grid.Pt(area.Dx(), 0))), y+t.scroll.Top, uikit.BarInks{})
}
