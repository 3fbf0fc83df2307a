package obj

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// maxWidth is the most columns across that a mesh is drawn.
const maxWidth = 240

// maxDegrees bounds an angle of a view, either way.
const maxDegrees = 3600

// Angles is a yaw, a pitch and a roll, in degrees.
type Angles [3]grid.Fixed

// View is how a level or a behaviour shows a mesh.
type View struct {
	Name  syntax.Name
	Mesh  *Mesh // nil until the name is linked
	Width int   // in columns, of the circle that it turns in
	Color grid.Color
	Glow  bool
	Turn  Angles // how it is turned at first
	Spin  Angles // how far it turns in a second
}

// ViewFields returns the fields of a "mesh" statement, with any others after the mesh's name.
func ViewFields(others ...syntax.Field) []syntax.Field {
	angles := syntax.Number("YAW PITCH ROLL", "an angle", -maxDegrees, maxDegrees)
	fields := []syntax.Field{syntax.Arg("mesh", syntax.Word("MESH", "a mesh"))}
	fields = append(fields, others...)
	return append(fields,
		syntax.Arg("width", syntax.Int("WIDTH", "a width", 2, maxWidth)).Hinted("COLUMNS"),
		syntax.Arg("colour", syntax.Color()),
		syntax.Option("turn", "Its angles at the start, in degrees", angles),
		syntax.Option("spin", "How fast it turns, in degrees a second", angles),
		syntax.Option("glow", "It ignores the light"),
	)
}

// ViewOf returns the view of a statement that has the ViewFields.
func ViewOf(st *syntax.Statement) *View {
	return &View{
		Name:  st.Get("mesh").Name(),
		Width: st.Get("width").Int(),
		Color: st.Get("colour").Color(),
		Glow:  st.Has("glow"),
		Turn:  anglesOf(st.Get("turn")),
		Spin:  anglesOf(st.Get("spin")),
	}
}

func anglesOf(value syntax.Value) Angles {
	return Angles{value.Fixed(), value.From(1).Fixed(), value.From(2).Fixed()}
}

// Size returns the cells that the mesh can reach, however it is turned.
func (v *View) Size() grid.Point { return grid.Pt(v.Width+1, v.Width/2+1) }

// At returns the mesh's angles after it has spun for the given ticks, with extra added to them.
func (v *View) At(ticks int, extra Angles) Angles {
	var angles Angles
	for i := range angles {
		spun := int64(v.Spin[i]) * int64(ticks) / grid.TickRate
		total := int64(v.Turn[i]) + int64(extra[i]) + spun
		angles[i] = grid.Fixed(total % int64(360*grid.One))
	}
	return angles
}
