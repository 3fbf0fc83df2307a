package boardview

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

const (
	panelWidth, panelHeight = 68, 22
	behindPanel             = grid.One * 2 / 5 // the fade of what is behind it

	footRows    = 3 // that say where the player stands, and whether their run counts
	rankWidth   = 4
	listMargin  = 1 // the column to the right of a list's values
	columnSpace = "  "
)

// areas are the parts of the screen.
type areas struct{ panel, title, heading, list, foot grid.Rect }

func layOut(view grid.Point) areas {
	panel := ui.Centred(grid.Pt(min(panelWidth, view.X), min(panelHeight, view.Y)), view)
	x, y, width := panel.Min.X+2, panel.Min.Y+1, panel.Dx()-4
	footTop := panel.Max.Y - 1 - footRows
	return areas{
		panel:   panel,
		title:   grid.Area(x, y, width, 1),
		heading: grid.Area(x, y+2, width, 1),
		list:    grid.Area(x, y+3, width, footTop-1-(y+3)),
		foot:    grid.Area(x, footTop, width, footRows),
	}
}

// fillList gives the list a row for each entry of a page, with the values in columns.
func (s *Screen) fillList(p *page) {
	rows := [][]string{nil} // the first has the headings
	for _, rank := range p.board.Ranks {
		rows[0] = append(rows[0], s.config.Catalog.Text(rank.Heading))
	}
	for _, entry := range p.standings.Entries {
		rows = append(rows, entry.Keys.Texts(p.board))
	}
	lines := inColumns(rows)
	s.heading = lines[0]
	s.list = ui.List{}
	for i, entry := range p.standings.Entries {
		item := ui.Item{Value: lines[i+1], Do: func() { s.chosen = entry }}
		item.Label = fmt.Sprintf("%*d  %s", rankWidth, entry.Rank, entry.Name)
		if entry.IsOwn {
			item.Label += " " + s.config.Catalog.Text("boards.you")
			item.Color = uikit.Accent
		}
		s.list.Items = append(s.list.Items, item)
	}
}

// inColumns joins the cells of each row, so that those of a column end under each other.
func inColumns(rows [][]string) (lines []string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], grid.TextWidth(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(columnSpace + strings.Repeat(" ", widths[i]-grid.TextWidth(cell)) + cell)
		}
		lines = append(lines, line.String())
	}
	return lines
}

// Draw implements halfcell.Game.
func (s *Screen) Draw(scene *halfcell.Scene) {
	if s.watching != nil {
		s.watching.draw(scene)
		return
	}
	text := s.config.Catalog.Text
	p := &s.pages[s.shown]
	areas := layOut(scene.Size())
	s.config.DrawBehind(scene)
	scene.Fade = max(scene.Fade, behindPanel)
	ui.Panel{Title: text("boards.title"), Footer: text("boards.keys")}.Draw(scene, areas.panel)
	s.drawTitle(scene.UI.View(areas.title), p)
	switch {
	case p.err != nil:
		ui.Text{Text: text("boards.unreachable"), Color: uikit.Alarm, Centred: true}.Draw(scene, areas.list)
	case len(p.standings.Entries) == 0:
		ui.Text{Text: text("boards.empty"), Color: uikit.Faint, Centred: true}.Draw(scene, areas.list)
	default:
		s.drawHeading(scene.UI.View(areas.heading), areas.list)
		s.list.Draw(scene, areas.list)
	}
	rest := ui.Text{Text: s.standingText(p)}.Draw(scene, areas.foot)
	ui.Text{Text: s.runText(), Color: uikit.Faint}.Draw(scene, rest)
}

func (s *Screen) drawTitle(row grid.Grid, p *page) {
	catalog := s.config.Catalog
	title := catalog.Text(p.board.Title)
	switch {
	case p.isToday:
		title = catalog.Format("boards.today", "board", title, "date", p.date)
	case p.date != "":
		title = catalog.Format("boards.yesterday", "board", title, "date", p.date)
	}
	uikit.Label(row, 0, title, uikit.Accent, uikit.Paper)
	if len(s.pages) == 1 {
		return
	}
	place := fmt.Sprintf("%d/%d >", s.shown+1, len(s.pages))
	row.Print(0, 0, "<", uikit.Faint, uikit.Paper)
	row.Print(row.Size().X-len(place), 0, place, uikit.Faint, uikit.Paper)
}

func (s *Screen) drawHeading(row grid.Grid, list grid.Rect) {
	end := row.Size().X - listMargin
	if len(s.list.Items) > list.Dy() { // it has a scroll bar
		end--
	}
	row.Print(end-grid.TextWidth(s.heading), 0, s.heading, uikit.Faint, uikit.Paper)
}

// standingText says where the player stands on a page.
func (s *Screen) standingText(p *page) string {
	catalog := s.config.Catalog
	own, isListed := p.standings.Own()
	switch {
	case p.err != nil || s.config.Ledger.IsGuest:
		return ""
	case isListed:
		return catalog.Format("boards.rank", "rank", strconv.Itoa(own.Rank), "count", strconv.Itoa(p.standings.Count))
	}
	return catalog.Text("boards.no_rank")
}

// runText says whether the run in progress counts.
func (s *Screen) runText() string {
	ledger := s.config.Ledger
	text := s.config.Catalog.Text
	switch {
	case ledger.IsGuest:
		return text(boards.Guest.Key())
	case !s.config.IsInRun:
		return ""
	case ledger.Off() != "":
		return text(ledger.Off().Key())
	}
	return text("boards.counts")
}
