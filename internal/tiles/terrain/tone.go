package terrain

import (
	"math"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/compositor"
	"github.com/halfcell/halfcell/internal/sim/vision"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/palettes"
)

// tone is how light and memory colour the cells of a level that has sight. The eye there adapts to
// the dark, so that all that is in sight can be read, and can be told from all that is remembered.
type tone struct {
	memory rgb // the light in which what is remembered shows

	screen uikit.Contrast
	gamut  gamut      // of that
	ink    grid.Color // all that is remembered is in this, if the gamut is coarse
}

// gamut is what a screen can show.
type gamut uint8

const (
	full   gamut = iota
	mono         // shades and no hues, so actors are paler and backgrounds darker
	coarse       // few colours and so no shades, so glyphs have no backgrounds
)

// coarseColors is the most colours of a coarse gamut.
const coarseColors = 16

func gamutOf(screen uikit.Contrast) gamut {
	entries := len(screen.Mode.Entries())
	switch {
	case screen.Colors == halfcell.Colors16 || screen.Colors == halfcell.NoColors:
		return coarse
	case entries == 0 && screen.Mode != palettes.Mode{}:
		return mono
	case entries == 0 || entries > coarseColors:
		return full
	}
	return coarse
}

// response is how a kind of art takes the light.
type response struct {
	dimmest float32 // the strength of the light in which it is drawn when none arrives
	white   float32 // the share of white that is mixed into its light, so that it keeps some of its hue
	haze    float32 // the share of the light that is added to its background, so that a pool of light shows
}

// An actor takes less of the light's colour than the ground does, so that a red monster shows in green light.
var (
	groundResponses = [...]response{
		full:   {dimmest: 0.45, white: 0.12, haze: 0.2},
		mono:   {dimmest: 0.6, white: 0.7, haze: 0.07},
		coarse: {dimmest: 0.8, white: 0.3},
	}
	figureResponse = response{dimmest: 0.75, white: 0.55}
)

const (
	// recalledHue is the share of its own hue that a remembered colour keeps.
	recalledHue = 0.3
	// recalledFloor is how bright the darkest glyph is remembered, unless it is dark on light.
	recalledFloor = 0.3
	// landmarkLift is how much brighter than the ground a landmark is remembered.
	landmarkLift = 1.5
	// monoShade is what a mono gamut keeps of a remembered background's brightness.
	monoShade = 0.4
)

// fit sets the tone up for a screen, and for a level's colour of memory.
func (t *tone) fit(screen uikit.Contrast, memory grid.Color) {
	t.memory = rgbOf(memory)
	if screen == t.screen {
		return
	}
	t.screen = screen
	t.gamut = gamutOf(screen)
	t.ink = grid.Hex(0x505054)
	if screen.Mode.Normalises() {
		t.ink = grid.Hex(0x3050ff) // such a mode goes by hue, and would make grey its brightest colour
	}
}

// ground returns a cell of the ground that is in sight, of which a share takes the light.
func (t *tone) ground(c grid.Cell, light rgb, share grid.Fixed) grid.Cell {
	if t.gamut != coarse {
		return groundResponses[t.gamut].lit(c, light, share)
	}
	keepsBackground := c.Glyph == ' ' || c.Glow && !t.screen.Mode.Normalises()
	if !keepsBackground {
		if isDarkOnLight(c) {
			c.FG = c.BG
		}
		c.BG = grid.None
	}
	return t.apartFromInk(groundResponses[coarse].lit(c, light, share))
}

// figure is ground for a cell of an actor, or of a drawing.
func (t *tone) figure(c grid.Cell, light rgb, share grid.Fixed) grid.Cell {
	c = figureResponse.lit(c, light, share)
	switch {
	case t.gamut == coarse:
		return t.apartFromInk(c)
	case t.gamut == mono && !isDarkOnLight(c):
		c.FG = c.FG.Or(grid.White).Mix(grid.White, grid.One/2)
	}
	return c
}

