package sim

import (
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// zones sets off the level's triggers, doors, checkpoints and consoles.
type zones struct {
	inside []bool // for each zone, whether the hero has set it off and has not yet left it
}

// arrive starts on a level. A door or a checkpoint that the hero arrives in does not act until it
// is entered anew.
func (z *zones) arrive(in *compiled.Level, hero *Actor) {
	z.inside = z.inside[:0]
	for i := range in.Zones {
		zone := &in.Zones[i]
		z.inside = append(z.inside, zone.Source.Kind != level.Trigger && hero.isIn(zone))
	}
}

// visit sets off the zones that the hero has entered on this tick, and the one that it has used.
func (z *zones) visit(w *World) {
	for i := range w.level.Zones {
		zone := &w.level.Zones[i]
		if !w.Hero().isIn(zone) {
			z.inside[i] = false
			continue
		}
		if !zone.Source.OnUse && !z.inside[i] && zoneIsLive(w, zone) {
			z.inside[i] = true
			setOff(w, zone)
		}
	}
	if w.space.Buttons.Pressed.Has(input.Use) {
		zone := usableZone(w)
		if zone != nil {
			setOff(w, zone)
		}
	}
}

// isIn reports whether an actor is in a zone, or passed through it in its last move.
func (a *Actor) isIn(zone *compiled.Zone) bool {
	return a.Box().Met(motion.BoxOf(zone.Source.Area), a.Moved, false)
}

// zoneIsLive reports whether a zone has not been used up, and its guard holds.
func zoneIsLive(w *World, zone *compiled.Zone) bool {
	usedUp := zone.Source.Once && w.memory.things[zone.Memory].Gone
	return !usedUp && w.scripts.holdsForHero(w.level.Script, zone.Guard)
}

// usableZone returns the zone that pressing use would set off, or nil.
func usableZone(w *World) *compiled.Zone {
	for i := range w.level.Zones {
		zone := &w.level.Zones[i]
		if zone.Source.OnUse && w.Hero().isIn(zone) && zoneIsLive(w, zone) {
			return zone
		}
	}
	return nil
}

// setOff does what a zone's kind does, and then runs its action.
func setOff(w *World, zone *compiled.Zone) {
	w.memory.markGone(zone.Memory)
	switch zone.Source.Kind {
	case level.Door:
		w.travel.leaveFor(w.pack, zone.To, zone.Source.ToPlace.Text)
	case level.Checkpoint:
		w.travel.setCheckpoint(zone.Source.Feet(), &w.cues)
	case level.Console:
		w.cues.add(Cue{Kind: OpenConsole, Zone: zone.Source})
	}
	w.scripts.runAsHero(w.level.Script, zone.Action)
}
