// Package dialect is what the engine's own hosts add to DUHASM: @names, arrays that last, drawings, and
// the means to share a budget. Exported methods would make those a part of the public API, so types of
// package duhasm each embed a Door of this package, which only Of can open.
package dialect

import "github.com/halfcell/halfcell/internal/format/syntax"

// Door is embedded in a type of package duhasm, and adds no name to it.
type Door[T Host | Source | Operand | Variable | Runner | Machine] struct{ inside T }

func (d *Door[T]) open() *T { return &d.inside }

// Of returns what is behind the door of a type of package duhasm. The caller may change it.
func Of[T Host | Source | Operand | Variable | Runner | Machine](owner interface{ open() *T }) *T {
	return owner.open()
}

// Two more values of duhasm.Effect, which follow the public ones.
const (
	Draws = 2 // it draws, or reads what differs from player to player, so only a drawing can use it
	Lists = 3 // it adds to a list, so only a listing can use it
)

// Host is behind the door of a duhasm.Host.
type Host struct {
	// Name gives the number that an @name stands for. It gets the name in lower case, without the @.
	// Without this there are no @names.
	Name func(syntax.Name) int64
	// NoVars says that units have no VARs, and that Runner.Init is not called for them. One can
	// still USE a library that has some, and call those of its functions that do without.
	NoVars bool
	// Checked, if set, reports whether the library with a path has been compiled whole before, so that
	// its mistakes are known. Only those of its functions that are called are then compiled.
	Checked func(path string) bool
	// Uses, if set, is told each instruction of the host's that compiled code has, in capitals.
	Uses func(instruction string)
	// TakeEvaluator, if set, has CompileUnit read only the CONST lines of a source, and is given the
	// means to use them. That is so even if there is an error, and each faulty constant is then 0.
	TakeEvaluator func(Evaluator)
}

// Evaluator works out a number as a CONST would: from literals, a source's constants and the host's.
type Evaluator func(syntax.Name) (int64, error)

// Role is what an entry is for, if it is neither an action nor a guard.
type Role uint8

// The roles.
const (
	Drawing Role = iota + 1 // it can read and draw, but change nothing that outlasts it
	Listing                 // a drawing that can also add to a list, such as the rows of a menu
)

// Source is behind the door of a duhasm.Source.
type Source struct{ roles map[int32]Role }

// SetRole gives a role to an entry that was added as an action. Runner.Run still runs it.
func (s *Source) SetRole(entry int32, role Role) {
	if s.roles == nil {
		s.roles = map[int32]Role{}
	}
	s.roles[entry] = role
}

// Role returns what SetRole gave an entry, or 0.
func (s *Source) Role(entry int32) Role { return s.roles[entry] }

// Operand is behind the door of a duhasm.Operand that is a Name.
type Operand struct {
	// Convert, if set, lets the operand also be a number that starts with $, @ or a parenthesis. It turns
	// that into the number which the instruction reads, or refuses it. It may be called on any goroutine
	// that runs the code.
	Convert func(n int64) (int64, error)
	// IsName, if set, claims those of such words that are names all the same. It gets the word in lower
	// case, and is not asked about the arguments of a call in an expression.
	IsName func(word string) bool
}

// Variable is behind the door of a duhasm.Variable.
type Variable struct {
	// ForDrawings keeps it from a unit's actions and guards, since it differs from player to player.
	ForDrawings bool
	// Array makes it an array, for units only. Its Value is then its index in the Runner's Arrays.
	Array *Array
}

// Entry is an action, a guard or a drawing that has started and has not ended.
type Entry interface {
	// Charge takes n instructions from its budget.
	Charge(n int)
	// ViewArrays brings its own view of Arrays.All and Arrays.Writable up to date.
	ViewArrays()
}

// Runner is behind the door of a duhasm.Runner.
type Runner struct {
	// Arrays holds the host's arrays, and must have each that a unit names. It is nil if there are none.
	// Several runners can share one.
	Arrays *Arrays

	// The runner sets these two.
	Innermost Entry // of the entries that are running, or nil
	Spent     int   // the instructions that the last entry to end ran or was charged for
}

// Charge is duhasm's Call.Charge for the entry that is running, as when a $variable takes some work to
// read. It does nothing if none is.
func (r *Runner) Charge(n int) {
	if r.Innermost != nil {
		r.Innermost.Charge(n)
	}
}

// Machine is behind the door of a duhasm.Machine.
type Machine struct {
	// Withheld is how many fewer numbers than duhasm.MaxNumbers may be alive in arrays and calls.
	Withheld int
}
