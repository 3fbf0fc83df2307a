package tiled

import (
	"image/color"
	"slices"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/format/symmetry"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/tiled/tmx"
	"golang.org/x/text/unicode/norm"
)

// This file draws tiles as glyphs.

// cp437Count is the number of tiles in a sheet of the PC's characters.
const cp437Count = 256

var white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}

func opaque(c color.NRGBA) grid.Color { return grid.RGB(c.R, c.G, c.B) }

// over returns the colour that shows where c lies on a backdrop.
func over(backdrop grid.Color, c color.NRGBA) grid.Color {
	return backdrop.Mix(opaque(c), grid.Int(int(c.A))/255)
}

// look is a tile as it is to be drawn.
type look struct {
	tile       *tmx.Tile
	flips      tmx.Flips
	properties tmx.Properties // the tile's, after those of its object if it has one
	footing    footing        // which stands in for a glyph that the tile lacks
}

// draw returns the square of cells for a tile on a layer, or an empty grid if nothing of it shows.
func (c *converter) draw(l *sceneryLayer, k look) grid.Grid {
	set := k.tile.Set
	c.notes.expect(k.properties, ofTiles)
	c.notes.expect(set.Properties, ofTiles)
	if k.tile.IsAnimated {
		note := k.tile.At.Warnf(syntax.Unused, "the animation of tile %d of %s is left out",
			k.tile.ID, syntax.Quote(set.Name))
		c.notes.add(note.Advise(`make a sprite of it, and give the tile the class "stamp"`))
	}
	lists := []tmx.Properties{k.properties, l.Properties, set.Properties}
	ink := c.inkOf(l, c.colorOf(c.find(colorProperty, lists...), white), lists...)
	rows := c.patternOf(k)
	square := grid.New(c.frame.square.X, c.frame.square.Y)
	isBlank := ink.BG == grid.None
	for y := range c.frame.square.Y {
		row := rows[y%len(rows)]
		for x, i := 0, 0; x < c.frame.square.X; i++ {
			glyph := row[i%len(row)]
			isBlank = isBlank && glyph == ' '
			x += c.put(square, grid.Pt(x, y), glyph, ink, k.tile.At)
		}
	}
	if isBlank {
		return grid.Grid{}
	}
	return square
}

// inkOf returns the colours of a glyph on a layer.
func (c *converter) inkOf(l *sceneryLayer, foreground color.NRGBA, lists ...tmx.Properties) art.Ink {
	tint := l.Tint
	tint.A = uint8(float64(tint.A)*l.Opacity + 0.5)
	ink := art.Ink{FG: over(c.backdrop, tmx.Multiply(foreground, tint)), Glow: c.isOn(c.find(glowProperty, lists...))}
	background := c.colorOf(c.find(backgroundProperty, lists...), color.NRGBA{})
	if background.A > 0 {
		ink.BG = over(c.backdrop, tmx.Multiply(background, tint))
	}
	return ink
}

// put draws a glyph, and returns the columns that it takes. A space with no background stays transparent.
func (c *converter) put(cells grid.Grid, at grid.Point, glyph rune, ink art.Ink, from syntax.Span) int {
	if unicode.IsSpace(glyph) {
		glyph = ' '
	}
	width := max(grid.GlyphWidth(glyph), 1)
	if art.Unfit(glyph) != "" || at.X+width > cells.Size().X {
		const problem = `the character %s does not fit in its cells, and becomes "?"`
		c.notes.add(from.Warnf(syntax.BadGlyph, problem, syntax.Quote(string(glyph))))
		glyph = '?'
	}
	if c.options.ASCII {
		glyph = convert.LookAlike(glyph)
	}
	if glyph != ' ' || ink.BG != grid.None {
		cells.Put(at.X, at.Y, ink.Cell(glyph))
	}
	return width
}

// pattern is a rectangle of glyphs, which repeats to fill a tile's square.
type pattern [][]rune

