package sim

import (
	"maps"
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Extensions is what a Go program adds to the language of behaviours. Together with the built-in
// controllers, instructions and $variables, it is the vocabulary that a pack is compiled with.
type Extensions struct {
	// Controllers holds a constructor for each name that "move" can take.
	Controllers map[string]func() Controller
	// Instructions can be used in every action. World.Self is the actor that runs one.
	Instructions []duhasm.Instruction[*World]
}

// ControllerMakers implements compiled.Vocabulary.
func (e Extensions) ControllerMakers(speed grid.Fixed) map[string]func() compiled.Controller {
	all := builtinControllers(speed)
	maps.Copy(all, e.Controllers)
	makers := map[string]func() compiled.Controller{}
	for name, construct := range all {
		makers[name] = func() compiled.Controller { return construct() }
	}
	return makers
}

// CompileScript implements compiled.Vocabulary.
func (e Extensions) CompileScript(source *duhasm.Source, scope compiled.Scope) (compiled.Script, error) {
	host := duhasm.Host[*World]{
		Instructions: slices.Concat(instructions(scope), e.Instructions),
		Variable:     func(name string) (variable, error) { return findVariable(scope.Rules, name) },
		Library:      scope.Library,
	}
	script, err := host.CompileUnit(source)
	if err != nil {
		return nil, err
	}
	return script, nil
}

// Param is an optional word of a controller.
type Param = compiled.Param

// Event is something that happens to an actor.
type Event = compiled.Event

// The events that a controller raises.
const (
	Wall    = compiled.Wall
	Ledge   = compiled.Ledge
	Ceiling = compiled.Ceiling
	Apex    = compiled.Apex
	Arrived = compiled.Arrived
)
