package levelview

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/editor/internal/lookup"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/ui"
)

// adder lists what can be put in the level at the cursor.
type adder struct {
	commonParts
	things    *things
	levelName string

	lastChosen int // the item that the list starts on
}

func (a *adder) AddMark() {
	s := a.bench.Studio
	layer := a.sheets.artLayer()
	onLayer := a.bench.Cursor.At().Sub(a.camera.slide(layer))
	add := func(line draft.Draft) error {
		err := a.things.put(line, layer)
		if err != nil {
			return err
		}
		a.bench.Selection.Clear()
		a.bench.Status.Say("added")
		return nil
	}

	var items []ui.Item
	heading := func(label string) { items = append(items, ui.Item{Label: label}) }
	offer := func(label, value string, do func()) {
		index := len(items)
		choose := func() {
			a.lastChosen = index
			do()
		}
		items = append(items, ui.Item{Label: label, Value: value, Do: choose})
	}
	// An actor or a stamp needs no form.
	offerAsItIs := func(name string, line draft.Draft) {
		offer(name, line.Kind, func() { a.bench.Status.Report(add(line)) })
	}

	heading(s.Text("things"))
	for _, fresh := range a.drafts(onLayer) {
		form := dialog.StatementForm{Draft: a.doc.Unique(fresh), Accept: add}
		offer(fresh.Kind, s.TextOr("kind."+fresh.Kind, fresh.Rule.Help), func() { a.bench.Dialogs.AskStatement(form) })
	}
	heading(s.Text("actors"))
	for _, name := range lookup.Actors(s.Pack()) {
		offerAsItIs(name, draft.New("actor", "actor", name, "at", dialog.Feet(a.camera.spot())))
	}
	heading(s.Text("stamps", "layer", a.sheets.name(layer)))
	for _, name := range lookup.Sprites(s.Pack()) {
		// It stands on the cursor's row, as an actor would.
		size := s.Pack().Compiled.Sprite(name).Size
		corner := onLayer.Sub(grid.Pt(size.X/2, size.Y-1))
		offerAsItIs(name, draft.New("stamp", "sprite", name, "at", dialog.Corner(corner)))
	}

	list := dialog.NewGallery(s, s.Text("do.add"), items)
	list.Selected = min(a.lastChosen, len(items)-1)
	a.bench.Dialogs.Open(list)
}

// drafts returns a new statement of each kind that has a form, at the cursor. Those that belong to
// a layer go at the cell onLayer. Those with an area take the selection, if there is one.
func (a *adder) drafts(onLayer grid.Point) []draft.Draft {
	b, at := a.bench, a.camera.spot()
	area := grid.Area(at.X-2, at.Y-3, 4, 4) // about the size of a door, standing on the cursor's row
	if !b.Selection.Empty() {
		area = b.Selection.Rect().Add(at.Sub(b.Cursor.At()))
	}
	covering := func(kind string) draft.Draft {
		corner, size := dialog.Corner(area.Min), gridkit.FormatSize(area.Size())
		return draft.New(kind, "name", kind+"1", "at", corner, "size", size)
	}
	sprite := lookup.First(lookup.Sprites(b.Studio.Pack()))
	mesh := lookup.First(lookup.Meshes(b.Studio.Pack()))
	drafts := []draft.Draft{
		draft.New("light", "at", dialog.Middle(at), "colour", "ffc070", "radius", "24"),
		draft.New("emit", "at", dialog.Corner(onLayer), "what", sprite,
			"every", "300ms", "speed", "0 -4", "spread", "3 1", "life", "1s"),
		covering("door").With("to", a.anotherLevel()),
		covering("checkpoint"),
		covering("console"),
		covering("trigger").With(draft.Action, "SHAKE 20"),
		covering("water"),
		draft.New(startKind, "at", dialog.Feet(at)),
		draft.New("place", "name", "place1", "at", dialog.Feet(at)),
		draft.New("mesh", "mesh", mesh, "at", dialog.Corner(onLayer),
			"width", "24", "colour", "80c0ff", "spin", "20 0 0"),
	}
	// Any other kind in the level's table starts with just its place. Actors and stamps have lists of their own.
	for _, kind := range level.Table.WordsOf(level.Thing) {
		isOffered := slices.ContainsFunc(drafts, func(d draft.Draft) bool { return d.Kind == kind })
		if !isOffered && kind != "actor" && kind != "stamp" {
			drafts = append(drafts, covering(kind))
		}
	}
	return drafts
}

// anotherLevel returns a level for a new door to lead to. It is this one if there is no other.
func (a *adder) anotherLevel() string {
	for _, name := range a.bench.Studio.Pack().Compiled.Levels() {
		if name != a.levelName {
			return name
		}
	}
	return a.levelName
}
