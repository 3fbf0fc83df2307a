package spriteview

import (
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// commands returns what the sprite editor adds to the workbench's commands.
func commands(ed *SpriteEditor) []command.Command {
	const file, edit, frames, layers, view = command.File, command.Edit, command.Frames, command.Layers, command.View
	action, ctrl, alt, plain := command.Action, command.Ctrl, command.Alt, command.Plain
	rare := command.Rare
	bench, doc := ed.Bench, ed.doc

	// Each of these turns an edit of the document into a command that reports its error.
	try := func(edit func() error) func() { return func() { bench.Status.Report(edit()) } }
	shift := func(move func(step int) error, step int) func() { return try(func() error { return move(step) }) }
	addFrame := func(blank bool) func() { return try(func() error { return doc.AddFrame(blank) }) }
	splice := func(columns, rows int) func() {
		return try(func() error {
			cell := gridkit.Clamp(bench.Cursor.At(), doc.Bounds())
			return doc.Splice(cell, grid.Pt(columns, rows))
		})
	}

	return []command.Command{
		action(file, "open", ctrl('o'), func() { openAnother(ed) }),
		action(file, "new_sprite", rare('n'), func() { switchToNew(ed) }),
		action(file, "save_as", rare('s'), ed.document.saveAs),
		action(file, "export", ctrl('e'), func() { askExport(bench, doc) }),
		action(file, "import", rare('i'), func() { askImport(ed) }),
		action(file, "merge", rare('f'), func() { askMerge(ed) }),
		action(file, "credits", rare('w'), func() { askCredits(bench, doc) }),

		action(edit, "resize", ctrl('u'), ed.document.askResize),
		action(edit, "trim", rare('t'), ed.document.trim),
		action(edit, "insert_row", alt('\''), splice(0, 1)),
		action(edit, "delete_row", alt(';'), splice(0, -1)),
		action(edit, "insert_column", alt('.'), splice(1, 0)),
		action(edit, "delete_column", alt(','), splice(-1, 0)),
		action(edit, "ascii", rare('a'), func() { toASCII(bench, doc) }),

		command.Switch(command.Draw, "symmetry", alt('m'), &bench.Painter.Symmetric),

		action(frames, "watch", plain(input.KeyF4), ed.preview.watch),
		action(frames, "reach", alt('x'), func() { nextReach(bench, doc) }),
		action(frames, "range", rare('r'), func() { askRange(bench, doc) }),
		action(frames, "repeat", alt('y'), ed.repeater.open),
		action(frames, "copy_frame", ctrl('n'), addFrame(false)),
		action(frames, "blank_frame", alt('n'), addFrame(true)),
		action(frames, "delete_frame", ctrl('d'), try(doc.DeleteFrame)),
		action(frames, "next_frame", plain(input.KeyPageDown), func() { stepFrame(doc, 1) }),
		action(frames, "previous_frame", plain(input.KeyPageUp), func() { stepFrame(doc, -1) }),
		action(frames, "frame_later", alt(input.KeyPageDown), shift(doc.MoveFrame, 1)),
		action(frames, "frame_earlier", alt(input.KeyPageUp), shift(doc.MoveFrame, -1)),
		action(frames, "timing", plain(input.KeyF7), func() { askTiming(bench, doc) }),
		action(frames, "animations", ctrl('t'), func() { listAnims(bench, doc) }),
		action(frames, "new_anim", rare('1'), func() { askNewAnim(bench, doc) }),
		action(frames, "edit_anim", rare('2'), func() { askAnim(bench, doc) }),
		action(frames, "anim_earlier", rare('3'), shift(doc.MoveAnim, -1)),
		action(frames, "delete_anim", rare('4'), try(doc.DeleteAnim)),
		action(frames, "rig", ctrl('r'), ed.rig.list),

		action(layers, "layers", ctrl('l'), func() { listSheets(bench, doc) }),
		action(layers, "new_layer", rare('l'), func() { askNewLayer(bench, doc) }),
		action(layers, "next_layer", alt('a'), func() { doc.Sheet = (doc.Sheet + 1) % doc.SheetCount() }),
		action(layers, "hide_layer", rare('h'), func() { toggleGuard(bench, doc, spritedoc.Guard{Hidden: true}) }),
		action(layers, "lock_layer", rare('k'), func() { toggleGuard(bench, doc, spritedoc.Guard{Locked: true}) }),
		action(layers, "rename_layer", rare('e'), func() { askLayerName(bench, doc) }),
		action(layers, "raise_layer", rare('u'), shift(doc.MoveLayer, 1)),
		action(layers, "lower_layer", rare('d'), shift(doc.MoveLayer, -1)),
		action(layers, "merge_layers", rare('m'), try(doc.MergeLayers)),
		action(layers, "new_variant", rare('v'), func() { askVariant(bench, doc) }),
		action(layers, "delete_layer", rare('x'), try(doc.DeleteSheet)),

		command.Switch(view, "onion", plain(input.KeyF3), &ed.picture.onion),
		command.Switch(view, "paper", rare('p'), &ed.picture.paper),
		command.Switch(view, "dots", rare('o'), &ed.picture.dots),
		command.Switch(view, "light", alt('u'), &ed.preview.lit),
	}
}

// toASCII puts look-alikes in place of all the glyphs beyond ASCII.
func toASCII(b *workbench.Bench, doc *spritedoc.Doc) {
	sprite := doc.Sprite.Clone()
	count := convert.ToASCII(sprite)
	b.Status.Say("look_alikes", "count", strconv.Itoa(count))
	b.Status.Report(doc.Replace(sprite))
}
