package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/statement"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui"
)

// This file places, moves and copies what stands in a level.

// measure returns the cells that each thing takes on its own layer, and whether it has a picture.
func (ed *levelEditor) measure() func(leveldoc.Thing) (area grid.Rect, visible bool) {
	bodies := map[grid.Vec]*sim.Actor{}
	for a := range ed.world.Actors() {
		bodies[a.Pos] = a
	}
	return func(t leveldoc.Thing) (grid.Rect, bool) {
		at := t.Vec("at")
		corner := grid.Pt(at.X.Floor(), at.Y.Floor())
		area := grid.Rect{Max: t.Extent("size").Cell()}.Add(corner)
		switch t.Kind {
		case "stamp":
			if sprite := ed.world.Game().Sprite(t.Get("sprite")); sprite != nil {
				times := t.Extent("times").Cell()
				return grid.Area(corner.X, corner.Y, sprite.Size.X*times.X, sprite.Size.Y*times.Y), true
			}
		case "mesh":
			width := t.With("at", t.Get("width")+" 0").Vec("at").X.Ceil()
			return grid.Area(corner.X, corner.Y, width, max(width/2, 1)), true
		case "actor":
			if a := bodies[at]; a != nil {
				return ed.world.Body(a).Cells(), ed.world.Figure(a).Pose.Sprite != nil
			}
			fallthrough
		case "start", "place":
			return grid.Area(corner.X, at.Y.Ceil()-1, 1, 1), false
		}
		return area, t.Kind == "water"
	}
}

// isFree reports whether a sheet and what is on it can be changed.
func (ed *levelEditor) isFree(sheet int) bool {
	return ed.stateOf(sheet) == ""
}

// reachable yields the things that can be changed now, each with its cells on the active sheet:
// those on no layer, and those on free layers that move with the active one.
func (ed *levelEditor) reachable(yield func(t leveldoc.Thing, area grid.Rect, visible bool)) {
	measure, origin := ed.measure(), ed.origin()
	for _, t := range ed.doc.Things() {
		if t.Layer == leveldoc.Ground || ed.isFree(t.Layer) && ed.shows(t.Layer) && ed.movesWithActive(t.Layer) {
			area, visible := measure(t)
			yield(t, area.Add(ed.originOf(t.Layer).Sub(origin)), visible)
		}
	}
}

func (ed *levelEditor) movesWithActive(sheet int) bool {
	onPlayfield := func(sheet int) bool { return sheet == leveldoc.Ground || ed.doc.OnPlayfield(sheet) }
	return sheet == ed.active || onPlayfield(sheet) && onPlayfield(ed.active)
}

func (ed *levelEditor) marks() []mark {
	ed.build()
	if key := (marksKey{ed.origin().Add(ed.camera), fmt.Sprint(ed.hidden, ed.locked, ed.solo)}); ed.things == nil || key != ed.marked {
		ed.things, ed.marked = []mark{}, key
		ed.reachable(func(t leveldoc.Thing, area grid.Rect, visible bool) {
			m := mark{area: area, label: strings.TrimSpace(t.String()), edit: func() { ed.askThing(t) },
				move:   func(by grid.Point) error { return ed.checked(func() { ed.doc.Set(t, t.Moved(by)) }) },
				remove: func() error { return ed.checked(func() { ed.doc.Delete(t) }) },
			}
			if !visible {
				m.sign = signs[t.Kind]
			}
			ed.things = append(ed.things, m)
		})
	}
	return ed.things
}

// marksKey is what the marks depend on beside the text.
type marksKey struct {
	slide grid.Point // of the active sheet against the level
	fixed string     // the hidden and locked layers
}

