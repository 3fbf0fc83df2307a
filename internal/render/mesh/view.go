package mesh

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// maxWidth is the most columns across that a mesh is drawn.
const maxWidth = 240

// Angles is a yaw, a pitch and a roll, in degrees.
type Angles [3]grid.Fixed

// View is how a level or a behaviour shows a mesh.
type View struct {
	Name  syntax.Name
	Mesh  *Mesh // nil until the name is linked
	Width int   // in columns, of the circle that it turns in
	Color grid.Color
	Glow  bool
	Turn  Angles
	Spin  Angles // a second
}

// ReadView reads "WIDTH COLOUR [turn YAW PITCH ROLL] [spin YAW PITCH ROLL] [glow]", up to
// the end of the line or one of the stops.
func ReadView(st *syntax.OldStatement, name syntax.Name, stops ...string) *View {
	v := &View{Name: name, Width: st.Int("a width", 2, maxWidth), Color: st.Color()}
	angles := func(into *Angles) func() {
		return func() {
			for i := range into {
				into[i] = st.Fixed("an angle", -3600, 3600)
			}
		}
	}
	st.Options(syntax.Options{"turn": angles(&v.Turn), "spin": angles(&v.Spin), "glow": func() { v.Glow = true }}, stops...)
	return v
}

// Size returns the cells that the mesh can reach, however it is turned.
func (v *View) Size() grid.Point { return grid.Pt(v.Width+1, v.Width/2+1) }

// At returns the mesh's angles after the given ticks, with more added.
func (v *View) At(ticks int, more Angles) Angles {
	for i := range more {
		total := int64(v.Turn[i]) + int64(more[i]) + int64(v.Spin[i])*int64(ticks)/grid.TickRate
		more[i] = grid.Fixed(total % int64(360*grid.One))
	}
	return more
}
