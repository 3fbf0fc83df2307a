// Package probe is the debugger's way into running DUHASM. Exported methods would make that a part
// of the public API, so package duhasm embeds two types of this package, which only it can open.
package probe

import "iter"

// Place is a line of a source file, from 1.
type Place struct {
	File string
	Line int
}

// Role is the sort of code that a script is.
type Role uint8

// The roles.
const (
	Setup   Role = iota // the VAR lines of a behaviour
	Action              // it may change the world
	Guard               // a condition
	Drawing             // a drawing, or the rows of a menu
	Program             // a console's
)

// Owner is who a script runs for: an actor, or a console's program.
type Owner struct {
	ID   int64 // 0 for a program
	Name string
}

// Script is DUHASM that has started and has not ended. Nothing that it does changes the run.
type Script interface {
	Owner() Owner
	Role() Role
	// Start returns the place of its first line.
	Start() Place
	// Depth returns the number of calls that have not returned.
	Depth() int
	// Spent returns the instructions that it has run or been charged for since Watcher.Begin.
	Spent() int
	// Calls returns where it is, and then the calls that led there, innermost first.
	Calls() []Call
	// Variables returns what the call with an index in Calls can see, its own names first.
	Variables(call int) []Variable
}

// Call is a routine that is running, and the line that it has come to.
type Call struct {
	Place
	Function string // "" for code outside any FUNC
}

// Variable is a number or an array.
type Variable struct {
	Name     string
	IsArray  bool
	Number   int64
	Elements []int64 // the array's own memory, which must not be changed
}

// Outcome is why a script has ceased to run.
type Outcome struct {
	GoesOn bool  // it is a program that waits, or has spent its budget for the tick
	Holds  bool  // it is a guard, and its condition is true
	Fault  error // its run-time error, or nil
}

// Watcher is told what scripts do. It stops one by not returning from Line or End. Scripts nest:
// an instruction of one may start another.
type Watcher interface {
	// Begin is called when a script starts, and whenever a program goes on.
	Begin(Script)
	// Line is called before each instruction of the source.
	Line(Place)
	// Return is called when a function has returned to a line that has more to do.
	Return(Place)
	// End is called once for each Begin, while the script's variables can still be read.
	End(Outcome)
	// Stops returns how many times it has stopped a script.
	Stops() int
}

// Wire connects what runs scripts to a Watcher. The zero Wire leaves them unwatched.
type Wire struct {
	Watcher Watcher
	Owner   func() Owner // of the script that is about to begin
}

// Socket is embedded in a public type that runs scripts, and adds no name to it.
type Socket struct{ wire Wire }

func (s *Socket) socket() *Wire { return &s.wire }

// WireOf returns the wire of a duhasm.Runner or a duhasm.Machine, which the caller may change.
func WireOf(runner interface{ socket() *Wire }) *Wire { return runner.socket() }

// Lines yields the places at which some compiled code can stop, and whether each is a guard.
type Lines interface {
	All() iter.Seq2[Place, bool]
}

// Index is embedded in a public type that holds compiled code, and adds no name to it.
type Index struct{ lines Lines }

// NewIndex returns an index of some lines.
func NewIndex(lines Lines) Index { return Index{lines: lines} }

func (i Index) index() Lines { return i.lines }

// Compiled is a duhasm.Unit or a duhasm.Program.
type Compiled interface{ index() Lines }

// LinesOf returns the places at which some compiled code can stop.
func LinesOf(code Compiled) iter.Seq2[Place, bool] { return code.index().All() }
