package editor

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui"
)

// command is something that an editor can do. The keys, the menus and the manual all read
// the tables of them. Its group is a key under editor.group, and its name one under editor.do.
type command struct {
	group, name string
	key         chord
	do          func()
	on          func() bool // the state of a switch, or nil
}

func act(group, name string, key chord, do func()) command {
	return command{group: group, name: name, key: key, do: do}
}

// toggle returns a switch, which is on while *flag has the value when.
func toggle(group, name string, key chord, flag *bool, when bool) command {
	return command{group, name, key, func() { *flag = !*flag }, func() bool { return *flag == when }}
}

// chord is a key with its modifiers. The zero chord is none.
type chord struct {
	key input.Key
	mod input.Mod
}

func ctrl(key input.Key) chord  { return chord{key, input.Ctrl} }
func alt(key input.Key) chord   { return chord{key, input.Alt} }
func plain(key input.Key) chord { return chord{key: key} }

func (c chord) String() string {
	if c.key == 0 {
		return ""
	} else if name := c.key.String(); len(name) > 1 {
		return c.mod.String() + name
	}
	return c.mod.String() + strings.ToUpper(c.key.String())
}

// groupOrder is that of the menu bar. The tools have the panel in place of a menu.
var groupOrder = []string{"file", "edit", "draw", "frames", "level", "layers", "view", toolGroup}

const toolGroup = "tools"

// setCommands gives the bench its subject's commands and the shared ones.
func (b *bench) setCommands(own ...command) {
	none := chord{}
	shared := []command{
		act("file", "save", ctrl('s'), func() { b.save(func() {}) }),
		act("file", "leave", ctrl('q'), func() { b.leave(func() { b.done = true }) }),
		act("edit", "undo", ctrl('z'), b.undo),
		act("edit", "redo", ctrl('y'), b.redo),
		act("edit", "select_all", ctrl('a'), func() { b.selection = b.sheet().Bounds() }),
		act("edit", "copy", ctrl('c'), func() { b.copy() }),
		act("edit", "cut", ctrl('x'), b.cut),
		act("edit", "paste", ctrl('v'), b.paste),
		act("edit", "move", ctrl('w'), func() { b.start(b.beginMove()) }),
		act("edit", "erase", plain(input.KeyDelete), b.erase),
		act("edit", "mirror", ctrl('f'), func() { b.transform(canvas.Mirror) }),
		act("edit", "flip", alt('v'), func() { b.transform(canvas.Flip) }),
		act("edit", "dye", alt('p'), b.dye),
		act("edit", "replace_glyph", none, b.replaceGlyph),
		act("edit", "replace_color", none, b.replaceColor),
		act("draw", "next_tool", plain(input.KeyTab), func() { b.nextTool(1) }),
		act("draw", "previous_tool", chord{input.KeyTab, input.Shift}, func() { b.nextTool(-1) }),
		act("draw", "ink", ctrl('k'), func() { b.openInk(false) }),
		act("draw", "next_ink", plain(input.KeyF6), func() { b.nextInk(1) }),
		act("draw", "previous_ink", plain(input.KeyF5), func() { b.nextInk(-1) }),
		act("draw", "glyph", ctrl('g'), b.openGlyphs),
		act("draw", "repeat_glyph", alt('z'), func() { b.typeKey(input.Press(input.Key(b.pen.Glyph), 0)) }),
		act("draw", "pick", ctrl('p'), b.pick),
		act("draw", "opaque_space", plain(input.KeyInsert), b.typeOpaqueSpace),
		act("draw", "style", alt('d'), b.nextStyle),
		toggle("draw", "glow", alt('g'), &b.pen.Glow, true),
		toggle("draw", "paint_glyphs", alt('1'), &b.pen.NoGlyph, false),
		toggle("draw", "paint_colors", alt('2'), &b.pen.NoColor, false),
		toggle("draw", "paint_backgrounds", alt('3'), &b.pen.NoBackground, false),
		act("view", "mode", plain(input.KeyF8), func() { b.nextMode(); b.say("mode", "mode", b.host.Mode().Name()) }),
		toggle("view", "panel", alt('w'), &b.hidePanel, false),
		act("view", "help", plain(input.KeyF1), b.openHelp),
	}
	for _, t := range tools() {
		shared = append(shared, act(toolGroup, "use_"+t.name, alt(t.key), func() { b.useTool(t.name) }))
	}
	// A subject's own command takes the place of the shared one of that name.
	for _, c := range own {
		if i := slices.IndexFunc(shared, func(s command) bool { return s.name == c.name }); i >= 0 {
			shared[i] = c
		} else {
			shared = append(shared, c)
		}
	}
	rank := func(c command) int {
		if c.name == "leave" || c.name == "help" { // the last of their menus
			return 2*slices.Index(groupOrder, c.group) + 1
		}
		return 2 * slices.Index(groupOrder, c.group)
	}
	slices.SortStableFunc(shared, func(a, b command) int { return rank(a) - rank(b) })
	b.commands = shared
}

