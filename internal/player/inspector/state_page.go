package inspector

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// scroller is how far some rows have been scrolled. Drawing keeps it within them.
type scroller struct {
	top    int
	area   grid.Rect // where they were last drawn
	height int       // how many were in view
	total  int
}

func (s *scroller) scroll(rows int) { s.top = max(min(s.top+rows, s.total-s.height), 0) }

// turn scrolls by some pages, and keeps a row of each in view.
func (s *scroller) turn(pages int) { s.scroll(pages * max(s.height-1, 1)) }

// fit notes that some rows are being drawn in a panel, and says on its edge which are in view.
func (s *scroller) fit(g grid.Grid, panel grid.Rect, total int) {
	s.area = panel
	s.height = max(panel.Dy()-2, 0)
	s.total = total
	s.scroll(0)
	if s.overflows() {
		place := fmt.Sprintf(" - %d-%d/%d = ", s.top+1, s.top+s.height, total)
		g.Print(panel.Max.X-len(place)-2, panel.Max.Y-1, place, uikit.Accent, uikit.Paper)
	}
}

func (s *scroller) overflows() bool { return s.total > s.height }

// statePage covers the level with the VARs, counters, tables and arrays.
type statePage struct {
	scroller
	isOpen bool
	left   int   // columns that have been scrolled past
	width  int   // of the longest row in view, less the room for it
	starts []int // the row of each section's title
}

// scrolled returns what the keys for scrolling move: the page if it is open, or else the panel.
func (n *Inspector) scrolled() *scroller {
	if n.page.isOpen {
		return &n.page.scroller
	}
	return &n.panel
}

// scrollsAt reports whether the wheel, at a cell of the view, scrolls and does not move through time.
func (n *Inspector) scrollsAt(cell grid.Point) bool {
	isShown := n.page.isOpen || !n.hidePanel
	return isShown && n.scrolled().overflows() && cell.In(n.scrolled().area)
}

// handle acts on one of the page's own keys, and reports whether the event was one.
func (p *statePage) handle(e input.Event) bool {
	const sideways = 16
	switch {
	case e.Is(input.KeyUp, 0):
		p.scroll(-1)
	case e.Is(input.KeyDown, 0):
		p.scroll(1)
	case e.Is(input.KeyLeft, 0):
		p.left = max(p.left-sideways, 0)
	case e.Is(input.KeyRight, 0):
		p.left = max(min(p.left+sideways, p.width), p.left)
	case e.Is(input.KeyTab, 0):
		p.goToSection(p.top+1, 0)
	case e.Is(input.KeyTab, input.Shift):
		p.goToSection(p.top, -1)
	case e.Is(input.KeyEsc, 0):
		p.isOpen = false
	default:
		return e.Kind == input.MouseDown
	}
	return true
}

// goToSection scrolls to the section that is some way on from the first at or below a row.
func (p *statePage) goToSection(row, on int) {
	i, _ := slices.BinarySearch(p.starts, row)
	if i+on >= 0 && i+on < len(p.starts) {
		p.scroll(p.starts[i+on] - p.top)
	}
}

// drawPage draws the page of state between the bars.
func (n *Inspector) drawPage(scene *halfcell.Scene) {
	p := &n.page
	text := n.player.Catalog().Text
	panel := grid.Area(0, 1, scene.Size().X, scene.Size().Y-bottomBars-1)
	inside := scene.UI.View(ui.Panel{Title: text("inspector.state")}.Draw(scene, panel))
	sections := sectionsOf(n.player.World(), n.actor(), text("inspector.counters"), inside.Size().X-indent)

	total := 0
	p.starts = p.starts[:0]
	for _, s := range sections {
		p.starts = append(p.starts, total)
		total += 1 + s.rows
	}
	p.fit(scene.UI, panel, total)
	p.width = 0
	for i, s := range sections {
		titleY := p.starts[i] - p.top
		inside.Print(0, titleY, s.title, uikit.Accent, uikit.Paper)
		for row := max(-titleY-1, 0); row < min(s.rows, p.height-titleY-1); row++ {
			width := drawEntries(inside, grid.Pt(indent-p.left, titleY+1+row), s.row(row))
			p.width = max(p.width, indent+width-inside.Size().X)
		}
	}
}

// indent is the columns by which a section's rows stand in from its title.
const indent = 2

// drawEntries draws a row, and returns its width.
func drawEntries(g grid.Grid, at grid.Point, entries []entry) (width int) {
	const gap = 2
	for _, e := range entries {
		g.Print(at.X+width, at.Y, e.text, e.color, uikit.Paper)
		width += max(uikit.Width(e.text), e.width) + gap
	}
	return width - gap
}
