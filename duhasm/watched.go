package duhasm

import (
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/debug/probe"
)

// watched is an entry or a program while the debugger watches it. It implements probe.Script.
type watched[C any] struct {
	vm      *vm
	linked  *linked[C]
	ctx     C
	entry   int // the address at which it started
	owner   probe.Owner
	budget  int
	hasDone bool // the bytecode before vm.pc is the one to show, as after a fault or a WAIT
}

// watchedRoles holds what the debugger calls each role of an entry.
var watchedRoles = [...]probe.Role{
	actionRole:  probe.Action,
	guardRole:   probe.Guard,
	drawingRole: probe.Drawing,
	listingRole: probe.Drawing,
}

// run is the function run, with a watcher.
func (w *watched[C]) run(wire *probe.Wire, ctx C, budget int) (Status, error) {
	m := w.vm
	w.ctx = ctx
	w.budget = budget
	w.owner = wire.Owner()
	w.hasDone = false
	m.watcher = wire.Watcher
	m.code = m.program.traps.trapped()
	m.fuel = budget - m.program.longest + m.count

	m.watcher.Begin(w)
	status, err := run(m, w.linked, ctx, budget)
	m.code = m.program.code
	w.hasDone = err != nil || status == Suspended
	m.watcher.End(w.outcome(status, err))
	m.watcher = nil
	return status, err
}

func (w *watched[C]) outcome(status Status, err error) probe.Outcome {
	switch {
	case status == Ended:
		return probe.Outcome{Fault: err, Holds: err == nil && w.vm.code[w.vm.pc].k != 0}
	case w.Role() == probe.Program:
		return probe.Outcome{GoesOn: true}
	}
	return probe.Outcome{Fault: w.vm.unfinished(status, w.budget)}
}

func (w *watched[C]) Owner() probe.Owner { return w.owner }
func (w *watched[C]) Role() probe.Role   { return w.linked.routineAt(w.entry).role }
func (w *watched[C]) Depth() int         { return w.vm.depth }
func (w *watched[C]) Spent() int         { return w.budget - w.vm.budgetLeft() }

func (w *watched[C]) Start() probe.Place {
	start := w.linked.routineAt(w.entry).start
	return probe.Place{File: start.File, Line: start.Line}
}

// activation is a call that has not returned.
type activation struct {
	pc   int
	base int // of its frame
}

// activations returns them from the innermost out.
func (w *watched[C]) activations() []activation {
	m := w.vm
	a := activation{pc: m.pc, base: m.base}
	if w.hasDone {
		a.pc--
	}
	list := []activation{a}
	for a.base > 0 {
		from := m.callerOf(a.base)
		a.pc = from.address()
		a.base -= from.frameSize()
		list = append(list, a)
	}
	return list
}

func (w *watched[C]) Calls() []probe.Call {
	var calls []probe.Call
	for _, a := range w.activations() {
		call := probe.Call{Place: w.linked.placeOf(a.pc)}
		r := w.linked.routineAt(a.pc)
		if r.isFunction {
			call.Function = r.name
		}
		calls = append(calls, call)
	}
	return calls
}

func (w *watched[C]) Variables(call int) []probe.Variable {
	a := w.activations()[call]
	r := w.linked.routineAt(a.pc)
	own, others := w.globals(r.prefix)
	return slices.Concat(w.locals(r, a.base), w.hostVariables(r), own, others)
}

func (w *watched[C]) locals(r *routine, base int) (list []probe.Variable) {
	for i := int(firstParameter); i < len(r.registers); i++ {
		name := r.registers[i]
		if name == "" || name[0] == '(' { // the compiler's own
			continue
		}
		held := w.vm.stack[base+i]
		if slices.Contains(r.arrays, register(i)) {
			list = append(list, w.array(name, held))
		} else {
			list = append(list, probe.Variable{Name: name, Number: held})
		}
	}
	return list
}

// array returns the array with a handle. A routine that has only just been called has none yet.
func (w *watched[C]) array(name string, handle int64) probe.Variable {
	v := probe.Variable{Name: name, IsArray: true}
	if handle >= 0 && handle < int64(len(w.vm.arrays)) {
		v.Elements = w.vm.arrays[handle]
	}
	return v
}

// hostVariables returns the $numbers that a routine uses, and charges no script for reading them.
// There are none while it waits for another entry, since the host would give that one's.
func (w *watched[C]) hostVariables(r *routine) (list []probe.Variable) {
	table := w.vm.table
	if table.User != nil && table.User != w.vm {
		return nil
	}
	table.WaivesCharges = true
	defer func() { table.WaivesCharges = false }()
	var seen []int32
	for pc := r.entry; pc < len(w.linked.code) && w.linked.routineAt(pc) == r; pc++ {
		c := &w.linked.code[pc]
		if c.op != opGetHost && c.op != opSetHost || slices.Contains(seen, c.n) {
			continue
		}
		seen = append(seen, c.n)
		list = append(list, probe.Variable{Name: w.linked.hostVars[c.n], Number: w.linked.variables[c.n].Get(w.ctx)})
	}
	return list
}

// globals returns the VARs and global arrays of the module with a prefix, and those of the others.
func (w *watched[C]) globals(prefix string) (own, others []probe.Variable) {
	add := func(v probe.Variable) {
		split := strings.LastIndexByte(v.Name, ':') + 1
		module, name := v.Name[:split], v.Name[split:]
		if module == prefix || module == "" {
			v.Name = name
		} else {
			v.Name = strings.Replace(path.Base(module), ".duhasm", "", 1) + name
		}
		if module == prefix {
			own = append(own, v)
		} else {
			others = append(others, v)
		}
	}
	for i, value := range w.vm.vars {
		add(probe.Variable{Name: w.linked.globals[i], Number: value})
	}
	for handle, name := range w.linked.arrays {
		if name != "" {
			add(w.array(name, int64(handle)))
		}
	}
	return own, others
}
