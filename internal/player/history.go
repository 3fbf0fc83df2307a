package player

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/sim"
)

// history can take a world back to any recent tick, by simulating again from a keyframe, which
// is a copy of the world. Consoles are not simulated again, so nothing is written to their disk twice.
type history struct {
	keyframes []*sim.World // oldest first
	inputs    []sim.Input  // of each tick since the oldest keyframe
	spare     *sim.World   // the keyframe that was last forgotten, whose memory the next one takes
	// disturbed is set when the world is changed between ticks, as by a console. Input alone
	// would not repeat that, so it needs a keyframe.
	disturbed bool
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
	return h.firstTick(), h.firstTick() + len(h.inputs)
}

// firstTick returns the tick of the oldest keyframe, which must exist.
func (h *history) firstTick() int { return h.keyframes[0].Ticks() }

// add notes the input that w is about to be given. If w is in the past, its old future is dropped.
func (h *history) add(w *sim.World, in sim.Input) {
	h.settle(w)
	now := w.Ticks()
	h.dropKeyframesFrom(now + 1)
	count := len(h.keyframes)
	if count == 0 || now-h.keyframes[count-1].Ticks() >= keyframeEvery {
		h.addKeyframe(w)
	}
	h.inputs = append(h.inputs[:now-h.firstTick()], in)
	for len(h.keyframes) > 1 && now-h.keyframes[1].Ticks() >= historyTicks {
		h.forgetOldest()
	}
}

func (h *history) addKeyframe(w *sim.World) {
	keyframe := h.spare
	h.spare = nil
	if keyframe == nil {
		keyframe = new(sim.World)
	}
	keyframe.CopyFrom(w)
	h.keyframes = append(h.keyframes, keyframe)
}

// dropKeyframesFrom drops the keyframes of a tick and of all later ones.
func (h *history) dropKeyframesFrom(tick int) {
	h.keyframes = slices.DeleteFunc(h.keyframes, func(keyframe *sim.World) bool { return keyframe.Ticks() >= tick })
}

// forgetOldest drops the oldest keyframe, and the input between it and the next.
func (h *history) forgetOldest() {
	h.inputs = slices.Delete(h.inputs, 0, h.keyframes[1].Ticks()-h.firstTick())
	h.spare = h.keyframes[0]
	h.keyframes = slices.Delete(h.keyframes, 0, 1)
}

// settle makes a disturbed world the keyframe of its tick, and the end of the history.
func (h *history) settle(w *sim.World) {
	if !h.disturbed {
		return
	}
	h.disturbed = false
	h.dropKeyframesFrom(w.Ticks())
	h.addKeyframe(w)
	h.inputs = h.inputs[:w.Ticks()-h.firstTick()]
}

// at returns a new world at a tick inside the span.
func (h *history) at(tick int) *sim.World {
	nearest := h.keyframes[0]
	for _, keyframe := range h.keyframes {
		if keyframe.Ticks() <= tick {
			nearest = keyframe
		}
	}
	w := nearest.Clone()
	for w.Ticks() < tick {
		w.Play(h.inputs[w.Ticks()-h.firstTick()])
	}
	return w
}

// History returns the first and last tick of the world that Seek can go to. A game keeps
// a history only if it has Tools.
func (p *Player) History() (first, last int) { return p.run.history.span(p.run.world) }

// Seek takes the run in progress to the nearest tick in its History. World then returns a
// new world. It ends a recording or a replay, and the run is not saved from then on.
func (p *Player) Seek(tick int) {
	r := p.run
	first, last := p.History()
	tick = min(max(tick, first), last)
	if tick == r.world.Ticks() {
		return
	}
	r.history.settle(r.world)
	p.spoil(boards.Rewound)
	r.endTape()
	if r.savesProgress {
		p.saveProgress()
		p.host.Notify(p.catalog.Text("save.rewound"))
		r.savesProgress = false
	}
	r.talk = nil
	r.world = r.history.at(tick)
	p.watchRun()
	p.discardLog()
	r.view = grid.Point{}
	r.faultsShown = min(r.faultsShown, len(r.world.Faults()))
}

// Step runs one tick of the run in progress, for a Tool that plays the game at its own pace.
// It reports whether the player is still in the level, and not in a console, a menu or a talk.
func (p *Player) Step(in input.State) (inLevel bool) {
	p.sound.cues = p.sound.cues[:0] // of several steps at once, only the last is heard
	err := p.run.tick(in)
	if err != nil {
		p.failure = err
	}
	return !p.run.takesKeys() && p.run.talk == nil
}
