package editor

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/statement"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/inspector"
	"github.com/halfcell/halfcell/internal/ui"
)

// This file has the level editor's lists and forms, and its ways to other screens.

func (ed *levelEditor) askSettings() {
	hints := map[string]string{"size": "WxH", "title": "KEY", "music": "SONG", "ambient": "RRGGBB", "backdrop": "RRGGBB", "gravity": "1"}
	var rows []ui.Row
	for _, name := range leveldoc.Settings() {
		row := ui.TextRow(name, ed.doc.Setting(name), hints[name], ed.choices(hints[name], statement.Statement{})...)
		row.Help = ed.text("about." + name)
		rows = append(rows, row)
	}
	// The size comes first.
	ed.ask(ed.text("do.settings"), slices.Insert(rows, 1, ed.sideRows()...), func(rows []ui.Row) error {
		old, at := ed.doc.Size(), ed.spot()
		var shift grid.Point
		err := ed.checked(func() {
			for _, row := range slices.Concat(rows[:1], rows[3:]) {
				ed.doc.SetSetting(row.Label, row.Value())
			}
			if shift = keptAt(rows[1:], ed.doc.Size().Sub(old)); shift != (grid.Point{}) {
				// The camera will be that much further on, and each layer must be where it was in the view.
				ed.doc.Shift(func(sheet int) grid.Point {
					share := ed.plane(sheet).Parallax
					return grid.Pt(grid.Int(shift.X).Mul(share.X).Round(), grid.Int(shift.Y).Mul(share.Y).Round())
				})
			}
		})
		if err == nil && shift != (grid.Point{}) {
			ed.look(at.Add(shift))
		}
		return err
	})
}

