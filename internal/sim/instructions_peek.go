package sim

import (
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// peekInstructions returns the instructions that reach into another actor.
func peekInstructions(scope compiled.Scope) []instruction {
	result, who := duhasm.Dest("d"), duhasm.Num("who")
	p := new(peeks)
	return []instruction{
		{
			Name:   "PEEK",
			Help:   "Read another actor's VAR, or a $variable as that actor would; 0 if the actor is gone.",
			Effect: duhasm.Reads, Run: p.runPeek, Operands: []duhasm.Operand{result, who, p.operand(&scope, false)},
		},
		{
			Name: "POKE", Help: "Set another actor's VAR, or a $variable as that actor would.",
			Run: p.runPoke, Operands: []duhasm.Operand{who, p.operand(&scope, true), duhasm.Num("value")},
		},
		reads("HAS", "Find whether an actor has a VAR: 1 if it does, and 0 if not or if it is gone.",
			runHas, result, who, scope.Var),
	}
}

// peeks holds the $variables that the PEEKs and POKEs of one script name. It changes only while the
// script is compiled.
type peeks struct{ variables []variable }

// operand returns one that gives the Symbol of a VAR, or for a $variable its index with every bit
// flipped, which is negative.
func (p *peeks) operand(scope *compiled.Scope, isSet bool) duhasm.Operand {
	return duhasm.Name("var", func(word string) (int64, error) {
		name, isVariable := strings.CutPrefix(word, "$")
		if !isVariable {
			return int64(scope.SymbolOf(name)), nil
		}
		v, err := findVariable(scope, name)
		switch {
		case err != nil:
			return 0, err
		case v.Get == nil || dialect.Of(&v).ForDrawings:
			problem := syntax.Span{}.Errorf(syntax.WrongKind, "%s is the same for every actor", syntax.Printable(word))
			return 0, problem.Advise("use it by itself")
		case isSet && v.Set == nil:
			const problem = "cannot write to %s, which can only be read"
			return 0, syntax.Span{}.Errorf(syntax.WrongKind, problem, syntax.Printable(word))
		}
		p.variables = append(p.variables, v)
		return ^int64(len(p.variables) - 1), nil
	}).OnLiteral(scope.NeedsVar)
}

func (p *peeks) runPeek(w *World, call *duhasm.Call) error {
	a := w.actors.find(ID(call.Num(1)))
	if a == nil {
		return nil
	}
	name := call.Num(2)
	if name < 0 {
		w.scripts.as(a, func() { call.Set(0, p.variables[^name].Get(w)) })
		return nil
	}
	value, err := a.findVar(w, compiled.Symbol(name))
	if err == nil {
		call.Set(0, *value)
	}
	return err
}

func (p *peeks) runPoke(w *World, call *duhasm.Call) error {
	a := w.actors.find(ID(call.Num(0)))
	if a == nil {
		return nil
	}
	name := call.Num(1)
	if name < 0 {
		w.scripts.as(a, func() { p.variables[^name].Set(w, call.Num(2)) })
		return nil
	}
	value, err := a.findVar(w, compiled.Symbol(name))
	if err == nil {
		*value = call.Num(2)
	}
	return err
}

func runHas(w *World, _ *Actor, call *duhasm.Call) {
	a := w.actors.find(ID(call.Num(1)))
	if a == nil {
		return
	}
	_, has := a.kind.Vars[compiled.Symbol(call.Num(2))]
	if has {
		call.Set(0, 1)
	}
}

// as does something as if an actor's script were running.
func (s *scripts) as(a *Actor, do func()) {
	caller := s.self
	s.self = a
	do()
	s.self = caller
}

// findVar returns one of an actor's VARs.
func (a *Actor) findVar(w *World, name compiled.Symbol) (*int64, error) {
	index, ok := a.kind.Vars[name]
	if ok {
		return &a.vars[index], nil
	}
	return nil, a.unknownVar(w.pack.Symbols.Names[name])
}

func (a *Actor) unknownVar(name string) error {
	var known []string
	for _, full := range a.kind.Script.Vars() {
		known = append(known, compiled.BareName(full))
	}
	return compiled.Unknown("VAR in "+a.kind.Name+" called", name, known)
}
