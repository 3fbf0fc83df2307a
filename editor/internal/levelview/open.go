package levelview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/lookup"
	"github.com/halfcell/halfcell/editor/internal/spriteview"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/ui"
)

// Open returns the editor for one of the pack's levels.
func Open(desk workbench.Desk, name string) *LevelEditor {
	return OpenKey(desk, name, lookup.LevelFiles(desk.Studio().Pack())[name])
}

// OpenKey returns the editor for the level with a key in the pack's Files. If there is no such
// file, it starts as a blank level.
func OpenKey(desk workbench.Desk, name, key string) *LevelEditor {
	s := desk.Studio()
	file, exists := s.Pack().Files[key]
	if !exists {
		file.Data = blankLevel(grid.Pt(80, 25))
	}
	return newEditor(desk, name, files.PackTarget(s.Work, key), file.Data)
}

// blankLevel returns the text of a level that has a floor, and the hero on it.
func blankLevel(size grid.Point) []byte {
	const floorRows, heroColumn = 4, 10
	floor := max(size.Y-floorRows, 1)
	hero := grid.Pt(min(heroColumn, size.X/2), floor-1)
	floorCorner := dialog.Corner(grid.Pt(0, floor))
	floorSize := gridkit.FormatSize(grid.Pt(size.X, max(size.Y-floor, 1)))
	text := fmt.Appendf(nil, "halfcell %s %d\n%s\n%s\n%s\n\n%s\n\n%s\n", level.Table.Kind, level.Table.Version,
		draft.New("size", "size", gridkit.FormatSize(size)),
		draft.New("ambient", "colour", "b0b8d0"),
		draft.New(startKind, "at", dialog.Feet(hero)),
		draft.New("layer", "name", "ground"),
		draft.New("fill", "at", floorCorner, "size", floorSize, "shape", level.ShapeNames()[level.Solid]))
	doc := leveldoc.New(text)
	pen := canvas.Pen{Cell: grid.Cell{FG: canvas.DefaultColor}}
	surface, _ := pen.Type(doc.Sheet(0), grid.Pt(0, floor-1), strings.Repeat("_", size.X))
	_ = doc.Sheet(0).Apply(surface) // only tiles can be refused
	return doc.Text()
}

// listLevels lists the pack's levels, and leaves the editor for the chosen one.
func listLevels(ed *LevelEditor) {
	var items []ui.Item
	for _, name := range syntax.Names(lookup.LevelFiles(ed.Studio.Pack())) {
		open := func() { ed.Desk.Replace(ed, Open(ed.Desk, name)) }
		items = append(items, ui.Item{Label: name, Do: func() { ed.File.Leave(open) }})
	}
	items = append(items, ed.Commands.Items("new_level")...)
	ed.Dialogs.Open(dialog.NewList(ed.Studio, ed.Studio.Text("do.open_level"), items))
}

// askNewLevel asks for a name and a size, and leaves the editor for a blank level.
func askNewLevel(ed *LevelEditor) {
	s := ed.Studio
	rows := []popup.Row{dialog.NameRow(s, ""), dialog.Remembered("level_size", dialog.SizeRow(s, grid.Pt(160, 25)))}
	ed.Dialogs.Ask(s.Text("do.new_level"), rows, func(rows []popup.Row) error {
		name := rows[0].Value()
		err := files.CheckNewName(s, name, lookup.LevelFiles(s.Pack()))
		if err != nil {
			return err
		}
		size, err := dialog.ReadSize(rows[1].Value(), level.Table)
		if err != nil {
			return err
		}
		target := files.PackTarget(s.Work, "levels/"+name+".level")
		text := blankLevel(size)
		_, err = s.Work.Try(target.Key, text)
		if err != nil {
			return err
		}
		ed.File.Leave(func() {
			next := newEditor(ed.Desk, name, target, text)
			next.File.MarkNew()
			ed.Desk.Replace(ed, next)
		})
		return nil
	})
}

// askSaveCopy writes the text to a new file, whatever is wrong with it.
func askSaveCopy(ed *LevelEditor) {
	s := ed.Studio
	rows := []popup.Row{popup.TextRow(s.Text("field.file"), ed.name+"-copy.level", "")}
	ed.Dialogs.Ask(s.Text("do.save_copy"), rows, func(rows []popup.Row) error {
		name := rows[0].Value()
		taken, _ := s.Home.Store.Exists(name) // if that cannot be told, writing says why
		if taken {
			return s.Problem("ask.exists", "file", name)
		}
		err := store.WriteFile(s.Home.Store, name, ed.doc.Text())
		if err != nil {
			return err
		}
		ed.Status.Say("saved", "file", name)
		return nil
	})
}

// editSprite lists the sprites, starting at that of the thing under the cursor. The chosen one
// opens over the level editor, in the light that there is at the cursor.
func editSprite(ed *LevelEditor) {
	s := ed.Studio
	open := func(name string) {
		w := ed.World()
		sprite := spriteview.OpenSprite(ed.Desk, name)
		sprite.ExitKey = input.KeyF2
		sprite.Light(spriteview.Spotlight{
			At:      ed.camera.spot(),
			Ambient: w.Ambient(),
			Walls:   w.Tiles(),
			Lights:  slices.Collect(w.Lights(ed.camera.seen())),
		})
		ed.Desk.Push(sprite)
	}
	create := func(size grid.Point, target *files.Target) { ed.Desk.Push(spriteview.OpenBlank(ed.Desk, size, target)) }
	items := []ui.Item{{Label: "+ " + s.Text("do.new_sprite"), Do: func() { spriteview.AskNew(ed.Bench, create) }}}
	items = append(items, dialog.SpriteItems(s.Pack(), open)...)
	list := dialog.NewGallery(s, s.Text("sprites"), items)
	thing, found := ed.things.atCursor()
	if found {
		name := cmp.Or(thing.Get("sprite"), thing.Get("actor"))
		list.Selected = max(slices.IndexFunc(items, func(item ui.Item) bool { return item.Label == name }), 0)
	}
	ed.Dialogs.Open(list)
}
