package art

import (
	"fmt"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/lighting"
)

// The bounds on a light.
const (
	mostPower = 16
	fullTurn  = 360 // degrees
)

// LightFields returns the fields of a "light" statement.
func LightFields() []syntax.Field {
	direction := syntax.Int("DIRECTION", "a direction", -fullTurn, fullTurn)
	spread := syntax.Int("SPREAD", "a spread", 1, fullTurn)
	power := syntax.Number("N", "a power", 0, mostPower)
	flicker := syntax.Number("N", "a flicker", 0, 1)
	return []syntax.Field{
		syntax.Arg("at", syntax.Position()),
		syntax.Arg("colour", syntax.Color()),
		syntax.Arg("radius", syntax.Number("RADIUS", "a radius", 1, lighting.MaxRadius)).Hinted("COLUMNS"),
		syntax.Option("power", "Brightness at the centre", power).Or("1").Hinted("1"),
		syntax.Option("cone", "Degrees, clockwise from the right: `cone 90 60` points down", direction, spread),
		syntax.Option("flicker", "The share of its brightness that it can lose, from 0 to 1", flicker).Hinted("0..1"),
		syntax.Option("shadows", "Solid tiles stop it. It soaks a little way in, so that a wall's face is lit"),
	}
}

// LightOf returns the light of a statement that has the LightFields.
func LightOf(st *syntax.Statement) lighting.Light {
	cone := st.Get("cone")
	light := lighting.Light{
		Pos:       st.Get("at").Vec(),
		Color:     st.Get("colour").Color(),
		Radius:    st.Get("radius").Fixed(),
		Direction: cone.Int(),
		Spread:    cone.From(1).Int(),
		Flicker:   st.Get("flicker").Fixed(),
		Shadows:   st.Has("shadows"),
	}
	if st.Has("power") {
		light.Power = max(st.Get("power").Fixed(), 1) // a Power of 0 would mean the default
	}
	return light
}

// FormatLight returns the words after "light" that LightOf reads as l. A value that a file
// cannot hold becomes the nearest that it can.
func FormatLight(l lighting.Light) string {
	radius := FormatFixed(l.Radius, 1, lighting.MaxRadius)
	text := fmt.Sprintf("%s %s %s", FormatVec(l.Pos), l.Color.Or(grid.White), radius)
	if l.Power != 0 {
		text += " power " + FormatFixed(l.Power, 0, mostPower)
	}
	if l.Spread > 0 {
		if l.Direction < -fullTurn || l.Direction > fullTurn {
			l.Direction %= fullTurn
		}
		text += fmt.Sprintf(" cone %d %d", l.Direction, min(l.Spread, fullTurn))
	}
	if l.Flicker > 0 {
		text += " flicker " + FormatFixed(l.Flicker, 0, 1)
	}
	if l.Shadows {
		text += " shadows"
	}
	return text
}
