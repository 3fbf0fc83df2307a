package editor

import (
	"cmp"
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/sprites"
)

// spriteEditor is the subject of a bench that edits a sprite.
type spriteEditor struct {
	*bench
	doc      *spritedoc.Doc
	previous []byte // the .sprite text that it was read from, whose comments are kept, or nil
	light    *spotlight
	unsized  bool // it is new, and its size is one that nobody chose

	corner  grid.Point      // of the sprite, from the viewport's
	centred grid.Rect       // the viewport that it was centred in
	hidden  map[string]bool // layers, by name
	onPaper bool            // the sheet is light
	onion   bool
	playing bool // the preview has the whole viewport
	noDots  bool // opaque spaces are not marked
	unlit   bool
	painter paint.Painter

	// What is worked out from the document.
	cached  cacheKey
	palette palette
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
	ed.setCommands(
		act("file", "open", ctrl('o'), ed.openAnother),
		act("file", "new_sprite", none, func() { ed.askNewSprite(ed.switchTo) }),
		act("file", "save_as", none, func() { ed.askSaveAs(func(f *file, data []byte) { ed.saveTo(f, data, func() {}) }) }),
		act("file", "export", ctrl('e'), ed.askExport),
		act("file", "import", none, func() { ed.askImport(false) }),
		act("file", "merge", none, func() { ed.askImport(true) }),
		act("edit", "resize", ctrl('u'), ed.askResize),
		act("edit", "trim", none, ed.trim),
		act("edit", "insert_row", alt('\''), splice(0, 1)),
		act("edit", "delete_row", alt(';'), splice(0, -1)),
		act("edit", "insert_column", alt('.'), splice(1, 0)),
		act("edit", "delete_column", alt(','), splice(-1, 0)),
		act("edit", "ascii", none, ed.toASCII),
		toggle("draw", "symmetry", alt('m'), &ed.symmetric, true),
		act("frames", "watch", plain(input.KeyF4), func() { ed.playing, ed.ticks = true, 0; ed.open(&showing{ed}) }),
		act("frames", "copy_frame", ctrl('n'), do(func() error { return ed.doc.AddFrame(false) })),
		act("frames", "blank_frame", alt('n'), do(func() error { return ed.doc.AddFrame(true) })),
		act("frames", "delete_frame", ctrl('d'), do(ed.doc.DeleteFrame)),
		act("frames", "next_frame", plain(input.KeyPageDown), func() { ed.stepFrame(1) }),
		act("frames", "previous_frame", plain(input.KeyPageUp), func() { ed.stepFrame(-1) }),
		act("frames", "frame_later", alt(input.KeyPageDown), do(func() error { return ed.doc.MoveFrame(1) })),
		act("frames", "frame_earlier", alt(input.KeyPageUp), do(func() error { return ed.doc.MoveFrame(-1) })),
		act("frames", "timing", plain(input.KeyF7), ed.askTiming),
		act("frames", "animations", ctrl('t'), ed.openAnims),
		act("frames", "new_anim", none, ed.askNewAnim),
		act("frames", "edit_anim", none, ed.askAnim),
		act("frames", "anim_earlier", none, do(func() error { return ed.doc.MoveAnim(-1) })),
		act("frames", "delete_anim", none, do(ed.doc.DeleteAnim)),
		act("frames", "rig", ctrl('r'), ed.openRig),
		act("layers", "layers", ctrl('l'), ed.openSheets),
		act("layers", "new_layer", none, ed.askNewLayer),
		act("layers", "next_layer", alt('a'), func() { ed.doc.Sheet = (ed.doc.Sheet + 1) % ed.doc.SheetCount() }),
		act("layers", "hide_layer", none, func() { flip(ed.hidden, ed.sheetName(ed.doc.Sheet)) }),
		act("layers", "raise_layer", none, do(func() error { return ed.doc.MoveLayer(1) })),
		act("layers", "lower_layer", none, do(func() error { return ed.doc.MoveLayer(-1) })),
		act("layers", "merge_layers", none, do(ed.doc.MergeLayers)),
		act("layers", "new_variant", none, ed.askVariant),
		act("layers", "delete_layer", none, do(ed.doc.DeleteSheet)),
		toggle("view", "onion", plain(input.KeyF3), &ed.onion, true),
		toggle("view", "paper", none, &ed.onPaper, true),
		toggle("view", "dots", none, &ed.noDots, false),
		toggle("view", "light", alt('u'), &ed.unlit, false),
	)
	ed.offerRecovery()
	return ed
}

