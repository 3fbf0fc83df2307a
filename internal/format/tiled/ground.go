package tiled

import (
	"cmp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/tiled/tmx"
)

// footing is what a tile or an object makes of the ground. The zero value leaves that as it is.
type footing struct {
	shape    string // or the name of a kind of tile
	material string
}

const solid, empty, rise, fall = "solid", "empty", "rise", "fall"

func (f footing) isSlope() bool { return f.shape == rise || f.shape == fall }

func (f footing) String() string { return oneLine(f.shape + " " + f.material) }

// glyph returns what stands for a tile that has no glyph.
func (f footing) glyph() rune {
	shape := slices.Index(level.ShapeNames(), f.shape)
	if shape <= int(level.Empty) {
		return '?'
	}
	return rune(level.ShapeKeys[shape])
}

// shapeIn returns the shape that a class and some properties give, or "". False for "solid" gives empty.
func (c *converter) shapeIn(class string, properties tmx.Properties) string {
	isSolid := c.find(solidProperty, properties)
	shape := c.wordOf(c.find(shapeProperty, properties))
	switch {
	case shape != "":
		return shape
	case slices.Contains(level.ShapeNames(), class):
		return class
	case isSolid == nil:
		return ""
	case c.isOn(isSolid):
		return solid
	}
	return empty
}

// footingIn returns the ground that something on a layer makes. It takes the first shape that it
// finds: its own, its layer's, or else the usual one.
func (c *converter) footingIn(l *sceneryLayer, class string, own tmx.Properties, usual string) footing {
	ofLayer := c.shapeIn(l.Class, l.Properties)
	f := footing{
		shape:    cmp.Or(c.shapeIn(class, own), ofLayer, usual, empty),
		material: c.wordOf(c.find(materialProperty, own, l.Properties)),
	}
	switch {
	case ofLayer == empty && c.isOff(c.find(solidProperty, l.Properties)) || f == footing{shape: empty}:
		return footing{}
	case l.Parallax != unmoving:
		note := l.At.Warnf(syntax.Unused, "the layer %s has parallax, so it makes no ground", l.quotedName())
		c.notes.add(note)
		return footing{}
	}
	return f
}

func (c *converter) footingOf(l *sceneryLayer, tile *tmx.Tile, flips tmx.Flips) footing {
	drawn, isExact := shapeOfCollision(tile)
	f := c.footingIn(l, tile.Class, slices.Concat(tile.Properties, tile.Set.Properties), drawn)
	if !isExact && f.shape == solid {
		const problem = "tile %d of %s is solid all over, and not just inside its collision shapes"
		c.notes.add(tile.At.Warnf(syntax.Suspicious, problem, tile.ID, syntax.Quote(tile.Set.Name)))
	}
	return c.turnSlope(tile.At, f, flips)
}

// shapeOfCollision returns the shape that a tile's collision shapes are nearest to, or "" if it has none.
func shapeOfCollision(tile *tmx.Tile) (shape string, isExact bool) {
	if len(tile.Collision) == 0 {
		return "", true
	}
	outline := tile.Collision[0]
	size := rounded(tile.Set.TileSize)
	switch {
	case len(tile.Collision) > 1 || len(outline.Points) > 3:
		return solid, false
	case outline.Form == tmx.Rectangle:
		return solid, rounded(outline.Corner) == grid.Point{} && rounded(outline.Size) == size
	}
	has := func(x, y int) bool {
		return slices.ContainsFunc(pointsOf(outline), func(p tmx.Pair) bool { return rounded(p) == grid.Pt(x, y) })
	}
	hasFloor := outline.Form == tmx.Polygon && has(0, size.Y) && has(size.X, size.Y)
	switch {
	case hasFloor && has(size.X, 0):
		return rise, true
	case hasFloor && has(0, 0):
		return fall, true
	}
	return solid, false
}

