package debugview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// value is a variable as it shows.
type value struct {
	probe.Variable
	hasChanged bool // since the last stop
	earlier    int64
	table      table
}

// putNamedFirst moves to the front the values that have just changed, and then those that a line names.
func putNamedFirst(values []value, line string) {
	isOutsideName := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_$.", r)
	}
	words := strings.FieldsFunc(strings.ToLower(line), isOutsideName)
	rank := func(v value) int {
		switch {
		case v.hasChanged:
			return 0
		case slices.Contains(words, v.Name):
			return 1
		}
		return 2
	}
	slices.SortStableFunc(values, func(a, b value) int { return rank(a) - rank(b) })
}

func (v *View) numberText(n int64) string {
	name, isName := v.target.NameOf(n)
	if isName {
		return "@" + syntax.Printable(name)
	}
	return strconv.FormatInt(n, 10)
}

// summary returns a value in about a width, with an array as text if it starts with characters alone.
func (v *View) summary(x value, width int) string {
	if !x.IsArray && x.hasChanged {
		was := v.text("was", "value", v.numberText(x.earlier))
		return fmt.Sprintf("%s=%s (%s)", x.Name, v.numberText(x.Number), was)
	}
	if !x.IsArray {
		return x.Name + "=" + v.numberText(x.Number)
	}
	start := x.Elements[:min(len(x.Elements), max(width, 0))]
	isNoCharacter := func(n int64) bool { return n != '\n' && int64(duhasm.Glyph(n)) != n }
	isText := len(start) > 0 && !slices.ContainsFunc(start, isNoCharacter)
	opening, gap, closing := "[", " ", "]"
	if isText {
		opening, gap, closing = `"`, "", `"`
	}
	text := fmt.Sprintf("%s(%d)=%s", x.Name, len(x.Elements), opening)
	for i, n := range start {
		element := v.numberText(n)
		if isText {
			element = strings.ReplaceAll(string(rune(n)), "\n", `\n`)
		}
		if i > 0 {
			element = gap + element
		}
		if uikit.Width(text+element)+len("..]") > width {
			return text + ".." + closing
		}
		text += element
	}
	return text + closing
}

func (x value) color() grid.Color {
	if x.hasChanged {
		return uikit.Accent
	}
	return uikit.Text
}

// drawSummaries draws as many values as fit, side by side, and returns how many do not.
func (v *View) drawSummaries(g grid.Grid) (leftOut int) {
	const gap = 2
	var at grid.Point
	for i, x := range v.halt.values {
		text := v.summary(x, g.Size().X)
		if at.X > 0 && at.X+uikit.Width(text) > g.Size().X {
			at = grid.Pt(0, at.Y+1)
		}
		if at.Y >= g.Size().Y {
			return len(v.halt.values) - i
		}
		g.Print(at.X, at.Y, text, x.color(), uikit.Paper)
		at.X += uikit.Width(text) + gap
	}
	return 0
}

// table is how an array's elements stand on the page of variables.
type table struct{ perRow, width int }

// tableOf returns the table that suits an array's first elements.
func (v *View) tableOf(elements []int64) table {
	const measured, mostPerRow, margins = 200, 10, 15
	t := table{width: 1}
	for _, n := range elements[:min(len(elements), measured)] {
		t.width = max(t.width, uikit.Width(v.numberText(n)))
	}
	t.perRow = min(max((v.size.X-margins)/(t.width+1), 1), mostPerRow)
	return t
}

// rows returns how many a value takes on the page of variables.
func (x value) rows() int { return 1 + (len(x.Elements)+x.table.perRow-1)/x.table.perRow }

// variableRows returns the row at which each value starts on the page, and then the number of rows.
func (h *halt) variableRows() []int {
	starts := []int{0}
	for i, x := range h.values {
		starts = append(starts, starts[i]+x.rows())
	}
	return starts
}

// scrollVariables acts on an event that scrolls the page of variables, and reports whether it was one.
func (v *View) scrollVariables(e input.Event, panel grid.Rect) bool {
	inside := panel.Inset(1)
	starts := v.halt.variableRows()
	total := starts[len(starts)-1]
	by := uikit.ScrollStep(e, inside, total)
	next, _ := slices.BinarySearch(starts, v.scroll.Top+1)
	if e.Is(input.KeyTab, 0) && next < len(starts) {
		by = starts[next] - v.scroll.Top
	}
	previous, _ := slices.BinarySearch(starts, v.scroll.Top)
	if e.Is(input.KeyTab, input.Shift) && previous > 0 {
		by = starts[previous-1] - v.scroll.Top
	}
	v.scroll.Move(by, total, inside.Dy())
	return by != 0
}

// drawVariables draws the page that has every element of every array. It makes only the rows in view.
func (v *View) drawVariables(g grid.Grid) {
	size := g.Size()
	starts := v.halt.variableRows()
	total := starts[len(starts)-1]
	v.scroll.Fit(total, size.Y)
	for i, x := range v.halt.values {
		y := starts[i] - v.scroll.Top
		for row := max(-y, 0); row < min(x.rows(), size.Y-y); row++ {
			if row == 0 {
				g.Print(0, y, v.summary(x, size.X-2), x.color(), uikit.Paper)
			} else {
				v.drawElements(g, y+row, x, (row-1)*x.table.perRow)
			}
		}
	}
	v.scroll.DrawBar(g.View(grid.Area(size.X-1, 0, 1, size.Y)), total, uikit.BarInks{})
}

// drawElements draws a row of an array, after the index of its first element.
func (v *View) drawElements(g grid.Grid, y int, x value, first int) {
	elements := x.Elements
	index := fmt.Sprintf("%*d:", len(strconv.Itoa(len(elements)))+2, first)
	g.Print(0, y, index, uikit.Faint, uikit.Paper)
	var text strings.Builder
	for _, n := range elements[first:min(first+x.table.perRow, len(elements))] {
		fmt.Fprintf(&text, " %*s", x.table.width, v.numberText(n))
	}
	g.Print(len(index), y, text.String(), uikit.Text, uikit.Paper)
}
