package console

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// The size of the screen with its border, in cells.
const (
	frameWidth  = Width + 2
	frameHeight = Height + 2
)

// noticeTicks is how long a notice shows.
const noticeTicks = 5 * grid.TickRate

// notify shows text in place of the key hints for a while.
func (s *Session) notify(text string) {
	s.notice = text
	s.noticeEnds = s.now + noticeTicks
}

// Draw centres the screen on ui, in a frame with key hints below it: 74x23 cells in all.
func (s *Session) Draw(ui grid.Grid) {
	frame := ui.View(frameIn(ui.Size()))
	drawBorder(frame)
	s.drawTitle(frame)
	s.screen.draw(frame.View(grid.Area(1, 1, Width, Height)))

	hints, color := s.hints()
	left := max(frameWidth-grid.TextWidth(hints), 0) / 2
	frame.Print(left, frameHeight, hints, color, gridkit.DOSColor(black))
}

// frameIn returns the place of the frame, with the hints below it, in a view of the given size.
func frameIn(view grid.Point) grid.Rect {
	const heightWithHints = frameHeight + 1
	return grid.Area((view.X-frameWidth)/2, (view.Y-heightWithHints)/2, frameWidth, heightWithHints)
}

func drawBorder(frame grid.Grid) {
	fg, bg := gridkit.DOSColor(cyan), gridkit.DOSColor(black)
	frame.Fill(grid.Cell{Glyph: ' ', FG: fg, BG: bg})
	edge := "+" + strings.Repeat("-", Width) + "+"
	frame.Print(0, 0, edge, fg, bg)
	frame.Print(0, frameHeight-1, edge, fg, bg)
	for y := 1; y <= Height; y++ {
		frame.Print(0, y, "|", fg, bg)
		frame.Print(frameWidth-1, y, "|", fg, bg)
	}
}

// drawTitle sets the running program's title into the top of the border.
func (s *Session) drawTitle(frame grid.Grid) {
	title := s.title()
	if title == "" {
		return
	}
	const margin = 3 // columns of the border that stay at each end
	room := frame.View(grid.Area(margin, 0, frameWidth-2*margin, 1))
	room.Print(0, 0, " "+title+" ", gridkit.DOSColor(white), gridkit.DOSColor(black))
}

// title returns what the running program is called, or "". That of a shared program starts with its
// address, so that it cannot pass for another.
func (s *Session) title() string {
	if len(s.processes) == 0 {
		return ""
	}
	p := s.running()
	switch {
	case p.isShared() && p.title != "":
		return p.shared.String() + ": " + p.title
	case p.isShared() || p.title == "":
		return p.shared.String()
	}
	return s.translated("programs."+p.name, p.title)
}

// hints returns the line that goes below the frame, and its colour.
func (s *Session) hints() (string, grid.Color) {
	switch {
	case s.now < s.noticeEnds:
		return s.notice, gridkit.DOSColor(white)
	case s.prompting:
		return s.catalog().Text("console.anykey"), gridkit.DOSColor(white)
	case s.config.Role == WholeGame:
		return s.catalog().Text("console.gamehints"), gridkit.DOSColor(lightGrey)
	case s.config.Role == Prologue:
		return s.catalog().Text("console.prologuehints"), gridkit.DOSColor(lightGrey)
	case s.standalone:
		return s.catalog().Text("console.lonehints"), gridkit.DOSColor(lightGrey)
	}
	return s.catalog().Text("console.hints"), gridkit.DOSColor(lightGrey)
}
