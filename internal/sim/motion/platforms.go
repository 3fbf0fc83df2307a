package motion

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// A platform is a body that others can stand on, as on a one-way floor. A tick goes like this:
//
//  1. AddPlatform for each platform, and then BeforePlatformsMove.
//  2. The platforms move. One may stand on another, and must then move after it.
//  3. AfterPlatformsMove.
//  4. The other bodies move. One that stands on a platform calls Ride first.
//  5. ClearPlatforms.

// platformBucket is the size, as a power of two, of the buckets that platforms are found by.
const platformBucket = 4

// AddPlatform lets bodies stand on a platform, from the next BeforePlatformsMove.
func (s *Space) AddPlatform(platform *Body) { s.platforms = append(s.platforms, platform) }

// Platforms returns the platforms in the order in which they were added.
func (s *Space) Platforms() []*Body { return s.platforms }

// ClearPlatforms forgets the platforms.
func (s *Space) ClearPlatforms() { s.platforms = s.platforms[:0] }

// BeforePlatformsMove lets each platform be found anywhere that it can reach within a tick.
func (s *Space) BeforePlatformsMove() { s.indexPlatforms(MaxSpeed/grid.TickRate + 1) }

// AfterPlatformsMove narrows the search for each platform to where it has come to.
func (s *Space) AfterPlatformsMove() { s.indexPlatforms(1) }

// indexPlatforms indexes the cells that each platform's top has risen through, and some round them.
func (s *Space) indexPlatforms(cellsRound int) {
	s.platformIndex.Reset(s.Size, platformBucket)
	for _, platform := range s.platforms {
		swept := platform.Box()
		swept.Max.Y = swept.Min.Y + platform.risen()
		s.platformIndex.Add(swept.Cells().Inset(-cellsRound))
	}
}

// risen returns how far up the body's last move took it, or 0 if that was not upwards.
func (b *Body) risen() grid.Fixed { return -min(b.Moved.Y, 0) }

// platformBelow returns the top of the highest platform that can hold b up, if that is higher than
// best, and otherwise best. The body's box is taken to be the one given.
func (s *Space) platformBelow(b *Body, box Box, best floor) floor {
	feet := box.Max.Y
	under := Box{Min: grid.Vec{X: box.Min.X, Y: feet}, Max: grid.Vec{X: box.Max.X, Y: best.y + 1}}
	s.found = s.platformIndex.Find(under.Cells(), s.found)
	for _, i := range s.found {
		platform := s.platforms[i]
		if !platform.canCarry(b) {
			continue
		}
		deck := platform.Box()
		top := deck.Min.Y
		inLine := deck.Min.X < box.Max.X && box.Min.X < deck.Max.X
		wasUnderFeet := top+platform.risen() >= feet
		if !inLine || !wasUnderFeet || top >= best.y {
			continue
		}
		// A platform that has just risen past the feet catches them, unless that buries the body.
		if top < feet && !s.isClear(b.Physique, grid.Vec{X: box.Centre().X, Y: top}) {
			continue
		}
		best = floor{y: top, tile: level.Tile{Shape: level.OneWay}, carrier: platform.id}
	}
	return best
}

// canCarry reports whether a rider may stand on the platform b. One that is held carries nothing.
func (b *Body) canCarry(rider *Body) bool {
	return b != rider && b.id != 0 && b.Holder == 0 && b.Carrier != rider.id
}

// Ride moves a body along with the platform that it stands on, which has moved on this tick.
// Walls hold the body back.
func (s *Space) Ride(b, platform *Body) {
	if platform.Moved == (grid.Vec{}) {
		return
	}
	s.moveAcross(b, platform.Moved.X, 0)
	below, found := s.floorBelow(b, b.Pos, max(platform.Moved.Y, 0))
	if found {
		b.standOn(below)
	}
}
