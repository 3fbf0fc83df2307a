package debugview

import (
	"strconv"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/wording"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// layout is where the panels are. There is a bar above them, and one below.
type layout struct {
	page                     grid.Rect // for one that fills the screen
	source, variables, calls grid.Rect
}

func layoutOf(view grid.Point) layout {
	const leastLower = 7 // rows
	lower := max(view.Y/4, leastLower)
	split := grid.Pt(view.X*5/8, view.Y-1-lower)
	return layout{
		page:      grid.Area(0, 1, view.X, view.Y-2),
		source:    grid.Area(0, 1, view.X, split.Y-1),
		variables: grid.Area(0, split.Y, split.X, lower),
		calls:     grid.Area(split.X, split.Y, view.X-split.X, lower),
	}
}

var pageKeys = [...]string{
	sourcePage:    "keys.source",
	variablesPage: "keys.variables",
	costsPage:     "keys.costs",
	gamePage:      "keys.game",
}

func (v *View) drawPage(s *halfcell.Scene) {
	l := layoutOf(s.Size())
	switch v.page {
	case sourcePage:
		v.drawSourcePage(s, l)
	case variablesPage:
		v.drawVariables(s.UI.View(ui.Panel{Title: v.text("variables")}.Draw(s, l.page)))
	case costsPage:
		v.drawCosts(s, l.page)
	case gamePage:
		v.target.DrawStopped(s)
	}
	if v.page != gamePage {
		v.drawHeadline(s.UI)
	}
	if v.remark != "" {
		uikit.Banner(s.UI, s.Size().Y-1, v.remark, uikit.Accent)
	} else {
		uikit.Banner(s.UI, s.Size().Y-1, v.text(pageKeys[v.page]), uikit.Text)
	}
}

// drawBadge says in a corner of the game that the debugger is on.
func (v *View) drawBadge(g grid.Grid) {
	key := "badge"
	if v.IsSeeking() {
		key = "seeking"
	}
	badge := "[" + v.text(key) + "]"
	g.Print(g.Size().X-uikit.Width(badge), 0, badge, uikit.Accent, uikit.Paper)
}

func (v *View) drawHeadline(g grid.Grid) {
	headline := v.halt.headline
	if headline == "" {
		headline = v.text("stop.between") + "  " + ownerText(v.owner)
	}
	if v.Only != nil {
		headline += "  (" + v.text("only", "owner", ownerText(*v.Only)) + ")"
	}
	color := uikit.Accent
	if v.halt.fault != "" {
		color = uikit.Alarm
	}
	uikit.Banner(g, 0, headline, color)
}

func (v *View) drawSourcePage(s *halfcell.Scene, l layout) {
	const titleMargin = 6
	ui.Panel{Title: lastColumns(v.source.name, l.source.Dx()-titleMargin)}.Draw(s, l.source)
	v.drawSource(s.UI.View(l.source.Inset(1)))

	ui.Panel{Title: v.text("calls")}.Draw(s, l.calls)
	v.halt.drawCalls(s.UI.View(l.calls.Inset(1)))

	inside := ui.Panel{Title: v.text("variables")}.Draw(s, l.variables)
	if len(v.halt.calls) == 0 {
		ui.Text{Text: v.text("between"), Color: uikit.Faint}.Draw(s, inside)
		return
	}
	if v.halt.fault != "" {
		fault := wording.Translate(v.halt.fault, v.target.Catalog().Language().Tag)
		inside = ui.Text{Text: fault, Color: uikit.Alarm}.Draw(s, inside)
	}
	leftOut := v.drawSummaries(s.UI.View(inside))
	if leftOut > 0 {
		more := v.text("more", "count", strconv.Itoa(leftOut))
		uikit.Label(s.UI.View(l.variables), l.variables.Dy()-1, more, uikit.Faint, uikit.Paper)
	}
}
