package player

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// history can take a world back to any recent tick, by simulating again from a keyframe.
// Only the world is simulated again: consoles, and so their disk, never run twice.
type history struct {
	keyframes []*sim.World    // oldest first
	inputs    []input.Buttons // of each tick since the oldest keyframe
	spare     *sim.World      // the keyframe that was last forgotten, whose memory the next one takes
	disturbed bool            // the world has been changed between ticks, which needs a keyframe
}

const (
	keyframeEvery = 5 * grid.TickRate
	historyTicks  = 15 * grid.TickRate // at least this many are kept
)

// span returns the first and last tick that the history can go to.
func (h *history) span(w *sim.World) (first, last int) {
	if len(h.keyframes) == 0 {
		return w.Ticks(), w.Ticks()
	}
	first = h.keyframes[0].Ticks()
	return first, first + len(h.inputs)
}

// add notes the input that w is about to be given. If w is in the past, its old future is dropped.
func (h *history) add(w *sim.World, in input.Buttons) {
	h.settle(w)
	now := w.Ticks()
	h.keyframes = slices.DeleteFunc(h.keyframes, func(k *sim.World) bool { return k.Ticks() > now })
	if n := len(h.keyframes); n == 0 || now-h.keyframes[n-1].Ticks() >= keyframeEvery {
		h.keep(w)
	}
	h.inputs = append(h.inputs[:now-h.keyframes[0].Ticks()], in)
	for len(h.keyframes) > 1 && now-h.keyframes[1].Ticks() >= historyTicks {
		h.inputs = slices.Delete(h.inputs, 0, h.keyframes[1].Ticks()-h.keyframes[0].Ticks())
		h.spare = h.keyframes[0]
		h.keyframes = slices.Delete(h.keyframes, 0, 1)
	}
}

// keep adds a keyframe.
func (h *history) keep(w *sim.World) {
	if h.spare == nil {
		h.spare = new(sim.World)
	}
	h.spare.CopyFrom(w)
	h.keyframes, h.spare = append(h.keyframes, h.spare), nil
}

// settle makes a disturbed world the keyframe of its tick, and the end of the history.
func (h *history) settle(w *sim.World) {
	if h.disturbed {
		h.keyframes = slices.DeleteFunc(h.keyframes, func(k *sim.World) bool { return k.Ticks() >= w.Ticks() })
		h.keep(w)
		h.inputs, h.disturbed = h.inputs[:w.Ticks()-h.keyframes[0].Ticks()], false
	}
}

// at returns a new world at a tick inside the span.
func (h *history) at(tick int) *sim.World {
	from := h.keyframes[0]
	for _, k := range h.keyframes {
		if k.Ticks() <= tick {
			from = k
		}
	}
	w := from.Clone()
	for w.Ticks() < tick {
		w.Tick(h.inputs[w.Ticks()-h.keyframes[0].Ticks()])
	}
	return w
}

// History returns the first and last tick of the world that Seek can go to. A game keeps
// a history only if it has Tools.
func (g *Player) History() (first, last int) { return g.run.history.span(g.run.world) }

// Seek takes the run in progress to the nearest tick in its History. World then returns a
// new world. It ends a recording or a replay, and the run is not saved from then on.
func (g *Player) Seek(tick int) {
	r := g.run
	first, last := g.History()
	if tick = min(max(tick, first), last); tick != r.world.Ticks() {
		r.history.settle(r.world)
		r.endTape()
		if r.counts {
			g.saveProgress()
			g.host.Notify(g.catalog.Text("save.rewound"))
		}
		r.counts, r.talk = false, nil
		r.world, r.view = r.history.at(tick), grid.Point{}
		r.faultsShown = min(r.faultsShown, len(r.world.Faults()))
	}
}

// Step runs one tick of the run in progress, for a Tool that plays the game at its own pace.
// It reports whether the player is still in the level, and not in a console, a menu or a talk.
func (g *Player) Step(in input.Buttons) (inLevel bool) {
	g.sound.cues = g.sound.cues[:0] // of several steps at once, only the last is heard
	if err := g.run.tick(input.State{Buttons: in}); err != nil {
		g.failure = err
	}
	return !g.run.takesKeys() && g.run.talk == nil
}
