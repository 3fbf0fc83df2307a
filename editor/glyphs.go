package editor

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui"
)

// glyphRows holds the glyphs on offer: all of ASCII, sorted by use, and then some for art
// that may go beyond it.
var glyphRows = [...]string{
	`/\|_-=~^'` + "`" + `".,:;!()[]{}<>+*#%&`,
	`@$?0123456789`,
	`ABCDEFGHIJKLMNOPQRSTUVWXYZ`,
	`abcdefghijklmnopqrstuvwxyz`,
	`─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬╭╮╰╯`,
	`█▀▄▌▐░▒▓■▲▼◄►●○♥♦♣♠☺☼·°«»`,
}

// glyphDialog chooses the pen's glyph. In the Type tool it types it too.
type glyphDialog struct {
	*bench
	rows [][]rune
	at   grid.Point
}

func (b *bench) openGlyphs() {
	d := &glyphDialog{bench: b}
	for _, row := range glyphRows {
		if glyphs := []rune(row); b.refuses(glyphs[0]) == "" || glyphs[0] <= '~' {
			if x := slices.Index(glyphs, b.pen.Glyph); x >= 0 {
				d.at = grid.Pt(x, len(d.rows))
			}
			d.rows = append(d.rows, glyphs)
		}
	}
	b.open(d)
}

func (d *glyphDialog) bounds(view grid.Point) grid.Rect {
	return ui.Centred(grid.Pt(2*len(d.rows[0])+3, len(d.rows)+2), view)
}

func (d *glyphDialog) Handle(e input.Event, view grid.Point) (closed bool) {
	glyph, chosen := e.Typed()
	r := d.bounds(view)
	switch step, isArrow := arrows[e.Base]; {
	case e.Is(input.KeyEsc, 0), e.Kind == input.MouseDown && !e.At.In(r):
		return true
	case e.Kind == input.KeyPress && isArrow:
		d.at = d.at.Add(step)
	case e.Kind == input.MouseDown, e.Kind == input.MouseMove && e.At.In(r):
		d.at = grid.Pt((e.At.X-r.Min.X-2)/2, e.At.Y-r.Min.Y-1)
	}
	d.at.Y = min(max(d.at.Y, 0), len(d.rows)-1)
	d.at.X = min(max(d.at.X, 0), len(d.rows[d.at.Y])-1)
	if e.Is(input.KeyEnter, 0) || e.Kind == input.MouseDown {
		glyph, chosen = d.rows[d.at.Y][d.at.X], true
	}
	if chosen {
		if d.setGlyph(glyph); d.tool.name == "type" {
			d.typeKey(input.Press(input.Key(glyph), 0))
		}
	}
	return chosen
}

func (d *glyphDialog) Draw(g grid.Grid) {
	r := d.bounds(g.Size())
	inside := ui.Panel(g, r, d.text("do.glyph"))
	ui.Label(g.View(r), r.Dy()-1, d.text("keys.list"), ui.Faint)
	for y, row := range d.rows {
		for x, glyph := range row {
			inside.Print(1+2*x, y, string(glyph), ui.Text, ui.Paper)
		}
	}
	inside.Print(2*d.at.X, d.at.Y, ">"+string(d.rows[d.at.Y][d.at.X])+"<", ui.Paper, ui.Accent)
}