// apartFromInk brightens a glyph that is in sight until it does not look remembered.
func (t *tone) apartFromInk(c grid.Cell) grid.Cell {
	mode := t.screen.Mode
	if c.BG == grid.None {
		c.FG = compositor.BrighterThan(c.FG, mode, mode.Glyph(t.ink), mode.Background(grid.Black))
	}
	return c
}

// recalled returns a cell that is remembered: nearly grey, and in the memory's light times lift.
func (t *tone) recalled(c grid.Cell, lift float32) grid.Cell {
	if t.gamut == coarse {
		return t.inInk(c)
	}
	light := t.memory.times(lift)
	glyph := faded(c.FG.Or(grid.White))
	back := faded(c.BG)
	if t.gamut == mono {
		back = back.times(monoShade)
	}
	if isDarkOnLight(c) {
		glyph = glyph.mix(back, 0.5) // so that a wall is a quiet block
	} else {
		glyph = glyph.mix(grey(1), recalledFloor)
	}
	c.FG = glyph.by(light).color()
	if c.BG != grid.None {
		c.BG = back.by(light).color()
	}
	return c
}

// inInk returns a remembered cell for a screen with few colours. A light block that has no glyph
// is given one, since a background in the ink would be as bold as any that is in sight.
func (t *tone) inInk(c grid.Cell) grid.Cell {
	if c.Glyph == ' ' && t.screen.Shows(c.BG.Or(grid.Black)) {
		c.Glyph = ':'
	}
	return grid.Cell{Glyph: c.Glyph, FG: t.ink}
}

// hasNoColors reports whether only glyphs and reverse video can tell sight from memory.
func (t *tone) hasNoColors() bool { return t.screen.Colors == halfcell.NoColors }

// inReverse returns a wall that is in sight, for a screen with no colours.
func inReverse(c grid.Cell) grid.Cell {
	return grid.Cell{Glyph: c.Glyph, FG: grid.Black, BG: grid.White}
}

// specks are the glyphs that floors are made of, of which some can be left out with no loss of meaning.
const specks = ".,'`·"

// thinned returns a cell of remembered ground for a screen with no colours: a speck shows in every other cell.
func thinned(c grid.Cell, at grid.Point) grid.Cell {
	if (at.X+at.Y)%2 != 0 && strings.ContainsRune(specks, c.Glyph) {
		return grid.Cell{Glyph: ' '}
	}
	return c
}

func isDarkOnLight(c grid.Cell) bool {
	return vision.Brightness(c.FG.Or(grid.White)) < vision.Brightness(c.BG)
}

// faded returns a colour with most of its hue gone.
func faded(c grid.Color) rgb {
	own := rgbOf(c)
	return grey((own.r+own.g+own.b)/3).mix(own, recalledHue)
}

// lit returns a cell of which a share takes some light. One that glows takes only the haze.
func (r response) lit(c grid.Cell, light rgb, share grid.Fixed) grid.Cell {
	if share == 0 {
		return c
	}
	light = light.plus(grey(1.0 / 64)) // so that no light at all has a hue too
	strength := light.strongest()
	hue := light.times(1 / strength)
	adapted := r.dimmest + float32((1-r.dimmest)*float32(math.Sqrt(float64(strength))))
	taken := float32(share) / float32(grid.One)
	felt := grey(1)
	if !c.Glow {
		felt = felt.mix(hue.mix(grey(1), r.white).times(adapted), taken)
	}

	c.FG = rgbOf(c.FG.Or(grid.White)).by(felt).color()
	if c.BG == grid.None {
		return c
	}
	// The haze is of a deeper hue than the light, and levels off. It spares a background that has
	// a strong hue of its own, such as water's.
	own := rgbOf(c.BG)
	greyness := max(1-2*(own.strongest()-own.weakest()), 0)
	haze := hue.by(hue).times(r.haze * taken * greyness * strength / (strength + 0.5))
	c.BG = own.by(felt).plus(haze).color()
	return c
}
