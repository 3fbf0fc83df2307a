package art

import (
	"strconv"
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

// EmitterFields returns the fields of an "emit" statement.
func EmitterFields() []syntax.Field {
	period := syntax.Duration("a period")
	count := syntax.Int("N", "a count", 1, MostCount)
	speed := syntax.Vector("VX VY", "a speed")
	spread := syntax.Vector("VX VY", "a spread")
	gravity := syntax.Number("G", "gravity", -MostGravity, MostGravity)
	life := syntax.Duration("a life")
	return []syntax.Field{
		syntax.Arg("at", syntax.Position()),
		syntax.Arg("what", syntax.Word("THING", "the actor or sprite to emit")),
		syntax.Option("every", "The period, if not just once as its sprite, animation or frame begins", period),
		syntax.Option("count", "How many each time", count).Or("1"),
		syntax.Option("speed", "Cells a second; mirrored with the sprite", speed).Or("0 0"),
		syntax.Option("spread", "The most by which the speed varies, either way", spread).Or("0 0"),
		syntax.Option("gravity", "For particles, in rows a second squared", gravity).Or("0"),
		syntax.Option("life", "How long a particle lasts, if not as long as its animation", life),
	}
}

// EmitterOf returns the emitter of a statement that has the EmitterFields.
func EmitterOf(st *syntax.Statement) Emitter {
	return Emitter{
		At:      st.Get("at").Vec(),
		What:    st.Get("what").Word(),
		Every:   st.Get("every").Duration(),
		Count:   st.Get("count").Int(),
		Speed:   st.Get("speed").Vec(),
		Spread:  st.Get("spread").Vec(),
		Gravity: st.Get("gravity").Fixed(),
		Life:    st.Get("life").Duration(),
		Line:    st.Number,
	}
}

// FormatEmitter returns the words that follow "emit".
func FormatEmitter(e Emitter) string {
	text := FormatVec(e.At) + " " + FormatName(e.What)
	option := func(isNeeded bool, name, value string) {
		if isNeeded {
			text += " " + name + " " + value
		}
	}
	option(e.Every > 0, "every", FormatDuration(e.Every))
	option(e.Count > 1, "count", strconv.Itoa(min(e.Count, MostCount)))
	option(e.Speed != grid.Vec{}, "speed", FormatVec(e.Speed))
	option(e.Spread != grid.Vec{}, "spread", FormatVec(e.Spread))
	option(e.Gravity != 0, "gravity", FormatFixed(e.Gravity, -MostGravity, MostGravity))
	option(e.Life > 0, "life", FormatDuration(e.Life))
	return text
}
