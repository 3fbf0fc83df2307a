package art

import (
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Emitter has the fields of sprites.Emitter, which describes them.
type Emitter struct {
	At      grid.Vec
	What    string
	Every   time.Duration
	Count   int
	Speed   grid.Vec
	Spread  grid.Vec
	Gravity grid.Fixed
	Life    time.Duration
	Line    int
}

// The limits on an emitter.
const MostCount, MostGravity = 1000, 1000

// ReadEmitter reads the rest of "emit X Y WHAT [OPTIONS]", up to the end of the line or one of the stops.
func ReadEmitter(st *syntax.OldStatement, stops ...string) Emitter {
	e := Emitter{At: st.Vec("a position"), What: st.Word("the actor or sprite to emit"), Count: 1, Line: st.Pos().Line}
	st.Options(syntax.Options{
		"every":   func() { e.Every = st.Duration("a period") },
		"count":   func() { e.Count = st.Int("a count", 1, MostCount) },
		"speed":   func() { e.Speed = st.Vec("a speed") },
		"spread":  func() { e.Spread = st.Vec("a spread") },
		"gravity": func() { e.Gravity = st.Fixed("gravity", -MostGravity, MostGravity) },
		"life":    func() { e.Life = st.Duration("a life") },
	}, stops...)
	return e
}
