package editor

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/canvas"
	"github.com/halfcell/halfcell/internal/ui"
)

// command is something that an editor can do. The keys, the menus and the manual all read
// the tables of them. Its group is a key under editor.group, and its name one under editor.do.
type command struct {
	group, name string
	key         chord
	do          func()
}

// chord is a key with its modifiers. The zero chord is none.
type chord struct {
	key input.Key
	mod input.Mod
}

func ctrl(key input.Key) chord  { return chord{key, input.Ctrl} }
func plain(key input.Key) chord { return chord{key: key} }

func (c chord) String() string {
	if c.key == 0 {
		return ""
	} else if name := c.key.String(); len(name) > 1 {
		return c.mod.String() + name
	}
	return c.mod.String() + strings.ToUpper(c.key.String())
}

// groupOrder is that of the menu bar.
var groupOrder = []string{"file", "edit", "draw", "frames", "level", "layers", "view"}

// setCommands gives the bench its subject's commands and the shared ones.
func (b *bench) setCommands(own []command) {
	none := chord{}
	toggle := func(flag *bool) func() { return func() { *flag = !*flag } }
	shared := []command{
		{"file", "save", ctrl('s'), func() { b.save(func() {}) }},
		{"file", "leave", ctrl('q'), func() { b.leave(func() { b.done = true }) }},
		{"edit", "undo", ctrl('z'), func() { b.travel(b.history().Undo, "nothing_to_undo") }},
		{"edit", "redo", ctrl('y'), func() { b.travel(b.history().Redo, "nothing_to_redo") }},
		{"edit", "select_all", ctrl('a'), func() { b.selection = b.sheet().Bounds() }},
		{"edit", "copy", ctrl('c'), func() { b.copy() }},
		{"edit", "cut", ctrl('x'), b.cut},
		{"edit", "paste", ctrl('v'), b.paste},
		{"edit", "move", ctrl('w'), func() { b.start(b.beginMove()) }},
		{"edit", "erase", plain(input.KeyDelete), b.erase},
		{"edit", "mirror", ctrl('f'), func() { b.transform(canvas.Mirror) }},
		{"edit", "flip", none, func() { b.transform(canvas.Flip) }},
		{"edit", "replace_glyph", none, b.replaceGlyph},
		{"edit", "replace_color", none, b.replaceColor},
		{"draw", "next_tool", plain(input.KeyTab), func() { b.nextTool(1) }},
		{"draw", "previous_tool", chord{input.KeyTab, input.Shift}, func() { b.nextTool(-1) }},
		{"draw", "ink", ctrl('k'), func() { b.openInk(false) }},
		{"draw", "next_ink", plain(input.KeyF6), func() { b.nextInk(1) }},
		{"draw", "previous_ink", plain(input.KeyF5), func() { b.nextInk(-1) }},
		{"draw", "glyph", ctrl('g'), b.openGlyphs},
		{"draw", "pick", ctrl('p'), b.pick},
		{"draw", "opaque_space", plain(input.KeyInsert), b.typeOpaqueSpace},
		{"draw", "glow", none, toggle(&b.pen.Glow)},
		{"draw", "paint_glyphs", none, toggle(&b.pen.NoGlyph)},
		{"draw", "paint_colors", none, toggle(&b.pen.NoColor)},
		{"draw", "paint_backgrounds", none, toggle(&b.pen.NoBackground)},
		{"draw", "own_glyph", none, toggle(&b.ownGlyph)},
		{"view", "mode", plain(input.KeyF8), func() { b.nextMode(); b.say("mode", "mode", b.host.Mode().Name()) }},
		{"view", "panel", none, toggle(&b.hidePanel)},
		{"view", "help", plain(input.KeyF1), b.openHelp},
	}
	// A subject's own command takes the place of the shared one of that name.
	for _, c := range own {
		if i := slices.IndexFunc(shared, func(s command) bool { return s.name == c.name }); i >= 0 {
			shared[i] = c
		} else {
			shared = append(shared, c)
		}
	}
	slices.SortStableFunc(shared, func(a, b command) int { return slices.Index(groupOrder, a.group) - slices.Index(groupOrder, b.group) })
	b.commands = shared
}

func (b *bench) runKey(e input.Event) {
	if i := slices.IndexFunc(b.commands, func(c command) bool { return c.key.key != 0 && e.Is(c.key.key, c.key.mod) }); i >= 0 {
		b.run(b.commands[i].name)
	}
}

// run carries out a command. A stroke that is half made is finished first, and anything else dropped.
func (b *bench) run(name string) {
	if b.gesture != nil && b.tool.dabs && b.gesture.end == nil {
		b.finish()
	}
	b.gesture = nil
	b.commands[slices.IndexFunc(b.commands, func(c command) bool { return c.name == name })].do()
	b.moveTo(b.cursor)
}

func (b *bench) travel(step func() bool, refusal string) {
	if b.selection = (grid.Rect{}); !step() {
		b.say(refusal)
	}
}

// openCommands lists the commands of a group, or all of them and the tools if group is "".
func (b *bench) openCommands(group string) {
	var items []ui.Item
	for i, c := range b.commands {
		if group == "" && (i == 0 || c.group != b.commands[i-1].group) {
			items = append(items, ui.Item{Label: b.text("group." + c.group)})
		}
		if group == "" || group == c.group {
			items = append(items, ui.Item{Label: b.text("do." + c.name), Value: c.key.String(), Do: func() { b.run(c.name) }})
		}
	}
	title := b.text("group." + group)
	if group == "" {
		title, items = b.text("commands"), append(items, ui.Item{Label: b.text("tools")})
		for _, t := range tools() {
			items = append(items, ui.Item{Label: b.text("tool." + t.name), Do: func() { b.useTool(t.name) }})
		}
	}
	b.open(b.finder(title, items))
}
