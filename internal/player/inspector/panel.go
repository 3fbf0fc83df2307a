package inspector

import (
	"fmt"
	"strconv"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui"
)

const panelWidth = 32

// drawBars draws the time and the frame's cost at the top, and the keys at the bottom.
func (n *Inspector) drawBars(g grid.Grid) {
	catalog, w := n.game.Catalog(), n.game.World()
	bar := func(y int, text string, fg grid.Color) {
		g.View(grid.Area(0, y, g.Size().X, 1)).Fill(grid.Cell{Glyph: ' ', BG: ui.Paper})
		g.Print(1, y, text, fg, ui.Paper)
	}
	pace := catalog.Text("inspector.paused")
	if n.running {
		pace = catalog.Format("inspector.speed", "share", strconv.Itoa(1<<n.slowing))
	}
	first, last := n.game.History()
	actors, awake, particles := w.Census()
	bar(0, catalog.Format("inspector.time", "pace", pace, "tick", strconv.Itoa(w.Ticks()), "first", strconv.Itoa(first), "last", strconv.Itoa(last),
		"awake", strconv.Itoa(awake), "actors", strconv.Itoa(actors), "particles", strconv.Itoa(particles)), ui.Accent)
	if w.Full() {
		bar(1, catalog.Format("inspector.full", "limit", strconv.Itoa(sim.MaxActors)), ui.Alarm)
	}
	micro := func(d time.Duration) string { return strconv.FormatInt(d.Microseconds(), 10) }
	bar(g.Size().Y-2, catalog.Format("inspector.cost", "tick", micro(n.stats.Tick), "draw", micro(n.stats.Draw), "compose", micro(n.stats.Compose),
		"encode", micro(n.stats.Encode), "bytes", strconv.Itoa(n.stats.Bytes), "fps", strconv.Itoa(n.stats.FPS)), ui.Faint)
	bar(g.Size().Y-1, catalog.Text("inspector.keys"), ui.Text)
}

// line is a row of the panel.
type line struct {
	text  string
	color grid.Color
}

// drawPanel lists what there is to know about the chosen actor.
func (n *Inspector) drawPanel(g grid.Grid) {
	catalog, w, a := n.game.Catalog(), n.game.World(), n.actor()
	r := w.Inspect(a)
	var lines []line
	add := func(color grid.Color, format string, args ...any) {
		for _, text := range i18n.Wrap(fmt.Sprintf(format, args...), panelWidth-3) {
			lines = append(lines, line{text, color})
		}
	}
	if r.Faulty {
		add(ui.Alarm, "%s", catalog.Text("inspector.faulty"))
	}
	add(ui.Accent, "%s (%dt) %s", r.State, r.StateTicks, r.Anim)
	add(ui.Text, "x %.2f  y %.2f", a.Pos.X.Float(), a.Pos.Y.Float())
	add(ui.Text, "vx %.1f  vy %.1f", a.Vel.X.Float(), a.Vel.Y.Float())
	var vars, hits, takes, counters string
	for _, v := range r.Vars {
		vars += fmt.Sprintf("%s=%d ", v.Name, v.Value)
	}
	for _, b := range r.Boxes {
		if b.Hits {
			hits += " " + b.Group
		} else {
			takes += " " + b.Group
		}
	}
	for _, name := range w.Game().Counters() {
		value, _ := w.Counter(name)
		counters += fmt.Sprintf("$%s=%d ", name, value)
	}
	if vars != "" {
		add(ui.Text, "%s", vars)
	}
	if hits != "" {
		add(hitsColor, "<> hits%s", hits)
	}
	if takes != "" {
		add(takesColor, "() takes%s", takes)
	}
	for _, change := range r.History {
		add(ui.Text, "%d %s -> %s", change.Tick, change.From, change.To)
		add(ui.Faint, "%s", change.Cause)
	}
	for _, fault := range w.Faults() {
		add(ui.Alarm, "%v", fault)
	}
	add(ui.Faint, "%s", counters)

	title := r.Kind
	if r.Name != "" {
		title += " " + r.Name
	}
	top := 1
	if w.Full() {
		top++
	}
	inside := ui.Panel(g, grid.Area(g.Size().X-panelWidth, top, panelWidth, min(len(lines)+2, g.Size().Y-2-top)), title)
	for y, l := range lines {
		inside.Print(1, y, l.text, l.color, ui.Paper)
	}
}
