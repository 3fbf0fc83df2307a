package sim

import (
	"encoding/binary"
	"hash/fnv"
	"io"
	"maps"
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Clone returns a world in the same state that shares nothing changeable with w.
func (w *World) Clone() *World {
	c := new(World)
	c.CopyFrom(w)
	return c
}

// CopyFrom makes w a clone of another world, reusing w's memory.
func (w *World) CopyFrom(from *World) {
	from.ownsTiles = false // whichever writes first takes a copy
	old := *w
	*w = World{
		pack: from.pack, core: from.core, cosmetic: from.cosmetic, ambient: from.ambient, music: from.music, tiles: from.tiles,
		free: refill(old.free, from.free), freed: refill(old.freed, from.freed), counters: refill(old.counters, from.counters),
		surfaces: refill(old.surfaces, from.surfaces), inside: refill(old.inside, from.inside), queue: refill(old.queue, from.queue),
		particles: refill(old.particles, from.particles), population: refill(old.population, from.population), faults: refill(old.faults, from.faults),
		memory: refillMap(old.memory, from.memory), named: refillMap(old.named, from.named),
		changed: keepKeysOf(old.changed, from.changed), actors: old.actors, sleep: old.sleep,
	}
	for name, changes := range from.changed {
		if w.changed[name] == nil {
			w.changed[name] = new(levelChanges)
		}
		*w.changed[name] = levelChanges{Ambient: changes.Ambient, Tiles: refill(w.changed[name].Tiles, changes.Tiles)}
	}
	more := make([]Actor, max(len(from.actors)-len(w.actors), 0))
	colds := make([]cold, len(more))
	w.actors = slices.Grow(w.actors, len(more))
	for i := range more {
		more[i].cold = &colds[i]
		w.actors = append(w.actors, &more[i])
	}
	w.actors = w.actors[:len(from.actors)]
	for i, a := range from.actors {
		w.actors[i].hot, *w.actors[i].cold = a.hot, *a.cold
	}
	w.sleep.copyFrom(&from.sleep, w.actors)
}

// refill returns a copy of from in the memory of old.
func refill[T any](old, from []T) []T { return append(old[:0], from...) }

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

// Hash returns a digest of everything that can affect a later tick. It is never 0.
func (w *World) Hash() uint64 {
	h := fnv.New64a()
	put(h, &w.core)
	for _, a := range w.actors {
		if a.id != 0 {
			put(h, &a.hot)
			put(h, a.cold)
		}
	}
	put(h, w.free)
	put(h, w.freed)
	put(h, w.counters)
	put(h, w.surfaces)
	put(h, w.inside)
	put(h, w.queue)
	for _, key := range syntax.Names(w.memory) {
		m := w.memory[key]
		put(h, []byte(key+"\n"+m.State+"\n"+m.Swap))
		put(h, [...]bool{m.Gone, m.Turned})
		put(h, m.Moved)
		put(h, m.Clocks)
		for _, name := range syntax.Names(m.Vars) {
			put(h, m.Vars[name])
		}
	}
	for _, name := range syntax.Names(w.changed) {
		put(h, []byte(name))
		put(h, w.changed[name].Ambient)
		put(h, w.changed[name].Tiles)
	}
	return max(h.Sum64(), 1)
}

// put writes plain data in the same bytes on every machine. It panics on a type that has
// no fixed size, such as int, so that no such field can slip into the state.
func put[T any](to io.Writer, data T) {
	if err := binary.Write(to, binary.LittleEndian, data); err != nil {
		panic(err)
	}
}
