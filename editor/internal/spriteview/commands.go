package spriteview

import (
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/convert"
)

// commands returns what the sprite editor adds to the workbench's commands.
func commands(ed *SpriteEditor) []command.Command {
	const file, edit, frames, layers, view = command.File, command.Edit, command.Frames, command.Layers, command.View
	action, ctrl, alt, plain := command.Action, command.Ctrl, command.Alt, command.Plain
	var noKey command.Chord
	bench, doc := ed.Bench, ed.doc

	// Each of these turns an edit of the document into a command that reports its error.
	try := func(edit func() error) func() { return func() { bench.Status.Report(edit()) } }
	shift := func(move func(step int) error, step int) func() { return try(func() error { return move(step) }) }
	addFrame := func(blank bool) func() { return try(func() error { return doc.AddFrame(blank) }) }
	splice := func(columns, rows int) func() {
		return try(func() error {
			cell := canvas.Clamp(bench.Cursor.At(), doc.Bounds())
			return doc.Splice(cell, grid.Pt(columns, rows))
		})
	}

	return []command.Command{
		action(file, "open", ctrl('o'), func() { openAnother(ed) }),
		action(file, "new_sprite", noKey, func() { switchToNew(ed) }),
		action(file, "save_as", noKey, ed.document.saveAs),
		action(file, "export", ctrl('e'), func() { askExport(bench, doc) }),
		action(file, "import", noKey, func() { askImport(ed) }),
		action(file, "merge", noKey, func() { askMerge(ed) }),

		action(edit, "resize", ctrl('u'), ed.document.askResize),
		action(edit, "trim", noKey, ed.document.trim),
		action(edit, "insert_row", alt('\''), splice(0, 1)),
		action(edit, "delete_row", alt(';'), splice(0, -1)),
		action(edit, "insert_column", alt('.'), splice(1, 0)),
		action(edit, "delete_column", alt(','), splice(-1, 0)),
		action(edit, "ascii", noKey, func() { toASCII(bench, doc) }),

		command.Switch(command.Draw, "symmetry", alt('m'), &bench.Painter.Symmetric),

		action(frames, "watch", plain(input.KeyF4), ed.preview.watch),
		action(frames, "copy_frame", ctrl('n'), addFrame(false)),
		action(frames, "blank_frame", alt('n'), addFrame(true)),
		action(frames, "delete_frame", ctrl('d'), try(doc.DeleteFrame)),
		action(frames, "next_frame", plain(input.KeyPageDown), func() { stepFrame(doc, 1) }),
		action(frames, "previous_frame", plain(input.KeyPageUp), func() { stepFrame(doc, -1) }),
		action(frames, "frame_later", alt(input.KeyPageDown), shift(doc.MoveFrame, 1)),
		action(frames, "frame_earlier", alt(input.KeyPageUp), shift(doc.MoveFrame, -1)),
		action(frames, "timing", plain(input.KeyF7), func() { askTiming(bench, doc) }),
		action(frames, "animations", ctrl('t'), func() { listAnims(bench, doc) }),
		action(frames, "new_anim", noKey, func() { askNewAnim(bench, doc) }),
		action(frames, "edit_anim", noKey, func() { askAnim(bench, doc) }),
		action(frames, "anim_earlier", noKey, shift(doc.MoveAnim, -1)),
		action(frames, "delete_anim", noKey, try(doc.DeleteAnim)),
		action(frames, "rig", ctrl('r'), ed.rig.list),

		action(layers, "layers", ctrl('l'), func() { listSheets(bench, doc, ed.easel) }),
		action(layers, "new_layer", noKey, func() { askNewLayer(bench, doc) }),
		action(layers, "next_layer", alt('a'), func() { doc.Sheet = (doc.Sheet + 1) % doc.SheetCount() }),
		action(layers, "hide_layer", noKey, ed.easel.toggleHidden),
		action(layers, "raise_layer", noKey, shift(doc.MoveLayer, 1)),
		action(layers, "lower_layer", noKey, shift(doc.MoveLayer, -1)),
		action(layers, "merge_layers", noKey, try(doc.MergeLayers)),
		action(layers, "new_variant", noKey, func() { askVariant(bench, doc) }),
		action(layers, "delete_layer", noKey, try(doc.DeleteSheet)),

		command.Switch(view, "onion", plain(input.KeyF3), &ed.picture.onion),
		command.Switch(view, "paper", noKey, &ed.picture.paper),
		command.Switch(view, "dots", noKey, &ed.picture.dots),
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
