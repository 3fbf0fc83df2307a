package compile

import (
	"github.com/halfcell/halfcell/internal/format/actor"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file has the grammar and the meaning of "move", both of which come from the controllers.

// ActorTable returns the grammar of behaviours, with the vocabulary's controllers as the cases
// of "move" and their parameters as options.
func ActorTable(vocabulary compiled.Vocabulary) *syntax.Table {
	makers := vocabulary.ControllerMakers(actor.Table.Default("speed").Fixed())
	var cases []syntax.Case
	for _, name := range syntax.Names(makers) {
		controller := syntax.Case{Word: name}
		for _, param := range makers[name]().Params() {
			controller.Fields = append(controller.Fields, optionOf(param))
		}
		cases = append(cases, controller)
	}
	return actor.WithControllers(cases)
}

func optionOf(param compiled.Param) syntax.Field {
	var types []syntax.Type
	switch {
	case param.Number != nil:
		types = append(types, syntax.Number("N", param.Name, -syntax.MaxCoordinate, syntax.MaxCoordinate))
	case param.Ticks != nil:
		types = append(types, syntax.Duration(param.Name))
	}
	return syntax.Option(param.Name, "", types...).Named(fieldName(param))
}

// fieldName returns a name for a parameter's field that no other field of "move" can have.
func fieldName(param compiled.Param) string { return "parameter " + param.Name }

func (r *behaviourReader) move(st *syntax.Statement) {
	if r.current.Controller != nil {
		st.Fail(syntax.Duplicate, `a state has one "move"`)
	}
	name := st.Get("controller")
	if !name.Valid() {
		return
	}
	makers := r.parts.Vocabulary.ControllerMakers(r.kind.Speed)
	controller := makers[name.Word()]()
	for _, param := range controller.Params() {
		for value := range st.All(fieldName(param)) {
			setParam(param, value)
		}
	}
	r.current.Controller = controller
}

func setParam(param compiled.Param, value syntax.Value) {
	switch {
	case param.Number != nil:
		*param.Number = value.Fixed()
	case param.Ticks != nil:
		*param.Ticks = value.Ticks()
	default:
		*param.Flag = true
	}
}