// command returns the command of a name. It has no group if this editor lacks it.
func (b *bench) command(name string) command {
	if i := slices.IndexFunc(b.commands, func(c command) bool { return c.name == name }); i >= 0 {
		return b.commands[i]
	}
	return command{}
}

// label returns what menus call a command, with its state if it is a switch.
func (b *bench) label(c command) string {
	switch {
	case c.group == toolGroup:
		return b.text("tool." + strings.TrimPrefix(c.name, "use_"))
	case c.on != nil:
		return b.text("do."+c.name) + " " + check(c.on())
	}
	return b.text("do." + c.name)
}

func (b *bench) runKey(e input.Event) {
	if i := slices.IndexFunc(b.commands, func(c command) bool { return c.key.key != 0 && e.Is(c.key.key, c.key.mod) }); i >= 0 {
		b.run(b.commands[i].name)
	}
}

// run carries out a command. A stroke that is half made, or what floats, is put down first.
// Any other gesture is dropped, and that is all that undoing does to one.
func (b *bench) run(name string) {
	c, g := b.command(name), b.gesture
	switch {
	case g == nil:
	case name == "undo":
		c.do = func() {}
	case name == "style" && g.end == nil:
		c.do()
		g.move(g, b.cursor)
		return
	case g.floats || b.tool.dabs && g.end == nil:
		b.finish()
	}
	b.gesture = nil
	if c.do(); c.on != nil {
		b.message, b.alarm = b.label(c), false
	}
	b.moveTo(b.cursor)
}

func (b *bench) undo() {
	b.selection = grid.Rect{}
	if t, known := b.trail[b.history().Version()]; !b.history().Undo() {
		b.say("nothing_to_undo")
	} else if known {
		t.before()
	}
}

func (b *bench) redo() {
	if b.selection = (grid.Rect{}); !b.history().Redo() {
		b.say("nothing_to_redo")
	} else if t, known := b.trail[b.history().Version()]; known {
		t.after()
	}
}

func (b *bench) item(c command) ui.Item {
	return ui.Item{Label: b.label(c), Value: c.key.String(), Do: b.runs(c.name)}
}

// openCommands lists every command.
func (b *bench) openCommands() {
	var items []ui.Item
	for i, c := range b.commands {
		if i == 0 || c.group != b.commands[i-1].group {
			items = append(items, ui.Item{Label: b.text("group." + c.group)})
		}
		items = append(items, b.item(c))
	}
	b.open(b.finder(b.text("commands"), items))
}

// menuTitle is a word of the menu bar.
type menuTitle struct {
	group, label string
	area         grid.Rect
}

func (b *bench) menuBar() (titles []menuTitle) {
	x := 0
	for i, c := range b.commands {
		if c.group != toolGroup && (i == 0 || c.group != b.commands[i-1].group) {
			label := " " + b.text("group."+c.group) + " "
			titles, x = append(titles, menuTitle{c.group, label, grid.Area(x, 0, ui.Width(label), 1)}), x+ui.Width(label)
		}
	}
	return titles
}

// dropdown is the commands of one group, under its title in the menu bar.
type dropdown struct {
	*ui.Finder
	bench *bench
	index int // in the bar
}

func (b *bench) dropdown(index int) *dropdown {
	title := b.menuBar()[index]
	var items []ui.Item
	for _, c := range b.commands {
		if c.group == title.group {
			items = append(items, b.item(c))
		}
	}
	list := b.finder("", items)
	list.Corner = title.area.Min.Add(grid.Pt(0, 1))
	return &dropdown{list, b, index}
}

func (d *dropdown) Handle(e input.Event, view grid.Point) (closed bool) {
	bar := d.bench.menuBar()
	switch under := slices.IndexFunc(bar, func(t menuTitle) bool { return e.At.In(t.area) }); {
	case e.Is(input.KeyLeft, 0), e.Is(input.KeyRight, 0):
		*d = *d.bench.dropdown((d.index + arrows[e.Base].X + len(bar)) % len(bar))
	case (e.Kind == input.MouseDown || e.Kind == input.MouseMove) && under >= 0 && under != d.index:
		*d = *d.bench.dropdown(under)
	default:
		return d.Finder.Handle(e, view)
	}
	return false
}

func (d *dropdown) Draw(g grid.Grid) {
	title := d.bench.menuBar()[d.index]
	g.Print(title.area.Min.X, 0, title.label, ui.Paper, ui.Accent)
	d.Finder.Draw(g)
}
