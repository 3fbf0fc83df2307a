package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
)

// levelEditor is the subject of a bench that edits a level.
type levelEditor struct {
	*bench
	doc       *leveldoc.Doc
	name      string
	active    int             // a layer's number, or leveldoc.Ground
	lastLayer int             // that was active before the ground
	hidden    map[string]bool // layers, by name
	locked    map[string]bool
	other     canvas.Pen // the pen of the tiles while art is drawn, and the other way round
	artStyle  canvas.Style
	lastAdded int // the item of the list of things
	camera    grid.Point

	showTiles, hideMarks, unlit, solo bool
	oneSheet                          bool // a selection takes only the active sheet's cells
	painter                           paint.Painter

	// The last build that had no error, and what is wrong with the text now.
	built   int
	base    *pack.Pack // that it was built on
	world   *sim.World
	problem error
	slopes  []grid.Rect // of a length that cannot be; the build has them solid
	things  []mark
	marked  marksKey // what things was made for
	palette palette

	// The picture without the interface, for the selection and the eyedropper.
	backstage *halfcell.Headless
	sights    []sight
}

// OpenLevel opens one of the pack's levels, or its first if name is "".
func (e *Editor) OpenLevel(name string) error {
	w, err := sim.New(e.work.Pack().Game, name, 0)
	if err == nil {
		ed := newLevelEditor(e, w.LevelName())
		ed.offerLeftovers()
		e.push(ed)
	}
	return err
}

// newLevelEditor opens a level that the pack has.
func newLevelEditor(e *Editor, name string) *levelEditor {
	key := e.keys("levels", ".level")[name]
	return newLevelEditorOf(e, name, e.packFile(key), e.work.Pack().Files[key].Data)
}

// newLevelEditorOf opens a text that is free of errors.
func newLevelEditorOf(e *Editor, name string, f *file, text []byte) *levelEditor {
	ed := &levelEditor{doc: leveldoc.New(text), name: name, hidden: map[string]bool{}, locked: map[string]bool{}}
	ed.bench = &bench{Editor: e, file: f}
	ed.build()
	ed.other.Cell = ed.doc.Tile(level.Solid, "")
	for i, l := range ed.world.Level().Layers {
		if ed.doc.OnPlayfield(i) && (l.Depth == 0 || !ed.doc.OnPlayfield(ed.active)) {
			ed.active = i
		}
	}
	ed.lastLayer = ed.active
	ed.init(ed, f)
	none := chord{}
	onTiles := func(tiles, art func()) func() {
		return func() {
			if ed.active == leveldoc.Ground {
				tiles()
			} else {
				art()
			}
		}
	}
	ed.setCommands(
		act("file", "open_level", ctrl('o'), ed.openLevels),
		act("file", "new_level", none, ed.askNewLevel),
		act("file", "save_copy", none, ed.askSaveCopy),
		act("file", "edit_sprite", plain(input.KeyF2), ed.editSprite),
		act("edit", "mirror", ctrl('f'), func() { ed.turn(canvas.Mirror, true) }),
		act("edit", "flip", alt('v'), func() { ed.turn(canvas.Flip, false) }),
		toggle("edit", "every_sheet", none, &ed.oneSheet, false),
		act("draw", "ink", ctrl('k'), onTiles(ed.openMaterials, func() { ed.openInk(false) })),
		act("draw", "glyph", ctrl('g'), onTiles(ed.openShapes, ed.openGlyphs)),
		act("level", "trial", plain(input.KeyF4), ed.play),
		act("level", "add", ctrl('n'), ed.addMark),
		act("level", "properties", ctrl('r'), ed.openProperties),
		act("level", "find", ctrl('d'), ed.openThings),
		act("level", "map", ctrl('e'), func() { ed.open(newOverview(ed)) }),
		act("level", "settings", ctrl('u'), ed.askSettings),
		act("layers", "tiles", ctrl('t'), ed.toggleGround),
		act("layers", "layers", ctrl('l'), ed.openLayers),
		act("layers", "nearer_layer", plain(input.KeyPageUp), func() { ed.stepSheet(-1) }),
		act("layers", "further_layer", plain(input.KeyPageDown), func() { ed.stepSheet(1) }),
		act("layers", "seek_layer", alt('j'), ed.seekLayer),
		act("layers", "new_layer", none, ed.askNewLayer),
		act("layers", "edit_layer", plain(input.KeyF7), onTiles(ed.askSettings, ed.askLayer)),
		act("layers", "hide_layer", none, func() { ed.flag(ed.hidden, ed.active) }),
		act("layers", "lock_layer", none, func() { ed.flag(ed.locked, ed.active) }),
		act("layers", "delete_layer", none, ed.deleteLayer),
		toggle("layers", "solo", alt('a'), &ed.solo, true),
		toggle("view", "show_tiles", plain(input.KeyF3), &ed.showTiles, true),
		toggle("view", "marks", none, &ed.hideMarks, false),
		toggle("view", "light", alt('u'), &ed.unlit, false),
	)
	feet := ed.world.Hero().Pos
	ed.look(grid.Pt(feet.X.Floor(), feet.Y.Ceil()-1))
	ed.offerRecovery()
	return ed
}

