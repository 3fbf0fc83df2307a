package duhasm

import (
	"errors"
	"fmt"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Pos is a place in a source file. Line and Col count from 1.
type Pos struct {
	File      string
	Line, Col int
}

// String returns "file:line:col", less the parts that are not known.
func (p Pos) String() string { return p.span().String() }

// Errorf returns an *Error at p.
func (p Pos) Errorf(format string, args ...any) error {
	return newError(p.span().Errorf(syntax.BadScript, format, args...))
}

func (p Pos) span() syntax.Span { return syntax.Span{File: p.File, Line: p.Line, Col: p.Col} }

// Error is a compile error, a run-time error or a warning. Every error that compiling or
// running returns is an *Error, or several that are joined.
type Error struct {
	Pos
	Problem string
	Calls   []Pos // the calls that led to a run-time error, innermost first

	origin *syntax.Diagnostic // what the error was made from; nil if another package made it
}

func newError(origin *syntax.Diagnostic) *Error {
	pos := Pos{File: origin.File, Line: origin.Line, Col: origin.Col}
	return &Error{Pos: pos, Problem: origin.Message(), origin: origin}
}

// newFault returns a run-time error.
func newFault(pos Pos, problem string) *Error {
	return newError(pos.span().Errorf(syntax.ScriptFault, "%s", problem))
}

// Unwrap returns the problem in the form that the engine uses for every kind of file, whose type is
// internal. That form has any change that was made to Pos or Problem.
func (e *Error) Unwrap() error {
	diagnostic := syntax.Diagnostic{Code: syntax.BadScript}
	if e.origin != nil {
		diagnostic = *e.origin
	}
	if diagnostic.Line != e.Line || diagnostic.Col != e.Col {
		diagnostic.Span = e.span()
	}
	diagnostic.File = e.File
	if diagnostic.Message() != e.Problem {
		diagnostic.Problem = e.Problem
		diagnostic.Suggestion = ""
		diagnostic.Choices = nil
		diagnostic.Remedy = ""
	}
	return &diagnostic
}

// maxCallLines is how many lines of calls an error shows before it skips to the outermost call.
const maxCallLines = 8

// Error returns "file:line:col: problem" and a line for each call, with repeats folded and
// a long list cut short. It is safe to print whatever the source held.
func (e *Error) Error() string {
	lines := []string{e.Pos.String() + ": " + e.Problem}
	calls := e.Calls
	for len(calls) > 0 {
		if len(lines) > maxCallLines && len(calls) > 1 {
			lines = append(lines, fmt.Sprintf("  ... %d more", len(calls)-1))
			calls = calls[len(calls)-1:]
		}
		repeats := 1
		for repeats < len(calls) && calls[repeats] == calls[0] {
			repeats++
		}
		line := "  called from " + calls[0].String()
		if repeats > 1 {
			line += fmt.Sprintf(" (%d times)", repeats)
		}
		lines = append(lines, line)
		calls = calls[repeats:]
	}
	return syntax.Printable(strings.Join(lines, "\n"))
}

// hostRefusal places at w the error that a host's callback returned for name. A diagnostic keeps
// its code and its subject, and the parts of its message unless a wrapper has words of its own.
// Any other error is given code, and name as its subject.
func hostRefusal(w word, name string, code syntax.Code, err error) *syntax.Diagnostic {
	given, ok := errors.AsType[*syntax.Diagnostic](err)
	if !ok {
		return w.errorf(code, "%v", err).About(name)
	}
	isReworded := err != error(given) && err.Error() != given.Message()
	if isReworded {
		return w.errorf(given.Code, "%v", err).About(given.Subject)
	}
	placed := *given
	placed.Span = w.span()
	placed.Severity = syntax.Error
	return &placed
}
