package player

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/layers"
)

// hud draws the head-up display that the pack declares.
type hud struct {
	run *run

	// Strings are made again only when the language or a counter that they name has changed.
	catalog *i18n.Catalog
	game    *sim.Game
	names   []string
	values  []int64
	texts   map[string]string
	keys    []string // the name of each action's first key

	filling []string
	moves   []sim.Move
	rows    []sim.Row
	line    []span
	shown   []sim.Figure // the sprites last drawn
}

// span is a stretch of a line in one colour.
type span struct {
	text  string
	color grid.Color
}

// refresh forgets the strings that may be out of date.
func (h *hud) refresh() {
	w := h.run.world
	if h.catalog != h.run.game.catalog || h.game != w.Game() {
		h.texts = map[string]string{}
		h.catalog, h.game, h.names, h.keys = h.run.game.catalog, w.Game(), w.Game().Counters(), nil
		h.values = make([]int64, len(h.names))
		for _, binding := range h.run.game.bindings {
			h.keys = append(h.keys, keyName(h.catalog, binding.Keys[0]))
		}
	}
	for i, name := range h.names {
		if value, _ := w.Counter(name); value != h.values[i] {
			h.values[i] = value
			maps.DeleteFunc(h.texts, func(key, _ string) bool { return strings.Contains(h.catalog.Text(key), name) })
		}
	}
}

// text returns a catalogue string with the counters filled in.
func (h *hud) text(key string) string {
	h.refresh()
	if _, ok := h.texts[key]; !ok {
		h.texts[key] = h.catalog.Format(key, h.pairs()...)
	}
	return h.texts[key]
}

// phrase is text for a string that may have plural forms.
func (h *hud) phrase(p sim.Phrase) string {
	if h.refresh(); p.Count < 0 {
		return h.text(p.Key)
	}
	return h.catalog.Plural(p.Key, p.Count, h.pairs()...)
}

// pairs returns each counter's name and then its value, until the next call.
func (h *hud) pairs() []string {
	h.filling = h.filling[:0]
	for i, name := range h.names {
		h.filling = append(h.filling, name, strconv.FormatInt(h.values[i], 10))
	}
	return h.filling
}

func (h *hud) draw(g grid.Grid) {
	h.refresh()
	w := h.run.world
	h.shown = h.shown[:0]
	for item := range w.HUD() {
		h.line = h.line[:0]
		switch item.Kind {
		case sim.HUDText:
			h.line = append(h.line, span{h.text(item.Key), item.Color})
		case sim.HUDSprite, sim.HUDBar:
			h.drawSprites(g, item, w.Ticks())
		case sim.HUDMoves:
			h.moves = w.Moves(h.moves[:0])
			slices.SortFunc(h.moves, func(a, b sim.Move) int { return int(a.Action) - int(b.Action) })
			for _, move := range h.moves {
				h.separate()
				h.line = append(h.line, span{"[", ui.Faint}, span{h.keys[move.Action], ui.Accent}, span{"] ", ui.Faint}, span{h.text(move.Key), item.Color})
			}
		case sim.HUDList:
			h.rows = w.Items(item.Key, h.rows[:0])
			for _, row := range h.rows {
				h.separate()
				if h.line = append(h.line, span{h.text(row.Key), item.Color}); row.Count > 1 {
					h.line = append(h.line, span{" x", ui.Faint}, span{strconv.Itoa(row.Count), item.Color})
				}
			}
		}
		h.drawLine(g, item.At)
	}
}

func (h *hud) separate() {
	if len(h.line) > 0 {
		h.line = append(h.line, span{"  ", ui.Faint})
	}
}

// drawLine draws the spans, with a space at each end to part them from the scenery.
func (h *hud) drawLine(g grid.Grid, at grid.Point) {
	if len(h.line) == 0 {
		return
	}
	width := 0
	for _, s := range h.line {
		width += grid.TextWidth(s.text)
	}
	at = corner(at, grid.Pt(width, 1), g.Size())
	for _, x := range [...]int{at.X - 1, at.X + width} {
		if g.At(x, at.Y).Glyph == 0 {
			g.Print(x, at.Y, " ", grid.White, grid.None)
		}
	}
	for _, s := range h.line {
		at.X = g.Print(at.X, at.Y, s.text, s.color, grid.None)
	}
}

func (h *hud) drawSprites(g grid.Grid, item sim.HUDItem, ticks int) {
	count, size := 1, item.Sprite.Size
	if item.Kind == sim.HUDBar {
		count, item.Anim = item.Max, "full"
	}
	at := corner(item.At, grid.Pt(count*size.X, size.Y), g.Size())
	for i := range count {
		if item.Kind == sim.HUDBar && i >= item.Value {
			if item.Anim = "empty"; item.Sprite.Anim(item.Anim) == nil {
				return
			}
		}
		pose, spot := item.Sprite.Pose(item.Anim, ticks), layers.Spot{At: grid.At(at.X+i*size.X, at.Y)}
		g.Draw(at.X+i*size.X, at.Y, pose.Frame.Art)
		h.shown = append(h.shown, sim.Figure{Layer: screenLayer(g.Size()), Spot: spot, Pose: pose})
	}
}

// screenLayer returns a layer over all others whose positions are those of a view of the given size.
func screenLayer(view grid.Point) layers.Layer {
	return layers.Layer{Depth: math.MaxInt16, Offset: grid.At((80-view.X)/2, (25-view.Y)/2)}
}

// corner returns the top-left cell of an item, given a place that may count from the far edges.
func corner(at, size, view grid.Point) grid.Point {
	if at.X < 0 {
		at.X += view.X + 1 - size.X
	}
	if at.Y < 0 {
		at.Y += view.Y + 1 - size.Y
	}
	return at
}
