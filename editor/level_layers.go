package editor

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
)

// This file chooses, hides and locks a level's layers, and finds what they show at the cursor.

// sheets returns the ground and then the layers, nearest first.
func (ed *levelEditor) sheets() []int {
	var order []int
	for i := ed.doc.LayerCount() - 1; i >= 0; i-- {
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int { return ed.plane(b).Depth - ed.plane(a).Depth })
	return append([]int{leveldoc.Ground}, order...)
}

// activate makes a sheet the one that is drawn on, with the cursor where it is on the screen.
func (ed *levelEditor) activate(sheet int) {
	if (sheet == leveldoc.Ground) != (ed.active == leveldoc.Ground) {
		if ed.pen, ed.other = ed.other, ed.pen; sheet == leveldoc.Ground {
			ed.artStyle, ed.style = ed.style, canvas.Plain
		} else {
			ed.style = ed.artStyle
		}
	}
	if ed.active != leveldoc.Ground {
		ed.lastLayer = ed.active
	}
	before := ed.origin()
	ed.active, ed.gesture, ed.things = sheet, nil, nil
	shift := before.Sub(ed.origin())
	ed.selection = ed.selection.Add(shift)
	ed.place(ed.cursor.Add(shift))
}

func (ed *levelEditor) stepSheet(step int) {
	order := ed.sheets()
	ed.activate(order[(slices.Index(order, ed.active)+step+len(order))%len(order)])
}

func (ed *levelEditor) toggleGround() {
	if ed.active == leveldoc.Ground {
		ed.activate(ed.artLayer())
	} else {
		ed.activate(leveldoc.Ground)
	}
}

func (ed *levelEditor) deleteLayer() {
	if ed.active == leveldoc.Ground {
		ed.say("tiles_stay")
	} else if !ed.isFree(ed.active) {
		ed.report(errors.New(ed.refuses(0)))
	} else if name := ed.sheetName(ed.active); ed.report(ed.checked(func() { ed.report(ed.doc.DeleteLayer(ed.active)) })) && ed.message == "" {
		ed.say("layer_deleted", "layer", name)
	}
}

// flag hides or locks a sheet, or ends that, and says how it now is.
func (ed *levelEditor) flag(set map[string]bool, sheet int) {
	flip(set, ed.sheetName(sheet))
	ed.message, ed.alarm = strings.TrimSpace(ed.sheetName(sheet))+": "+cmp.Or(ed.stateOf(sheet), ed.text("state.free")), false
}

// stateOf says whether a sheet is hidden or locked, or is "".
func (ed *levelEditor) stateOf(sheet int) string {
	var words []string
	if ed.hidden[ed.sheetName(sheet)] {
		words = append(words, ed.text("state.hidden"))
	}
	if ed.locked[ed.sheetName(sheet)] {
		words = append(words, ed.text("state.locked"))
	}
	return strings.Join(words, ", ")
}

func flip(set map[string]bool, name string) { set[name] = !set[name] }

// nearest returns the nearest glyph that a layer, a stamp or an actor shows at the cursor, and
// the layer that it is on. That of an actor, or of none, is the active sheet.
func (ed *levelEditor) nearest() (found grid.Cell, layer int) {
	at, depth := ed.cursor.Add(ed.origin()), math.MinInt
	layer = ed.active
	consider := func(c grid.Cell, plane layers.Layer, sheet int) {
		if c.Glyph > ' ' && plane.Depth >= depth {
			found, depth, layer = c, plane.Depth, sheet
		}
	}
	sheets := map[layers.Layer]int{}
	for sheet := range ed.doc.LayerCount() {
		if ed.shows(sheet) {
			sheets[ed.plane(sheet)] = sheet
			consider(ed.doc.Sheet(sheet).At(at.Sub(ed.originOf(sheet))), ed.plane(sheet), sheet)
		}
	}
	ed.picture()
	for _, s := range ed.sights {
		sheet, isStamp := sheets[s.Layer]
		if !isStamp {
			sheet = ed.active
		}
		consider(s.cell(at), s.Layer, sheet)
	}
	return found, layer
}

// sample returns the active sheet's cell, or else the nearest that shows there.
func (ed *levelEditor) sample() grid.Cell {
	found := ed.sheet().At(ed.cursor)
	if found.Glyph == 0 && ed.active != leveldoc.Ground {
		found, _ = ed.nearest()
	}
	return found
}

func (ed *levelEditor) seekLayer() {
	if found, layer := ed.nearest(); found.Glyph != 0 {
		ed.activate(layer)
		ed.say("on_layer", "layer", strings.TrimSpace(ed.sheetName(layer)))
	}
}

// seekMark looks on the layer that shows at the cursor too, and stays there if it finds one.
func (ed *levelEditor) seekMark() (mark, bool) {
	m, ok := ed.markAt()
	if !ok {
		back := ed.bookmark()
		ed.seekLayer()
		if m, ok = ed.markAt(); !ok {
			back()
			ed.message = ""
		}
	}
	return m, ok
}

// shows reports whether a layer is drawn.
func (ed *levelEditor) shows(layer int) bool {
	return !ed.hidden[ed.sheetName(layer)] && (!ed.solo || layer == ed.active)
}