// lift takes, with the active sheet's cells, those of the free sheets that move with it and
// the things that are wholly inside the area, but for the start, which a level cannot lose.
func (ed *levelEditor) lift(area grid.Rect) *cargo {
	if ed.oneSheet {
		return nil
	}
	inside := func() (things []leveldoc.Thing) {
		ed.reachable(func(t leveldoc.Thing, cells grid.Rect, _ bool) {
			if cells.In(area) && ed.movesWithActive(t.Layer) && t.Kind != "start" {
				things = append(things, t)
			}
		})
		return things
	}
	things, cells, from := inside(), map[int]grid.Grid{}, ed.active
	sheets := slices.DeleteFunc(ed.sheets(), func(sheet int) bool {
		return sheet == ed.active || !ed.isFree(sheet) || ed.solo || !ed.movesWithActive(sheet)
	})
	for _, sheet := range sheets {
		cells[sheet] = canvas.Copy(ed.doc.Sheet(sheet), area)
	}
	each := func(patch func(sheet int) canvas.Patch) (err error) {
		for _, sheet := range sheets {
			if sheet < ed.doc.LayerCount() {
				err = errors.Join(err, ed.doc.Sheet(sheet).Apply(patch(sheet)))
			}
		}
		return err
	}
	return &cargo{
		fits: func() bool { return ed.active == from },
		remove: func() error {
			ed.doc.Delete(inside()...)
			return each(func(sheet int) canvas.Patch { return canvas.Erase(ed.doc.Sheet(sheet), area) })
		},
		drop: func(by grid.Point) error {
			for _, t := range things {
				ed.doc.Add(ed.doc.Unique(t.Moved(by)), min(t.Layer, ed.doc.LayerCount()-1))
			}
			return each(func(sheet int) canvas.Patch { return canvas.Patch{}.Stamp(cells[sheet], area.Min.Add(by)) })
		},
	}
}

// thingAt returns the thing whose mark is at the cursor, and its cells.
func (ed *levelEditor) thingAt() (found leveldoc.Thing, cells grid.Rect, ok bool) {
	m, ok := ed.markAt()
	ed.reachable(func(t leveldoc.Thing, area grid.Rect, _ bool) {
		if area == m.area && strings.TrimSpace(t.String()) == m.label {
			found = t
		}
	})
	return found, m.area, ok
}

// implied is the thing at the cursor. It can be put down on any layer.
func (ed *levelEditor) implied() (clip, bool) {
	t, area, ok := ed.thingAt()
	if !ok {
		ed.say("select_first")
		return clip{}, false
	} else if area.Dx()*area.Dy() > canvas.MaxPatch {
		return clip{}, ed.report(ed.errTooMany())
	}
	slide, taken := ed.originOf(t.Layer).Sub(ed.origin()), 0
	return clip{cells: grid.New(area.Dx(), area.Dy()), from: area.Min, grip: ed.cursor.Sub(area.Min), owner: ed, cargo: &cargo{
		fits: func() bool { return true },
		remove: func() error {
			if t.Kind != "start" {
				ed.doc.Delete(t)
			}
			taken = ed.doc.Version()
			return nil
		},
		drop: func(by grid.Point) error {
			layer := t.Layer
			if moved := taken == ed.doc.Version() && taken != 0; layer != leveldoc.Ground && !moved {
				layer = ed.artLayer()
			}
			return ed.put(ed.doc.Unique(t.Moved(by.Add(slide).Sub(ed.originOf(layer).Sub(ed.origin())))), layer)
		},
	}}, true
}

// put adds a thing, on a layer if it is of a kind that has one. A start takes the place of the level's.
func (ed *levelEditor) put(s statement.Statement, layer int) error {
	if i := slices.IndexFunc(ed.doc.Things(), func(t leveldoc.Thing) bool { return t.Kind == "start" }); i >= 0 && s.Kind == "start" {
		return ed.checked(func() { ed.doc.Set(ed.doc.Things()[i], s) })
	} else if leveldoc.OnLayer(s.Kind) && !ed.isFree(layer) {
		return errors.New(ed.sheetName(layer) + ": " + ed.stateOf(layer))
	}
	return ed.checked(func() { ed.doc.Add(s, layer) })
}

// artLayer returns the active layer, or the one that was before the tiles.
func (ed *levelEditor) artLayer() int {
	if ed.active == leveldoc.Ground {
		return min(ed.lastLayer, ed.doc.LayerCount()-1)
	}
	return ed.active
}

// turn mirrors or flips the selection. With none, it can turn the stamp or the actor at the cursor round.
func (ed *levelEditor) turn(change func(canvas.Surface, grid.Rect) canvas.Patch, sideways bool) {
	if !ed.selection.Empty() {
		ed.transform(change)
		return
	}
	t, _, _ := ed.thingAt()
	option := map[string]string{"stamp": "mirror", "actor": "left"}[t.Kind]
	if option == "" || !sideways {
		ed.say("select_first")
		return
	}
	value := statement.On
	if t.Get(option) != "" {
		value = ""
	}
	ed.report(ed.checked(func() { ed.doc.Set(t, t.With(option, value)) }))
}

