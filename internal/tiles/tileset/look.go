package tileset

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

// Look is how a kind of tile is drawn: as a sprite if it has one, and otherwise as one of its glyphs.
// The zero Look shows nothing.
type Look struct {
	Glyphs []rune // each is one column wide
	FG, BG grid.Color
	Glow   bool // light leaves its colours alone

	Sprite *sprites.Sprite // repeated edge to edge, from the map's top-left corner
	Anim   string

	Vary    grid.Fixed // the share by which each cell's colours may be lighter or darker, from 0 to 1
	Shimmer grid.Fixed // the same, but changing as time passes
}

// Shows reports whether the look draws anything.
func (l *Look) Shows() bool { return len(l.Glyphs) > 0 || l.Sprite != nil }

// Still returns what a cell shows when nothing moves: the first frame, and no shimmer.
func (l *Look) Still(at grid.Point) grid.Cell { return l.cell(at, l.frame(0)) }

// frame returns the art of the look's sprite on a tick, or nil if it has none.
func (l *Look) frame(tick int) *grid.Grid {
	if l.Sprite == nil {
		return nil
	}
	return &l.Sprite.Pose(l.Anim, tick).Frame.Art
}

// cell returns what a cell of the map shows, apart from its shimmer.
func (l *Look) cell(at grid.Point, frame *grid.Grid) grid.Cell {
	var c grid.Cell
	chance := noise(at, 0)
	switch {
	case l.Sprite != nil:
		c = frame.At(at.X%l.Sprite.Size.X, at.Y%l.Sprite.Size.Y)
		c.BG = c.BG.Or(l.BG)
		c.Glow = c.Glow || l.Glow
		if c.Glyph == 0 && c.BG != grid.None {
			c.Glyph = ' '
		}
	case len(l.Glyphs) > 0:
		c = grid.Cell{Glyph: l.Glyphs[uint32(chance>>48)%uint32(len(l.Glyphs))], FG: l.FG, BG: l.BG, Glow: l.Glow}
		if c.Glyph == ' ' && c.BG == grid.None {
			return grid.Cell{}
		}
	}
	if l.Vary > 0 {
		return swingOf(chance).apply(c, l.Vary)
	}
	return c
}

const (
	// shimmerTicks is the time from one random shade of a shimmering cell to the next.
	shimmerTicks = 36
	// shimmerStep is how often the shades between those change. Doing so on every tick would look
	// the same, and would cost a terminal six times the bytes.
	shimmerStep = 6
)

// shimmered returns a cell of the map as it shimmers on a tick.
func (l *Look) shimmered(c grid.Cell, at grid.Point, tick int) grid.Cell {
	const steps = shimmerTicks / shimmerStep
	step := tick/shimmerStep + int(noise(at, 1)%steps) // neighbours turn at different times
	from := swingOf(noise(at, 2+step/steps))
	to := swingOf(noise(at, 3+step/steps))
	between := func(from, to int) int { return from + (to-from)*(step%steps)/steps }
	return swing{between(from.r, to.r), between(from.g, to.g), between(from.b, to.b)}.apply(c, l.Shimmer)
}

// swing is a change to the red, green and blue of a colour, each from -fullSwing to fullSwing.
type swing struct{ r, g, b int }

const fullSwing = 512

// swingOf makes a swing of the low 32 bits of a random number. Three quarters of it are the same
// in each channel, so that a colour changes mostly in brightness and only a little in hue.
func swingOf(chance uint64) swing {
	shared := 3 * int(int8(chance))
	return swing{shared + int(int8(chance>>8)), shared + int(int8(chance>>16)), shared + int(int8(chance>>24))}
}

// apply returns a cell with a share of the swing in both its colours.
func (s swing) apply(c grid.Cell, share grid.Fixed) grid.Cell {
	r := share * grid.Fixed(s.r) / fullSwing
	g := share * grid.Fixed(s.g) / fullSwing
	b := share * grid.Fixed(s.b) / fullSwing
	c.FG = changed(c.FG, r, g, b)
	c.BG = changed(c.BG, r, g, b)
	return c
}

// changed returns a colour to each of whose channels a share of itself has been added.
func changed(color grid.Color, r, g, b grid.Fixed) grid.Color {
	if color == grid.None {
		return color
	}
	change := func(channel uint8, share grid.Fixed) int { return int(channel) + (share * grid.Fixed(channel)).Round() }
	ownR, ownG, ownB := color.RGB()
	red, green, blue := change(ownR, r), change(ownG, g), change(ownB, b)
	if uint(red|green|blue) > 255 {
		red, green, blue = min(max(red, 0), 255), min(max(green, 0), 255), min(max(blue, 0), 255)
	}
	return grid.RGB(uint8(red), uint8(green), uint8(blue))
}

// noise returns a random number that depends only on a cell and on which of its numbers is wanted.
func noise(at grid.Point, which int) uint64 {
	// The constants are arbitrary odd numbers, which mix the bits.
	h := uint64(at.X)*0x9e3779b97f4a7c15 + uint64(at.Y)*0xc2b2ae3d27d4eb4f + uint64(which+1)*0x165667b19e3779f9
	h = (h ^ h>>31) * 0xd6e8feb86659fd93
	h = (h ^ h>>29) * 0xd6e8feb86659fd93
	return h ^ h>>32
}
