package levelview

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/ui"
)

// things shows what stands in a level as marks, and changes it.
type things struct {
	commonParts
	easel *easel

	marks  []tools.Mark
	marked marksState // that marks was made for
}

// marksState is all that the marks depend on.
type marksState struct {
	build  int
	sheets sheetsState
	slide  grid.Point // of the ground against the active sheet
}

// placed is a thing and the cells that it takes.
type placed struct {
	leveldoc.Thing
	area       grid.Rect
	hasPicture bool
}

// label returns the thing's statement, as the lists and the status line show it.
func (p placed) label() string { return strings.TrimSpace(p.String()) }

// measured returns every thing, with its cells on its own layer.
func (ts *things) measured() []placed {
	w := ts.build.World()
	actors := map[grid.Vec]*sim.Actor{}
	for a := range w.Actors() {
		actors[a.Pos] = a
	}
	var all []placed
	for _, t := range ts.doc.Things() {
		area, hasPicture := measure(w, actors, t)
		all = append(all, placed{t, area, hasPicture})
	}
	return all
}

// measure returns the cells that a thing takes, and whether the game draws it. The world's
// actors are given by their positions.
func measure(w *sim.World, actors map[grid.Vec]*sim.Actor, t leveldoc.Thing) (area grid.Rect, hasPicture bool) {
	at := t.Vec("at")
	corner := grid.Pt(at.X.Floor(), at.Y.Floor())
	switch t.Kind {
	case "stamp":
		sprite := w.Pack().Sprite(t.Get("sprite"))
		if sprite != nil {
			times := t.Extent("times").Cell()
			return grid.Area(corner.X, corner.Y, sprite.Size.X*times.X, sprite.Size.Y*times.Y), true
		}
	case "mesh":
		width, _ := strconv.Atoi(t.Get("width")) // a wrong one is 0, and the build reports it
		return grid.Area(corner.X, corner.Y, width, max(width/2, 1)), true
	case "actor", "start", "place":
		if a, ok := actors[at]; ok && t.Kind == "actor" {
			return w.Body(a).Cells(), w.Figure(a).Pose.Sprite != nil
		}
		return gridkit.Span(standingCell(at), standingCell(at)), false
	}
	return grid.Rect{Max: t.Extent("size").Cell()}.Add(corner), t.Kind == "water"
}

// reachable returns the things that can be changed, with their cells on the active sheet: those
// that are on no layer, and those on free layers that show and move with the active one.
func (ts *things) reachable() []placed {
	var found []placed
	for _, p := range ts.measured() {
		layer := p.Layer
		if layer == ground || ts.sheets.isFree(layer) && ts.sheets.shows(layer) && ts.sheets.movesWithActive(layer) {
			p.area = p.area.Add(ts.camera.slide(layer))
			found = append(found, p)
		}
	}
	return found
}

func (ts *things) Marks() []tools.Mark {
	ts.build.update()
	state := marksState{ts.build.serial(), ts.sheets.snapshot(), ts.camera.slide(ground)}
	if state != ts.marked {
		ts.marked = state
		ts.marks = nil
		for _, p := range ts.reachable() {
			ts.marks = append(ts.marks, ts.markOf(p))
		}
	}
	return ts.marks
}

func (ts *things) markOf(p placed) tools.Mark {
	m := tools.Mark{
		Area:   p.area,
		Label:  p.label(),
		Move:   func(by grid.Point) error { return ts.set(p.Thing, p.Moved(by)) },
		Edit:   func() { ts.ask(p.Thing) },
		Remove: func() error { return ts.remove(p.Thing) },
	}
	if !p.hasPicture {
		m.Sign = tools.Sign(p.Kind)
	}
	return m
}

// SeekMark also looks on the layer that shows at the cursor, and stays there if it finds a mark.
func (ts *things) SeekMark() (tools.Mark, bool) {
	m, found := ts.bench.MarkAtCursor()
	if found {
		return m, true
	}
	goBack := ts.easel.bookmark()
	ts.easel.seekLayer()
	m, found = ts.bench.MarkAtCursor()
	if !found {
		goBack()
		ts.bench.Status.Clear()
	}
	return m, found
}

// atCursor returns the thing whose mark is at the cursor.
func (ts *things) atCursor() (placed, bool) {
	m, found := ts.bench.MarkAtCursor()
	if !found {
		return placed{}, false
	}
	for _, p := range slices.Backward(ts.reachable()) {
		if p.area == m.Area && p.label() == m.Label {
			return p, true
		}
	}
	return placed{}, false
}

// set replaces the statement of a thing or a layer, unless that would add a problem to the level.
func (ts *things) set(t leveldoc.Thing, line draft.Draft) error {
	return ts.build.checked(func() { ts.doc.Set(t, line) })
}

// remove deletes a thing, unless that would add a problem to the level.
func (ts *things) remove(t leveldoc.Thing) error {
	return ts.build.checked(func() { ts.doc.Delete(t) })
}

// startKind is the kind of the one thing that a level cannot be without.
const startKind = "start"

func isStart(t leveldoc.Thing) bool { return t.Kind == startKind }

// put adds a thing, on a layer if it is of a kind that has one. A start takes the place of the level's.
func (ts *things) put(line draft.Draft, layer int) error {
	start := slices.IndexFunc(ts.doc.Things(), isStart)
	if line.Kind == startKind && start >= 0 {
		return ts.set(ts.doc.Things()[start], line)
	}
	if leveldoc.OnLayer(line.Kind) && !ts.sheets.isFree(layer) {
		return errors.New(ts.sheets.name(layer) + ": " + ts.sheets.state(layer))
	}
	return ts.build.checked(func() { ts.doc.Add(line, layer) })
}

// ask opens a thing's form.
func (ts *things) ask(t leveldoc.Thing) {
	b := ts.bench
	remove := func() { b.Status.Report(ts.remove(t)) }
	bringToFront := func() {
		err := ts.build.checked(func() {
			ts.doc.Delete(t)
			ts.doc.Add(t.Draft, t.Layer)
		})
		b.Status.Report(err)
	}
	b.Dialogs.AskStatement(dialog.StatementForm{
		Draft:  t.Draft,
		Accept: func(edited draft.Draft) error { return ts.set(t, edited) },
		Buttons: []ui.Item{
			dialog.Answer(b.Studio, "delete", remove),
			dialog.Answer(b.Studio, "to_front", bringToFront),
		},
	})
}
