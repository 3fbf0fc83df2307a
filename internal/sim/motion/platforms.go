package motion

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/spatial"
)

// A platform is a body that others can stand on, as on a one-way floor. The top of its box is its
// deck. A tick goes like this:
//
//  1. AddPlatform for each platform, and then BeforePlatformsMove.
//  2. The platforms move. One may stand on another, and must then move after it.
//  3. AfterPlatformsMove.
//  4. The other bodies move. One that stands on a platform calls Ride first.
//  5. ClearPlatforms.

// platforms is those that can be stood on during this tick.
type platforms struct {
	list   []*Body
	decks  spatial.Tree // finds them by sweptDeck
	rows   deckRows     // spares most bodies a search of decks
	hidden bool         // none is a floor, for the moment
	moved  bool         // all have had their move on this tick
	hasty  bool         // one of those moves was such that catchUp has to look at it

	settling []*Body // memory for settlePlatforms
}

// deckRows marks the rows that decks have been in on this tick. Rows that are far apart can share a mark.
type deckRows [rowMarks]bool

// rowMarks is a power of two.
const rowMarks = 1024

func (r *deckRows) add(swept spatial.Box) {
	for row := swept.Min.Y.Floor(); row <= swept.Max.Y.Floor(); row++ {
		r[row&(rowMarks-1)] = true
	}
}

// mayHave reports whether a deck may be in the rows between an area's corners.
func (r *deckRows) mayHave(area Box) bool {
	rows := Between(area.Min, area.Max)
	for row := rows.Min.Y.Floor(); row <= rows.Max.Y.Floor(); row++ {
		if r[row&(rowMarks-1)] {
			return true
		}
	}
	return false
}

// AddPlatform lets bodies stand on a platform, from the next BeforePlatformsMove.
func (s *Space) AddPlatform(platform *Body) {
	platform.stage = stage{number: int32(len(s.platforms.list))}
	s.platforms.list = append(s.platforms.list, platform)
}

// Platforms returns the platforms in the order in which they were added.
func (s *Space) Platforms() []*Body { return s.platforms.list }

// ClearPlatforms forgets the platforms.
func (s *Space) ClearPlatforms() { s.platforms.list = s.platforms.list[:0] }

// BeforePlatformsMove lets the platforms be found where they are.
func (s *Space) BeforePlatformsMove() {
	p := &s.platforms
	p.moved = false
	p.decks.Build(len(p.list), func(number int32) spatial.Box { return p.list[number].sweptDeck() })
	p.rows = deckRows{}
	for _, platform := range p.list {
		p.rows.add(platform.sweptDeck())
	}
}

// AfterPlatformsMove lands the platforms on each other, where the order of their moves hid a landing.
func (s *Space) AfterPlatformsMove() {
	p := &s.platforms
	p.moved = true
	p.hasty = false
	for _, platform := range p.list {
		s.track(platform)
	}
	s.settlePlatforms()
}

// track notes where a body is. FinishMove, Place and Sink call it.
func (s *Space) track(b *Body) {
	s.refile(b)
	p := &s.platforms
	if !b.Physique.Platform {
		return
	}
	number := b.stage.number
	if int(number) < len(p.list) && p.list[number] == b {
		swept := b.sweptDeck()
		p.decks.Move(number, swept)
		p.rows.add(swept)
		p.hasty = p.hasty || b.Moved.Y < 0 || b.Moved.X.Abs() > graze/2
	}
}

// sweptDeck returns the area that a platform's deck went through in its last move, less any part
// that is higher than the deck is now.
func (b *Body) sweptDeck() spatial.Box {
	swept := b.Box()
	swept.Min.X -= max(b.Moved.X, 0)
	swept.Max.X -= min(b.Moved.X, 0)
	swept.Max.Y = swept.Min.Y + b.risen()
	return spatial.Box(swept)
}

// risen returns how far up the body's last move took it, or 0 if that was not upwards.
func (b *Body) risen() grid.Fixed { return -min(b.Moved.Y, 0) }

// highestDeck returns the platform with the highest deck above limit, among those that have swept
// through an area and that fit. Of several it returns the first, and with none it returns nil.
func (p *platforms) highestDeck(area Box, limit grid.Fixed, fits func(platform *Body) bool) *Body {
	if !p.rows.mayHave(area) {
		return nil
	}
	top := func(bounds spatial.Box) grid.Fixed { return bounds.Min.Y }
	topIfFits := func(number int32) grid.Fixed {
		if !fits(p.list[number]) {
			return spatial.Never
		}
		return p.list[number].head()
	}
	number := p.decks.Cheapest(spatial.Box(area), limit, top, topIfFits)
	if number == spatial.None {
		return nil
	}
	return p.list[number]
}

// platformBelow returns the top of the highest platform that can hold b up, if that is higher than
// best, and otherwise best. The body's position is taken to be feet.
func (s *Space) platformBelow(b *Body, feet grid.Vec, best floor) floor {
	if len(s.platforms.list) == 0 || s.platforms.hidden {
		return best
	}
	box := b.Physique.boxAt(feet)
	under := Box{Min: grid.Vec{X: box.Min.X, Y: feet.Y}, Max: grid.Vec{X: box.Max.X, Y: max(best.y, feet.Y)}}
	platform := s.platforms.highestDeck(under, best.y, func(platform *Body) bool {
		top := platform.head()
		wasUnderFeet := top+platform.risen() >= feet.Y
		// A platform that has just risen past the feet catches them, if there is room overhead.
		return wasUnderFeet && platform.canCarry(b) && inLine(platform.Box(), box) && s.canRise(b, feet, top)
	})
	if platform == nil {
		return best
	}
	return platform.deck()
}

// deck returns a platform as something to stand on.
func (b *Body) deck() floor {
	return floor{y: b.head(), tile: level.Tile{Shape: level.OneWay}, carrier: b}
}

// inLine reports whether some of one box is straight above or below some of another.
func inLine(a, b Box) bool { return a.Min.X < b.Max.X && b.Min.X < a.Max.X }

// canCarry reports whether a rider may stand on the platform b. One that is held carries nothing.
func (b *Body) canCarry(rider *Body) bool {
	return b != rider && b.id != 0 && b.Holder == 0 && b.Carrier != rider.id
}

// Ride moves a body along with the platform that it stands on, which has moved on this tick.
// Walls hold the body back, and a ceiling gives it Crushed. A solid body has carried its riders already.
func (s *Space) Ride(b, platform *Body) {
	if platform.Moved == (grid.Vec{}) || platform.Physique.Solid {
		return
	}
	from := b.Pos
	s.carry(b, platform.Moved)
	b.rode = b.Pos.Sub(from)
}

// carry moves a body along with what it stands on, which has moved by a displacement.
func (s *Space) carry(b *Body, by grid.Vec) {
	from := b.Pos
	riding := b.Carrier
	if isFastSlant(by) {
		b.leaveGround()
		s.moveInLegs(b, by, false)
		by.Y = 0
	} else {
		s.moveAcross(b, by.X, 0)
	}
	below, found := s.floorBelow(b, b.Pos, max(by.Y, 0))
	if found {
		b.standOn(s.footingOn(b, below))
	}
	s.catchUp(b, from, riding)
}
