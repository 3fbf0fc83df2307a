package editor

import (
	"cmp"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/artfile"
	"github.com/halfcell/halfcell/internal/canvas"
	"github.com/halfcell/halfcell/internal/paint"
	"github.com/halfcell/halfcell/internal/spritedoc"
	"github.com/halfcell/halfcell/sprites"
)

// spriteEditor is the subject of a bench that edits a sprite.
type spriteEditor struct {
	*bench
	doc      *spritedoc.Doc
	previous []byte // the .sprite text that it was read from, whose comments are kept, or nil
	light    *spotlight

	corner  grid.Point      // of the sprite, from the viewport's
	centred grid.Rect       // the viewport that it was centred in
	hidden  map[string]bool // layers, by name
	onion   bool
	noDots  bool // opaque spaces are not marked
	unlit   bool
	painter paint.Painter

	// What is worked out from the document.
	cached  cacheKey
	inks    []grid.Cell
	rigging []mark
}

type cacheKey struct {
	version int
	place   spritedoc.Place
	valid   bool
}

func newSpriteEditor(e *Editor, s *sprites.Sprite, f *file, previous []byte) *spriteEditor {
	ed := &spriteEditor{doc: spritedoc.New(s), previous: previous, hidden: map[string]bool{}}
	ed.bench = &bench{Editor: e}
	ed.init(ed, f)
	none := chord{}
	do := func(edit func() error) func() { return func() { ed.report(edit()) } }
	splice := func(x, y int) func() {
		return do(func() error { return ed.doc.Splice(clampTo(ed.cursor, ed.doc.Bounds()), grid.Pt(x, y)) })
	}
	toggle := func(flag *bool) func() { return func() { *flag = !*flag } }
	ed.setCommands([]command{
		{"file", "open", ctrl('o'), ed.openAnother},
		{"file", "new_sprite", none, func() { ed.askNewSprite(ed.switchTo) }},
		{"file", "save_as", none, func() { ed.askSaveAs(func() { ed.save(func() {}) }) }},
		{"file", "export", ctrl('e'), ed.askExport},
		{"file", "import", none, func() { ed.askImport(false) }},
		{"file", "merge", none, func() { ed.askImport(true) }},
		{"edit", "resize", ctrl('u'), ed.askResize},
		{"edit", "insert_row", none, splice(0, 1)},
		{"edit", "delete_row", none, splice(0, -1)},
		{"edit", "insert_column", none, splice(1, 0)},
		{"edit", "delete_column", none, splice(-1, 0)},
		{"edit", "ascii", none, ed.toASCII},
		{"frames", "copy_frame", ctrl('n'), do(func() error { return ed.doc.AddFrame(false) })},
		{"frames", "blank_frame", none, do(func() error { return ed.doc.AddFrame(true) })},
		{"frames", "delete_frame", ctrl('d'), do(ed.doc.DeleteFrame)},
		{"frames", "next_frame", plain(input.KeyPageDown), func() { ed.stepFrame(1) }},
		{"frames", "previous_frame", plain(input.KeyPageUp), func() { ed.stepFrame(-1) }},
		{"frames", "frame_later", none, do(func() error { return ed.doc.MoveFrame(1) })},
		{"frames", "frame_earlier", none, do(func() error { return ed.doc.MoveFrame(-1) })},
		{"frames", "timing", plain(input.KeyF7), ed.askTiming},
		{"frames", "animations", ctrl('t'), ed.openAnims},
		{"frames", "new_anim", none, ed.askNewAnim},
		{"frames", "edit_anim", none, ed.askAnim},
		{"frames", "anim_earlier", none, do(func() error { return ed.doc.MoveAnim(-1) })},
		{"frames", "delete_anim", none, do(ed.doc.DeleteAnim)},
		{"frames", "rig", ctrl('r'), ed.openRig},
		{"layers", "layers", ctrl('l'), ed.openSheets},
		{"layers", "new_layer", none, ed.askNewLayer},
		{"layers", "hide_layer", none, func() { ed.hidden[ed.sheetName(ed.doc.Sheet)] = !ed.hidden[ed.sheetName(ed.doc.Sheet)] }},
		{"layers", "raise_layer", none, do(func() error { return ed.doc.MoveLayer(1) })},
		{"layers", "lower_layer", none, do(func() error { return ed.doc.MoveLayer(-1) })},
		{"layers", "merge_layers", none, do(ed.doc.MergeLayers)},
		{"layers", "new_variant", none, ed.askVariant},
		{"layers", "delete_layer", none, do(ed.doc.DeleteSheet)},
		{"view", "onion", plain(input.KeyF3), toggle(&ed.onion)},
		{"view", "dots", none, toggle(&ed.noDots)},
		{"view", "light", none, toggle(&ed.unlit)},
	})
	ed.offerRecovery()
	return ed
}

