package world

import (
	"encoding/binary"
	"hash/fnv"
	"io"
	"maps"
	"slices"

	"github.com/halfcell/halfcell/internal/source"
)

// Clone returns a world in the same state that shares nothing changeable with w.
func (w *World) Clone() *World {
	w.ownsTiles = false // whichever writes first takes a copy
	c := &World{
		game: w.game, core: w.core, cosmetic: w.cosmetic, ambient: w.ambient, music: w.music, tiles: w.tiles,
		free: slices.Clone(w.free), freed: slices.Clone(w.freed), counters: slices.Clone(w.counters),
		surfaces: slices.Clone(w.surfaces), inside: slices.Clone(w.inside), queue: slices.Clone(w.queue),
		particles: slices.Clone(w.particles), population: slices.Clone(w.population), faults: slices.Clone(w.faults),
		memory: maps.Clone(w.memory), named: maps.Clone(w.named), changed: map[string]*levelChanges{},
	}
	for name, changes := range w.changed {
		c.changed[name] = &levelChanges{Ambient: changes.Ambient, Tiles: slices.Clone(changes.Tiles)}
	}
	actors := make([]Actor, len(w.actors))
	c.actors = make([]*Actor, len(actors))
	for i := range actors {
		actors[i], c.actors[i] = *w.actors[i], &actors[i]
	}
	c.sleep = w.sleep.cloneFor(c.actors)
	return c
}

// Hash returns a digest of everything that can affect a later tick. It is never 0.
func (w *World) Hash() uint64 {
	h := fnv.New64a()
	put(h, &w.core)
	for _, a := range w.actors {
		if a.id != 0 {
			put(h, a)
		}
	}
	put(h, w.free)
	put(h, w.freed)
	put(h, w.counters)
	put(h, w.surfaces)
	put(h, w.inside)
	put(h, w.queue)
	for _, key := range source.Names(w.memory) {
		m := w.memory[key]
		put(h, []byte(key+"\n"+m.State+"\n"+m.Swap))
		put(h, [...]bool{m.Gone, m.Turned})
		put(h, m.Moved)
		put(h, m.Clocks)
		for _, name := range source.Names(m.Vars) {
			put(h, m.Vars[name])
		}
	}
	for _, name := range source.Names(w.changed) {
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
