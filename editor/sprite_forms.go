package editor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/statement"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/sprites"
)

// This file has the sprite editor's lists and forms.

// readWords reads a row of a form as the words of a statement would be.
func readWords(text string, read func(*syntax.OldStatement)) error {
	scanner := syntax.NewPlainScanner("", "value "+text)
	st := scanner.Next()
	st.Word("")
	read(st)
	st.End()
	return scanner.Err()
}

func sizeWord(size grid.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

func readSpriteSize(text string) (size grid.Point, err error) {
	err = readWords(text, func(st *syntax.OldStatement) { size = st.Size(grid.Pt(sprites.MaxSide, sprites.MaxSide)) })
	return size, err
}

// sideRows returns the two rows that say where the work stays when its size changes.
func (e *Editor) sideRows() []ui.Row {
	rows := []ui.Row{
		ui.ChoiceRow(e.text("field.across"), 0, e.text("side.left"), e.text("side.middle"), e.text("side.right")),
		ui.ChoiceRow(e.text("field.down"), 0, e.text("side.top"), e.text("side.middle"), e.text("side.bottom")),
	}
	rows[0].Help, rows[1].Help = e.text("about.keep"), e.text("about.keep")
	return rows
}

// keptAt returns how far those rows move the work when it grows by so much.
func keptAt(sides []ui.Row, growth grid.Point) grid.Point {
	return grid.Pt(growth.X*sides[0].Index()/2, growth.Y*sides[1].Index()/2)
}

func (ed *spriteEditor) askResize() {
	old := ed.doc.Sprite.Size
	ed.ask(ed.text("do.resize"), append([]ui.Row{ui.TextRow(ed.text("field.size"), sizeWord(old), "WxH")}, ed.sideRows()...), func(rows []ui.Row) error {
		size, err := readSpriteSize(rows[0].Value())
		if err != nil {
			return err
		}
		ed.centred, ed.unsized = grid.Rect{}, false
		return ed.doc.Resize(size, keptAt(rows[1:], size.Sub(old)))
	})
}

func (ed *spriteEditor) trim() {
	if by, err := ed.doc.Trim(); ed.report(err) {
		ed.centred, ed.unsized, ed.selection = grid.Rect{}, false, grid.Rect{}
		ed.moveTo(ed.cursor.Add(by))
	}
}

func (ed *spriteEditor) askTiming() {
	frame := ed.doc.Pose().Frame
	move := ui.TextRow("move", art.FormatVec(frame.Move), "DX DY")
	move.Help = ed.text("about.move")
	ed.ask(ed.text("do.timing"), []ui.Row{
		ui.TextRow(ed.text("field.duration"), art.FormatDuration(frame.Duration), "400ms, 1.5s, 6t"),
		ui.SwitchRow(ed.text("field.every_frame"), false),
		move,
	}, func(rows []ui.Row) error {
		var set sprites.Frame
		length := rows[0].Value()
		if _, err := strconv.Atoi(length); err == nil {
			length += "ms"
		}
		if err := readWords(length+" "+rows[2].Value(), func(st *syntax.OldStatement) {
			if set.Duration = st.Duration("a frame's length"); st.More() {
				set.Move = st.Vec("a move")
			}
		}); err != nil {
			return err
		}
		return ed.doc.SetTiming(set.Duration, set.Move, rows[1].Index() == 1)
	})
}

// commandItems returns commands as rows of a list.
func (b *bench) commandItems(names ...string) (items []ui.Item) {
	for _, name := range names {
		items = append(items, ui.Item{Label: "+ " + b.text("do."+name), Value: b.command(name).key.String(), Do: b.runs(name)})
	}
	return items
}

func (ed *spriteEditor) openAnims() {
	var items []ui.Item
	for i, anim := range ed.doc.Sprite.Anims {
		items = append(items, ui.Item{Label: anim.Name, Value: strconv.Itoa(len(anim.Frames)), Do: func() {
			ed.doc.Go(spritedoc.Place{Anim: i})
			ed.ticks = 0
		}})
	}
	list := ed.finder(ed.text("do.animations"), append(items, ed.commandItems("new_anim", "edit_anim", "delete_anim")...))
	list.Selected = ed.doc.Anim
	ed.open(list)
}

func (ed *spriteEditor) askNewAnim() {
	ed.ask(ed.text("do.new_anim"), []ui.Row{ui.TextRow(ed.text("field.name"), "", ""), ui.SwitchRow(ed.text("field.copy_all"), false)},
		func(rows []ui.Row) error { return ed.doc.AddAnim(rows[0].Value(), rows[1].Index() == 1) })
}

func (ed *spriteEditor) askAnim() {
	anim := ed.doc.Pose().Anim
	ed.ask(ed.text("do.edit_anim"), []ui.Row{ui.TextRow(ed.text("field.name"), anim.Name, ""), ui.SwitchRow(ed.text("field.once"), anim.Once)},
		func(rows []ui.Row) error { return ed.doc.SetAnim(rows[0].Value(), rows[1].Index() == 1) })
}

func (ed *spriteEditor) openSheets() {
	var items []ui.Item
	count := ed.doc.SheetCount()
	for sheet := count - 1; sheet >= 0; sheet-- {
		items = append(items, ui.Item{Label: ed.sheetName(sheet), Value: check(!ed.hidden[ed.sheetName(sheet)]), Do: func() { ed.doc.Sheet = sheet }})
	}
	list := ed.finder(ed.text("do.layers"), append(items, ed.commandItems("new_layer", "hide_layer", "raise_layer", "lower_layer", "merge_layers", "new_variant", "delete_layer")...))
	list.Selected = count - 1 - ed.doc.Sheet
	ed.open(list)
}

func (ed *spriteEditor) askNewLayer() {
	ed.ask(ed.text("do.new_layer"), []ui.Row{ui.TextRow(ed.text("field.name"), "layer"+strconv.Itoa(ed.doc.LayerCount()+1), "")},
		func(rows []ui.Row) error { return ed.doc.AddLayer(rows[0].Value()) })
}

func variantWords(v sprites.Variant) string {
	axis := "x"
	if v.Vertical {
		axis = "y"
	}
	return fmt.Sprintf("sub %s %d/%d", axis, v.Part+1, v.Parts)
}

func (ed *spriteEditor) askVariant() {
	var variants []sprites.Variant
	var names []string
	for _, vertical := range []bool{true, false} {
		for _, parts := range []int{3, 2} {
			for part := range parts {
				v := sprites.Variant{Vertical: vertical, Part: part, Parts: parts}
				variants, names = append(variants, v), append(names, variantWords(v))
			}
		}
	}
	ed.ask(ed.text("do.new_variant"), []ui.Row{ui.ChoiceRow(ed.text("field.part"), 0, names...)},
		func(rows []ui.Row) error { return ed.doc.AddVariant(variants[rows[0].Index()]) })
}

// signs holds the character that shows each kind of statement that has no picture.
var signs = map[string]rune{
	"anchor": '^', "box": 'B', "point": '+', "light": '*', "emit": '%', "part": 'P', "start": 'S', "place": 'P',
	"door": 'D', "checkpoint": 'C', "trigger": 'T', "console": '$', "water": 'W', "actor": 'A',
}

func (ed *spriteEditor) rigMarks() (marks []mark) {
	for _, item := range ed.doc.Items() {
		s := statement.Parse(item.Line)
		at, size := s.Vec("at"), s.Extent("size")
		if s.Kind == "part" && ed.work != nil {
			if part := ed.work.Pack().Game.Sprite(s.Get("sprite")); part != nil {
				size = grid.At(part.Size.X, part.Size.Y)
			}
		} else if s.Kind != "box" && s.Kind != "part" {
			size = grid.Vec{X: 1, Y: 1} // the least there is
		}
		marks = append(marks, mark{
			area: sim.Box{Min: at, Max: at.Add(size)}.Cells(), sign: signs[s.Kind], label: item.Line + "  (" + ed.scopeName(item.Scope) + ")",
			move:   func(by grid.Point) error { return ed.doc.SetItem(item, s.Moved(by).String()) },
			edit:   func() { ed.askItem(item, s) },
			remove: func() error { return ed.doc.SetItem(item, "") },
		})
	}
	return marks
}

func (ed *spriteEditor) scopeName(scope spritedoc.Scope) string {
	return ed.text("scope." + [...]string{"frame", "anim", "sprite"}[scope])
}

func (ed *spriteEditor) askItem(item spritedoc.Item, s statement.Statement) {
	var buttons []ui.Item
	if item.Index >= 0 && item.Line != "" {
		buttons = append(buttons, ed.answer("delete", func() { ed.report(ed.doc.SetItem(item, "")) }))
		if s.Kind == "part" {
			buttons = append(buttons, ed.answer("to_front", func() { ed.report(ed.doc.RaiseItem(item)) }))
		}
	}
	ed.askStatement(s, []string{statement.Guard}, func(s statement.Statement) error {
		err := ed.doc.SetItem(item, s.String())
		if err == nil {
			ed.useTool("things")
			ed.selection = grid.Rect{}
		}
		return err
	}, buttons...)
}

// newItems returns the rows that add to the rig, at the cursor or round the selection.
func (ed *spriteEditor) newItems() []ui.Item {
	box := grid.Area(ed.cursor.X, ed.cursor.Y, 1, 1)
	if !ed.selection.Empty() {
		box = ed.selection
	}
	middle, corner := fmt.Sprintf("%g %g", float64(ed.cursor.X)+0.5, float64(ed.cursor.Y)+0.5), fmt.Sprint(box.Min.X, box.Min.Y)
	sprite := slices.Concat(ed.choices("SPRITE", statement.Statement{}), []string{"name"})[0]
	var items []ui.Item
	for scope := spritedoc.InSprite; scope >= spritedoc.InFrame; scope-- {
		items = append(items, ui.Item{Label: ed.text("add_to", "scope", ed.scopeName(scope))})
		for _, line := range []string{
			"box hit " + corner + " " + sizeWord(box.Size()), "point hand " + middle, "light " + middle + " " + ed.pen.FG.String() + " 12",
			"emit " + middle + " " + sprite + " every 500ms speed 0 -4", "part " + sprite + " " + corner,
		} {
			kind, _, _ := strings.Cut(line, " ")
			const last = 1 << 30
			items = append(items, ui.Item{Label: kind, Value: ed.text("kind." + kind), Do: func() {
				ed.askItem(spritedoc.Item{Scope: scope, Index: last}, statement.Parse(line))
			}})
		}
	}
	return items
}

func (ed *spriteEditor) addMark() { ed.open(ed.finder(ed.text("do.rig"), ed.newItems())) }

func (ed *spriteEditor) openRig() {
	var items []ui.Item
	for _, m := range ed.marks() {
		items = append(items, ui.Item{Label: m.label, Do: m.edit})
	}
	ed.open(ed.finder(ed.text("do.rig"), append(items, ed.newItems()...)))
}
