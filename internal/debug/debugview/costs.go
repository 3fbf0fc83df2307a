package debugview

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/debug/debugger"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

const (
	dearestLines = 20 // that the page of costs lists
	figureWidth  = 9  // of each of its three columns
	placeWidth   = 34
)

// figureText returns an average in six columns at most.
func figureText(n float64) string {
	switch {
	case n < 0.05:
		return "<0.1"
	case n < 9.95:
		return strconv.FormatFloat(n, 'f', 1, 64)
	case n < 999_999:
		return strconv.FormatFloat(n, 'f', 0, 64)
	}
	return strconv.FormatFloat(n/1e6, 'f', 1, 64) + "M"
}

// columns returns texts side by side, each at the right of its column.
func columns(texts ...string) string {
	var row strings.Builder
	for _, text := range texts {
		row.WriteString(strings.Repeat(" ", max(figureWidth-uikit.Width(text), 1)) + text)
	}
	return row.String()
}

// listCosts fills the page of costs with every script, and then the dearest lines.
func (v *View) listCosts() {
	var items []ui.Item
	add := func(c debugger.Cost, role string) {
		items = append(items, ui.Item{
			Label: lastColumns(v.placeText(c.Place), placeWidth) + " " + role,
			Value: columns(figureText(c.PerTick), strconv.FormatInt(c.Most, 10), figureText(c.Runs)),
			Do:    func() { v.showLine(c.Place) },
		})
	}
	total := 0.0
	for _, c := range v.ScriptCosts() {
		add(c, v.roleName(c.Role))
		total += c.PerTick
	}
	lines := v.LineCosts()
	if len(lines) > 0 {
		items = append(items, ui.Item{}, ui.Item{Label: v.text("dearest_lines"), Heading: true})
	}
	for _, c := range lines[:min(len(lines), dearestLines)] {
		add(c, "")
	}
	v.costs = ui.List{Items: items}
	v.costsTotal = v.text("costs_total", "total", figureText(total), "ticks", fmt.Sprint(v.Ticks()))
}

// costsArea returns where the list is in the page's panel, under the names of its columns.
func costsArea(panel grid.Rect) grid.Rect {
	area := panel.Inset(1)
	area.Min.Y++
	return area
}

func (v *View) drawCosts(s *halfcell.Scene, panel grid.Rect) {
	inside := ui.Panel{Title: v.text("costs"), Footer: v.costsTotal}.Draw(s, panel)
	if len(v.costs.Items) == 0 {
		ui.Text{Text: v.text("no_costs")}.Draw(s, inside)
		return
	}
	area := costsArea(panel)
	headings := columns(v.text("column.tick"), v.text("column.most"), v.text("column.runs"))
	right := inside.Max.X
	if len(v.costs.Items) > area.Dy() {
		right-- // for the scroll bar
	}
	s.UI.Print(right-uikit.Width(headings), inside.Min.Y, headings, uikit.Faint, uikit.Paper)
	v.costs.Draw(s, area)
}
