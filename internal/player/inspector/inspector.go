// Package inspector shows the inside of a running game, and moves it through time.
// docs/inspector.md describes it.
package inspector

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/logs/logbook"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/ui"
)

// Inspector is a halfcell.Game over a Player that has a run in progress. It opens paused.
type Inspector struct {
	player *player.Player
	chosen sim.ID
	corner grid.Point // the top-left cell of the view, in the level
	menu   ui.Menu
	done   bool

	running bool
	slowing int         // a tick runs once in 1<<slowing frames
	frames  int         // since the last tick
	input   input.State // gathered for the next tick

	hideBoxes, hideTiles, hideLights, hidePanel bool
	logSize                                     logSize

	panel scroller
	page  statePage

	stats     halfcell.Stats
	statsWait int // frames until the figures are taken again
	marks     marks
	painter   paint.Painter
	logPane   logbook.Pane
}

const (
	maxSlowing = 4
	statsEvery = grid.TickRate / 2 // frames
)

// command is something that the inspector can do. Its name is a key under inspector.command.
type command struct {
	name string
	key  input.Key
	mod  input.Mod
	do   func(*Inspector)
}

// commands is in the order of the menu. Leaving comes first, so that Esc and then Enter get out.
var commands = []command{
	{"leave", input.KeyF3, 0, func(n *Inspector) { n.done = true }},
	{"run", input.KeyEnter, 0, (*Inspector).toggleRunning},
	{"step", '.', 0, func(n *Inspector) { n.travel(1) }},
	{"back", ',', 0, func(n *Inspector) { n.travel(-1) }},
	{"skip", input.KeyPageDown, 0, func(n *Inspector) { n.travel(grid.TickRate) }},
	{"rewind", input.KeyPageUp, 0, func(n *Inspector) { n.travel(-grid.TickRate) }},
	{"slower", '[', 0, func(n *Inspector) { n.runAt(n.slowing + 1) }},
	{"faster", ']', 0, func(n *Inspector) { n.runAt(n.slowing - 1) }},
	{"next", input.KeyTab, 0, func(n *Inspector) { n.chooseNext(1) }},
	{"previous", input.KeyTab, input.Shift, func(n *Inspector) { n.chooseNext(-1) }},
	{"hero", input.KeyHome, 0, func(n *Inspector) { n.chosen = 0 }},
	{"boxes", '1', 0, func(n *Inspector) { n.hideBoxes = !n.hideBoxes }},
	{"tiles", '2', 0, func(n *Inspector) { n.hideTiles = !n.hideTiles }},
	{"lights", '3', 0, func(n *Inspector) { n.hideLights = !n.hideLights }},
	{"panel", '4', 0, func(n *Inspector) { n.hidePanel = !n.hidePanel }},
	{"log", '5', 0, (*Inspector).resizeLog},
	{"state", '6', 0, func(n *Inspector) { n.page.isOpen = !n.page.isOpen }},
	{"debug", '7', 0, func(n *Inspector) { n.player.Debug(n.actor()) }},
	{"up", '-', 0, func(n *Inspector) { n.scrolled().turn(-1) }},
	{"down", '=', 0, func(n *Inspector) { n.scrolled().turn(1) }},
}

// Tool returns the inspector as a tool, on F3.
func Tool() player.Tool {
	open := func(p *player.Player) halfcell.Game { return New(p) }
	return player.Tool{Key: input.KeyF3, Title: "inspector.title", Inspects: true, Debugs: true, Open: open}
}

// New returns an inspector whose chosen actor is the hero.
func New(p *player.Player) *Inspector {
	return &Inspector{player: p, corner: p.Camera().Cell(), input: input.State{Taps: []input.Actions{}}}
}

// Tick implements halfcell.Game.
func (n *Inspector) Tick(h *halfcell.Host, in input.State) error {
	// While paused the figures hold still, so that an idle inspector sends nothing.
	if n.statsWait == 0 {
		n.stats = h.Stats()
		n.statsWait = statsEvery
	} else if n.running {
		n.statsWait--
	}
	if !n.menu.IsOpen() && !n.page.isOpen {
		// What is pressed between ticks counts on the next, however slowly they come.
		n.input.Held |= in.Pressed
		n.input.Inferred = in.Inferred
		n.gatherTaps(in)
	}
	if n.page.isOpen {
		in.Held = 0 // the arrows scroll it
	}
	for _, e := range in.Events {
		n.handle(e, in.Held, h.Size())
	}
	n.frames++
	isDue := n.running && n.frames >= 1<<n.slowing || n.player.IsSeekingStop()
	if isDue && !n.menu.IsOpen() {
		n.step(in.Held)
	}
	if n.done {
		return halfcell.Quit
	}
	return nil
}

// gatherTaps keeps the taps of a frame for the next tick, unless they are of the inspector's own
// keys, which a pack may have given actions too.
func (n *Inspector) gatherTaps(in input.State) {
	for _, e := range in.Events {
		if slices.ContainsFunc(commands, func(c command) bool { return e.Is(c.key, c.mod) }) {
			return
		}
	}
	if in.Taps == nil && in.Pressed != 0 {
		n.input.Taps = append(n.input.Taps, in.Pressed)
	}
	n.input.Taps = append(n.input.Taps, in.Taps...)
}

