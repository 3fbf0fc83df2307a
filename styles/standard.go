package styles

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/palettes"
)

// Standard returns the engine's own sheet for a mode, which suits lit line art on a dark backdrop.
// It allocates nothing.
func Standard(mode palettes.Mode) Sheet {
	switch mode.Family() {
	case palettes.Mono:
		return inMono()
	case palettes.Sixteen:
		return inSixteen()
	case palettes.Four:
		if mode.Normalises() && mode.Name() == "2bit" {
			return inFourHues()
		}
		return inFourShades()
	}
	return inFullColor()
}

func percent(n int) grid.Fixed { return grid.Int(n) / 100 }

// inFullColor leaves the art its colours, but keeps white for the hero.
func inFullColor() Sheet {
	return Sheet{
		Far:     Style{Smooth: true},
		Scenery: Style{Smooth: true, Dim: percent(20)},
		Ground:  Style{Smooth: true},
		Map:     Style{Smooth: true},
		Danger:  Style{Smooth: true, Least: 150, Paper: grid.Hex(0x500c10)},
		Hero:    Style{Paper: grid.Hex(0x142450)},
	}
}

// inMono gives each role a band of brightness. The mono formula lifts dark colours a long way, so
// backgrounds keep little.
func inMono() Sheet {
	return Sheet{
		Far:     Style{Smooth: true, Quell: percent(88), Dim: percent(55)},
		Scenery: Style{Smooth: true, Quell: percent(88), Dim: percent(62)},
		Ground:  Style{Smooth: true, Quell: percent(88), Faint: 56, Least: 100, Dim: percent(15)},
		Map:     Style{Smooth: true, Quell: percent(85), Dim: percent(35)},
		Thing:   Style{Quell: percent(85), Least: 150},
		Danger:  Style{Quell: grid.One, Ink: grid.White, Paper: grid.Hex(0x343434)},
		Hero:    Style{Quell: grid.One, Ink: grid.Black, Paper: grid.White},
	}
}

// inSixteen turns glow into dots, and keeps what matters from falling to black.
func inSixteen() Sheet {
	return Sheet{
		Far:     Style{Dither: true},
		Scenery: Style{Dither: true, Dim: percent(25)},
		Ground:  Style{Dither: true, Dark: 20, Faint: 60, FaintInk: grid.Hex(0x505050), Least: 130},
		Map:     Style{Dither: true},
		Thing:   Style{Dither: true, Least: 110},
		Danger:  Style{Quell: grid.One, Least: 200, Paper: grid.Hex(0xaa0000)},
		Hero:    Style{Quell: grid.One, Least: 200, Paper: grid.Hex(0x0000d0)},
	}
}

// inFourHues is for cyan, magenta and white on black, of which none is dim.
func inFourHues() Sheet {
	cyan, magenta := grid.Hex(0x55ffff), grid.Hex(0xff55ff)
	return Sheet{
		Far:     Style{Quell: grid.One, Dark: 48, Faint: 150, Halftone: true, Ink: cyan},
		Scenery: Style{Quell: grid.One, Dark: 56, Faint: 150, Halftone: true, Ink: cyan},
		Ground:  Style{Quell: grid.One, Dark: 36, Faint: 80, Halftone: true, Ink: grid.White, FaintInk: cyan},
		Map:     Style{Quell: grid.One, Faint: 92, Halftone: true, Ink: grid.White, FaintInk: cyan},
		Thing:   Style{Quell: grid.One, Ink: grid.White},
		Danger:  Style{Quell: grid.One, Ink: grid.Black, Paper: magenta},
		Hero:    Style{Quell: grid.One, Ink: grid.Black, Paper: grid.White},
	}
}

// inFourShades is for a palette that has a dark shade, a dim one and a bright one.
func inFourShades() Sheet {
	dim := grid.Hex(0x555555)
	return Sheet{
		Far:     Style{Quell: grid.One, Dark: 40, Faint: 150, Halftone: true, Ink: dim},
		Scenery: Style{Quell: grid.One, Dark: 44, Ink: dim},
		Ground:  Style{Quell: grid.One, Dark: 30, Faint: 80, Ink: grid.White, FaintInk: dim},
		Map:     Style{Quell: grid.One, Faint: 170, FaintInk: dim},
		Thing:   Style{Quell: grid.One, Ink: grid.White},
		Danger:  Style{Quell: grid.One, Ink: grid.White, Paper: dim},
		Hero:    Style{Quell: grid.One, Ink: grid.Black, Paper: grid.White},
	}
}
