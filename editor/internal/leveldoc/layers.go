package leveldoc

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/layers"
)

// LayerCount returns the number of layers, at least one.
func (d *Doc) LayerCount() int { return len(d.layers) }

// Layer returns a layer's statement.
func (d *Doc) Layer(number int) Thing {
	t := Thing{Entry: d.layers[number].entry, Layer: number}
	if t.Entry == noEntry {
		t.Draft = newEntry(nil, "layer "+level.DefaultLayer).Draft
	} else {
		t.Draft = d.entries[t.Entry].Draft
	}
	return t
}

// OnPlayfield reports whether a layer's positions are those of the level.
func (d *Doc) OnPlayfield(number int) bool {
	i := d.layers[number].entry
	if i == noEntry {
		return true
	}
	plane := level.PlaneOf(d.entries[i].node)
	playfield := layers.Playfield(plane.Depth).As(plane.Role)
	playfield.Light = plane.Light
	return plane == playfield
}

// pieceSlot returns the index at which a new piece goes, in front of a layer's others.
func (d *Doc) pieceSlot(number int) int {
	l := d.layers[number]
	last := slices.Max(append([]int{l.entry}, l.pieces...))
	if last == noEntry {
		return d.end()
	}
	return last + 1
}

// AddLayer adds a layer after the others, and returns its number.
func (d *Doc) AddLayer(s draft.Draft) int {
	blankLine := []string{""}
	d.insert(d.pieceSlot(len(d.layers)-1), newEntry(blankLine, s.String()))
	return len(d.layers) - 1
}

// DeleteLayer removes a layer and all that is on it.
func (d *Doc) DeleteLayer(number int) error {
	if len(d.layers) == 1 {
		return canvas.ErrLast
	}
	l := d.layers[number]
	d.remove(append([]int{l.entry}, l.pieces...)...)
	return nil
}
