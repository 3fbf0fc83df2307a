package sim

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// Extensions is what a Go program adds to the language of behaviours. With the built-in
// controllers, instructions and $variables it makes up the compiled.Vocabulary, so a pack that a
// World is to run must be compiled with an Extensions, if only an empty one.
type Extensions struct {
	// Controllers holds a constructor for each name that "move" can take. One can replace a
	// built-in controller of the same name.
	Controllers map[string]func() Controller
	// Instructions can be used in every action. World.Self is the actor that runs one. One replaces a
	// built-in instruction of the same name, so that a new built-in one breaks no program.
	Instructions []duhasm.Instruction[*World]
}

// ControllerMakers implements compiled.Vocabulary.
func (e Extensions) ControllerMakers(speed grid.Fixed) map[string]func() compiled.Controller {
	makers := map[string]func() compiled.Controller{}
	for name, construct := range motion.Controllers() {
		makers[name] = func() compiled.Controller { return &stateController{builtin: construct(speed)} }
	}
	for name, construct := range e.Controllers {
		makers[name] = func() compiled.Controller { return &stateController{added: construct()} }
	}
	return makers
}

// HasVariable implements compiled.Vocabulary.
func (Extensions) HasVariable(name string) bool {
	_, exists := allBuiltinVariables()[name]
	return exists
}

// Help implements compiled.Vocabulary.
func (e Extensions) Help(scope compiled.Scope) []duhasm.Help {
	host := duhasm.Host[*World]{Instructions: e.withBuiltins(scope)}
	return host.Help()
}

// ScriptCompiler implements compiled.Vocabulary.
func (e Extensions) ScriptCompiler(scope compiled.Scope) compiled.ScriptCompiler {
	host := duhasm.Host[*World]{
		Instructions: e.withBuiltins(scope),
		Variable:     func(name string) (variable, error) { return findVariable(&scope, name) },
		Library:      scope.Library,
	}
	*dialect.Of(&host) = scope.Dialect
	return func(source *duhasm.Source, noVars bool) (compiled.Script, error) {
		dialect.Of(&host).NoVars = noVars
		script, err := host.CompileUnit(source)
		if err != nil {
			return nil, err
		}
		return script, nil
	}
}

// withBuiltins returns the built-in instructions that no added one replaces, and then the added ones.
func (e Extensions) withBuiltins(scope compiled.Scope) []instruction {
	all := slices.DeleteFunc(builtinInstructions(scope), func(builtin instruction) bool {
		replaces := func(added instruction) bool { return strings.EqualFold(added.Name, builtin.Name) }
		return slices.ContainsFunc(e.Instructions, replaces)
	})
	for _, added := range e.Instructions {
		run := added.Run
		added.Run = func(w *World, call *duhasm.Call) error {
			defer w.doubtPositions()
			return run(w, call)
		}
		all = append(all, added)
	}
	return all
}
