package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Watch has a debugger told of all that the world's scripts do, or nobody if it is nil. A clone
// starts unwatched.
func (w *World) Watch(watcher probe.Watcher) {
	var wire probe.Wire
	if watcher != nil {
		wire = probe.Wire{Watcher: watcher, Owner: func() probe.Owner { return OwnerOf(w.scripts.self) }}
	}
	*probe.WireOf(&w.scripts.runner) = wire
	*probe.WireOf(&w.drawing.runner) = wire
}

// watchToo has one more runner watched as the world's own are.
func (w *World) watchToo(runner *duhasm.Runner[*World]) {
	*probe.WireOf(runner) = *probe.WireOf(&w.scripts.runner)
}

// OwnerOf returns an actor as a debugger names it.
func OwnerOf(a *Actor) probe.Owner { return probe.Owner{ID: int64(a.ID()), Name: a.kind.Name} }

// PlaceOf returns the line of its behaviour that declares the state which an actor is in.
func PlaceOf(a *Actor) probe.Place { return probe.Place{File: a.state.At.File, Line: a.state.At.Line} }

// CodeOf returns the compiled DUHASM of a pack's rules, behaviours, levels and talks.
func CodeOf(pack *compiled.Pack) (code []probe.Compiled) {
	add := func(script compiled.Script) {
		if script != nil {
			code = append(code, script.(*unit))
		}
	}
	add(pack.Rules.Script)
	for _, kind := range pack.Kinds.Items {
		add(kind.Script)
	}
	for _, level := range pack.LevelTable.Items {
		add(level.Script)
	}
	for _, talk := range pack.Talks.Items {
		add(talk.Script)
	}
	return code
}
