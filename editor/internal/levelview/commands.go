package levelview

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/input"
)

// commands returns what the level editor adds to the workbench's commands, or has in place of them.
func commands(ed *LevelEditor) []command.Command {
	const file, edit, draw = command.File, command.Edit, command.Draw
	const level, layers, view = command.Level, command.Layers, command.View
	action, ctrl, alt, plain := command.Action, command.Ctrl, command.Alt, command.Plain
	rare := command.Rare

	// on turns a function of the editor into a command.
	on := func(do func(*LevelEditor)) func() { return func() { do(ed) } }
	// either does one thing while the tiles are drawn on, and another while a layer is.
	either := func(onTiles, onLayer func(*LevelEditor)) func() {
		return func() {
			if ed.sheets.onGround() {
				onTiles(ed)
			} else {
				onLayer(ed)
			}
		}
	}
	toggleHidden := func() { ed.Status.Show(ed.sheets.toggleHidden(ed.sheets.current())) }
	toggleLocked := func() { ed.Status.Show(ed.sheets.toggleLocked(ed.sheets.current())) }
	chooseInk := func(ed *LevelEditor) { tools.ChooseInk(ed.Kit, false) }
	chooseGlyph := func(ed *LevelEditor) { tools.ChooseGlyph(ed.Kit) }

	all := []command.Command{
		action(file, "open_level", ctrl('o'), on(listLevels)),
		action(file, "new_level", rare('n'), on(askNewLevel)),
		action(file, "save_copy", rare('s'), on(askSaveCopy)),
		action(file, "edit_sprite", plain(input.KeyF2), on(editSprite)),

		action(edit, "mirror", ctrl('f'), on(mirror)),
		action(edit, "flip", alt('v'), on(flip)),
		action(edit, "turn_right", alt('/'), func() { turn(ed, 1) }),
		action(edit, "turn_left", rare('/'), func() { turn(ed, -1) }),
		action(edit, "break_stamp", rare('b'), on(breakStamps)),
		command.Switch(edit, "every_sheet", rare('e'), &ed.carrier.everySheet),

		action(draw, "ink", ctrl('k'), either(listMaterials, chooseInk)),
		action(draw, "glyph", ctrl('g'), either(listShapes, chooseGlyph)),

		action(level, "trial", plain(input.KeyF4), on(startTrial)),
		action(level, "add", ctrl('n'), ed.Work.Things.AddMark),
		action(level, "properties", ctrl('r'), on(openProperties)),
		action(level, "find", ctrl('d'), on(listThings)),
		action(level, "map", ctrl('e'), on(openOverview)),
		action(level, "settings", ctrl('u'), on(askSettings)),

		action(layers, "tiles", ctrl('t'), on(toggleGround)),
		action(layers, "layers", ctrl('l'), on(listLayers)),
		action(layers, "nearer_layer", plain(input.KeyPageUp), func() { stepSheet(ed, -1) }),
		action(layers, "further_layer", plain(input.KeyPageDown), func() { stepSheet(ed, 1) }),
		action(layers, "seek_layer", alt('j'), ed.easel.seekLayer),
		action(layers, "new_layer", rare('l'), on(askNewLayer)),
		action(layers, "edit_layer", plain(input.KeyF7), either(askSettings, askLayer)),
		action(layers, "hide_layer", rare('h'), toggleHidden),
		action(layers, "lock_layer", rare('k'), toggleLocked),
		action(layers, "delete_layer", rare('x'), on(deleteLayer)),
		command.Switch(layers, "solo", alt('a'), &ed.sheets.solo),

		command.Switch(view, "show_tiles", plain(input.KeyF3), &ed.guides.showsTiles),
		command.Switch(view, "marks", rare('m'), &ed.guides.showsMarks),
		command.Switch(view, "light", alt('u'), &ed.scenery.lit),
	}
	if ed.Studio.Pack().Go { // only the game's own code could play the level
		return slices.DeleteFunc(all, func(c command.Command) bool { return c.Name == "trial" })
	}
	return all
}