// turnSlope returns a footing as flips leave it.
func (c *converter) turnSlope(at syntax.Span, f footing, flips tmx.Flips) footing {
	if !f.isSlope() {
		return f
	}
	// Follow the corner that is filled.
	isRight, isLow := f.shape == rise, true
	if flips&tmx.Diagonal != 0 {
		isRight, isLow = isLow, isRight
	}
	isRight = isRight != (flips&tmx.Horizontal != 0)
	isLow = isLow != (flips&tmx.Vertical != 0)
	switch {
	case !isLow:
		c.notes.add(at.Warnf(syntax.BadSlope, "a ceiling cannot slope, so a slope that is upside down is solid"))
		f.shape = solid
	case isRight:
		f.shape = rise
	default:
		f.shape = fall
	}
	return f
}

// spareKeys are for the footings that have no key of their own.
const spareKeys = "abcdefghijklmnopqrstuvwxyzABCDEFGIJKLMNOPQRSTUVWXYZ0123456789+*=<>()[]{}?$%&@^~_.,;"

// ground is the level's tiles, as their keys.
type ground struct {
	size   grid.Point
	keys   []byte // row by row
	laid   grid.Rect
	legend map[footing]byte

	declarations []statement
}

func newGround(size grid.Point) *ground {
	g := &ground{size: size, keys: []byte(strings.Repeat(" ", size.X*size.Y)), legend: map[footing]byte{}}
	for shape, name := range level.ShapeNames() {
		g.legend[footing{shape: name}] = level.ShapeKeys[shape]
	}
	return g
}

func (g *ground) row(y int) []byte { return g.keys[y*g.size.X:][:g.size.X] }

// lay gives an area a footing.
func (c *converter) lay(l *sceneryLayer, area grid.Rect, f footing) {
	if f == (footing{}) {
		return
	}
	l.hasGround = true
	if !f.isSlope() {
		c.fill(l, area, f)
		return
	}
	run := area.Dx() / area.Dy()
	if area.Dx()%area.Dy() != 0 || !slices.Contains([]int{1, 2, 4}, run) {
		note := l.At.Warnf(syntax.BadSlope, "a slope of %dx%d cells is made solid", area.Dx(), area.Dy())
		c.notes.add(note.Advise("a slope climbs a row in 1, 2 or 4"))
		c.fill(l, area, footing{shape: solid, material: f.material})
		return
	}
	for y := max(area.Min.Y, 0); y < min(area.Max.Y, c.ground.size.Y); y++ {
		beneath := (y - area.Min.Y) * run // the columns of this row that are under the slope
		slope := grid.Area(area.Min.X+beneath, y, run, 1)
		under := grid.Area(area.Min.X, y, beneath, 1)
		if f.shape == rise {
			slope = grid.Area(area.Max.X-beneath-run, y, run, 1)
			under = grid.Area(area.Max.X-beneath, y, beneath, 1)
		}
		c.fill(l, slope, f)
		c.fill(l, under, footing{shape: solid, material: f.material})
	}
}

func (c *converter) fill(l *sceneryLayer, area grid.Rect, f footing) {
	g := c.ground
	inside := area.Intersect(grid.Rect{Max: g.size})
	if inside != area && !area.Empty() {
		c.notes.add(l.At.Warnf(syntax.Unused, "ground of the layer %s that is off the map is left out", l.quotedName()))
	}
	key, hasKey := g.legend[f]
	if !hasKey && len(g.declarations) == len(spareKeys) {
		const problem = "the map is past the limit of %d different materials and kinds of tile"
		c.fail(l.At.Errorf(syntax.OverLimit, problem, len(spareKeys)))
		return
	}
	if !hasKey {
		key = spareKeys[len(g.declarations)]
		g.legend[f] = key
		g.declarations = append(g.declarations, c.newStatement(l.At, "tile "+string(key)+" "+f.String()))
	}
	g.laid = g.laid.Union(inside)
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		row := g.row(y)
		for x := inside.Min.X; x < inside.Max.X; x++ {
			row[x] = key
		}
	}
}
