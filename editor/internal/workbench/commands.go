package workbench

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/ui"
)

// sharedCommands returns the commands that both editors have.
func sharedCommands(b *Bench, help []string) []command.Command {
	const file, edit, draw, view = command.File, command.Edit, command.Draw, command.View
	action, ctrl, alt, plain := command.Action, command.Ctrl, command.Alt, command.Plain
	rare := command.Rare
	k := b.Kit
	leave := func() { b.File.Leave(func() { b.done = true }) }
	commands := []command.Command{
		action(file, "save", ctrl('s'), func() { b.File.Save(func() {}) }),
		action(file, "leave", ctrl('q'), leave).AtEnd(),

		action(edit, "undo", ctrl('z'), b.trail.undo),
		action(edit, "redo", ctrl('y'), b.trail.redo),
		action(edit, "select_all", ctrl('a'), func() { k.Selection.Set(k.Sheet().Bounds()) }),
		action(edit, "copy", ctrl('c'), k.Clipboard.Copy),
		action(edit, "cut", ctrl('x'), k.Clipboard.Cut),
		action(edit, "paste", ctrl('v'), k.Clipboard.Paste),
		action(edit, "copy_colours", rare('y'), k.Clipboard.CopyInColour).AtEnd(),
		action(edit, "paste_system", rare('z'), k.Clipboard.PasteFromSystem).AtEnd(),
		action(edit, "move", ctrl('w'), k.Clipboard.Move),
		action(edit, "erase", plain(input.KeyDelete), func() { tools.Erase(k) }),
		action(edit, "mirror", ctrl('f'), func() { tools.Transform(k, canvas.Mirror) }),
		action(edit, "flip", alt('v'), func() { tools.Transform(k, canvas.Flip) }),
		action(edit, "turn_right", alt('/'), func() { tools.Turn(k, 1) }),
		action(edit, "turn_left", rare('/'), func() { tools.Turn(k, -1) }),
		action(edit, "dye", alt('p'), func() { tools.Dye(k) }),
		action(edit, "replace_glyph", rare('g'), func() { tools.ReplaceGlyph(k) }),
		action(edit, "replace_color", rare('c'), func() { tools.ReplaceColor(k) }),

		action(draw, "next_tool", plain(input.KeyTab), func() { k.Toolbox.Next(1) }),
		action(draw, "previous_tool", command.Shift(input.KeyTab), func() { k.Toolbox.Next(-1) }),
		action(draw, "ink", ctrl('k'), func() { tools.ChooseInk(k, false) }),
		action(draw, "next_ink", plain(input.KeyF6), func() { k.Pen.NextInk(1) }),
		action(draw, "previous_ink", plain(input.KeyF5), func() { k.Pen.NextInk(-1) }),
		action(draw, "glyph", ctrl('g'), func() { tools.ChooseGlyph(k) }),
		action(draw, "repeat_glyph", alt('z'), func() { k.Typist.Glyph(k.Pen.Glyph) }),
		action(draw, "pick", ctrl('p'), func() { tools.Pick(k) }),
		action(draw, "opaque_space", plain(input.KeyInsert), k.Typist.OpaqueSpace),
		action(draw, "style", alt('d'), k.Toolbox.NextStyle),
		{Group: draw, Name: "halves", Key: alt('4'), Do: k.Toolbox.ToggleHalves, IsOn: k.Toolbox.WantsHalves},
		command.Switch(draw, "glow", alt('g'), &k.Pen.Glow),
		command.InverseSwitch(draw, "paint_glyphs", alt('1'), &k.Pen.NoGlyph),
		command.InverseSwitch(draw, "paint_colors", alt('2'), &k.Pen.NoColor),
		command.InverseSwitch(draw, "paint_backgrounds", alt('3'), &k.Pen.NoBackground),

		action(view, "mode", plain(input.KeyF8), func() { nextMode(k) }),
		action(view, "zoom", alt('='), func() { nextZoom(k) }),
		command.Switch(view, "panel", alt('w'), &k.Layout.ShowsPanel),
		action(view, "help", plain(input.KeyF1), func() { openHelp(k, help) }).AtEnd(),
	}
	for _, tool := range tools.All() {
		use := action(command.Tools, toolCommand(tool), alt(tool.Key), func() { k.Toolbox.Use(tool.Name) })
		use.Title = "tool." + tool.Name
		commands = append(commands, use)
	}
	return commands
}

// toolCommand returns the name of the command that takes up a tool.
func toolCommand(tool tools.Tool) string { return "use_" + tool.Name }

// carryOut runs a command, and first deals with any gesture that is under way. A freehand stroke,
// or what floats, is put down. Any other gesture is dropped. Undoing only drops the gesture, and
// changing the style of a shape keeps it.
func carryOut(b *Bench, c command.Command) {
	gestures := b.Gestures
	switch {
	case gestures.Active() && c.Name == "undo":
		gestures.Drop()
		b.Cursor.Reveal()
		return
	case gestures.IsStroke() && c.Name == "style":
		c.Do()
		gestures.Redraw()
		return
	case gestures.IsFloating(), gestures.IsStroke() && b.Toolbox.Current().Freehand:
		gestures.Finish()
	}
	gestures.Drop()
	c.Do()
	if c.IsOn != nil && !b.Status.IsProblem() {
		b.Status.Show(b.Commands.Label(c))
	}
	b.Cursor.Reveal()
}

// otherWaysToSave returns the commands that are offered when saving has failed.
func otherWaysToSave(commands *command.Table) []ui.Item {
	var items []ui.Item
	for _, name := range [...]string{"save_as", "save_copy"} {
		if commands.Has(name) {
			c := commands.Get(name)
			items = append(items, ui.Item{Label: commands.Label(c), Do: c.Do})
		}
	}
	return items
}

func nextMode(k *tools.Kit) {
	k.Studio.Display.NextMode()
	k.Status.Say("mode", "mode", k.Studio.Display.ModeName())
}

// openHelp shows the help that the editors share, and then the paragraphs under the keys own.
func openHelp(k *tools.Kit, own []string) {
	const width = 76
	text := k.Studio.Text("help.shared")
	for _, key := range own {
		text += "\n\n" + k.Studio.Text(key)
	}
	k.Dialogs.Open(&dialog.Page{Title: k.Studio.Text("do.help"), Lines: i18n.Wrap(text, width)})
}