// patternOf returns a tile's glyphs, turned as the map says. It is never empty.
func (c *converter) patternOf(k look) pattern {
	set := k.tile.Set
	glyph := c.find(glyphProperty, k.properties, set.Properties)
	declared := c.find(cp437Property, set.Properties)
	isCP437 := c.isOn(declared) || declared == nil && set.IsSheet && set.Count == cp437Count
	switch {
	case glyph != nil:
		return c.turn(c.readPattern(glyph), k)
	case isCP437 && k.tile.ID >= 0 && k.tile.ID < cp437Count:
		return c.turn(pattern{{convert.FromCP437(byte(k.tile.ID))}}, k)
	}
	note := set.At.Warnf(syntax.Missing, "some tiles of %s have no glyph, and show their shape or a question mark",
		syntax.Quote(set.Name))
	c.notes.add(note.Advise(`give each the property "glyph"`))
	return pattern{{k.footing.glyph()}}
}

func (c *converter) readPattern(p *tmx.Property) pattern {
	const mostBytes = 8 * MaxSquare * MaxSquare // more than any square has room for
	var rows pattern
	width := 1
	for line := range strings.Lines(norm.NFC.String(p.Value[:min(len(p.Value), mostBytes)])) {
		rows = append(rows, []rune(strings.TrimRight(line, "\r\n")))
		width = max(width, len(rows[len(rows)-1]))
	}
	if width > c.frame.square.X || len(rows) > c.frame.square.Y {
		note := p.At.Warnf(syntax.BadValue, "the glyphs %s are cut down to a tile's %dx%d cells",
			syntax.Quote(p.Value), c.frame.square.X, c.frame.square.Y)
		c.notes.add(note.Advise(`give the map the property "square"`))
	}
	rows = rows[:min(len(rows), c.frame.square.Y)]
	for y, row := range rows {
		padding := slices.Repeat([]rune{' '}, width-len(row))
		rows[y] = append(row, padding...)[:min(width, c.frame.square.X)]
	}
	return rows
}

// turn moves and changes the glyphs of a pattern by a tile's flips.
func (c *converter) turn(rows pattern, k look) pattern {
	if k.flips&tmx.Diagonal != 0 {
		columns := make(pattern, len(rows[0]))
		for x := range columns {
			for _, row := range rows {
				columns[x] = append(columns[x], row[x])
			}
		}
		rows = columns
	}
	if k.flips&tmx.Vertical != 0 {
		slices.Reverse(rows)
	}
	for _, row := range rows {
		if k.flips&tmx.Horizontal != 0 {
			slices.Reverse(row)
		}
		for x, glyph := range row {
			row[x] = turned(glyph, k.flips)
			if row[x] == glyph && cannotTurn(glyph, k.flips) {
				const problem = "the glyph %s has no twin that is flipped or turned as its tile is, and stays as it is"
				c.notes.add(k.tile.At.Warnf(syntax.BadGlyph, problem, syntax.Quote(string(glyph))))
			}
		}
	}
	return rows
}

// turned returns the twin of a glyph. A diagonal flip and one of the others make a quarter turn.
func turned(glyph rune, flips tmx.Flips) rune {
	switch flips {
	case tmx.Horizontal:
		return symmetry.Mirrored(glyph)
	case tmx.Vertical:
		return symmetry.Flipped(glyph)
	case tmx.Horizontal | tmx.Vertical:
		return symmetry.Flipped(symmetry.Mirrored(glyph))
	case tmx.Diagonal | tmx.Horizontal:
		return symmetry.Turned(glyph, 1)
	case tmx.Diagonal | tmx.Vertical:
		return symmetry.Turned(glyph, -1)
	case tmx.Diagonal:
		return symmetry.Mirrored(symmetry.Turned(glyph, 1))
	case tmx.Diagonal | tmx.Horizontal | tmx.Vertical:
		return symmetry.Flipped(symmetry.Turned(glyph, 1))
	}
	return glyph
}

// cannotTurn reports whether a glyph that flips have left as it was would have looked different in Tiled.
func cannotTurn(glyph rune, flips tmx.Flips) bool {
	const alikeEveryWay = " \u00a0#*+oOxX█▓▒░■·∙•○┼╬"
	switch {
	case flips == 0 || strings.ContainsRune(alikeEveryWay, glyph) || symmetry.Turned(glyph, 1) != glyph:
		return false
	case flips == tmx.Horizontal:
		return !strings.ContainsRune(`!"'.:=8AHIMTUVWYilmnuw`, glyph)
	case flips == tmx.Vertical:
		return !strings.ContainsRune("()[]{}:=38BCDEHIKc", glyph)
	}
	return true
}
