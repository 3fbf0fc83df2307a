package tiled

import (
	"image"
	"math"
	"strconv"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/tiled/tmx"
)

// frame says where the map's tiles and pixels are in the level.
type frame struct {
	tiles    image.Rectangle // those that the level covers
	square   grid.Point      // the cells of one
	tileSize tmx.Pair        // its pixels
}

func pairOf(p image.Point) tmx.Pair { return tmx.Pair{X: float64(p.X), Y: float64(p.Y)} }

func rounded(p tmx.Pair) grid.Point {
	const far = 1 << 30
	round := func(f float64) int { return int(math.Floor(min(max(f, -far), far) + 0.5)) }
	return grid.Pt(round(p.X), round(p.Y))
}

func (f frame) size() grid.Point { return grid.Pt(f.tiles.Dx()*f.square.X, f.tiles.Dy()*f.square.Y) }

// cellOf returns the top-left cell of a tile.
func (f frame) cellOf(tile image.Point) grid.Point {
	tile = tile.Sub(f.tiles.Min)
	return grid.Pt(tile.X*f.square.X, tile.Y*f.square.Y)
}

// length returns a distance in cells.
func (f frame) length(pixels tmx.Pair) tmx.Pair {
	return tmx.Pair{X: pixels.X / f.tileSize.X, Y: pixels.Y / f.tileSize.Y}.Mul(pairOf(f.square))
}

// position returns where a pixel of the map is in the level.
func (f frame) position(pixel tmx.Pair) tmx.Pair {
	return f.length(pixel.Sub(pairOf(f.tiles.Min).Mul(f.tileSize)))
}

// area returns the cells that are nearest to a rectangle of pixels, and at least one.
func (f frame) area(corner, size tmx.Pair) grid.Rect {
	from, to := f.position(corner), f.position(corner.Add(size))
	area := grid.Rect{Min: rounded(from), Max: rounded(to)}
	middle := rounded(from.Add(to).Mul(tmx.Pair{X: 0.5, Y: 0.5}).Sub(tmx.Pair{X: 0.5, Y: 0.5}))
	if area.Dx() < 1 {
		area.Min.X, area.Max.X = middle.X, middle.X+1
	}
	if area.Dy() < 1 {
		area.Min.Y, area.Max.Y = middle.Y, middle.Y+1
	}
	return area
}

// formatNumber keeps three decimal places, which is far finer than a pixel.
func formatNumber(f float64) string {
	short := math.Round(f*1000) / 1000
	if short == 0 {
		return "0" // and never "-0"
	}
	return strconv.FormatFloat(short, 'f', -1, 64)
}

func formatPair(p tmx.Pair) string { return formatNumber(p.X) + " " + formatNumber(p.Y) }

// measure sets the frame. An infinite map is cut down to what is in it.
func (c *converter) measure() {
	c.frame = frame{tiles: image.Rectangle{Max: c.source.Size}, square: c.readSquare(), tileSize: c.source.TileSize}
	if c.source.Infinite {
		c.frame.tiles = c.usedTiles()
	}
	size := c.frame.size()
	switch {
	case c.frame.tiles.Empty():
		c.fail(c.source.At.Errorf(syntax.Missing, "the map is infinite, and has nothing in it"))
	case size.X > level.MaxWidth || size.Y > level.MaxHeight:
		c.fail(tooLarge(c.source.At, size))
	default:
		c.ground = newGround(size)
	}
}

func tooLarge(at syntax.Span, size grid.Point) *syntax.Diagnostic {
	const problem = "this takes %dx%d cells, which is past a level's limit of %dx%d"
	return at.Errorf(syntax.OverLimit, problem, size.X, size.Y, level.MaxWidth, level.MaxHeight)
}

func (c *converter) readSquare() grid.Point {
	p := c.find(squareProperty, c.source.Properties)
	if p == nil {
		return grid.Pt(1, 1)
	}
	field := syntax.Arg(squareProperty, syntax.Size("WxH", grid.Pt(MaxSquare, MaxSquare)))
	value := field.Read(p.Value)
	if !value.Valid() {
		const problem = `the property "square" is from 1x1 to %dx%d, and not %s`
		c.fail(p.At.Errorf(syntax.BadValue, problem, MaxSquare, MaxSquare, syntax.Quote(p.Value)))
		return grid.Pt(1, 1)
	}
	return value.Size()
}

// usedTiles returns the least rectangle that has every tile and object.
func (c *converter) usedTiles() image.Rectangle {
	var used image.Rectangle
	inTiles := frame{square: grid.Pt(1, 1), tileSize: c.source.TileSize}
	for _, layer := range c.source.Layers {
		for at := range layer.Tiles() {
			used = used.Union(grid.Area(at.X, at.Y, 1, 1))
		}
		for _, object := range layer.Objects {
			if !object.Hidden && !layer.Hidden {
				used = used.Union(inTiles.area(object.Corner.Add(layer.Offset), object.Size))
			}
		}
	}
	return used
}

// reserve counts cells against a level's limit, before they take memory, and reports whether they fit.
func (c *converter) reserve(at syntax.Span, size grid.Point) bool {
	if size.X > level.MaxWidth || size.Y > level.MaxHeight {
		c.fail(tooLarge(at, size))
	}
	c.cells += size.X * size.Y
	if c.cells > level.MaxCells {
		c.fail(level.TooManyCells(at))
	}
	return c.err == nil
}
