package art

import (
	"github.com/halfcell/halfcell/internal/source"
	"github.com/halfcell/halfcell/lighting"
)

// ReadLight reads the rest of
// "light X Y COLOUR RADIUS [power P] [cone DIRECTION SPREAD] [flicker F] [shadows]",
// up to the end of the line or one of the stops.
func ReadLight(st *source.Statement, stops ...string) lighting.Light {
	light := lighting.Light{Pos: st.Vec("a position"), Color: st.Color(), Radius: st.Fixed("a radius", 1, lighting.MaxRadius)}
	st.Options(source.Options{
		"power":   func() { light.Power = max(st.Fixed("a power", 0, 16), 1) },
		"cone":    func() { light.Direction, light.Spread = st.Int("a direction", -360, 360), st.Int("a spread", 1, 360) },
		"flicker": func() { light.Flicker = st.Fixed("a flicker", 0, 1) },
		"shadows": func() { light.Shadows = true },
	}, stops...)
	return light
}
