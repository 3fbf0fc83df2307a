package editor

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/inspector"
	"github.com/halfcell/halfcell/internal/level"
	"github.com/halfcell/halfcell/internal/leveldoc"
	"github.com/halfcell/halfcell/internal/source"
	"github.com/halfcell/halfcell/internal/statement"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/play"
)

// This file has the level editor's lists and forms, and its ways to other screens.

func (ed *levelEditor) askSettings() {
	hints := map[string]string{"size": "WxH", "title": "KEY", "music": "SONG", "ambient": "RRGGBB", "backdrop": "RRGGBB", "gravity": "1"}
	var rows []ui.Row
	for _, name := range leveldoc.Settings() {
		rows = append(rows, ui.TextRow(name, ed.doc.Setting(name), hints[name], ed.choices(hints[name], statement.Statement{})...))
	}
	ed.ask(ed.text("do.settings"), rows, func(rows []ui.Row) error {
		return ed.checked(func() {
			for i, name := range leveldoc.Settings() {
				ed.doc.SetSetting(name, rows[i].Value())
			}
		})
	})
}

func (ed *levelEditor) askLayer() {
	layer := ed.doc.Layer(ed.active)
	ed.askStatement(layer.Statement, nil, func(s statement.Statement) error { return ed.checked(func() { ed.doc.Set(layer, s) }) })
}

func (ed *levelEditor) askNewLayer() {
	line := "layer layer" + strconv.Itoa(ed.doc.LayerCount()+1) + " depth -2 parallax 0.5"
	ed.askStatement(statement.Parse(line), nil, func(s statement.Statement) error {
		err := ed.checked(func() { ed.doc.AddLayer(s) })
		if err == nil {
			ed.activate(ed.doc.LayerCount() - 1)
		}
		return err
	})
}

// flags returns a character each for whether a sheet is hidden and locked.
func (ed *levelEditor) flags(sheet int) (hidden, locked string) {
	hidden, locked = "o", "-"
	if ed.hidden[ed.sheetName(sheet)] {
		hidden = "x"
	}
	if ed.locked[ed.sheetName(sheet)] {
		locked = "L"
	}
	return hidden, locked
}

func (ed *levelEditor) openLayers() {
	var items []ui.Item
	for _, sheet := range ed.sheets() {
		hidden, locked := ed.flags(sheet)
		items = append(items, ui.Item{Label: ed.sheetName(sheet), Value: hidden + " " + locked, Do: func() { ed.activate(sheet) }})
	}
	list := ed.finder(ed.text("do.layers"), append(items, ed.commandItems("new_layer", "edit_layer", "hide_layer", "lock_layer", "delete_layer")...))
	list.Selected = slices.Index(ed.sheets(), ed.active)
	ed.open(list)
}

func (ed *levelEditor) openShapes() {
	var items []ui.Item
	for shape, name := range level.ShapeNames() {
		key := rune(level.ShapeKeys[shape])
		if key == ' ' {
			key = leveldoc.SpikeKey
		}
		items = append(items, ui.Item{Label: string(key) + " " + name, Value: ed.text("shape." + name), Do: func() { ed.pen.Glyph = key }})
	}
	ed.open(ed.finder(ed.text("tiles"), items))
}

func (ed *levelEditor) openMaterials() {
	var items []ui.Item
	for _, name := range append([]string{""}, ed.declared("material")...) {
		label := name
		if name == "" {
			label = ed.text("no_material")
		}
		items = append(items, ui.Item{Label: label, Do: func() { ed.setInk(ed.doc.Tile(level.Solid, name)) }})
	}
	ed.open(ed.finder(ed.text("materials"), items))
}

func (ed *levelEditor) openLevels() {
	var items []ui.Item
	for _, name := range ed.work.Pack().Game.Levels() {
		items = append(items, ui.Item{Label: name, Do: func() { ed.leave(func() { ed.replace(ed, newLevelEditor(ed.Editor, name)) }) }})
	}
	ed.open(ed.finder(ed.text("do.open_level"), append(items, ed.commandItems("new_level")...)))
}