func (n *Inspector) handle(e input.Event, held input.Actions, view grid.Point) {
	switch {
	case n.menu.IsOpen():
		n.menu.Handle(e, view)
	case n.page.isOpen && n.page.handle(e):
	case e.Is(input.KeyEsc, 0) && !e.Repeat:
		n.openMenu()
	case e.Kind == input.MouseDown:
		n.chooseAt(e.At.Add(n.corner))
	case e.Kind == input.Wheel && n.scrollsAt(e.At):
		n.scrolled().scroll(e.Scroll)
	case e.Kind == input.Wheel:
		n.travel(e.Scroll)
	default:
		for _, c := range commands {
			if e.Is(c.key, c.mod) {
				n.input.Held |= held
				c.do(n)
			}
		}
	}
}

func (n *Inspector) openMenu() {
	text := n.player.Catalog().Text
	var items []ui.Item
	for _, c := range commands {
		choose := func() { c.do(n) }
		keys := c.mod.String() + c.key.String()
		items = append(items, ui.Item{Label: text("inspector.command." + c.name), Value: keys, Do: choose})
	}
	n.menu = ui.Menu{Title: text("inspector.title"), Footer: text("menu.keys"), Items: items}
}

func (n *Inspector) toggleRunning() {
	n.running = !n.running && !n.player.IsSeekingStop()
	n.player.StopSeeking()
	n.statsWait = 0
}

// runAt lets the game run, with the nearest slowing that is allowed.
func (n *Inspector) runAt(slowing int) {
	n.slowing = min(max(slowing, 0), maxSlowing)
	n.running = true
}

// step runs a new tick with what has been pressed since the last, and what is held at present.
func (n *Inspector) step(held input.Actions) {
	n.input.Held |= held
	inLevel := n.player.Step(n.input)
	if !inLevel {
		n.done = true
	}
	n.frames = 0
	n.input.Taps = n.input.Taps[:0]
	n.input.Held = 0
}

// travel pauses and moves through the history. Forwards from its end it runs new ticks.
func (n *Inspector) travel(ticks int) {
	n.running = false
	n.player.StopSeeking()
	target := n.player.World().Ticks() + ticks
	n.player.Seek(target)
	held := n.input.Held
	for n.player.World().Ticks() < target && !n.done {
		before := n.player.World().Ticks()
		n.step(held)
		if n.player.World().Ticks() == before {
			break // the world stands still, because a replay is in a console
		}
	}
	n.input.Held = 0
}

// actor returns the chosen actor, or the hero while that one does not exist.
func (n *Inspector) actor() *sim.Actor {
	w := n.player.World()
	chosen := w.Actor(n.chosen)
	if chosen == nil {
		return w.Hero()
	}
	return chosen
}

// chooseNext chooses the next awake actor to the right, or to the left, going round.
func (n *Inspector) chooseNext(step int) {
	leftToRight := func(a, b *sim.Actor) int { return a.Pos.X.Floor() - b.Pos.X.Floor() }
	actors := slices.SortedStableFunc(n.player.World().Actors(), leftToRight)
	next := (slices.Index(actors, n.actor()) + step + len(actors)) % len(actors)
	n.chosen = actors[next].ID()
}

// chooseAt chooses the smallest actor at or beside a cell of the level.
func (n *Inspector) chooseAt(cell grid.Point) {
	w := n.player.World()
	smallest := 0
	for a := range w.Actors() {
		body := w.Body(a).Cells()
		area := body.Dx() * body.Dy()
		if cell.In(body.Inset(-1)) && (smallest == 0 || area < smallest) {
			n.chosen = a.ID()
			smallest = area
		}
	}
}

// follow moves the view as little as it can to keep the chosen actor well inside the part that
// the panel leaves: in the middle third across, and from a third to five sixths of the way down.
func (n *Inspector) follow(view grid.Point) {
	if !n.hidePanel {
		view.X -= panelWidth
	}
	at := n.actor().Pos.Cell()
	n.corner.X = min(max(n.corner.X, at.X-view.X*2/3), at.X-view.X/3)
	n.corner.Y = min(max(n.corner.Y, at.Y-view.Y*5/6), at.Y-view.Y/3)
}

// Draw implements halfcell.Game.
func (n *Inspector) Draw(s *halfcell.Scene) {
	n.follow(s.Size())
	w := n.player.World()
	n.player.Prepare(&n.painter)
	n.painter.ShowUnseen = true
	n.painter.World(s, w, layers.CameraAt(grid.At(n.corner.X, n.corner.Y)))
	s.Fade = min(s.Fade, grid.One/2)
	if !n.hideTiles {
		n.marks.tiles(s, w)
	}
	if !n.hideLights {
		n.marks.lights(s, w.Body(n.actor()))
	}
	if !n.hideBoxes {
		n.marks.boxes(s, w, n.actor())
	}
	n.drawBars(s.UI)
	n.drawLog(s.UI)
	if n.page.isOpen {
		n.drawPage(s)
	} else if !n.hidePanel {
		n.drawPanel(s)
	}
	n.menu.Draw(s)
}
