package duhasm

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Error is a compile error, a run-time error or a warning. Every error that compiling or
// running returns is an *Error, or several that are joined.
type Error struct {
	Pos
	Problem string
	Calls   []Pos // the calls that led to a run-time error, innermost first

	code     syntax.Code
	subject  string // the name that the problem is about, or ""
	severity syntax.Severity
}

// Unwrap returns the same problem as the engine describes those of every kind of file.
func (e *Error) Unwrap() error {
	return &syntax.Diagnostic{
		Span:     e.Pos.span(),
		Code:     cmp.Or(e.code, syntax.BadScript),
		Severity: e.severity,
		Problem:  e.Problem,
		Subject:  e.subject,
	}
}

// Error returns "file:line:col: problem" and a line for each call, with repeats folded and
// a long list cut short. It is safe to print whatever the source held.
func (e *Error) Error() string {
	const mostLines = 8
	lines := []string{e.Pos.String() + ": " + e.Problem}
	for calls := e.Calls; len(calls) > 0; {
		if len(lines) > mostLines && len(calls) > 1 {
			lines = append(lines, fmt.Sprintf("  ... %d more", len(calls)-1))
			calls = calls[len(calls)-1:]
		}
		n, line := 1, "  called from "+calls[0].String()
		for n < len(calls) && calls[n] == calls[0] {
			n++
		}
		if n > 1 {
			line += fmt.Sprintf(" (%d times)", n)
		}
		lines, calls = append(lines, line), calls[n:]
	}
	return syntax.Printable(strings.Join(lines, "\n"))
}
