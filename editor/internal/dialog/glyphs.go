package dialog

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// asciiGlyphs is all of ASCII, sorted by use, and otherGlyphs is some more for art that may go
// beyond it. Each line is a row of the chooser.
const (
	asciiGlyphs = `/\|_-=~^'` + "`" + `".,:;!()[]{}<>+*#%&
@$?0123456789
ABCDEFGHIJKLMNOPQRSTUVWXYZ
abcdefghijklmnopqrstuvwxyz`
	otherGlyphs = `─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬╭╮╰╯
█▀▄▌▐░▒▓■▲▼◄►●○♥♦♣♠☺☼·°«»`
)

// Glyphs is a table to choose a glyph from.
type Glyphs struct {
	studio *studio.Studio
	choose func(glyph rune)
	rows   [][]rune
	at     grid.Point // in the rows
}

// NewGlyphs returns a chooser that starts at the current glyph, and passes the chosen one to choose.
func NewGlyphs(s *studio.Studio, current rune, asciiOnly bool, choose func(glyph rune)) *Glyphs {
	d := &Glyphs{studio: s, choose: choose}
	table := asciiGlyphs
	if !asciiOnly {
		table += "\n" + otherGlyphs
	}
	for y, line := range strings.Split(table, "\n") {
		row := []rune(line)
		x := slices.Index(row, current)
		if x >= 0 {
			d.at = grid.Pt(x, y)
		}
		d.rows = append(d.rows, row)
	}
	return d
}

// bounds returns where the panel is. The first row is the longest, and each glyph takes two columns.
func (d *Glyphs) bounds(view grid.Point) grid.Rect {
	return ui.Centred(grid.Pt(2*len(d.rows[0])+3, len(d.rows)+2), view)
}

// Handle implements Dialog. Typing a glyph chooses it too.
func (d *Glyphs) Handle(e input.Event, view grid.Point) (closed bool) {
	panel := d.bounds(view)
	switch {
	case e.Is(input.KeyEsc, 0), e.Kind == input.MouseDown && !e.At.In(panel):
		return true
	case e.Kind == input.KeyPress:
		d.at = d.at.Add(uikit.Arrow(e.Base))
	case e.Kind == input.MouseDown, e.Kind == input.MouseMove && e.At.In(panel):
		inside := e.At.Sub(panel.Min).Sub(grid.Pt(2, 1))
		d.at = grid.Pt(inside.X/2, inside.Y)
	}
	d.at.Y = min(max(d.at.Y, 0), len(d.rows)-1)
	d.at.X = min(max(d.at.X, 0), len(d.rows[d.at.Y])-1)

	if e.Is(input.KeyEnter, 0) || e.Kind == input.MouseDown {
		d.choose(d.selected())
		return true
	}
	glyph, typed := e.Typed()
	if typed {
		d.choose(glyph)
	}
	return typed
}

func (d *Glyphs) selected() rune { return d.rows[d.at.Y][d.at.X] }

// Draw implements Dialog.
func (d *Glyphs) Draw(s *halfcell.Scene) {
	panel := d.bounds(s.Size())
	ui.Panel{Title: d.studio.Text("do.glyph"), Footer: d.studio.Text("keys.list")}.Draw(s, panel)
	inside := s.UI.View(panel.Inset(1))
	for y, row := range d.rows {
		for x, glyph := range row {
			inside.Print(1+2*x, y, string(glyph), uikit.Text, uikit.Paper)
		}
	}
	inside.Print(2*d.at.X, d.at.Y, ">"+string(d.selected())+"<", uikit.Paper, uikit.Accent)
}
