package editor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/canvas"
	"github.com/halfcell/halfcell/internal/level"
	"github.com/halfcell/halfcell/internal/leveldoc"
	"github.com/halfcell/halfcell/internal/paint"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/world"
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
	camera    grid.Point

	showTiles, hideMarks, unlit bool
	oneSheet                    bool // a selection takes only the active sheet's cells
	painter                     paint.Painter
	stack                       layers.Stack // only to place layers

	// The last build that had no error, and what is wrong with the text now.
	built   int
	base    *content.Pack // that it was built on
	world   *world.World
	problem error
	things  []mark
	marked  marksKey // what things was made for
	inks    []grid.Cell
}

// OpenLevel opens one of the pack's levels, or its first if name is "".
func (e *Editor) OpenLevel(name string) error {
	w, err := world.New(e.work.Pack().Game, name, 0)
	if err == nil {
		e.push(newLevelEditor(e, w.LevelName()))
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
	toggle := func(flag *bool) func() { return func() { *flag = !*flag } }
	onTiles := func(tiles, art func()) func() {
		return func() {
			if ed.active == leveldoc.Ground {
				tiles()
			} else {
				art()
			}
		}
	}
	ed.setCommands([]command{
		{"file", "open_level", ctrl('o'), ed.openLevels},
		{"file", "new_level", none, ed.askNewLevel},
		{"file", "edit_sprite", plain(input.KeyF2), ed.editSprite},
		{"edit", "one_sheet", none, toggle(&ed.oneSheet)},
		{"draw", "ink", ctrl('k'), onTiles(ed.openMaterials, func() { ed.openInk(false) })},
		{"draw", "glyph", ctrl('g'), onTiles(ed.openShapes, ed.openGlyphs)},
		{"level", "trial", plain(input.KeyF4), ed.play},
		{"level", "add", ctrl('n'), ed.addMark},
		{"level", "properties", ctrl('r'), ed.openProperties},
		{"level", "find", ctrl('d'), ed.openThings},
		{"level", "map", ctrl('e'), func() { ed.open(newOverview(ed)) }},
		{"level", "settings", ctrl('u'), ed.askSettings},
		{"layers", "tiles", ctrl('t'), ed.toggleGround},
		{"layers", "layers", ctrl('l'), ed.openLayers},
		{"layers", "nearer_layer", plain(input.KeyPageUp), func() { ed.stepSheet(-1) }},
		{"layers", "further_layer", plain(input.KeyPageDown), func() { ed.stepSheet(1) }},
		{"layers", "new_layer", none, ed.askNewLayer},
		{"layers", "edit_layer", plain(input.KeyF7), onTiles(ed.askSettings, ed.askLayer)},
		{"layers", "hide_layer", none, func() { flip(ed.hidden, ed.sheetName(ed.active)) }},
		{"layers", "lock_layer", none, func() { flip(ed.locked, ed.sheetName(ed.active)) }},
		{"layers", "delete_layer", none, onTiles(func() {}, func() { ed.report(ed.doc.DeleteLayer(ed.active)) })},
		{"view", "show_tiles", plain(input.KeyF3), toggle(&ed.showTiles)},
		{"view", "marks", none, toggle(&ed.hideMarks)},
		{"view", "light", none, toggle(&ed.unlit)},
	})
	feet := ed.world.Hero().Pos
	ed.look(grid.Pt(feet.X.Floor(), feet.Y.Ceil()-1))
	ed.offerRecovery()
	return ed
}

func flip(set map[string]bool, name string) { set[name] = !set[name] }

// build compiles the pack with the text as it is now, if either has changed.
func (ed *levelEditor) build() {
	if ed.built == ed.doc.Version() && ed.base == ed.work.Pack() {
		return
	}
	ed.built, ed.base, ed.inks = ed.doc.Version(), ed.work.Pack(), nil
	pack, err := ed.work.Try(ed.file.key, ed.doc.Text())
	if ed.problem = err; err == nil {
		ed.world, _ = world.New(pack.Game, ed.name, 0) // the level is in the pack
	}
	ed.active, ed.things = min(ed.active, ed.doc.LayerCount()-1), nil
	for _, l := range ed.world.Level().Layers {
		for _, piece := range l.Pieces {
			ed.inks = inksOf(ed.inks, piece.Art)
		}
	}
}

// checked makes one step of an edit, unless it would add to what is wrong with the level.
func (ed *levelEditor) checked(edit func()) error {
	count := func(err error) int {
		if err == nil {
			return 0
		}
		return 1 + strings.Count(err.Error(), "\n")
	}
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
	ed.work.Poll()
	err := ed.bench.Tick(h, in)
	ed.build()
	return err
}

func (ed *levelEditor) history() *canvas.History { return &ed.doc.History }
func (ed *levelEditor) source() []byte           { return ed.doc.Text() }
func (ed *levelEditor) reach() grid.Rect         { return ed.sheet().Bounds() }

func (ed *levelEditor) sheet() sheet { return ed.doc.Sheet(min(ed.active, ed.doc.LayerCount()-1)) }

func (ed *levelEditor) restore(text []byte) error {
	ed.doc.Replace(text)
	return nil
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

func (ed *levelEditor) swatches() []grid.Cell {
	if ed.active != leveldoc.Ground {
		return ed.inks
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
	ed.stack.Reset(ed.view, layers.CameraAt(grid.At(ed.camera.X, ed.camera.Y)), 0)
	return layerOrigin(ed.stack.Visible(ed.plane(sheet)), ed.view)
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
	middle := port.Min.Add(port.Size().Div(2))
	ed.camera = clampTo(ed.camera.Sub(grid.Pt(far(by.X, parallax.X), far(by.Y, parallax.Y))), grid.Rect{Max: ed.doc.Size()}.Sub(middle))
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

// sheets returns the ground and then the layers, nearest first.
func (ed *levelEditor) sheets() []int {
	var order []int
	for i := ed.doc.LayerCount() - 1; i >= 0; i-- {
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int { return ed.plane(b).Depth - ed.plane(a).Depth })
	return append([]int{leveldoc.Ground}, order...)
}

// activate makes a sheet the one that is drawn on, with the cursor where it is on the screen.
func (ed *levelEditor) activate(sheet int) {
	if (sheet == leveldoc.Ground) != (ed.active == leveldoc.Ground) {
		ed.pen, ed.other, ed.ownGlyph = ed.other, ed.pen, sheet == leveldoc.Ground
	}
	if ed.active != leveldoc.Ground {
		ed.lastLayer = ed.active
	}
	before := ed.origin()
	ed.active, ed.gesture, ed.things = sheet, nil, nil
	shift := before.Sub(ed.origin())
	ed.selection = ed.selection.Add(shift)
	ed.place(ed.cursor.Add(shift))
}

func (ed *levelEditor) stepSheet(step int) {
	order := ed.sheets()
	ed.activate(order[(slices.Index(order, ed.active)+step+len(order))%len(order)])
}

func (ed *levelEditor) toggleGround() {
	if ed.active == leveldoc.Ground {
		ed.activate(min(ed.lastLayer, ed.doc.LayerCount()-1))
	} else {
		ed.activate(leveldoc.Ground)
	}
}
