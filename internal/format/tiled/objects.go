package tiled

import (
	"math"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/tiled/tmx"
	"golang.org/x/text/unicode/norm"
)

// This file decides what each object is, and converts those that are art or ground.

// findObjects notes where each object is, and which of them are paths.
func (c *converter) findObjects() {
	c.objects = map[int]*tmx.Object{}
	c.shifts = map[*tmx.Object]tmx.Pair{}
	c.paths = map[*tmx.Object]bool{}
	for _, layer := range c.source.Layers {
		for _, object := range layer.Objects {
			c.objects[object.ID] = object
			c.shifts[object] = layer.Offset
		}
	}
	for object := range c.shifts {
		for _, p := range object.Properties {
			if isNamed(p, "path") && c.objectOf(p) != nil {
				c.paths[c.objectOf(p)] = true
			}
		}
	}
}

// pointsOf returns the corners of a polygon or a polyline, or else the middle of an object's bottom edge.
func pointsOf(o *tmx.Object) []tmx.Pair {
	if len(o.Points) == 0 {
		return []tmx.Pair{o.Corner.Add(o.Size.Mul(feet))}
	}
	sin, cos := math.Sincos(o.Rotation * math.Pi / 180)
	var points []tmx.Pair
	for _, p := range o.Points {
		points = append(points, o.Corner.Add(tmx.Pair{X: p.X*cos - p.Y*sin, Y: p.X*sin + p.Y*cos}))
	}
	return points
}

// box is a rectangle of pixels.
type box struct{ corner, size tmx.Pair }

func boxOf(o *tmx.Object, shift tmx.Pair) box {
	if len(o.Points) == 0 {
		return box{corner: o.Corner.Add(shift), size: o.Size}
	}
	points := pointsOf(o)
	least, most := points[0], points[0]
	for _, p := range points {
		least = tmx.Pair{X: min(least.X, p.X), Y: min(least.Y, p.Y)}
		most = tmx.Pair{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	return box{corner: least.Add(shift), size: most.Sub(least)}
}

// readObject converts an object, which its layer shifts by some pixels.
func (c *converter) readObject(l *sceneryLayer, o *tmx.Object, shift tmx.Pair) {
	c.placed++
	if c.placed > MaxThings {
		c.fail(o.At.Errorf(syntax.OverLimit, "the map is past the limit of %d objects", MaxThings))
	}
	isThing := o.Class != "" && !slices.Contains(level.ShapeNames(), o.Class)
	switch {
	case c.err != nil || c.paths[o] && ruleOf(o.Class) == nil:
		return
	case isThing && l.Hidden && l.hasGround, isThing && o.Hidden:
		c.notes.add(o.At.Warnf(syntax.Unused, "object %d is hidden, and is left out", o.ID))
		return
	case isThing && l.Hidden:
		return
	case isThing:
		c.readThing(l, o, boxOf(o, shift))
	default:
		c.readPlainObject(l, o, boxOf(o, shift))
	}
	if o.Rotation != 0 && len(o.Points) == 0 {
		c.notes.add(o.At.Warnf(syntax.Unused, "the rotation of objects on the layer %s is left out", l.quotedName()))
	}
}

// readPlainObject converts an object that is no statement. A text or a tile is art, and any can be ground.
func (c *converter) readPlainObject(l *sceneryLayer, o *tmx.Object, b box) {
	area := c.frame.area(b.corner, b.size)
	usual := ""
	if o.Tile != nil {
		usual, _ = shapeOfCollision(o.Tile)
	}
	f := c.turnSlope(o.At, c.footingIn(l, o.Class, o.Properties, usual), o.Flips)
	isGround := f != footing{}
	isArt := o.Tile != nil || o.Form == tmx.Text
	if isGround && c.reserve(o.At, area.Intersect(grid.Rect{Max: c.ground.size}).Size()) {
		c.lay(l, area, f)
		c.noteOutline(o)
	}
	switch {
	case l.Hidden || o.Hidden && isGround:
	case o.Hidden:
		c.notes.add(o.At.Warnf(syntax.Unused, "object %d is hidden, and is left out", o.ID))
	case o.Form == tmx.Text:
		c.readText(l, o, area)
	case isArt:
		c.readTileObject(l, o, area, f)
	case isGround:
		c.notes.expect(o.Properties, ofGround)
	default:
		note := o.At.Warnf(syntax.Unused, "object %d has no class, and is left out", o.ID)
		c.notes.add(note.Advise(`give it one, such as "door", "light" or the name of an actor`))
	}
}

// noteOutline names an object that becomes an area, unless it is a rectangle.
func (c *converter) noteOutline(o *tmx.Object) {
	if o.Form == tmx.Ellipse || len(o.Points) > 0 {
		c.notes.add(o.At.Warnf(syntax.Suspicious, "object %d becomes the rectangle around it", o.ID))
	}
}

func (c *converter) readTileObject(l *sceneryLayer, o *tmx.Object, area grid.Rect, f footing) {
	art := c.draw(l, look{tile: o.Tile, flips: o.Flips, properties: o.Properties, footing: f})
	if art.Bounds().Empty() || !c.reserve(o.At, art.Size()) {
		return
	}
	if area.Size() != art.Size() {
		const problem = "the tile objects of the layer %s are each drawn at the size of one tile"
		c.notes.add(o.At.Warnf(syntax.Suspicious, problem, l.quotedName()))
	}
	at := grid.Pt(area.Min.X, area.Max.Y-art.Size().Y)
	l.pieces = append(l.pieces, piece{statement: statement{from: o.At}, at: at, art: art})
}

// readText draws a text with one character to a cell. Its box decides only where it stands.
func (c *converter) readText(l *sceneryLayer, o *tmx.Object, area grid.Rect) {
	c.notes.expect(o.Properties, ofInk)
	c.notes.add(o.At.Warnf(syntax.Unused, "a text has one character to a cell, without its font, size or wrapping"))
	text := norm.NFC.String(o.Text)
	var size grid.Point
	for line := range strings.Lines(text) {
		size = grid.Pt(max(size.X, grid.TextWidth(strings.TrimRight(line, "\r\n"))), size.Y+1)
	}
	if size.X == 0 || !c.reserve(o.At, size) {
		return
	}
	ink := c.inkOf(l, c.colorOf(c.find(colorProperty, o.Properties), o.TextColor), o.Properties, l.Properties)
	art := grid.New(size.X, size.Y)
	var pen grid.Point
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		pen.X = int(o.TextAlign.X * float64(size.X-grid.TextWidth(line)))
		for _, glyph := range line {
			pen.X += c.put(art, pen, glyph, ink, o.At)
		}
		pen.Y++
	}
	at := area.Min.Add(rounded(pairOf(area.Size().Sub(size)).Mul(o.TextAlign)))
	l.pieces = append(l.pieces, piece{statement: statement{from: o.At}, at: at, art: art})
}
