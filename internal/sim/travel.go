package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file takes the hero between levels: zones, checkpoints, fades and entering.

type destination struct {
	level int32
	at    grid.Vec
}

// travel is a fade to another place.
type travel struct {
	to      destination
	fresh   bool  // the hero starts over, as after a death
	leaving bool  // the picture is fading out, and the world stands still
	dark    int32 // from 0 to fadeTicks
}

const fadeTicks = 15

// Fade returns how dark the picture should be, from 0 to 1.
func (w *World) Fade() grid.Fixed { return grid.Int(int(w.travel.dark)) / fadeTicks }

func (w *World) travelTo(stage int, place string) {
	if at, _ := w.pack.LevelTable.Items[stage].Source.Place(place); !w.travel.leaving {
		w.travel = travel{to: destination{int32(stage), at}, leaving: true, dark: w.travel.dark}
	}
}

func (w *World) respawn() {
	w.travel = travel{to: w.checkpoint, fresh: true, leaving: true, dark: w.travel.dark}
}

func (w *World) setCheckpoint(at grid.Vec) {
	if here := (destination{w.level, at}); here != w.checkpoint {
		w.checkpoint = here
		w.cue(Cue{Kind: Saved})
	}
}

// travelling moves a fade on, and reports whether the world stands still for it.
func (w *World) travelling() bool {
	t := &w.travel
	if !t.leaving {
		t.dark = max(t.dark-1, 0)
		return false
	}
	if t.dark++; t.dark >= fadeTicks {
		w.deliver() // for a counter that was emptied during the fade
		t.dark, t.leaving = fadeTicks, false
		w.rememberActors()
		w.enter(t.to, t.fresh)
		w.setCheckpoint(t.to.at)
	}
	return true
}

// enter empties the world and fills it from a level. The hero keeps its variables and its
// looks unless it is fresh.
func (w *World) enter(to destination, fresh bool) {
	var hero hot
	var vars [maxVars]int64
	if !fresh {
		hero, vars = w.Hero().hot, w.Hero().vars
	}
	w.level, w.arrived, w.music = to.level, w.tick, ""
	s := w.stage()
	w.gravity, w.tiles, w.ownsTiles, w.ambient = s.Source.Gravity, s.Source.Tiles, false, w.restingAmbient()
	w.actors, w.free, w.freed, w.queue, w.particles = w.actors[:0], w.free[:0], w.freed[:0], w.queue[:0], w.particles[:0]
	w.sleep, w.platforms = sleep{awake: w.awake[:0]}, w.platforms[:0]
	w.named, w.population = map[compiled.Symbol]ID{}, make([]int32, len(w.pack.Kinds.Items))
	w.steering.forget()
	w.restoreTiles()
	w.surfaces = w.surfaces[:0]
	for _, water := range s.Waters {
		w.surfaces = append(w.surfaces, w.restingSurface(water))
	}

	a := w.spawn(int32(w.pack.Hero), to.at, 1)
	if !fresh {
		a.Facing, a.vars, a.swap = hero.Facing, vars, hero.swap
		w.chooseAnim(a)
	}
	for i := range s.Placements {
		w.spawnPlaced(i)
	}
	w.settleOnPlatforms()
	// A door or a checkpoint that the hero arrives in does not act until it is entered anew.
	w.inside = w.inside[:0]
	for _, z := range s.Zones {
		w.inside = append(w.inside, z.Source.Kind != level.Trigger && w.inZone(&z))
	}
	w.cue(Cue{Kind: Entered, Name: s.Name})
}

func (w *World) spawnPlaced(i int) {
	p := &w.stage().Placements[i]
	m, remembered := w.memory[p.Memory]
	if m.Gone {
		return
	}
	facing := int8(1)
	if p.Source.Left {
		facing = -1
	}
	a := w.spawn(p.Kind, p.Source.At, facing)
	if a == nil {
		return
	}
	a.placement, a.swap = int32(i), p.Swap
	for j, v := range p.Source.Values {
		a.vars[p.Vars[j]] = v.Value
	}
	if p.Name != 0 {
		w.named[p.Name] = a.id
	}
	if w.chooseAnim(a); remembered {
		w.recall(a, m)
	}
}

func (w *World) inZone(z *compiled.Zone) bool {
	hero := w.Hero()
	area := Box{grid.At(z.Source.Area.Min.X, z.Source.Area.Min.Y), grid.At(z.Source.Area.Max.X, z.Source.Area.Max.Y)}
	return w.Body(hero).met(area, hero.moved, false)
}

func (w *World) isLive(z *compiled.Zone) bool {
	return !(z.Source.Once && w.memory[z.Memory].Gone) && w.holds(w.stage().Script, z.Guard)
}

// usableZone returns the zone that pressing use would set off, or nil.
func (w *World) usableZone() *compiled.Zone {
	zones := w.stage().Zones
	for i := range zones {
		if z := &zones[i]; z.Source.OnUse && w.inZone(z) && w.isLive(z) {
			return z
		}
	}
	return nil
}

func (w *World) visitZones() {
	zones := w.stage().Zones
	for i := range zones {
		if z := &zones[i]; !w.inZone(z) {
			w.inside[i] = false
		} else if !z.Source.OnUse && !w.inside[i] && w.isLive(z) {
			w.inside[i] = true
			w.setOff(z)
		}
	}
	if w.in.Pressed.Has(input.Use) {
		if z := w.usableZone(); z != nil {
			w.setOff(z)
		}
	}
}

func (w *World) setOff(z *compiled.Zone) {
	w.remember(z.Memory, memo{Gone: true})
	switch z.Source.Kind {
	case level.Door:
		w.travelTo(z.To, z.Source.ToPlace.Text)
	case level.Checkpoint:
		w.setCheckpoint(z.Source.Feet())
	case level.Console:
		w.cue(Cue{Kind: OpenConsole, Zone: z.Source})
	}
	w.runShared(w.stage().Script, z.Action)
}
