package levelview

import (
	"errors"
	"maps"
	"slices"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
)

// This file is the carrier's side of copying to another editor, and of pasting from one.

// takesPart reports whether a sheet's cells are in a selection.
func (c *carrier) takesPart(sheet int) bool {
	return sheet == c.sheets.current() || c.everySheet && c.sheets.goesAlong(sheet)
}

// excerptName returns what an excerpt calls a layer.
func (c *carrier) excerptName(layer int) string {
	if layer == ground || layer == c.sheets.artLayer() {
		return ""
	}
	return c.sheets.name(layer)
}

// exportArea returns what a selection takes, for use outside this level.
func (c *carrier) exportArea(area grid.Rect, things []leveldoc.Thing) tools.Export {
	c.build.update()
	excerpt := &leveldoc.Excerpt{Area: area, Look: grid.New(area.Dx(), area.Dy())}
	picture := grid.New(area.Dx(), area.Dy())
	if c.takesPart(ground) {
		excerpt.Tiles = c.doc.TilesIn(area)
	}
	for _, layer := range slices.Backward(c.sheets.inOrder()) {
		if layer == ground || !c.takesPart(layer) {
			continue
		}
		cells := canvas.Copy(c.doc.Sheet(layer), area)
		excerpt.Layers = append(excerpt.Layers, leveldoc.ExcerptLayer{Name: c.excerptName(layer), Cells: cells})
		excerpt.Look.Draw(0, 0, cells)
		picture.Draw(0, 0, cells)
		if c.everySheet {
			c.drawPieces(picture, area, layer)
		}
	}
	if excerpt.Layers == nil {
		picture = canvas.Copy(c.doc.Sheet(ground), area)
	}
	for _, t := range things {
		excerpt.Things = append(excerpt.Things, leveldoc.ExcerptThing{Draft: t.Draft, Layer: c.excerptName(t.Layer)})
		c.drawThing(excerpt.Look, area, t)
	}
	return tools.Export{Picture: picture, Excerpt: excerpt}
}

// drawThing draws a stamp or an actor on the picture of an area.
func (c *carrier) drawThing(picture grid.Grid, area grid.Rect, t leveldoc.Thing) {
	w := c.build.World()
	flatten(w, figuresOf(w, t)...).drawOn(picture, area.Min)
}

// drawPieces draws a layer's art and stamps, in their order, on the picture of an area. Unlike an
// excerpt, that has the stamps that are only partly inside.
func (c *carrier) drawPieces(picture grid.Grid, area grid.Rect, layer int) {
	w := c.build.World()
	if layer >= len(w.Level().Layers) {
		return
	}
	for piece := range w.Scenery(layer, area) {
		if piece.Sprite != nil {
			flatten(w, sim.FigureOf(piece, c.sheets.plane(layer), 0)).drawOn(picture, area.Min)
		} else {
			picture.Draw(piece.At.X-area.Min.X, piece.At.Y-area.Min.Y, piece.Art)
		}
	}
}

// exportThing returns one thing for use outside this level. As text it is its statement.
func (c *carrier) exportThing(p placed) tools.Export {
	area := p.area.Sub(c.camera.slide(p.Layer))
	picture := grid.New(area.Dx(), area.Dy())
	c.drawThing(picture, area, p.Thing)
	excerpt := &leveldoc.Excerpt{Area: area, Things: []leveldoc.ExcerptThing{{Draft: p.Draft}}, Look: picture}
	return tools.Export{Picture: picture, Text: p.label(), Excerpt: excerpt}
}

// Receive implements tools.Carrier. Tiles go to the tiles, and a layer's art and things go to the layer of
// the same name, or else to the one that is drawn on.
func (c *carrier) Receive(clip tools.Clip) tools.Clip {
	excerpt := clip.Export.Excerpt
	if excerpt == nil {
		return clip
	}
	drop := func(by grid.Point) error {
		return c.build.attempt(func() error { return c.dropExcerpt(excerpt, by) })
	}
	clip.From = excerpt.Area.Min
	clip.Cells = grid.New(excerpt.Area.Dx(), excerpt.Area.Dy())
	clip.Cargo = &tools.Cargo{Fits: func() bool { return true }, Drop: drop, Look: excerpt.Look}
	return clip
}

func (c *carrier) dropExcerpt(excerpt *leveldoc.Excerpt, by grid.Point) error {
	err := c.things.easel.Locked()
	if err != nil {
		return err
	}
	if c.accepts(ground) {
		err = c.doc.LayTiles(excerpt.Tiles, by)
	}
	patches := map[int]canvas.Patch{}
	for _, layer := range excerpt.Layers {
		to := c.layerFor(layer.Name)
		if patches[to] == nil {
			patches[to] = canvas.Patch{}
		}
		patches[to].Stamp(layer.Cells, excerpt.Area.Min.Add(by))
	}
	for _, layer := range slices.Sorted(maps.Keys(patches)) {
		if c.accepts(layer) {
			err = errors.Join(err, c.doc.Sheet(layer).Apply(patches[layer]))
		}
	}
	for _, t := range excerpt.Things {
		line, layer := c.doc.Unique(t.Moved(by)), c.layerFor(t.Layer)
		switch {
		case t.Kind == startKind:
			err = errors.Join(err, c.things.put(line, ground))
		case !leveldoc.OnLayer(t.Kind) || c.accepts(layer):
			c.doc.Add(line, layer)
		}
	}
	return err
}

// accepts reports whether a paste may change a sheet.
func (c *carrier) accepts(sheet int) bool {
	return c.sheets.isFree(sheet) && (sheet == c.sheets.artLayer() || c.sheets.movesWithActive(sheet))
}

// layerFor returns the layer for what was on a layer of some name in another level.
func (c *carrier) layerFor(name string) int {
	for layer := range c.doc.LayerCount() {
		if c.sheets.name(layer) == name && c.sheets.movesWithActive(layer) {
			return layer
		}
	}
	return c.sheets.artLayer()
}
