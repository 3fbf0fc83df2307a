package leveldoc

import (
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/statement"
	"github.com/halfcell/halfcell/grid"
)

// Thing is a statement that stands somewhere in the level, or a layer's. Its Entry is valid
// until the next edit.
type Thing struct {
	statement.Statement
	Entry int
	Layer int // the layer of a stamp, a mesh or an emitter, and otherwise Ground
}

// thingKinds holds the first words of the statements that are things.
var thingKinds = [...]string{"actor", "stamp", "light", "emit", "door", "checkpoint", "console", "trigger", "water", "place", "start", "mesh"}

// OnLayer reports whether things of a kind belong to a layer.
func OnLayer(kind string) bool { return kind == "stamp" || kind == "mesh" || kind == "emit" }

// ActionBreak parts the lines of an action in a Thing's one value.
const ActionBreak = " | "

func (d *Doc) addThing(i int, e *entry) {
	if !slices.Contains(thingKinds[:], e.Kind) {
		return
	}
	t := Thing{Statement: e.Statement, Entry: i, Layer: Ground}
	if OnLayer(e.Kind) {
		d.addPiece(i)
		t.Layer = len(d.layers) - 1
	}
	lines := slices.Concat([]string{e.Get(statement.Action)}, e.body)
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	t.Statement = t.With(statement.Action, strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), ActionBreak))
	d.things = append(d.things, t)
}

// Things returns the things in the file's order. They must not be changed.
func (d *Doc) Things() []Thing { return d.things }

// entryFor returns the entry of a statement, whose action may have several lines.
func entryFor(lead []string, s statement.Statement) *entry {
	action := strings.Split(s.Get(statement.Action), ActionBreak)
	if len(action) == 1 {
		return newEntry(lead, s.String())
	}
	line := s.With(statement.Action, "").String() + ":"
	for i := range action {
		action[i] = line[:strings.Index(line, s.Kind)] + "  " + action[i]
	}
	return newEntry(lead, line, action...)
}

// Add adds a thing after the others of its kind, or in front on its layer.
func (d *Doc) Add(s statement.Statement, layer int) {
	at := d.after(s.Kind)
	if OnLayer(s.Kind) {
		at = d.pieceSlot(layer)
	}
	d.edit(func(entries []*entry) []*entry { return slices.Insert(entries, at, entryFor(nil, s)) })
}

// Set replaces the statement of a thing or a layer.
func (d *Doc) Set(t Thing, s statement.Statement) {
	if s.String() == t.String() && t.Entry >= 0 {
		return
	}
	d.edit(func(entries []*entry) []*entry {
		if t.Entry < 0 { // the layer that a file gets without asking
			return slices.Insert(entries, slices.Min(append([]int{len(entries) - 1}, d.layers[0].pieces...)), entryFor(nil, s))
		}
		old := entries[t.Entry]
		entries[t.Entry] = entryFor(old.lead, s)
		if s.Get(statement.Action) == t.Get(statement.Action) {
			entries[t.Entry] = old.headed(s.With(statement.Action, old.Get(statement.Action)))
		}
		return entries
	})
}

// headed returns the entry with another statement over the same rows or lines of action.
func (e *entry) headed(s statement.Statement) *entry {
	line := s.String()
	if isZone(e.Kind) && len(e.body) > 0 && s.Get(statement.Action) == "" {
		line += ":"
	}
	return newEntry(e.lead, line, e.body...)
}

// Shift moves everything in the level, each sheet by as much as by gives for it.
func (d *Doc) Shift(by func(sheet int) grid.Point) {
	sheetOf := map[int]int{}
	for number, l := range d.layers {
		for _, i := range l.pieces {
			sheetOf[i] = number
		}
	}
	d.edit(func(entries []*entry) []*entry {
		for i, e := range entries {
			sheet, onLayer := sheetOf[i]
			if !onLayer {
				sheet = Ground
			}
			step := by(sheet)
			if e.Get("at") != "" && step != (grid.Point{}) {
				entries[i] = e.headed(e.Moved(step))
			}
		}
		return entries
	})
}

// Delete removes things.
func (d *Doc) Delete(things ...Thing) {
	var drop []int
	for _, t := range things {
		drop = append(drop, t.Entry)
	}
	if drop != nil {
		d.edit(func(entries []*entry) []*entry { return without(entries, drop...) })
	}
}

// Unique returns s under a name that nothing in the level has: its own, or that with a number.
func (d *Doc) Unique(s statement.Statement) statement.Statement {
	name := s.Get("name")
	stem := strings.TrimRight(name, "0123456789")
	isTaken := func(t Thing) bool {
		return strings.EqualFold(t.Get("name"), name) || t.Kind == "start" && name == t.Kind
	}
	for n := 2; name != "" && slices.ContainsFunc(d.things, isTaken); n++ {
		name = stem + strconv.Itoa(n)
	}
	return s.With("name", name)
}

// LayerCount returns the number of layers, at least one.
func (d *Doc) LayerCount() int { return len(d.layers) }

// Layer returns a layer's statement.
func (d *Doc) Layer(number int) Thing {
	t := Thing{Entry: d.layers[number].entry, Layer: number}
	if t.Entry < 0 {
		t.Statement = statement.Parse("layer playfield")
	} else {
		t.Statement = d.entries[t.Entry].Statement
	}
	return t
}

// OnPlayfield reports whether a layer's positions are those of the level.
func (d *Doc) OnPlayfield(number int) bool {
	l := d.Layer(number)
	return strings.Trim(l.Get("parallax"), "1 ") == "" && strings.Trim(l.Get("offset")+l.Get("drift")+l.Get("repeat"), "0 ") == ""
}

// AddLayer adds a layer after the others, and returns its number.
func (d *Doc) AddLayer(s statement.Statement) int {
	at := d.pieceSlot(len(d.layers) - 1)
	d.edit(func(entries []*entry) []*entry { return slices.Insert(entries, at, newEntry([]string{""}, s.String())) })
	return len(d.layers) - 1
}

// DeleteLayer removes a layer and all that is on it.
func (d *Doc) DeleteLayer(number int) error {
	if len(d.layers) == 1 {
		return canvas.ErrLast
	}
	l := d.layers[number]
	d.edit(func(entries []*entry) []*entry { return without(entries, append([]int{l.entry}, l.pieces...)...) })
	return nil
}
