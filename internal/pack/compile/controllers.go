package compile

import (
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// readController reads "CONTROLLER [PARAM [VALUE]]...".
func (r *behaviourReader) readController(st *syntax.OldStatement) compiled.Controller {
	constructors := r.parts.Vocabulary.ControllerMakers(r.kind.Speed)
	names := syntax.Names(constructors)
	c := constructors[names[st.Choice("a controller", names...)]]()
	options := syntax.Options{}
	for _, p := range c.Params() {
		options[p.Name] = func() {
			switch {
			case p.Number != nil:
				*p.Number = st.Fixed(p.Name, -syntax.MaxCoordinate, syntax.MaxCoordinate)
			case p.Ticks != nil:
				*p.Ticks = st.Ticks(p.Name)
			default:
				*p.Flag = true
			}
		}
	}
	st.Options(options)
	return c
}