// offerLeftovers offers unsaved work on the pack's other files, unless this one has its own.
func (ed *levelEditor) offerLeftovers() {
	if len(ed.dialogs) > 0 {
		return
	}
	if q := ed.askLeftover(ed.push); q != nil {
		ed.open(q)
	}
}

// build compiles the pack with the text as it is now, if either has changed.
func (ed *levelEditor) build() {
	if ed.built == ed.doc.Version() && ed.base == ed.work.Pack() {
		return
	}
	ed.built, ed.base = ed.doc.Version(), ed.work.Pack()
	pack, err := ed.work.Try(ed.file.key, ed.doc.Text())
	if ed.slopes = nil; err != nil {
		// A slope of 4 is one of 3 on the way, and the picture must not stop for that.
		if ed.slopes = level.BadSlopes(ed.doc.Text()); len(ed.slopes) > 0 {
			pack, err = ed.work.Try(ed.file.key, ed.withSolidSlopes().Text())
		}
	}
	if ed.problem = err; err == nil {
		ed.world, _ = sim.New(pack.Game, ed.name, 0) // the level is in the pack
	}
	ed.active, ed.things = min(ed.active, ed.doc.LayerCount()-1), nil
	ed.palette.update(func(yield func(grid.Grid) bool) {
		for _, l := range ed.world.Level().Layers {
			for _, piece := range l.Pieces {
				yield(piece.Art)
			}
		}
	})
}

// withSolidSlopes returns a copy of the document in which the bad slopes are solid.
func (ed *levelEditor) withSolidSlopes() *leveldoc.Doc {
	doc, patch := leveldoc.New(ed.doc.Text()), canvas.Patch{}
	for _, run := range ed.slopes {
		for x := run.Min.X; x < run.Max.X; x++ {
			patch[grid.Pt(x, run.Min.Y)] = doc.Tile(level.Solid, "")
		}
	}
	_ = doc.Sheet(leveldoc.Ground).Apply(patch) // a plain solid has its own key
	return doc
}

// trouble says what keeps the level from being saved, or is nil.
func (ed *levelEditor) trouble() error {
	if len(ed.slopes) == 0 {
		return ed.problem
	}
	run := ed.slopes[0]
	return errors.New(ed.text("bad_slope", "at", fmt.Sprintf("%d,%d", run.Min.X, run.Min.Y), "count", strconv.Itoa(run.Dx())))
}

// prepare leads to a slope that has to be mended first.
func (ed *levelEditor) prepare(write func(*file, []byte)) {
	if ed.build(); len(ed.slopes) == 0 {
		write(ed.file, ed.source())
		return
	}
	ed.activate(leveldoc.Ground)
	ed.look(ed.slopes[0].Min)
	ed.notSaved(ed.trouble())
}

// checked makes one step of an edit, unless it would add to what is wrong with the level.
func (ed *levelEditor) checked(edit func()) error {
	count := func(err error) int {
		if err == nil {
			return 0
		}
		return 1 + strings.Count(err.Error(), "\n")
	}
	ed.build()
	before := ed.problem
	defer ed.build()
	return ed.doc.Group(func() error {
		edit()
		if ed.build(); count(ed.problem) > count(before) {
			return ed.problem
		}
		return nil
	})
}

// Tick implements halfcell.Game.
func (ed *levelEditor) Tick(h *halfcell.Host, in input.State) error {
	// Typing does not wait for the pack to be compiled: the next frame does that, once for all the keys.
	if len(ed.dialogs) > 0 || !slices.ContainsFunc(in.Events, isTyping) {
		ed.build()
	}
	return ed.bench.Tick(h, in)
}

func isTyping(e input.Event) bool {
	_, typed := e.Typed()
	return typed
}

