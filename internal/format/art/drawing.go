package art

import "github.com/halfcell/halfcell/internal/format/syntax"

// Drawing is what a "draw" statement says, in the rules, a level or a behaviour.
type Drawing struct {
	Depth       int
	Guard, Code syntax.Snippet
	At          syntax.Span
}

// DrawingDepth returns the option that gives a drawing its depth.
func DrawingDepth(help string) syntax.Field {
	return syntax.Option("depth", help, syntax.Int("N", "a depth", -1000, 1000))
}

// DrawingInWorld returns the case of "draw" that is in the cells of a level.
func DrawingInWorld() syntax.Case {
	depth := DrawingDepth("Larger is nearer. Actors are at 1 unless they say otherwise").Or("0")
	return syntax.Case{Word: "world", Help: "In cells of the level, and in its light", Fields: []syntax.Field{depth}}
}

// DrawingCode returns the clause that holds a drawing's instructions.
func DrawingCode() syntax.Field {
	code := syntax.Do().Needed("write a colon and something to draw")
	code.Types[0].Label = "DRAWING"
	return code
}

// DrawingOf reads a "draw" statement. If that gives no depth, it has the usual one.
func DrawingOf(st *syntax.Statement, usualDepth int) Drawing {
	drawing := Drawing{Depth: usualDepth, Guard: st.Guard(), Code: st.Action(), At: st.At()}
	if st.Has("depth") {
		drawing.Depth = st.Get("depth").Int()
	}
	return drawing
}
