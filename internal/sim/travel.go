package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// travel knows which level the hero is in, where it respawns, and where it is on its way to.
type travel struct {
	level      int32 // an index in the pack's LevelTable
	arrived    int64 // the tick on which the level was entered
	checkpoint destination
	fade       fade
}

// destination is a position in one of the pack's levels.
type destination struct {
	level int32
	at    grid.Vec
}

// fade is the darkening of the picture on the way to another place, and its return after that.
type fade struct {
	to      destination
	fresh   bool  // the hero starts over, as after a death
	leaving bool  // the picture is fading out, and the world stands still
	dark    int32 // from 0 to fadeTicks
}

const fadeTicks = 15

// entranceOf returns where the hero stands in a level unless it is told otherwise.
func entranceOf(pack *compiled.Pack, level int) destination {
	return destination{level: int32(level), at: pack.LevelTable.Items[level].Entrance()}
}

// leaveFor begins a fade to a named place in a level, unless the hero is leaving already.
func (t *travel) leaveFor(pack *compiled.Pack, level int, place string) {
	if t.fade.leaving {
		return
	}
	at, _ := pack.LevelTable.Items[level].Source.Place(place) // the name has been checked
	t.fade = fade{to: destination{level: int32(level), at: at}, leaving: true, dark: t.fade.dark}
}

// respawn begins a fade to the checkpoint, in place of any other.
func (t *travel) respawn() {
	t.fade = fade{to: t.checkpoint, fresh: true, leaving: true, dark: t.fade.dark}
}

// setCheckpoint makes a position in this level the checkpoint, and cues Saved if it was not already.
func (t *travel) setCheckpoint(at grid.Vec, cues *cues) {
	here := destination{level: t.level, at: at}
	if here != t.checkpoint {
		t.checkpoint = here
		cues.add(Cue{Kind: Saved})
	}
}

// fadeIn brightens the picture by a tick's worth.
func (t *travel) fadeIn() { t.fade.dark = max(t.fade.dark-1, 0) }

// fadeOut darkens the picture by a tick's worth. Once it is black, the hero arrives.
func (w *World) fadeOut() {
	fade := &w.travel.fade
	fade.dark++
	if fade.dark < fadeTicks {
		return
	}
	w.messages.deliver(w) // for a counter that was emptied during the fade
	fade.dark = fadeTicks
	fade.leaving = false
	w.memory.rememberActors(w)
	to := fade.to // a script that runs on entering may start another fade
	w.enter(to, fade.fresh)
	if w.IsUnmade() {
		return
	}
	if w.level.Generator.Action != 0 && to == w.travel.checkpoint {
		w.cues.add(Cue{Kind: Saved}) // the place is the same, but the floor may be another
	}
	w.travel.setCheckpoint(to.at, &w.cues)
}

// Fade returns how dark the picture should be, from 0 to 1.
func (w *World) Fade() grid.Fixed { return grid.Int(int(w.travel.fade.dark)) / fadeTicks }
