package debugview

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/debug/debugger"
	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// sourcePane shows a file, with a cursor on one of its lines.
type sourcePane struct {
	code  []probe.Compiled
	kinds map[string]map[int]lineKind // of the lines in that code, by file and number

	file   string
	name   string   // by which it is shown
	lines  []string // nil if the file has to be read again
	cursor int      // from 1
	scroll uikit.Scroll
	left   int // columns that have been scrolled past
}

type lineKind uint8

const (
	idleLine lineKind = iota // nothing on it can stop
	codeLine
	guardLine
)

// gutterWidth is the columns to the left of the text.
const gutterWidth = 8

// refresh takes in the target's code, if that has changed.
func (p *sourcePane) refresh(target Target) {
	code := target.Code()
	if slices.Equal(code, p.code) {
		return
	}
	p.code = code
	p.lines = nil
	p.kinds = map[string]map[int]lineKind{}
	for _, compiled := range code {
		for at, isGuard := range probe.LinesOf(compiled) {
			if p.kinds[at.File] == nil {
				p.kinds[at.File] = map[int]lineKind{}
			}
			kind := codeLine
			if isGuard {
				kind = guardLine
			}
			p.kinds[at.File][at.Line] = max(p.kinds[at.File][at.Line], kind)
		}
	}
}

// goTo puts the cursor on a line of any file.
func (p *sourcePane) goTo(target Target, at probe.Place) {
	if p.lines == nil || at.File != p.file {
		name, data := target.Source(at.File)
		text := strings.ReplaceAll(syntax.Decode(data), "\t", "  ")
		p.name = name
		p.file = at.File
		p.lines = strings.Split(syntax.Printable(strings.TrimSuffix(text, "\n")), "\n")
		p.left = 0
	}
	p.moveTo(at.Line)
}

func (p *sourcePane) moveTo(line int)          { p.cursor = min(max(line, 1), len(p.lines)) }
func (p *sourcePane) place() probe.Place       { return probe.Place{File: p.file, Line: p.cursor} }
func (p *sourcePane) kindOf(line int) lineKind { return p.kinds[p.file][line] }

func (p *sourcePane) lineText(line int) string {
	if line < 1 || line > len(p.lines) {
		return ""
	}
	return p.lines[line-1]
}

// moveToCode moves the cursor down to a line that can stop, and reports whether there is one.
func (p *sourcePane) moveToCode() bool {
	for line := p.cursor; line <= len(p.lines); line++ {
		if p.kindOf(line) != idleLine {
			p.cursor = line
			return true
		}
	}
	return false
}

// handleInSource acts on the keys that move the cursor and on the mouse, and reports whether the event was such.
func (v *View) handleInSource(e input.Event, l layout) bool {
	const sideways = 16
	p := &v.source
	inside := l.source.Inset(1)
	calls := l.calls.Inset(1)
	down := uikit.ScrollStep(e, inside, len(p.lines))
	switch {
	case e.Kind == input.MouseDown && e.At.In(inside):
		p.moveTo(p.scroll.Top + 1 + e.At.Y - inside.Min.Y)
		if e.At.X < inside.Min.X+gutterWidth {
			v.changeBreakpoint()
		}
	case e.Kind == input.MouseDown && e.At.In(calls):
		v.showCall(v.halt.firstCallShown(calls.Dy()) + e.At.Y - calls.Min.Y)
	case e.Is(input.KeyLeft, 0):
		p.left = max(p.left-sideways, 0)
	case e.Is(input.KeyRight, 0):
		p.left = max(min(p.left+sideways, uikit.Width(p.lines...)-sideways), 0)
	case down != 0:
		p.moveTo(p.cursor + down)
	default:
		return false
	}
	return true
}

var breakpointMarks = [...]string{debugger.Never: " ", debugger.Always: "*", debugger.WhenItHolds: "?"}

func (v *View) drawSource(g grid.Grid) {
	p := &v.source
	height := g.Size().Y
	margin := min(3, (height-1)/2)
	first, end := p.cursor-1-margin, p.cursor+margin
	if end <= p.scroll.Top || first >= p.scroll.Top+height {
		p.scroll.Top = p.cursor - 1 - height/2
	}
	p.scroll.Show(max(first, 0), end, height)
	p.scroll.Fit(len(p.lines), height)
	for y := range min(height, len(p.lines)-p.scroll.Top) {
		v.drawLine(g.View(grid.Area(0, y, g.Size().X, 1)), p.scroll.Top+y+1)
	}
}

// drawLine draws a line's breakpoint, number, arrow, text and cost. The cursor's number is in brackets.
func (v *View) drawLine(row grid.Grid, line int) {
	p := &v.source
	at := probe.Place{File: p.file, Line: line}
	color := uikit.Text
	if p.kindOf(line) == idleLine {
		color = uikit.Faint
	}
	arrow := ""
	if len(v.halt.calls) > 0 && v.halt.calls[v.halt.chosen].Place == at {
		arrow, color = ">", uikit.Accent
		if v.halt.hasEnded && v.halt.chosen == 0 {
			arrow = "="
		}
	}
	number, numberColor := strconv.Itoa(line)+" ", uikit.Faint
	if line == p.cursor {
		number, numberColor = "["+strconv.Itoa(line)+"]", grid.White
	}
	figure := ""
	cost := v.LineCost(at)
	if cost.Runs > 0 {
		figure = " " + figureText(cost.PerTick)
	}
	right := row.Size().X - len(figure)
	row.Print(right, 0, figure, uikit.Faint, uikit.Paper)
	room := row.View(grid.Area(gutterWidth, 0, right-gutterWidth, 1))
	text := p.lines[line-1]
	room.Print(-p.left, 0, text, color, uikit.Paper)
	if uikit.Width(text)-p.left > room.Size().X {
		row.Print(right-1, 0, "+", uikit.Faint, uikit.Paper)
	}
	row.Print(gutterWidth-2-len(number), 0, number, numberColor, uikit.Paper)
	row.Print(gutterWidth-2, 0, arrow, uikit.Accent, uikit.Paper)
	if v.Breakpoint(at) != debugger.Never {
		row.Print(0, 0, breakpointMarks[v.Breakpoint(at)], uikit.Alarm, uikit.Paper)
	}
}

// chooseFile lists the breakpoints, and the files that have code.
func (v *View) chooseFile() {
	var items []ui.Item
	add := func(label string, at probe.Place) {
		items = append(items, ui.Item{Label: label, Do: func() { v.showLine(at) }})
	}
	for _, at := range v.Breakpoints() {
		if v.source.kinds[at.File] != nil {
			add(fmt.Sprintf("%s %s", breakpointMarks[v.Breakpoint(at)], v.placeText(at)), at)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(v.source.kinds)) {
		first := slices.Min(slices.Collect(maps.Keys(v.source.kinds[file])))
		add(v.fileName(file), probe.Place{File: file, Line: first})
	}
	v.finder = &popup.Finder{Title: v.text("files"), Hint: v.text("files_hint"), Items: items}
}

func (v *View) showLine(at probe.Place) {
	v.page = sourcePage
	v.source.goTo(v.target, at)
}

func (v *View) placeText(at probe.Place) string {
	return fmt.Sprintf("%s:%d", v.fileName(at.File), at.Line)
}

// fileName returns the name by which a file is shown.
func (v *View) fileName(file string) string {
	name, _ := v.target.Source(file)
	return name
}
