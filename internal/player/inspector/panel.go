package inspector

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui"
)

const (
	panelWidth     = 32
	panelTextWidth = panelWidth - 3 // less the border and a column of padding
	bottomBars     = 2              // rows
)

// drawBars draws the time at the top, and the frame's cost and the keys at the bottom.
func (n *Inspector) drawBars(g grid.Grid) {
	catalog := n.player.Catalog()
	drawBar(g, 0, n.timeText(), ui.Accent)
	if n.player.World().Full() {
		drawBar(g, 1, catalog.Format("inspector.full", "limit", strconv.Itoa(sim.MaxActors)), ui.Alarm)
	}
	drawBar(g, g.Size().Y-2, n.costText(), ui.Faint)
	keys := "inspector.keys"
	if n.page.isOpen {
		keys = "inspector.state_keys"
	}
	drawBar(g, g.Size().Y-1, catalog.Text(keys), ui.Text)
}

// drawBar covers a whole row with a line of text.
func drawBar(g grid.Grid, y int, text string, color grid.Color) {
	g.View(grid.Area(0, y, g.Size().X, 1)).Fill(grid.Cell{Glyph: ' ', BG: ui.Paper})
	g.Print(1, y, text, color, ui.Paper)
}

// timeText gives the pace, the place in the history, and how much is in the world.
func (n *Inspector) timeText() string {
	catalog := n.player.Catalog()
	pace := catalog.Text("inspector.paused")
	if n.running {
		pace = catalog.Format("inspector.speed", "share", strconv.Itoa(1<<n.slowing))
	}
	w := n.player.World()
	first, last := n.player.History()
	actors, awake, particles := w.Census()
	return catalog.Format("inspector.time",
		"pace", pace,
		"tick", strconv.Itoa(w.Ticks()),
		"first", strconv.Itoa(first),
		"last", strconv.Itoa(last),
		"awake", strconv.Itoa(awake),
		"actors", strconv.Itoa(actors),
		"particles", strconv.Itoa(particles),
	)
}

// costText gives what a frame costs.
func (n *Inspector) costText() string {
	microseconds := func(d time.Duration) string { return strconv.FormatInt(d.Microseconds(), 10) }
	return n.player.Catalog().Format("inspector.cost",
		"tick", microseconds(n.stats.Tick),
		"draw", microseconds(n.stats.Draw),
		"compose", microseconds(n.stats.Compose),
		"encode", microseconds(n.stats.Encode),
		"bytes", strconv.Itoa(n.stats.Bytes),
		"fps", strconv.Itoa(n.stats.FPS),
	)
}

// line is a row of the panel.
type line struct {
	text  string
	color grid.Color
}

// panelText collects the rows of the panel.
type panelText []line

// add wraps text to the panel, and adds its rows.
func (p *panelText) add(color grid.Color, text string) {
	for _, row := range i18n.Wrap(text, panelTextWidth) {
		*p = append(*p, line{text: row, color: color})
	}
}

// drawPanel lists what there is to know about the chosen actor.
func (n *Inspector) drawPanel(g grid.Grid) {
	w := n.player.World()
	actor := n.actor()
	report := w.Inspect(actor)
	var text panelText
	if report.Faulty {
		text.add(ui.Alarm, n.player.Catalog().Text("inspector.faulty"))
	}
	text.addActor(w, actor, report)
	text.addWorld(w)

	title := report.Kind
	if report.Name != "" {
		title += " " + report.Name
	}
	top := 1
	if w.Full() {
		top++ // below the bar that says so
	}
	height := min(len(text)+2, g.Size().Y-bottomBars-top)
	panel := grid.Area(g.Size().X-panelWidth, top, panelWidth, height)
	inside := ui.Panel(g, panel, title)
	n.panel.fit(g, panel, len(text))
	for y, row := range text[n.panel.top:] {
		inside.Print(1, y, row.text, row.color, ui.Paper)
	}
}

// addActor adds an actor's state, motion, variables, boxes and last changes of state.
func (p *panelText) addActor(w *sim.World, actor *sim.Actor, report sim.Report) {
	p.add(ui.Accent, fmt.Sprintf("%s (%dt) %s", report.State, report.StateTicks, report.Anim))
	p.add(ui.Text, fmt.Sprintf("x %.2f  y %.2f", actor.Pos.X.Float(), actor.Pos.Y.Float()))
	p.add(ui.Text, fmt.Sprintf("vx %.1f  vy %.1f", actor.Vel.X.Float(), actor.Vel.Y.Float()))
	variables := varsText(w.Pack(), report.Vars)
	var hits, takes string
	for _, box := range report.Boxes {
		if box.Hits {
			hits += " " + box.Group
		} else {
			takes += " " + box.Group
		}
	}
	if variables != "" {
		p.add(ui.Text, variables)
	}
	if hits != "" {
		p.add(hitsColor, hitsSides+" hits"+hits)
	}
	if takes != "" {
		p.add(takesColor, takesSides+" takes"+takes)
	}
	for _, change := range report.History {
		p.add(ui.Text, fmt.Sprintf("%d %s -> %s", change.Tick, change.From, change.To))
		p.add(ui.Faint, change.Cause)
	}
}

// addWorld adds the faults of all scripts, the counters, and the start of each array.
func (p *panelText) addWorld(w *sim.World) {
	for _, fault := range slices.Concat(w.Faults(), w.DrawingFaults()) {
		p.add(ui.Alarm, fault.Error())
	}
	p.add(ui.Faint, countersText(w))
	for list := range w.Pack().Rules.Shared.Lists.Items {
		p.add(ui.Faint, listSummary(w, list))
	}
}