// askNewLevel starts a level that has a floor, and the hero on it.
func (ed *levelEditor) askNewLevel() {
	rows := []ui.Row{ui.TextRow(ed.text("field.name"), "", ""), ui.TextRow(ed.text("field.size"), "160x25", "WxH")}
	ed.ask(ed.text("do.new_level"), rows, func(rows []ui.Row) error {
		name, size := rows[0].Value(), grid.Point{}
		if err := ed.checkNewName(name, ed.keys("levels", ".level")); err != nil {
			return err
		} else if err := readWords(rows[1].Value(), func(st *source.Statement) { size = st.Size(grid.Pt(level.MaxWidth, level.MaxHeight)) }); err != nil {
			return err
		}
		floor := max(size.Y-4, 1)
		doc := leveldoc.New(fmt.Appendf(nil, "halfcell level 1\nsize %s\nambient b0b8d0\nstart %g %d\n\nlayer ground\n\nfill 0 %d %dx4 solid\n",
			sizeWord(size), float64(min(10, size.X/2))+0.5, floor, floor, size.X))
		line, _ := ed.pen.Type(doc.Sheet(0), grid.Pt(0, floor-1), string(slices.Repeat([]byte{'_'}, size.X)))
		if err := doc.Sheet(0).Apply(line); err != nil {
			return err
		}
		f := ed.packFile("levels/" + name + ".level")
		if _, err := ed.work.Try(f.key, doc.Text()); err != nil {
			return err
		}
		const never = -1
		f.saved = never
		ed.leave(func() { ed.replace(ed, newLevelEditorOf(ed.Editor, name, f, doc.Text())) })
		return nil
	})
}

// editSprite lists the sprites, starting at that of the thing under the cursor.
func (ed *levelEditor) editSprite() {
	open := func(s *spriteEditor) {
		s.light = &spotlight{at: ed.spot(), ambient: ed.world.Ambient(), walls: ed.world.Tiles(),
			lights: slices.Collect(ed.world.Lights(grid.Rect{Max: ed.view}.Add(ed.camera)))}
		ed.push(s)
	}
	create := ui.Item{Label: "+ " + ed.text("do.new_sprite"), Do: func() {
		ed.askNewSprite(func(start func() (screen, error)) {
			if s, err := start(); ed.report(err) {
				ed.push(s)
			}
		})
	}}
	list := ed.finder(ed.text("sprites"), append([]ui.Item{create}, ed.spriteItems(func(name string) { open(ed.openSprite(name)) })...))
	if m, ok := ed.markAt(); ok {
		s := statement.Parse(m.label)
		list.Selected = max(slices.IndexFunc(list.Items, func(item ui.Item) bool { return item.Label == s.Get("sprite")+s.Get("actor") }), 0)
	}
	list.Left = true
	ed.open(list)
}

// trial is the level being played from the cursor.
type trial struct {
	*play.Game
	over bool
}

// play tries the level as it is now, with the hero's feet at the cursor.
func (ed *levelEditor) play() {
	at, doc := ed.spot(), leveldoc.New(ed.doc.Text())
	for tiles := ed.world.Tiles(); at.Y > 0 && tiles.Solid(at.X, at.Y); {
		at.Y--
	}
	doc.Delete(slices.DeleteFunc(slices.Clone(doc.Things()), func(t leveldoc.Thing) bool { return t.Kind != "start" })...)
	doc.Add(statement.Parse(fmt.Sprintf("start %g %d", float64(at.X)+0.5, at.Y+1)), leveldoc.Ground)
	pack, err := ed.work.Try(ed.file.key, doc.Text())
	if !ed.report(err) {
		return
	}
	t := &trial{}
	back := play.Tool{Key: input.KeyF4, Title: "editor.back", OnTitle: true, Open: func(*play.Game) halfcell.Game { t.over = true; return pause{} }}
	t.Game, err = play.New(pack, play.Options{Level: ed.name, Language: ed.catalog.Language().Tag, Home: string(ed.home), NoSaves: true,
		Notice: ed.text("trial"), Tools: []play.Tool{inspector.Tool(), back}})
	if ed.report(err) {
		ed.push(t)
	}
}

func (t *trial) Tick(h *halfcell.Host, in input.State) error {
	if err := t.Game.Tick(h, in); err != nil || !t.over {
		return err
	}
	return halfcell.Quit
}

// pause is a tool that does nothing.
type pause struct{}

func (pause) Tick(*halfcell.Host, input.State) error { return nil }
func (pause) Draw(*halfcell.Scene)                   {}
