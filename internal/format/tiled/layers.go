package tiled

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/tiled/tmx"
)

// sceneryLayer is a layer of the map as it is converted. It is a layer of the level only if it has pieces.
type sceneryLayer struct {
	*tmx.Layer
	pieces    []piece
	hasGround bool
	hasActors bool
	hasStart  bool
	heading   statement // has no text if the layer shares that of the one behind it
}

// piece is art at a cell, or else a statement of scenery.
type piece struct {
	statement
	at  grid.Point
	art grid.Grid
}

var (
	// unmoving is the parallax of a layer that keeps its place against the ground.
	unmoving = tmx.Pair{X: 1, Y: 1}
	// viewMiddle is the middle of the view of 80x25 in which a level's parallax is defined.
	viewMiddle = tmx.Pair{X: 40, Y: 12.5}
)

func (l *sceneryLayer) quotedName() string { return syntax.Quote(l.Name) }

func (c *converter) readLayers() {
	for _, source := range c.source.Layers {
		if c.err != nil {
			return
		}
		layer := &sceneryLayer{Layer: source}
		c.scenery = append(c.scenery, layer)
		switch source.Kind {
		case tmx.ImageLayer:
			note := layer.At.Warnf(syntax.Unused, "the image layer %s is left out", layer.quotedName())
			c.notes.add(note.Advise("convert its picture to a sprite, and place that as a stamp"))
			continue
		case tmx.TileLayer:
			c.readTiles(layer)
		case tmx.ObjectLayer:
			for _, object := range layer.Objects {
				c.readObject(layer, object, layer.Offset)
			}
		}
		c.noteLayer(layer)
	}
	c.stackLayers()
}

// noteLayer names what is lost of a layer as a whole.
func (c *converter) noteLayer(l *sceneryLayer) {
	switch {
	case l.Hidden && !l.hasGround:
		c.notes.add(l.At.Warnf(syntax.Unused, "the layer %s is hidden, and is left out", l.quotedName()))
		return
	case len(l.pieces) == 0:
	case l.BlendMode != "":
		const problem = "the blend mode %s of the layer %s is left out"
		c.notes.add(l.At.Warnf(syntax.Unused, problem, syntax.Quote(l.BlendMode), l.quotedName()))
	case l.Opacity < 1 || l.Tint.A < 255:
		const problem = "the layer %s cannot be seen through, so its colours are mixed with the backdrop"
		c.notes.add(l.At.Warnf(syntax.Suspicious, problem, l.quotedName()))
	}
	if l.Class != "" && !slices.Contains(level.ShapeNames(), l.Class) {
		c.noteClass(l.At, l.Class)
	}
	c.notes.expect(l.Properties, ofLayers)
}

func (c *converter) noteClass(at syntax.Span, class string) {
	c.notes.add(at.Warnf(syntax.Unused, "the class %s means nothing here, and is left out", syntax.Quote(class)))
}

// stackLayers keeps the layers that have scenery, and gives each its heading. Those that Tiled
// draws over the hero pass in front of the actors.
func (c *converter) stackLayers() {
	heroLayer := slices.IndexFunc(c.scenery, func(l *sceneryLayer) bool { return l.hasStart })
	if heroLayer < 0 {
		heroLayer = slices.IndexFunc(c.scenery, func(l *sceneryLayer) bool { return l.hasActors })
	}
	var shown []*sceneryLayer
	behind := 0
	for i, l := range c.scenery {
		if len(l.pieces) == 0 {
			continue
		}
		shown = append(shown, l)
		if heroLayer < 0 || i <= heroLayer {
			behind++
		}
	}
	c.scenery = shown
	spare := len(shown) - level.MaxLayers
	for i, l := range shown {
		l.heading = c.headingOf(l, depthOf(i-behind))
		if spare > 0 && i > 0 && i != behind && c.movesAlike(l, shown[i-1]) {
			const problem = "the layer %s is joined to the one behind it, since a level has only %d"
			c.notes.add(l.At.Warnf(syntax.OverLimit, problem, l.quotedName(), level.MaxLayers))
			l.heading = statement{}
			spare--
		}
	}
}

// depthOf returns the depth of a layer, by its place from the first that is in front of the actors.
// It leaves 1 to the actors and -1 to water, as they have by default.
func depthOf(place int) int {
	const furthest = 1000
	switch {
	case place >= 0:
		return min(place+2, furthest)
	case place == -1:
		return 0
	}
	return max(place, -furthest)
}

// movesAlike reports whether two layers can be one.
func (c *converter) movesAlike(a, b *sceneryLayer) bool {
	options := func(l *sceneryLayer) string {
		d := c.draftOf(l)
		d.fixed["name"] = "any"
		return c.compose(d).text
	}
	return options(a) == options(b)
}

func (c *converter) headingOf(l *sceneryLayer, depth int) statement {
	d := c.draftOf(l)
	if depth != 0 {
		d.usual["depth"] = strconv.Itoa(depth)
	}
	// A level takes the layer at depth 0 for the ground, unless it is told otherwise.
	hasGround := func(other *sceneryLayer) bool { return other.hasGround }
	switch {
	case depth != 0 && l.hasGround:
		d.usual["role"] = "ground"
	case depth == 0 && !l.hasGround && l.Parallax == unmoving && slices.ContainsFunc(c.scenery, hasGround):
		d.usual["role"] = "scenery"
	}
	return c.compose(d)
}

// draftOf returns the draft of a "layer" statement that moves as the layer does in Tiled.
func (c *converter) draftOf(l *sceneryLayer) draft {
	d := draft{from: l.At, rule: level.Table.Rule("layer"), properties: l.Properties, usual: map[string]string{}}
	d.fixed = map[string]string{"name": cmp.Or(nameOf(l.Name), "unnamed")}
	held := func(factor float64) float64 { return min(max(factor, 0), level.MaxParallax) }
	parallax := tmx.Pair{X: held(l.Parallax.X), Y: held(l.Parallax.Y)}
	if parallax != l.Parallax {
		const problem = "the parallax of the layer %s is held between 0 and %d"
		c.notes.add(l.At.Warnf(syntax.OverLimit, problem, l.quotedName(), level.MaxParallax))
	}
	// Tiled has all layers in line when the middle of the view is at the parallax origin, and a
	// level when the corner of the view is at its own.
	offset := unmoving.Sub(parallax).Mul(viewMiddle.Sub(c.frame.position(c.source.ParallaxOrigin)))
	if l.Kind == tmx.TileLayer {
		offset = offset.Add(c.frame.length(l.Offset))
	}
	d.usual["parallax"] = formatPair(parallax)
	d.usual["offset"] = formatPair(offset)
	maps.DeleteFunc(d.usual, func(name, words string) bool {
		return name == "parallax" && words == "1 1" || name == "offset" && words == "0 0"
	})
	return d
}
