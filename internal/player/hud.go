package player

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/controls/binding"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/layers"
)

// hud draws the head-up display that the pack declares. It also fills the counters into the
// pack's strings, for everything else that a run shows.
type hud struct {
	run *run

	// Strings are made again only when the language or a counter that they name has changed.
	catalog       *i18n.Catalog
	pack          *compiled.Pack
	counterNames  []string
	counterValues []int64
	texts         map[string]string // by catalogue key
	keyNames      []string          // of each action's first key

	shown []sim.Figure // the sprites last drawn

	// These are kept only to reuse their memory.
	pairs []string
	moves []sim.Move
	rows  []sim.Row
	line  []span
}

// span is a stretch of a line in one colour.
type span struct {
	text  string
	color grid.Color
}

// invalidate has every string made again before it is next used.
func (h *hud) invalidate() { h.catalog = nil }

// refresh forgets the strings that may be out of date.
func (h *hud) refresh() {
	w := h.run.world
	if h.catalog != h.run.player.catalog || h.pack != w.Pack() {
		h.reset()
	}
	if slices.Equal(w.CounterValues(), h.counterValues) {
		return
	}
	for i, value := range w.CounterValues() {
		if value != h.counterValues[i] {
			name := h.counterNames[i]
			h.counterValues[i] = value
			maps.DeleteFunc(h.texts, func(key, _ string) bool { return strings.Contains(h.catalog.Text(key), name) })
		}
	}
}

// reset starts afresh, with the run's present language, rules and keys.
func (h *hud) reset() {
	h.catalog = h.run.player.catalog
	h.pack = h.run.world.Pack()
	h.counterNames = h.pack.Counters()
	h.counterValues = make([]int64, len(h.counterNames))
	h.texts = map[string]string{}
	h.keyNames = nil
	for _, action := range h.run.player.bindings {
		h.keyNames = append(h.keyNames, binding.FirstLabel(h.catalog, action))
	}
}

// text returns a catalogue string with the counters filled in.
func (h *hud) text(key string) string {
	h.refresh()
	text, isMade := h.texts[key]
	if !isMade {
		text = h.catalog.Format(key, h.counterPairs()...)
		h.texts[key] = text
	}
	return text
}

// phrase is text for a string that may have plural forms.
func (h *hud) phrase(p sim.Phrase) string {
	if p.Count < 0 {
		return h.text(p.Key)
	}
	h.refresh()
	return h.catalog.Plural(p.Key, p.Count, h.counterPairs()...)
}

// counterPairs returns each counter's name and then its value. They are valid until the next call.
func (h *hud) counterPairs() []string {
	h.pairs = h.pairs[:0]
	for i, name := range h.counterNames {
		h.pairs = append(h.pairs, name, strconv.FormatInt(h.counterValues[i], 10))
	}
	return h.pairs
}

func (h *hud) draw(g grid.Grid) {
	h.refresh()
	w := h.run.world
	h.shown = h.shown[:0]
	for item := range w.HUD() {
		h.line = h.line[:0]
		switch item.Kind {
		case compiled.HUDText:
			h.add(h.text(item.Key), item.Color)
		case compiled.HUDSprite, compiled.HUDBar:
			h.drawSprites(g, item, w.Ticks())
		case compiled.HUDMoves:
			h.addMoves(item.Color)
		case compiled.HUDList:
			h.addList(item.Key, item.Color)
		}
		h.drawLine(g, item.At)
	}
}

// add puts text on the end of the line that is being built.
func (h *hud) add(text string, color grid.Color) {
	h.line = append(h.line, span{text: text, color: color})
}

// separate parts the next entry of the line from any before it.
func (h *hud) separate() {
	if len(h.line) > 0 {
		h.add("  ", uikit.Faint)
	}
}

// addMoves adds what the hero can do at present, each with its key.
func (h *hud) addMoves(color grid.Color) {
	h.moves = h.run.world.Moves(h.moves[:0])
	slices.SortFunc(h.moves, func(a, b sim.Move) int { return int(a.Action) - int(b.Action) })
	for _, move := range h.moves {
		h.separate()
		h.add("[", uikit.Faint)
		h.add(h.keyNames[move.Action], uikit.Accent)
		h.add("] ", uikit.Faint)
		h.add(h.text(move.Key), color)
	}
}

// addList adds the items that the hero has of one of the pack's lists.
func (h *hud) addList(list string, color grid.Color) {
	h.rows = h.run.world.Items(list, h.rows[:0])
	for _, row := range h.rows {
		h.separate()
		h.add(h.text(row.Key), color)
		if row.Count > 1 {
			h.add(" x", uikit.Faint)
			h.add(strconv.Itoa(row.Count), color)
		}
	}
}

// drawLine draws the line, with a space at each end to part it from the scenery.
func (h *hud) drawLine(g grid.Grid, at grid.Point) {
	if len(h.line) == 0 {
		return
	}
	width := 0
	for _, s := range h.line {
		width += grid.TextWidth(s.text)
	}
	at = topLeft(at, grid.Pt(width, 1), g.Size())
	for _, x := range [...]int{at.X - 1, at.X + width} {
		if g.At(x, at.Y).Glyph == 0 {
			g.Print(x, at.Y, " ", grid.White, grid.None)
		}
	}
	for _, s := range h.line {
		at.X = g.Print(at.X, at.Y, s.text, s.color, grid.None)
	}
}

// drawSprites draws one sprite, or a bar: a row of one sprite, "full" up to the value and then "empty".
func (h *hud) drawSprites(g grid.Grid, item sim.HUDItem, ticks int) {
	isBar := item.Kind == compiled.HUDBar
	size := item.Sprite.Size
	count := 1
	anim := item.Anim
	if isBar {
		count = item.Max
		anim = "full"
	}
	at := topLeft(item.At, grid.Pt(count*size.X, size.Y), g.Size())
	for i := range count {
		if isBar && i >= item.Value {
			anim = "empty"
			if item.Sprite.Anim(anim) == nil {
				return
			}
		}
		x := at.X + i*size.X
		pose := item.Sprite.Pose(anim, ticks)
		g.Draw(x, at.Y, pose.Frame.Art)
		spot := layers.Spot{At: grid.At(x, at.Y)}
		h.shown = append(h.shown, sim.Figure{Layer: paint.ScreenLayer(g.Size()), Spot: spot, Pose: pose})
	}
}

// topLeft returns the top-left cell of an item. A negative column or row in at counts from the far edge.
func topLeft(at, size, view grid.Point) grid.Point {
	if at.X < 0 {
		at.X += view.X + 1 - size.X
	}
	if at.Y < 0 {
		at.Y += view.Y + 1 - size.Y
	}
	return at
}