func (ed *spriteEditor) sheet() sheet             { return ed.doc }
func (ed *spriteEditor) history() *canvas.History { return &ed.doc.History }
func (ed *spriteEditor) source() []byte           { return sprites.Format(ed.doc.Sprite, ed.previous) }
func (ed *spriteEditor) lift(grid.Rect) *cargo    { return nil }

func (ed *spriteEditor) recolour(change func(grid.Cell) grid.Cell) error {
	return ed.doc.Recolour(change)
}

func (ed *spriteEditor) restore(text []byte) error {
	s, err := sprites.Parse("", text)
	if err != nil {
		return err
	}
	return ed.doc.Replace(s)
}

func (ed *spriteEditor) refuses(glyph rune) string {
	if glyph > '~' && ed.file.key != "" && !ed.work.Pack().Unicode {
		return ed.text("ascii_only")
	} else if glyph == 0 && ed.hidden[ed.sheetName(ed.doc.Sheet)] {
		return ed.text("layer_hidden")
	}
	return ""
}

func (ed *spriteEditor) toASCII() {
	s := ed.doc.Sprite.Clone()
	if artfile.ToASCII(s) > 0 {
		ed.report(ed.doc.Replace(s))
	}
}

// refresh works out again what depends on the document, if that has changed.
func (ed *spriteEditor) refresh() {
	if key := (cacheKey{ed.doc.Version(), ed.doc.Place, true}); key != ed.cached {
		ed.cached, ed.inks, ed.rigging = key, nil, ed.rigMarks()
		for _, anim := range ed.doc.Sprite.Anims {
			for _, frame := range anim.Frames {
				ed.inks = inksOf(ed.inks, frame.Art)
			}
		}
	}
}

func (ed *spriteEditor) swatches() []grid.Cell { ed.refresh(); return ed.inks }
func (ed *spriteEditor) marks() []mark         { ed.refresh(); return ed.rigging }

// reach lets the cursor one cell past the right and the bottom, where typing makes the sprite
// grow. The rig can lie further out.
func (ed *spriteEditor) reach() grid.Rect {
	if ed.tool.name == "things" || ed.gesture != nil && ed.gesture.floats {
		const margin = 16
		return ed.doc.Bounds().Inset(-margin)
	}
	return grid.Rect{Max: ed.doc.Sprite.Size.Add(grid.Pt(1, 1))}
}

func (ed *spriteEditor) origin() grid.Point {
	if port := ed.viewport(); port != ed.centred {
		spare := port.Size().Sub(ed.doc.Sprite.Size)
		ed.centred, ed.corner = port, grid.Pt(max(spare.X/2, 1), max(spare.Y/2, 1))
	}
	return ed.centred.Min.Add(ed.corner)
}

// pan keeps some of the sprite in sight.
func (ed *spriteEditor) pan(by grid.Point) {
	ed.origin()
	r := ed.reach()
	ed.corner = clampTo(ed.corner.Add(by), grid.Rect{Min: grid.Pt(2, 2).Sub(r.Max), Max: ed.centred.Size().Sub(r.Min).Sub(grid.Pt(1, 1))})
}

func (ed *spriteEditor) stepFrame(step int) {
	at, count := ed.doc.Place, len(ed.doc.Pose().Anim.Frames)
	at.Frame = (at.Frame + step + count) % count
	ed.doc.Go(at)
}

// sheetName returns a layer's name, or the words that declare a variant.
func (ed *spriteEditor) sheetName(sheet int) string {
	f := ed.doc.Pose().Frame
	if v := sheet - ed.doc.LayerCount(); v >= 0 {
		return variantWords(f.Variants[v])
	} else if len(f.Layers) > 0 {
		return cmp.Or(f.Layers[sheet].Name, spritedoc.BaseLayer)
	}
	return spritedoc.BaseLayer
}
