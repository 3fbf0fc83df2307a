package tmx

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// readLayers adds the layers in the map or in a group. What the groups so far do to them is in around.
func (r *reader) readLayers(parent *element, around *Layer) {
	for _, e := range parent.children {
		if r.err != nil {
			return
		}
		switch e.name {
		case "group":
			r.readLayers(e, r.layerInside(around, e))
		case "layer":
			r.addLayer(e, TileLayer, around).Chunks = r.readChunks(e)
		case "objectgroup":
			r.addLayer(e, ObjectLayer, around).Objects = r.readObjects(e, r.result.tilesets)
		case "imagelayer":
			r.addLayer(e, ImageLayer, around)
		case "tileset", "property", "editorsettings":
		default:
			r.result.Unknown = append(r.result.Unknown, syntax.Name{Text: e.name, At: e.at})
		}
	}
}

func (r *reader) addLayer(e *element, kind LayerKind, around *Layer) *Layer {
	layer := r.layerInside(around, e)
	layer.Kind = kind
	r.result.Layers = append(r.result.Layers, layer)
	return layer
}

// layerInside returns what all kinds of layer have, for one that is inside a group.
func (r *reader) layerInside(group *Layer, e *element) *Layer {
	parallax := r.pair(e, "parallaxx", "parallaxy", 1).Mul(group.Parallax)
	bounded := func(factor float64) float64 { return min(max(factor, -maxNumber), maxNumber) }
	return &Layer{
		At:         e.at,
		Name:       e.get("name"),
		Class:      cmp.Or(e.get("class"), group.Class),
		Hidden:     !r.flag(e, "visible", true) || group.Hidden,
		Opacity:    min(max(r.number(e, "opacity", 1), 0), 1) * group.Opacity,
		Tint:       Multiply(r.color(e, "tintcolor", white), group.Tint),
		BlendMode:  cmp.Or(strings.TrimPrefix(e.get("mode"), "normal"), group.BlendMode),
		Offset:     r.pair(e, "offsetx", "offsety", 0).Add(group.Offset),
		Parallax:   Pair{bounded(parallax.X), bounded(parallax.Y)},
		Properties: r.inherit(e.at, r.readProperties(e), group.Properties),
	}
}

// Multiply returns a colour as a tint changes it.
func Multiply(c, tint color.NRGBA) color.NRGBA {
	times := func(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }
	return color.NRGBA{R: times(c.R, tint.R), G: times(c.G, tint.G), B: times(c.B, tint.B), A: times(c.A, tint.A)}
}

func (r *reader) readChunks(layer *element) []Chunk {
	data := layer.child("data")
	if data == nil {
		return nil
	}
	parts := data.all("chunk")
	if len(parts) == 0 && !r.result.Infinite {
		return []Chunk{r.readChunk(data, data, r.areaOf(layer))}
	}
	var chunks []Chunk
	for _, part := range parts {
		chunks = append(chunks, r.readChunk(data, part, r.areaOf(part)))
	}
	return chunks
}

func (r *reader) areaOf(e *element) image.Rectangle {
	corner := image.Pt(r.integer(e, "x"), r.integer(e, "y"))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(r.size(e, "width"), r.size(e, "height")))}
}

// readChunk reads the tiles in the text of part, which is encoded as data says.
func (r *reader) readChunk(data, part *element, area image.Rectangle) Chunk {
	count := int64(area.Dx()) * int64(area.Dy())
	if count > int64(MaxTiles-r.tiles) {
		const problem = "the map is past the limit of %d million tiles in all its layers"
		r.fail(part.at.Errorf(syntax.OverLimit, problem, MaxTiles/1_000_000))
	}
	if r.err != nil {
		return Chunk{}
	}
	r.tiles += int(count)
	gids, problem := decodeGIDs(part.text, data.get("encoding"), data.get("compression"), int(count))
	if problem != nil {
		r.fail(problem.At(part.at))
		return Chunk{}
	}
	stray := slices.IndexFunc(gids, func(gid GID) bool { return !r.result.tilesets.has(gid) })
	if stray >= 0 {
		r.fail(noSuchTile(part.at, gids[stray]))
	}
	return Chunk{Area: area, GIDs: gids}
}
