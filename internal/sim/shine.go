package sim

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/lag"
	"github.com/halfcell/halfcell/lighting"
)

// This file is the light that scripts give to actors.

// The limits on SHINE.
const (
	maxShiners     = 4096
	maxShineRadius = 64   // columns
	maxShinePower  = 1600 // percent
)

var errTooManyShine = fmt.Errorf("past the limit of %d actors that shine", maxShiners)

// shine is the light that a script has given an actor. The zero shine is none.
type shine struct {
	RGB     uint32 `json:"rgb"`
	Radius  int32  `json:"radius"`            // in columns
	Power   int32  `json:"power"`             // in percent
	Flicker int32  `json:"flicker,omitempty"` // in percent
}

// newShine returns the shine that is nearest to some numbers and within the limits.
func newShine(rgb, radius, power, flicker int64) shine {
	if radius <= 0 || power <= 0 {
		return shine{}
	}
	return shine{
		RGB:     uint32(rgb) & 0xffffff,
		Radius:  int32(min(radius, maxShineRadius)),
		Power:   int32(min(power, maxShinePower)),
		Flicker: int32(min(max(flicker, 0), 100)),
	}
}

// limited returns a shine that was read from a save, within the limits.
func (s shine) limited() shine {
	return newShine(int64(s.RGB), int64(s.Radius), int64(s.Power), int64(s.Flicker))
}

// lightAt returns the shine as a light at a position.
func (s shine) lightAt(pos grid.Vec) lighting.Light {
	return lighting.Light{
		Pos:     pos,
		Radius:  grid.Int(int(s.Radius)),
		Color:   grid.Hex(s.RGB),
		Power:   grid.Int(int(s.Power)) / 100,
		Flicker: grid.Int(int(s.Flicker)) / 100,
		Shadows: true,
	}
}

// shiner is an actor that has a shine.
type shiner struct {
	id     ID
	radius int
}

// setShine gives a live actor a light in place of the one that it has, and reports whether there was room.
func (w *World) setShine(a *Actor, s shine) bool {
	list := &w.sight.shiners
	entry := shiner{id: a.ID(), radius: int(s.Radius)}
	i, isListed := slices.BinarySearchFunc(*list, entry, func(a, b shiner) int { return cmp.Compare(a.id, b.id) })
	switch {
	case isListed && s == shine{}:
		*list = slices.Delete(*list, i, i+1)
	case isListed:
		(*list)[i] = entry
	case s != shine{} && len(*list) == maxShiners:
		return false
	case s != shine{}:
		*list = slices.Insert(*list, i, entry)
	}
	a.shine = s
	return true
}

// Shines yields the lights that scripts have given to actors, asleep or not, where those are shown.
func (w *World) Shines() iter.Seq[lighting.Light] {
	return func(yield func(lighting.Light) bool) {
		for _, s := range w.sight.shiners {
			a := w.actors.find(s.id)
			light := a.shine.lightAt(a.Centre())
			*lag.Of(&light) = w.Lag(a)
			light.Seed = uint32(s.id >> slotBits)
			if !yield(light) {
				return
			}
		}
	}
}
