package player

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file chooses the seed of each run. A pack that asks for fresh seeds has them kept in its
// saves, so that a game is continued with the seed that it began with.

// seedKey is the member of a save's JSON object that holds the seed. The simulation passes over it.
const seedKey = "seed"

// RandomSeed is the usual Options.DrawSeed. Its seeds are short enough to be typed after --seed.
func RandomSeed() uint64 { return uint64(rand.Uint32()) }

// seedFor returns the seed of a run that starts from a save, or from the beginning if that is nil.
func (p *Player) seedFor(save []byte) uint64 {
	switch {
	case p.options.Replay != nil:
		return p.options.Replay.Seed
	case p.ranking.day.Date != "":
		return p.ranking.day.Seed
	case !p.pack.FreshSeed || p.options.DrawSeed == nil:
		return p.options.Seed
	case save != nil && !p.pack.NoContinue:
		return savedSeed(save)
	}
	return p.options.DrawSeed()
}

// savedSeed returns the seed in a save. One from before the pack asked for fresh seeds has none, and gives 0.
func savedSeed(save []byte) uint64 {
	var members map[string]json.RawMessage
	var seed uint64
	_ = json.Unmarshal([]byte(syntax.Decode(save)), &members) // sim.Resume reports what is wrong with a save
	_ = json.Unmarshal(members[seedKey], &seed)
	return seed
}

// save returns the run's progress, as the file holds it.
func (r *run) save() []byte {
	save := r.worldSave()
	if !r.player.pack.FreshSeed {
		return save
	}
	members := bytes.TrimSuffix(save, []byte("}"))
	return fmt.Appendf(bytes.Clone(members), ",%q:%d}", seedKey, r.seed)
}
