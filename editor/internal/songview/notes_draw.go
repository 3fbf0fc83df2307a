package songview

import (
	"fmt"

	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// layout is where the grid's rows and columns are on the screen.
type layout struct {
	area   grid.Rect // of the steps, without the voices' names above and the times at the left
	scroll uikit.Scroll
	first  int   // the first voice that shows
	widths []int // of each voice's column, with its gap
	of     *song.Sound
}

const timeWidth = 7 // of the column that has the playhead, the bar and the beat

// The backgrounds of the rows that start a bar or a beat, and of the row that is sounding.
const (
	barColor      = grid.Black | 0x1c2444
	beatColor     = grid.Black | 0x101628
	playheadColor = grid.Black | 0x204830
)

// voiceColor returns the colour of a voice's notes.
func voiceColor(voice int) grid.Color {
	colors := [...]grid.Color{0x90e0ff, 0xa0f0a0, 0xffc890, 0xe0b0ff, 0xf0f090, 0xffa8b8}
	return grid.Black | colors[voice%len(colors)]
}

// measure makes each column as wide as its widest note in the whole song, so that none moves while that plays.
func (l *layout) measure(doc *songdoc.Doc) {
	const narrowest, widestName, widest, gap = 4, 8, 14, 2
	if l.of == doc.Song() {
		return
	}
	l.of = doc.Song()
	l.widths = nil
	for voice, instrument := range doc.Instruments() {
		width := max(min(uikit.Width(instrument.Name), widestName), narrowest)
		for _, pattern := range doc.Patterns() {
			for _, step := range pattern.Tracks[voice].Steps {
				width = max(width, len(step))
			}
		}
		l.widths = append(l.widths, min(width, widest)+gap)
	}
}

// columnOf returns the column of the screen at which a voice starts.
func (l *layout) columnOf(voice int) int {
	x := l.area.Min.X
	for _, width := range l.widths[l.first:voice] {
		x += width
	}
	return x
}

// reveal scrolls to the cursor, and keeps some rows round it in sight.
func (l *layout) reveal(cursor grid.Point, steps, margin int) {
	height := l.area.Dy()
	margin = min(margin, (height-1)/2)
	l.scroll.Show(max(cursor.Y-margin, 0), cursor.Y+1+margin, height)
	l.scroll.Fit(steps, height)
	l.first = min(l.first, cursor.X)
	for l.first < cursor.X && l.columnOf(cursor.X+1) > l.area.Max.X {
		l.first++
	}
}

// cellAt returns the voice and the step that are nearest a cell of the screen.
func (l *layout) cellAt(at grid.Point) grid.Point {
	voice := l.first
	for voice+1 < len(l.widths) && l.columnOf(voice+1) <= at.X {
		voice++
	}
	return grid.Pt(voice, l.scroll.Top+at.Y-l.area.Min.Y)
}

func (n *notes) dragTo(at grid.Point) {
	to := n.layout.cellAt(at)
	if to != n.cursor() {
		n.stretchTo(to)
	}
}

// draw draws the grid in an area whose first row is for the voices' names.
func (n *notes) draw(c *chrome.Chrome, area grid.Rect) {
	l, pattern := &n.layout, n.pattern()
	l.area = grid.Rect{Min: area.Min.Add(grid.Pt(timeWidth, 1)), Max: area.Max.Sub(grid.Pt(1, 0))}
	l.measure(n.doc)
	margin := 3
	if n.isDragging {
		margin = 0
	} else if n.transport.isPlaying && n.transport.follows {
		margin = area.Dy()
	}
	l.reveal(n.cursor(), pattern.Steps, margin)
	rows := min(l.area.Dy(), pattern.Steps-l.scroll.Top)
	for row := range rows {
		n.drawTime(c, grid.Area(area.Min.X, l.area.Min.Y+row, area.Dx()-1, 1), l.scroll.Top+row)
	}
	voice := l.first
	for ; voice < len(l.widths) && l.columnOf(voice+1) <= l.area.Max.X; voice++ {
		n.drawName(c, grid.Pt(l.columnOf(voice), area.Min.Y), voice)
		n.drawTrack(c, grid.Area(l.columnOf(voice), l.area.Min.Y, l.widths[voice]-1, rows), voice)
	}
	if l.first > 0 {
		c.Print(l.area.Min.X-2, area.Min.Y, "<", uikit.Accent, uikit.Paper)
	}
	if voice < len(l.widths) {
		c.Print(l.area.Max.X, area.Min.Y, ">", uikit.Accent, uikit.Paper)
	}
	bar := grid.Area(l.area.Max.X, l.area.Min.Y, 1, l.area.Dy())
	l.scroll.DrawBar(c.View(bar), pattern.Steps, uikit.BarInks{})
}

// drawTime gives a step's row its background, and starts it with its bar and beat.
func (n *notes) drawTime(c *chrome.Chrome, row grid.Rect, step int) {
	beat, bar := n.doc.BeatSteps(), n.doc.BarSteps()
	label := fmt.Sprintf(" %2d.%d", step/bar+1, step%bar/beat+1)
	fg, bg := uikit.Faint, beatColor
	switch {
	case step%bar == 0:
		fg, bg = uikit.Text, barColor
	case step%beat != 0:
		label, bg = "", uikit.Paper
	}
	isSounding := n.transport.isPlaying && n.transport.at == audio.Place{Entry: n.at.entry, Step: step}
	if isSounding {
		bg = playheadColor
	}
	chrome.Clear(c.Grid, row, bg)
	c.Print(row.Min.X, row.Min.Y, label, fg, bg)
	if isSounding {
		c.Print(row.Min.X, row.Min.Y, ">", uikit.Accent, bg)
	}
}

// drawName draws the head of a voice's column. A click mutes the voice, and a right click has it play alone.
func (n *notes) drawName(c *chrome.Chrome, at grid.Point, voice int) {
	name, width := n.doc.Instruments()[voice].Name, n.layout.widths[voice]
	label, color := chrome.Shorten(syntax.Printable(name), width-2), voiceColor(voice)
	if n.transport.isSilenced(name) {
		label, color = "("+label+")", uikit.Dim
		at.X--
	}
	c.Print(at.X, at.Y, label, color, uikit.Paper)
	mute := func() { n.transport.toggleMute(name) }
	solo := func() { n.transport.toggleSolo(name) }
	c.Spot(grid.Area(at.X, at.Y, width-1, 1), mute, solo)
}

// drawTrack draws the steps of a voice that show. Those that repeat or are borrowed are fainter.
func (n *notes) drawTrack(c *chrome.Chrome, area grid.Rect, voice int) {
	track, top := n.pattern().Tracks[voice], n.layout.scroll.Top
	selection, isSilenced := n.selection(), n.transport.isSilenced(n.doc.Instruments()[voice].Name)
	isHeld := true
	for step := range top + area.Dy() {
		what := track.At(step)
		isHeld = what.IsNote() || what == songdoc.Empty && isHeld
		if step < top {
			continue
		}
		cell := grid.Area(area.Min.X, area.Min.Y+step-top, area.Dx(), 1)
		label, fg, bg := string(what), voiceColor(voice), c.At(cell.Min.X, cell.Min.Y).BG
		switch {
		case what == songdoc.Empty && isHeld:
			label, fg = "|", uikit.Dim
		case what == songdoc.Empty, what == songdoc.Off && step == 0:
			label, fg = ".", uikit.Dim
		case what == songdoc.Off:
			label, fg = "==", uikit.Faint
		case isSilenced || track.Lender != "" || step >= len(track.Steps):
			fg = uikit.Faint
		}
		here := grid.Pt(voice, step)
		switch {
		case n.at.pane != notesPane:
		case here == n.cursor():
			fg, bg = uikit.Paper, uikit.Accent
		case here.In(selection):
			fg, bg = uikit.Paper, uikit.Faint
		}
		chrome.Clear(c.Grid, cell, bg)
		c.View(cell).Print(0, 0, label, fg, bg)
		press := func() { n.press(here) }
		c.Spot(cell, press, press)
	}
}

// press puts the cursor on a step, and plays its note.
func (n *notes) press(at grid.Point) {
	n.focus(notesPane)
	n.goTo(at)
	n.isDragging = true
	n.rack.playNote(n.current())
}