func (ed *levelEditor) askThing(t leveldoc.Thing) {
	ed.askStatement(t.Statement, nil, func(s statement.Statement) error { return ed.checked(func() { ed.doc.Set(t, s) }) },
		ed.answer("delete", func() { ed.report(ed.checked(func() { ed.doc.Delete(t) })) }),
		ed.answer("to_front", func() { ed.report(ed.checked(func() { ed.doc.Delete(t); ed.doc.Add(t.Statement, t.Layer) })) }))
}

func (ed *levelEditor) openProperties() {
	if m, ok := ed.seekMark(); ok {
		m.edit()
	} else {
		ed.say("nothing_here")
	}
}

func (ed *levelEditor) openThings() {
	var items []ui.Item
	measure := ed.measure()
	for _, t := range ed.doc.Things() {
		items = append(items, ui.Item{Label: strings.TrimSpace(t.String()), Do: func() {
			area, _ := measure(t)
			if t.Layer != leveldoc.Ground || !ed.movesWithActive(t.Layer) {
				ed.activate(t.Layer)
			}
			if ed.useTool("things"); ed.movesWithActive(leveldoc.Ground) {
				ed.look(area.Min)
			}
			ed.place(area.Min)
		}})
	}
	ed.open(ed.finder(ed.text("do.find"), items))
}

// addMark lists what can be put at the cursor. An area takes the selection, if there is one.
func (ed *levelEditor) addMark() {
	at, layer := ed.spot(), ed.artLayer()
	onLayer := ed.cursor.Add(ed.origin()).Sub(ed.originOf(layer))
	area := grid.Area(at.X-2, at.Y-3, 4, 4)
	if !ed.selection.Empty() {
		area = ed.selection.Add(at.Sub(ed.cursor))
	}
	feet, box := fmt.Sprintf("%g %d", float64(at.X)+0.5, at.Y+1), fmt.Sprint(area.Min.X, " ", area.Min.Y, " ", sizeWord(area.Size()))
	first := func(words string) string {
		return slices.Concat(ed.choices(words, statement.Statement{}), []string{"name"})[0]
	}
	add := func(s statement.Statement) error {
		err := ed.put(s, layer)
		if err == nil {
			ed.selection = grid.Rect{}
			ed.say("added")
		}
		return err
	}

	items := []ui.Item{{Label: ed.text("things")}}
	for _, line := range []string{
		fmt.Sprintf("light %g %g ffc070 24", float64(at.X)+0.5, float64(at.Y)+0.5),
		fmt.Sprintf("emit %d %d %s every 300ms speed 0 -4 spread 3 1 life 1s", onLayer.X, onLayer.Y, first("SPRITE")),
		"door door1 " + box + " to " + cmp.Or(slices.Concat(slices.DeleteFunc(ed.work.Pack().Game.Levels(), func(l string) bool { return l == ed.name }), []string{ed.name})...),
		"checkpoint checkpoint1 " + box, "console console1 " + box, "trigger trigger1 " + box + ": SHAKE 20", "water " + box,
		"start " + feet, "place place1 " + feet, fmt.Sprintf("mesh %s %d %d 24 80c0ff spin 20 0 0", first("MESH"), onLayer.X, onLayer.Y),
	} {
		s := ed.doc.Unique(statement.Parse(line))
		items = append(items, ui.Item{Label: s.Kind, Value: ed.text("kind." + s.Kind), Do: func() { ed.askStatement(s, nil, add) }})
	}
	items = append(items, ui.Item{Label: ed.text("actors")})
	for _, name := range ed.choices("ACTOR", statement.Statement{}) {
		items = append(items, ui.Item{Label: name, Value: "actor", Do: func() { ed.report(add(statement.Parse("actor " + name + " " + feet))) }})
	}
	items = append(items, ui.Item{Label: ed.text("stamps", "layer", ed.sheetName(layer))})
	for _, name := range ed.choices("SPRITE", statement.Statement{}) {
		// It stands on the cursor's row, as an actor would.
		size := ed.work.Pack().Game.Sprite(name).Size
		line := fmt.Sprintf("stamp %s %d %d", name, onLayer.X-size.X/2, onLayer.Y+1-size.Y)
		items = append(items, ui.Item{Label: name, Value: "stamp", Do: func() { ed.report(add(statement.Parse(line))) }})
	}
	list := ed.gallery(ed.text("do.add"), items)
	for i, item := range items {
		if item.Do != nil {
			items[i].Do = func() { ed.lastAdded = i; item.Do() }
		}
	}
	list.Selected = min(ed.lastAdded, len(items)-1)
	ed.open(list)
}