func (ed *levelEditor) history() *canvas.History { return &ed.doc.History }
func (ed *levelEditor) source() []byte           { return ed.doc.Text() }
func (ed *levelEditor) reach() grid.Rect         { return ed.sheet().Bounds() }

func (ed *levelEditor) sheet() sheet { return ed.doc.Sheet(min(ed.active, ed.doc.LayerCount()-1)) }

func (ed *levelEditor) restore(_ string, text []byte) error {
	ed.doc.Replace(text)
	ed.build()
	return nil
}

func (ed *levelEditor) bookmark() func() {
	sheet, cursor := ed.active, ed.cursor
	return func() {
		ed.build()
		ed.activate(min(sheet, ed.doc.LayerCount()-1))
		ed.place(cursor)
	}
}

func (ed *levelEditor) hint() string {
	if ed.active == leveldoc.Ground && ed.tool.name == "type" {
		return ed.text("tile_keys")
	}
	return ed.toolHint()
}

func (ed *levelEditor) refuses(glyph rune) string {
	switch name := ed.sheetName(ed.active); {
	case glyph == 0 && ed.locked[name]:
		return ed.text("layer_locked")
	case glyph == 0 && ed.hidden[name]:
		return ed.text("layer_hidden")
	case glyph != 0 && ed.active == leveldoc.Ground && !strings.ContainsRune(level.ShapeKeys+string(leveldoc.SpikeKey), glyph):
		return ed.text("tile_keys")
	case glyph > '~' && !ed.work.Pack().Unicode:
		return ed.text("ascii_only")
	}
	return ""
}

func (ed *levelEditor) inks() []grid.Cell {
	if ed.active != leveldoc.Ground {
		return ed.palette.inks
	}
	var inks []grid.Cell
	for _, material := range append([]string{""}, ed.declared("material")...) {
		inks = append(inks, grid.Cell{FG: ed.doc.Tile(level.Solid, material).FG})
	}
	return inks
}

// sheetName returns a layer's name. The ground's has a space in it, so no layer can have it.
func (ed *levelEditor) sheetName(sheet int) string {
	if sheet == leveldoc.Ground {
		return " " + ed.text("tiles")
	}
	return ed.doc.Layer(min(sheet, ed.doc.LayerCount()-1)).Get("name")
}

// plane returns how a sheet moves and is lit.
func (ed *levelEditor) plane(sheet int) layers.Layer {
	if all := ed.world.Level().Layers; sheet >= 0 && sheet < len(all) {
		return all[sheet].Layer
	}
	return layers.Playfield(0)
}

func (ed *levelEditor) originOf(sheet int) grid.Point {
	cell, _ := ed.plane(sheet).Origin(layers.CameraAt(grid.At(ed.camera.X, ed.camera.Y)), ed.view, 0)
	return cell
}

func (ed *levelEditor) origin() grid.Point { return ed.originOf(ed.active) }

// pan moves the camera as far as moves the active sheet by so much, and no further than
// keeps the level in sight.
func (ed *levelEditor) pan(by grid.Point) {
	far := func(cells int, parallax grid.Fixed) int {
		if parallax == 0 {
			return cells
		}
		return int((int64(max(cells, -cells))*int64(grid.One)+int64(parallax)-1)/int64(parallax)) * cmp.Compare(cells, 0)
	}
	parallax, port := ed.plane(ed.active).Parallax, ed.viewport()
	outside := grid.Pt(2, 1) // the most of it that shows
	if !ed.movesWithActive(leveldoc.Ground) {
		outside = port.Size().Div(2)
	}
	limits := canvas.Span(port.Min.Add(outside).Mul(-1), ed.doc.Size().Sub(port.Max).Add(outside))
	ed.camera = clampTo(ed.camera.Sub(grid.Pt(far(by.X, parallax.X), far(by.Y, parallax.Y))), limits)
}

// spot returns the level's cell under the cursor, whichever sheet that is on.
func (ed *levelEditor) spot() grid.Point { return ed.cursor.Add(ed.origin()).Add(ed.camera) }

// look puts the cursor on a cell of the level, and that in the middle of the viewport.
func (ed *levelEditor) look(at grid.Point) {
	port, size := ed.viewport(), ed.doc.Size()
	ed.camera = at.Sub(port.Min).Sub(port.Size().Div(2))
	// No more of the outside shows than has to.
	ed.camera = clampTo(ed.camera, grid.Rect{Min: port.Min.Mul(-1), Max: size.Sub(port.Max).Add(grid.Pt(1, 1))})
	ed.place(at.Sub(ed.camera).Sub(ed.origin()))
}
