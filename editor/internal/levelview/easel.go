package levelview

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/lookup"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// easel holds the sheet that is drawn on, and goes from one sheet to another. The tiles and the
// art each keep a pen of their own. It implements tools.Easel.
type easel struct {
	commonParts
	scenery *scenery

	otherPen canvas.Pen   // that of the tiles while art is drawn, and the other way round
	artStyle canvas.Style // kept while tiles are drawn, since those have only the plain style
}

func newEasel(view commonParts, sc *scenery) *easel {
	return &easel{commonParts: view, scenery: sc, otherPen: canvas.Pen{Cell: view.doc.Tile(level.Solid, "")}}
}

func (e *easel) Sheet() tools.Sheet { return e.doc.Sheet(e.sheets.current()) }

func (e *easel) Locked() error {
	switch {
	case e.sheets.isLocked(e.sheets.current()):
		return e.bench.Studio.Problem("layer_locked")
	case e.sheets.isHidden(e.sheets.current()):
		return e.bench.Studio.Problem("layer_hidden")
	}
	return nil
}

// tileKeys holds the glyphs that stand for tiles. The first is the space, which is no tile.
const tileKeys = level.ShapeKeys + string(leveldoc.SpikeKey)

func (e *easel) Refuses(glyph rune) error {
	s := e.bench.Studio
	switch {
	case e.sheets.onGround() && !strings.ContainsRune(tileKeys, glyph):
		return s.Problem("tile_keys")
	case glyph > '~' && !s.Pack().Unicode:
		return s.Problem("ascii_only")
	}
	return nil
}

// tileInk is what the pen can make tiles of, with its name.
type tileInk struct {
	cell  grid.Cell
	label string
}

// tileInks returns plain ground, the pack's materials, its kinds of tile, and the level's keys that
// place something.
func tileInks(s *studio.Studio, doc *leveldoc.Doc) []tileInk {
	inks := []tileInk{{doc.Tile(level.Solid, ""), s.Text("no_material")}}
	for _, material := range lookup.Materials(s.Pack()) {
		inks = append(inks, tileInk{doc.Tile(level.Solid, material), material})
	}
	for _, words := range slices.Concat(lookup.Tiles(s.Pack()), doc.PlacingKeys()) {
		inks = append(inks, tileInk{doc.Whole(words), words})
	}
	return inks
}

// Inks returns the level's inks, or for the tiles the colour that stands for each of the tileInks.
func (e *easel) Inks() []grid.Cell {
	if !e.sheets.onGround() {
		return e.build.inks()
	}
	var inks []grid.Cell
	for _, ink := range tileInks(e.bench.Studio, e.doc) {
		inks = append(inks, grid.Cell{FG: ink.cell.FG})
	}
	return inks
}

func (e *easel) Colors() []grid.Color { return canvas.ColorsOf(e.build.art()) }

// Sample returns the active sheet's cell at the cursor, or else the nearest art that shows there.
func (e *easel) Sample() grid.Cell {
	found := e.Sheet().At(e.bench.Cursor.At())
	if found.Glyph == 0 && !e.sheets.onGround() {
		found, _ = e.scenery.nearest()
	}
	return found
}

// activate makes a sheet the one that is drawn on. The cursor and the selection keep their places
// on the screen.
func (e *easel) activate(sheet int) {
	b := e.bench
	toGround := sheet == ground
	if toGround != e.sheets.onGround() {
		e.swapPens(toGround)
	}
	before := e.camera.Origin()
	e.sheets.choose(sheet)
	shift := before.Sub(e.camera.Origin())
	b.Gestures.Drop()
	b.Selection.Set(b.Selection.Rect().Add(shift))
	b.Cursor.Place(b.Cursor.At().Add(shift))
}

func (e *easel) swapPens(toGround bool) {
	pen := e.bench.Pen
	pen.Pen, e.otherPen = e.otherPen, pen.Pen
	if toGround {
		e.artStyle = pen.Style
		pen.Style = canvas.Plain
	} else {
		pen.Style = e.artStyle
	}
}

// seekLayer goes to the layer whose glyph shows at the cursor.
func (e *easel) seekLayer() {
	found, sheet := e.scenery.nearest()
	if found.Glyph != 0 {
		e.activate(sheet)
		e.bench.Status.Say("on_layer", "layer", e.sheets.label(sheet))
	}
}

// bookmark returns a function that comes back to the active sheet and to the cursor's place on it.
func (e *easel) bookmark() func() {
	sheet := e.sheets.current()
	at := e.bench.Cursor.At()
	return func() {
		e.build.update()
		e.activate(e.sheets.existing(sheet))
		e.bench.Cursor.Place(at)
	}
}
