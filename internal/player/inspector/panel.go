package inspector

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/format/wording"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

const (
	panelWidth     = 32
	panelTextWidth = panelWidth - 3 // less the border and a column of padding
	bottomBars     = 2              // rows
)

// drawBars draws the time at the top, and the frame's cost and the keys at the bottom.
func (n *Inspector) drawBars(g grid.Grid) {
	catalog := n.player.Catalog()
	uikit.Banner(g, 0, n.timeText(), uikit.Accent)
	if n.player.World().Full() {
		uikit.Banner(g, 1, catalog.Format("inspector.full", "limit", strconv.Itoa(sim.MaxActors)), uikit.Alarm)
	}
	uikit.Banner(g, g.Size().Y-2, n.costText(), uikit.Faint)
	keys := "inspector.keys"
	if n.page.isOpen {
		keys = "inspector.state_keys"
	}
	uikit.Banner(g, g.Size().Y-1, catalog.Text(keys), uikit.Text)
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
func (n *Inspector) drawPanel(s *halfcell.Scene) {
	w := n.player.World()
	actor := n.actor()
	report := w.Inspect(actor)
	var text panelText
	if report.Faulty {
		text.add(uikit.Alarm, n.player.Catalog().Text("inspector.faulty"))
	}
	text.addActor(w, actor, report)
	text.addWorld(w, n.player.Catalog().Language().Tag)

	title := report.Kind
	if report.Name != "" {
		title += " " + report.Name
	}
	top := 1
	if w.Full() {
		top++ // below the bar that says so
	}
	height := min(len(text)+2, s.Size().Y-bottomBars-top)
	panel := grid.Area(s.Size().X-panelWidth, top, panelWidth, height)
	ui.Panel{Title: title}.Draw(s, panel)
	inside := s.UI.View(panel.Inset(1))
	n.panel.fit(s.UI, panel, len(text))
	for y, row := range text[n.panel.top:] {
		inside.Print(1, y, row.text, row.color, uikit.Paper)
	}
}

// addActor adds an actor's state, motion, variables, boxes and last changes of state.
func (p *panelText) addActor(w *sim.World, actor *sim.Actor, report sim.Report) {
	p.add(uikit.Accent, fmt.Sprintf("%s (%dt) %s", report.State, report.StateTicks, report.Anim))
	p.add(uikit.Text, fmt.Sprintf("x %.2f  y %.2f", actor.Pos.X.Float(), actor.Pos.Y.Float()))
	p.add(uikit.Text, fmt.Sprintf("vx %.1f  vy %.1f", actor.Vel.X.Float(), actor.Vel.Y.Float()))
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
		p.add(uikit.Text, variables)
	}
	if hits != "" {
		p.add(hitsColor, hitsSides+" hits"+hits)
	}
	if takes != "" {
		p.add(takesColor, takesSides+" takes"+takes)
	}
	for _, change := range report.History {
		p.add(uikit.Text, fmt.Sprintf("%d %s -> %s", change.Tick, change.From, change.To))
		p.add(uikit.Faint, change.Cause)
	}
}

// addWorld adds the faults of all scripts, the counters, and the start of each array.
func (p *panelText) addWorld(w *sim.World, language string) {
	for _, fault := range slices.Concat(w.Faults(), w.DrawingFaults()) {
		p.add(uikit.Alarm, wording.Translate(fault.Error(), language))
	}
	p.add(uikit.Faint, countersText(w))
	for list := range w.Pack().Rules.Shared.Lists.Items {
		p.add(uikit.Faint, listSummary(w, list))
	}
}
