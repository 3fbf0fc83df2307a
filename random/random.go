// Package random is the generator of random numbers that packs use. From one seed it gives the
// same numbers on every machine, and it can be saved, so a game that takes all its chances from
// one plays the same in a replay and after a save.
package random

import (
	"encoding/hex"
	"fmt"
	"math/rand/v2"
)

// Generator is a series of random numbers. The zero Generator is ready, and a copy goes on with the
// same numbers as the original. A pointer to one is a rand.Source, so rand.New gives it all the
// methods of math/rand/v2, such as Shuffle.
type Generator rand.PCG

// New returns the generator of a seed. Its numbers are those that a pack's RND gives with that seed.
func New(seed uint64) Generator {
	const stream = 1 // a part of the replay format
	return Generator(*rand.NewPCG(seed, stream))
}

func (g *Generator) pcg() *rand.PCG { return (*rand.PCG)(g) }

// Uint64 returns 64 random bits.
func (g *Generator) Uint64() uint64 { return g.pcg().Uint64() }

// Between returns a number from least to most, both included. It panics if most is less than least.
func (g *Generator) Between(least, most int) int {
	if most < least {
		panic(fmt.Sprintf("random: no number is between %d and %d", least, most))
	}
	span := uint64(most) - uint64(least) + 1
	if span == 0 { // every int of 64 bits
		return int(g.Uint64())
	}
	return least + int(rand.New(g.pcg()).Uint64N(span))
}

// MarshalText returns the generator's state, for a save.
func (g Generator) MarshalText() ([]byte, error) {
	state, err := g.pcg().MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

// UnmarshalText takes up the state that MarshalText gave.
func (g *Generator) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode(nil, text)
	if err == nil {
		err = g.pcg().UnmarshalBinary(state)
	}
	if err != nil {
		return fmt.Errorf("not the state of a random generator: %w", err)
	}
	return nil
}
