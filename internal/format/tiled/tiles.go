package tiled

import (
	"cmp"
	"image"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/tiled/tmx"
)

// meaning is what one tile stands for wherever a layer has it, turned in one way.
type meaning struct {
	tile    *tmx.Tile
	isThing bool      // its class is a statement, so it is read as an object
	art     grid.Grid // of its square; empty if it shows nothing
	footing footing
}

// readTiles converts a tile layer into art, ground and things.
func (c *converter) readTiles(l *sceneryLayer) {
	meanings := map[tmx.GID]*meaning{}
	shift := rounded(c.frame.length(l.Offset))
	var drawn grid.Rect
	for at, gid := range l.Tiles() {
		if meanings[gid] == nil {
			meanings[gid] = c.meaningOf(l, gid)
		}
		m := meanings[gid]
		cell := c.frame.cellOf(at)
		square := grid.Rect{Min: cell, Max: cell.Add(c.frame.square)}
		if m.isThing {
			c.readObject(l, c.objectAt(l, at, m.tile, gid.Flips()), l.Offset)
		}
		c.covered += square.Dx() * square.Dy()
		if c.covered > level.MaxCells {
			c.fail(level.TooManyCells(l.At))
		}
		if c.err != nil {
			return
		}
		c.lay(l, square.Add(shift), m.footing)
		drawn = drawn.Union(m.art.Bounds().Add(cell))
	}
	if l.hasGround && pairOf(shift) != c.frame.length(l.Offset) {
		const problem = "the ground of the layer %s is moved by whole cells, though its offset has a fraction"
		c.notes.add(l.At.Warnf(syntax.Suspicious, problem, l.quotedName()))
	}
	if drawn.Empty() || !c.reserve(l.At, drawn.Size()) {
		return
	}
	art := grid.New(drawn.Dx(), drawn.Dy())
	for at, gid := range l.Tiles() {
		cell := c.frame.cellOf(at).Sub(drawn.Min)
		art.Draw(cell.X, cell.Y, meanings[gid].art)
	}
	l.pieces = slices.Insert(l.pieces, 0, piece{statement: statement{from: l.At}, at: drawn.Min, art: art})
}

func (c *converter) meaningOf(l *sceneryLayer, gid tmx.GID) *meaning {
	tile := c.source.Tile(gid)
	c.looks++
	if c.looks > MaxLooks {
		c.fail(l.At.Errorf(syntax.OverLimit, "the map is past the limit of %d different tiles", MaxLooks))
	}
	m := &meaning{tile: tile, isThing: ruleOf(tile.Class) != nil}
	if m.isThing {
		return m
	}
	m.footing = c.footingOf(l, tile, gid.Flips())
	if l.Hidden {
		return m
	}
	m.art = c.draw(l, look{tile: tile, flips: gid.Flips(), properties: tile.Properties, footing: m.footing})
	if tile.Class != "" && !slices.Contains(level.ShapeNames(), tile.Class) {
		c.noteClass(tile.At, tile.Class)
	}
	if cmp.Or(tile.Set.TileSize, c.source.TileSize) != c.source.TileSize || tile.Set.Offset != (tmx.Pair{}) {
		const problem = "the tiles of %s have their own size or offset, but each fills just its place in the grid"
		c.notes.add(tile.Set.At.Warnf(syntax.Suspicious, problem, syntax.Quote(tile.Set.Name)))
	}
	return m
}

// objectAt returns the object that a tile of a layer stands for.
func (c *converter) objectAt(l *sceneryLayer, at image.Point, tile *tmx.Tile, flips tmx.Flips) *tmx.Object {
	return &tmx.Object{
		At:         l.At,
		Class:      tile.Class,
		Corner:     pairOf(at).Mul(c.source.TileSize),
		Size:       c.source.TileSize,
		Tile:       tile,
		Flips:      flips,
		Properties: tile.Properties,
	}
}
