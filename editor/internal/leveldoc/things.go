package leveldoc

import (
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// Thing is a statement that stands somewhere in the level, or a layer's. Its Entry is valid
// until the next edit.
type Thing struct {
	draft.Draft
	Entry int
	Layer int // the layer that it is on, or Ground for a thing that is not scenery
}

// OnLayer reports whether things of a kind belong to a layer.
func OnLayer(kind string) bool { return level.Table.Rule(kind).Is(level.OnLayer) }

// ActionBreak parts the lines of an action in a Thing's one value.
const ActionBreak = " | "

func (d *Doc) addThing(i int, e *entry) {
	thing := Thing{Entry: i, Layer: Ground}
	if e.Rule.Is(level.OnLayer) {
		thing.Layer = len(d.layers) - 1
	}
	var action []string
	for _, line := range slices.Concat([]string{e.Get(draft.Action)}, e.below) {
		line = strings.TrimSpace(line)
		if line != "" {
			action = append(action, line)
		}
	}
	thing.Draft = e.With(draft.Action, strings.Join(action, ActionBreak))
	d.things = append(d.things, thing)
}

// Things returns the things in the file's order. They must not be changed.
func (d *Doc) Things() []Thing { return d.things }

// entryFor returns the entry of a statement, whose action may have several lines.
func entryFor(above []string, s draft.Draft) *entry {
	action := strings.Split(s.Get(draft.Action), ActionBreak)
	if len(action) == 1 {
		return newEntry(above, s.String())
	}
	line := s.OpeningBlock()
	indent, _, _ := strings.Cut(line, s.Kind)
	for i := range action {
		action[i] = indent + "  " + action[i]
	}
	return newEntry(above, line, action...)
}

// withLine returns the entry with another statement over the same rows or lines of action.
func (e *entry) withLine(s draft.Draft) *entry {
	line := s.String()
	takesAction := e.node.Field(draft.Action) != nil
	if takesAction && len(e.below) > 0 && s.Get(draft.Action) == "" {
		line = s.OpeningBlock()
	}
	return newEntry(e.above, line, e.below...)
}

// Add adds a thing after the others of its kind, or in front on its layer.
func (d *Doc) Add(s draft.Draft, layer int) {
	at := d.after(s.Kind)
	if OnLayer(s.Kind) {
		at = d.pieceSlot(layer)
	}
	d.insert(at, entryFor(nil, s))
}

// Set replaces the statement of a thing or a layer.
func (d *Doc) Set(t Thing, s draft.Draft) {
	if t.Entry == noEntry { // the default layer gets a statement, above all that is on it
		top := slices.Min(append([]int{d.end()}, d.layers[0].pieces...))
		d.insert(top, entryFor(nil, s))
		return
	}
	if s.String() == t.String() {
		return
	}
	old := d.entries[t.Entry]
	if s.Get(draft.Action) != t.Get(draft.Action) {
		d.replace(t.Entry, entryFor(old.above, s))
		return
	}
	// The action is the same, so its lines stay as they are written.
	d.replace(t.Entry, old.withLine(s.With(draft.Action, old.Get(draft.Action))))
}

// Shift moves everything in the level, each sheet by as much as by gives for it.
func (d *Doc) Shift(by func(sheet int) grid.Point) {
	layerOf := map[int]int{} // by entry
	for number, l := range d.layers {
		for _, i := range l.pieces {
			layerOf[i] = number
		}
	}
	entries := slices.Clone(d.entries)
	for i, e := range entries {
		sheet, onLayer := layerOf[i]
		if !onLayer {
			sheet = Ground
		}
		step := by(sheet)
		if e.Get("at") != "" && step != (grid.Point{}) {
			entries[i] = e.withLine(e.Moved(step))
		}
	}
	d.edit(entries)
}

// Delete removes things.
func (d *Doc) Delete(things ...Thing) {
	var indexes []int
	for _, t := range things {
		indexes = append(indexes, t.Entry)
	}
	if indexes != nil {
		d.remove(indexes...)
	}
}

// Unique returns s under a name that nothing in the level has: its own, or that with a number.
func (d *Doc) Unique(s draft.Draft) draft.Draft {
	name := s.Get("name")
	stem := strings.TrimRight(name, "0123456789")
	hasName := func(t Thing) bool {
		return strings.EqualFold(t.Get("name"), name) || t.Kind == level.Start && name == level.Start
	}
	for n := 2; name != "" && slices.ContainsFunc(d.things, hasName); n++ {
		name = stem + strconv.Itoa(n)
	}
	return s.With("name", name)
}
