package tmx

import (
	"cmp"
	"slices"
	"sort"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// tilesets is the sets of a map or a template, in the order of their first GIDs.
type tilesets []numberedSet

type numberedSet struct {
	*Tileset
	first int
}

// find returns the set that a GID falls in, or nil, and the tile's ID there.
func (sets tilesets) find(gid GID) (set *Tileset, id int) {
	number := int(gid & numberBits)
	after := sort.Search(len(sets), func(i int) bool { return sets[i].first > number })
	if after == 0 {
		return nil, 0
	}
	return sets[after-1].Tileset, number - sets[after-1].first
}

// has reports whether a GID is that of a tile, or of an empty cell.
func (sets tilesets) has(gid GID) bool {
	if gid&numberBits == 0 {
		return true
	}
	set, id := sets.find(gid)
	return set != nil && (set.IsSheet && (id < set.Count || set.Count == 0) || set.tiles[id] != nil)
}

func (sets tilesets) tile(gid GID) *Tile {
	set, id := sets.find(gid)
	if set == nil {
		return nil
	}
	return cmp.Or(set.tiles[id], &Tile{At: set.At, Set: set, ID: id})
}

func noSuchTile(at syntax.Span, gid GID) *syntax.Diagnostic {
	return at.Errorf(syntax.UnknownName, "no tile set has the tile number %d", gid&numberBits)
}

func (r *reader) readTilesets(parent *element) tilesets {
	var sets tilesets
	for _, e := range parent.all("tileset") {
		first := r.size(e, "firstgid")
		if e.get("source") != "" {
			e = r.follow(e, "source", "tileset")
		}
		if r.err != nil {
			return nil
		}
		if r.tilesets[e] == nil {
			r.tilesets[e] = r.readTileset(e)
		}
		sets = append(sets, numberedSet{Tileset: r.tilesets[e], first: first})
	}
	slices.SortStableFunc(sets, func(a, b numberedSet) int { return a.first - b.first })
	return sets
}

// anchors has the point of a tile object that each "objectalignment" puts at its position.
var anchors = map[string]Pair{
	"topleft": {0, 0}, "top": {0.5, 0}, "topright": {1, 0},
	"left": {0, 0.5}, "center": {0.5, 0.5}, "right": {1, 0.5},
	"bottomleft": {0, 1}, "bottom": {0.5, 1}, "bottomright": {1, 1},
	"unspecified": {0, 1}, "": {0, 1},
}

func (r *reader) readTileset(e *element) *Tileset {
	anchor, isKnown := anchors[e.get("objectalignment")]
	if !isKnown {
		r.failAttribute(e, "objectalignment")
	}
	set := &Tileset{
		At:         e.at,
		Name:       e.get("name"),
		TileSize:   r.pair(e, "tilewidth", "tileheight", 0),
		IsSheet:    e.child("image") != nil,
		Count:      r.integer(e, "tilecount"),
		Properties: r.readProperties(e),
		anchor:     anchor,
		tiles:      map[int]*Tile{},
	}
	if set.IsSheet && set.Count == 0 {
		set.Count = r.countInSheet(e, set.TileSize)
	}
	offset := e.child("tileoffset")
	if offset != nil {
		set.Offset = r.pair(offset, "x", "y", 0)
	}
	for _, tile := range e.all("tile") {
		set.tiles[r.integer(tile, "id")] = r.readTile(tile, set)
	}
	return set
}

// countInSheet works out how many tiles an image has room for, which older files do not say.
func (r *reader) countInSheet(set *element, tileSize Pair) int {
	sheet := r.pair(set.child("image"), "width", "height", 0)
	margin, spacing := r.number(set, "margin", 0), r.number(set, "spacing", 0)
	along := func(length, tile float64) int { return int(max(length-margin+spacing, 0) / max(tile+spacing, 1)) }
	return along(sheet.X, tileSize.X) * along(sheet.Y, tileSize.Y)
}

func (r *reader) readTile(e *element, set *Tileset) *Tile {
	tile := &Tile{
		At:         e.at,
		Set:        set,
		ID:         r.integer(e, "id"),
		Class:      classOf(e),
		IsAnimated: e.child("animation") != nil,
		Properties: r.readProperties(e),
	}
	for _, group := range e.all("objectgroup") {
		for _, shape := range group.all("object") {
			tile.Collision = append(tile.Collision, r.readOutline(shape))
		}
	}
	return tile
}