func (ed *spriteEditor) sheet() sheet             { return ed.doc }
func (ed *spriteEditor) history() *canvas.History { return &ed.doc.History }
func (ed *spriteEditor) source() []byte           { return sprites.Format(ed.doc.Sprite, ed.previous) }
func (ed *spriteEditor) lift(grid.Rect) *cargo    { return nil }

func (ed *spriteEditor) seekMark() (mark, bool)           { return ed.markAt() }
func (ed *spriteEditor) hint() string                     { return ed.toolHint() }
func (ed *spriteEditor) drawPen(c *chrome, at grid.Point) { ed.drawInks(c, at) }
func (ed *spriteEditor) implied() (clip, bool)            { return ed.captureArea(ed.doc.Bounds()) }

func (ed *spriteEditor) sample() grid.Cell {
	return cmp.Or(ed.doc.At(ed.cursor), ed.doc.Pose().Frame.Art.At(ed.cursor.X, ed.cursor.Y))
}

func (ed *spriteEditor) bookmark() func() {
	cursor := ed.cursor
	return func() { ed.typeTo(cursor) }
}

func (ed *spriteEditor) recolour(change func(grid.Cell) grid.Cell) error {
	return ed.doc.Recolour(change)
}

func (ed *spriteEditor) restore(name string, text []byte) error {
	s, err := convert.Read(cmp.Or(name, withExt(ed.file.name(), nativeExt)), text, convert.Options{})
	if err != nil {
		return err
	}
	if ed.centred = (grid.Rect{}); extOf(name) == nativeExt || name == "" {
		ed.previous = text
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
	ed.say("look_alikes", "count", strconv.Itoa(convert.ToASCII(s)))
	ed.report(ed.doc.Replace(s))
}

// refresh works out again what depends on the document, if that has changed.
func (ed *spriteEditor) refresh() {
	if key := (cacheKey{ed.doc.Version(), ed.doc.Place, true}); key != ed.cached {
		ed.cached, ed.rigging = key, ed.rigMarks()
		ed.palette.update(func(yield func(grid.Grid) bool) {
			const mostCells, reach = 50_000, 100 // counting more would only slow each key down
			yield(ed.doc.Pose().Frame.Art.View(canvas.Span(ed.cursor, ed.cursor).Inset(-reach).Intersect(ed.doc.Bounds())))
			cells := 0
			for _, anim := range ed.doc.Sprite.Anims {
				for _, frame := range anim.Frames {
					if cells += ed.doc.Sprite.Size.X * ed.doc.Sprite.Size.Y; cells < mostCells {
						yield(frame.Art)
					}
				}
			}
		})
	}
}

func (ed *spriteEditor) inks() []grid.Cell { ed.refresh(); return ed.palette.inks }
func (ed *spriteEditor) marks() []mark     { ed.refresh(); return ed.rigging }

// reach lets the cursor one cell past the right and the bottom, where typing makes the sprite
// grow. The rig can lie further out.
func (ed *spriteEditor) reach() grid.Rect {
	if ed.tool.name == "things" || ed.gesture != nil && ed.gesture.floats {
		const margin = 16
		return ed.doc.Bounds().Inset(-margin)
	}
	far := clampTo(ed.overrun, grid.Rect{Min: ed.doc.Sprite.Size, Max: grid.Pt(sprites.MaxSide, sprites.MaxSide)})
	return grid.Rect{Max: far.Add(grid.Pt(1, 1))}
}

func (ed *spriteEditor) origin() grid.Point {
	if port := ed.viewport(); port != ed.centred {
		spare := port.Size().Sub(ed.doc.Sprite.Size)
		ed.centred, ed.corner = port, grid.Pt(max(spare.X/2, 1), max(spare.Y/2, 1))
	}
	return ed.centred.Min.Add(ed.corner)
}

// pan keeps a small sprite wholly in sight, and the viewport filled with a large one.
func (ed *spriteEditor) pan(by grid.Point) {
	ed.origin()
	r := ed.reach()
	ed.corner = clampTo(ed.corner.Add(by), canvas.Span(grid.Pt(1, 1).Sub(r.Min), ed.centred.Size().Sub(r.Max).Sub(grid.Pt(1, 1))))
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
