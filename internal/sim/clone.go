package sim

import "maps"

// Clone returns a world in the same state that shares nothing changeable with w.
func (w *World) Clone() *World {
	clone := new(World)
	clone.CopyFrom(w)
	return clone
}

// CopyFrom makes w a clone of another world, reusing w's memory. The other world must not be in
// use on another goroutine.
func (w *World) CopyFrom(from *World) {
	from.surroundings.ownsTiles = false // whichever of the two writes first takes a copy

	w.pack = from.pack
	w.packs = from.packs
	w.level = from.level
	w.seed = from.seed
	w.tick = from.tick
	w.random = from.random
	w.gestures = from.gestures
	w.travel = from.travel
	w.time = from.time
	w.surroundings = from.surroundings
	w.space.CopyFrom(&from.space)
	w.actors.copyFrom(&from.actors)
	w.sleep.copyFrom(&from.sleep, &w.actors)
	w.memory.copyFrom(&from.memory)
	w.sight.copyFrom(&from.sight)
	w.counters = counters{declared: from.counters.declared, values: refill(w.counters.values, from.counters.values)}
	w.arrays.copyFrom(&from.arrays)
	w.messages = messages{queue: refill(w.messages.queue, from.messages.queue)}
	w.zones = zones{inside: refill(w.zones.inside, from.zones.inside)}
	w.visitors = refill(w.visitors, from.visitors)
	w.particles = particles{live: refill(w.particles.live, from.particles.live), random: from.particles.random}
	w.flourishes.copyFrom(&from.flourishes)
	w.log = messageLog{lines: refill(w.log.lines, from.log.lines), lastTurn: from.log.lastTurn}

	w.scripts = scripts{faults: refill(w.scripts.faults, from.scripts.faults)}
	w.scripts.runner.Budget = from.pack.Rules.Budget
	w.drawing = drawing{faults: refill(w.drawing.faults, from.drawing.faults)}
	w.contacts = contacts{}
	w.searches = searches{}
	w.acting = acting{}
	w.cues = cues{}
	w.logged.Take()
	w.regions = knownRegions{}
	w.inView = nil
	w.views = views{}
	w.navigation = nil
	w.connectParts()
}

// refill returns a copy of from in the memory of old.
func refill[T any](old, from []T) []T { return append(old[:0], from...) }

// refillMap returns a copy of from in the memory of old.
func refillMap[K comparable, V any](old, from map[K]V) map[K]V {
	old = keepKeysOf(old, from)
	maps.Copy(old, from)
	return old
}

// keepKeysOf returns old without the keys that from lacks, or a new map if old is nil.
func keepKeysOf[K comparable, V any](old, from map[K]V) map[K]V {
	if old == nil {
		return make(map[K]V, len(from))
	}
	maps.DeleteFunc(old, func(key K, _ V) bool {
		_, kept := from[key]
		return !kept
	})
	return old
}
