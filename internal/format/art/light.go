package art

import (
	"fmt"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/lighting"
)

// ReadLight reads the rest of
// "light X Y COLOUR RADIUS [power P] [cone DIRECTION SPREAD] [flicker F] [shadows]",
// up to the end of the line or one of the stops.
func ReadLight(st *syntax.OldStatement, stops ...string) lighting.Light {
	light := lighting.Light{Pos: st.Vec("a position"), Color: st.Color(), Radius: st.Fixed("a radius", 1, lighting.MaxRadius)}
	st.Options(syntax.Options{
		"power":   func() { light.Power = max(st.Fixed("a power", 0, 16), 1) },
		"cone":    func() { light.Direction, light.Spread = st.Int("a direction", -360, 360), st.Int("a spread", 1, 360) },
		"flicker": func() { light.Flicker = st.Fixed("a flicker", 0, 1) },
		"shadows": func() { light.Shadows = true },
	}, stops...)
	return light
}

// FormatLight returns the words after "light" that ReadLight reads as l. A value that a file
// cannot hold becomes the nearest that it can.
func FormatLight(l lighting.Light) string {
	text := fmt.Sprintf("%s %s %s", FormatVec(l.Pos), l.Color.Or(grid.White), FormatFixed(l.Radius, 1, lighting.MaxRadius))
	if l.Power != 0 {
		text += " power " + FormatFixed(l.Power, 0, 16)
	}
	if l.Spread > 0 {
		if l.Direction < -360 || l.Direction > 360 {
			l.Direction %= 360
		}
		text += fmt.Sprintf(" cone %d %d", l.Direction, min(l.Spread, 360))
	}
	if l.Flicker > 0 {
		text += " flicker " + FormatFixed(l.Flicker, 0, 1)
	}
	if l.Shadows {
		text += " shadows"
	}
	return text
}