// askSaveCopy writes the text to a new file, whatever is wrong with it.
func (ed *levelEditor) askSaveCopy() {
	ed.ask(ed.text("do.save_copy"), []ui.Row{ui.TextRow(ed.text("field.file"), ed.name+"-copy.level", "")}, func(rows []ui.Row) error {
		name := rows[0].Value()
		if _, err := os.Lstat(name); err == nil {
			return errors.New(ed.text("ask.exists", "file", name))
		}
		err := home.WriteFile(name, ed.source())
		if err == nil {
			ed.say("saved", "file", name)
		}
		return err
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

func (ed *levelEditor) openLayers() {
	var items []ui.Item
	for _, sheet := range ed.sheets() {
		about := ed.stateOf(sheet)
		if sheet != leveldoc.Ground {
			about += fmt.Sprintf("  depth %2d  parallax %-4s", ed.plane(sheet).Depth, ed.plane(sheet).Parallax.X.String())
		}
		items = append(items, ui.Item{Label: strings.TrimSpace(ed.sheetName(sheet)), Value: strings.TrimLeft(about, " "), Do: func() { ed.activate(sheet) }})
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

func (ed *levelEditor) askNewLevel() {
	rows := []ui.Row{ui.TextRow(ed.text("field.name"), "", ""), ui.TextRow(ed.text("field.size"), "160x25", "WxH")}
	ed.ask(ed.text("do.new_level"), rows, func(rows []ui.Row) error {
		name, size := rows[0].Value(), grid.Point{}
		if err := ed.checkNewName(name, ed.keys("levels", ".level")); err != nil {
			return err
		} else if err := readWords(rows[1].Value(), func(st *syntax.OldStatement) { size = st.Size(grid.Pt(level.MaxWidth, level.MaxHeight)) }); err != nil {
			return err
		}
		f, text := ed.packFile("levels/"+name+".level"), blankLevel(size)
		if _, err := ed.work.Try(f.key, text); err != nil {
			return err
		}
		f.saved = never
		ed.leave(func() { ed.replace(ed, newLevelEditorOf(ed.Editor, name, f, text)) })
		return nil
	})
}

// blankLevel returns a level that has a floor, and the hero on it.
func blankLevel(size grid.Point) []byte {
	floor := max(size.Y-4, 1)
	doc := leveldoc.New(fmt.Appendf(nil, "halfcell level 1\nsize %s\nambient b0b8d0\nstart %g %d\n\nlayer ground\n\nfill 0 %d %dx%d solid\n",
		sizeWord(size), float64(min(10, size.X/2))+0.5, floor, floor, size.X, max(size.Y-floor, 1)))
	pen := canvas.Pen{Cell: grid.Cell{FG: stockColors[0]}}
	line, _ := pen.Type(doc.Sheet(0), grid.Pt(0, floor-1), strings.Repeat("_", size.X))
	_ = doc.Sheet(0).Apply(line) // only tiles can be refused
	return doc.Text()
}

// editSprite lists the sprites, starting at that of the thing under the cursor.
func (ed *levelEditor) editSprite() {
	open := func(s *spriteEditor) {
		s.light = &spotlight{at: ed.spot(), ambient: ed.world.Ambient(), walls: ed.world.Tiles(),
			lights: slices.Collect(ed.world.Lights(grid.Rect{Max: ed.view}.Add(ed.camera)))}
		s.exitKey = input.KeyF2
		ed.push(s)
	}
	create := ui.Item{Label: "+ " + ed.text("do.new_sprite"), Do: func() {
		ed.askNewSprite(func(start func() (screen, error)) {
			if s, err := start(); ed.report(err) {
				ed.push(s)
			}
		})
	}}
	list := ed.gallery(ed.text("sprites"), append([]ui.Item{create}, ed.spriteItems(func(name string) { open(ed.openSprite(name)) })...))
	if m, ok := ed.markAt(); ok {
		s := statement.Parse(m.label)
		list.Selected = max(slices.IndexFunc(list.Items, func(item ui.Item) bool { return item.Label == s.Get("sprite")+s.Get("actor") }), 0)
	}
	ed.open(list)
}

// trial is the level being played from the cursor.
type trial struct {
	*player.Game
	hint  string // shown at first, and not as a notice, which would outlast the trial
	ticks int
	over  bool
}

// play tries the level as it is now, with the hero's feet at the cursor.
func (ed *levelEditor) play() {
	at, doc := clampTo(ed.spot(), grid.Rect{Max: ed.doc.Size()}), ed.withSolidSlopes()
	for tiles := ed.world.Tiles(); at.Y > 0 && tiles.Solid(at.X, at.Y); {
		at.Y--
	}
	doc.Delete(slices.DeleteFunc(slices.Clone(doc.Things()), func(t leveldoc.Thing) bool { return t.Kind != "start" })...)
	doc.Add(statement.Parse(fmt.Sprintf("start %g %d", float64(at.X)+0.5, at.Y+1)), leveldoc.Ground)
	pack, err := ed.work.Try(ed.file.key, doc.Text())
	if !ed.report(err) {
		return
	}
	t := &trial{hint: ed.text("trial")}
	back := player.Tool{Key: input.KeyF4, Title: "editor.back", OnTitle: true, Open: func(*player.Game) halfcell.Game { t.over = true; return pause{} }}
	t.Game, err = player.New(pack, player.Options{Level: ed.name, Language: ed.catalog.Language().Tag, Home: string(ed.home), NoSaves: true,
		Tools: []player.Tool{inspector.Tool(), back}})
	if ed.report(err) {
		ed.host.CaptureKeys(false) // Ctrl+C quits, and the recovery copy keeps the work
		ed.push(t)
	}
}

func (t *trial) Tick(h *halfcell.Host, in input.State) error {
	if slices.ContainsFunc(in.Events, func(e input.Event) bool { return e.Is('q', input.Ctrl) }) {
		return halfcell.Quit
	}
	t.ticks++
	if err := t.Game.Tick(h, in); err != nil || !t.over {
		return err
	}
	return halfcell.Quit
}

func (t *trial) Draw(s *halfcell.Scene) {
	if t.Game.Draw(s); t.ticks < 5*grid.TickRate {
		ui.Label(s.UI, s.Size().Y-2, t.hint, ui.Accent)
	}
}

// pause is a tool that does nothing.
type pause struct{}

func (pause) Tick(*halfcell.Host, input.State) error { return nil }
func (pause) Draw(*halfcell.Scene)                   {}
