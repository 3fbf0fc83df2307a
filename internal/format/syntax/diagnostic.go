package syntax

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Span is a stretch of one line of a file. Line and Col count from 1, and columns are in
// characters. A part that is not known is 0: a Span with only a File stands for the whole file.
type Span struct {
	File      string
	Line, Col int
	EndCol    int // the column after the last character
}

// String returns "file:line:col", less the parts that are not known.
func (s Span) String() string {
	switch {
	case s.Line == 0:
		return s.File
	case s.Col == 0:
		return fmt.Sprintf("%s:%d", s.File, s.Line)
	}
	return fmt.Sprintf("%s:%d:%d", s.File, s.Line, s.Col)
}

// Severity says whether a problem stops a file from being used.
type Severity uint8

// The severities.
const (
	Error   Severity = iota // the file cannot be used as it is
	Warning                 // it can, but this looks like a mistake
)

// Diagnostic is a problem with a place in an author's file. A program decides what to do about
// one from its Code, its Span and its Subject, and never from the wording of its Problem.
type Diagnostic struct {
	Span
	Code     Code
	Severity Severity

	// The parts of the message.
	Problem    string   // what is wrong
	Subject    string   // the name that the problem is about, as the author wrote it, or ""
	Suggestion string   // a known name that is close to the Subject, or ""
	Choices    []string // every word that could stand in place of the Subject
	Remedy     string   // what to do about it, or ""

	Cause error // the system's error, if that is what went wrong
}

// Errorf returns an error at s.
func (s Span) Errorf(code Code, format string, args ...any) *Diagnostic {
	return &Diagnostic{Span: s, Code: code, Problem: fmt.Sprintf(format, args...)}
}

// Warnf returns a warning at s.
func (s Span) Warnf(code Code, format string, args ...any) *Diagnostic {
	warning := s.Errorf(code, format, args...)
	warning.Severity = Warning
	return warning
}

// Unknown returns the error for a name that refers to nothing, such as
// `no sprite "tocrh"; did you mean "torch"?`. The kind of thing that it should name is what.
func (n Name) Unknown(what string, known []string) *Diagnostic {
	return n.unknown(what).Suggest(n.Text, known)
}

// NotIn is Unknown for the names of a dictionary.
func (n Name) NotIn(what string, known *Dictionary) *Diagnostic {
	return n.unknown(what).SuggestFrom(n.Text, known)
}

func (n Name) unknown(what string) *Diagnostic {
	return n.At.Errorf(UnknownName, "no %s %s", what, Quote(n.Text))
}

// At returns a copy of d in another place.
func (d *Diagnostic) At(span Span) *Diagnostic {
	moved := *d
	moved.Span = span
	return &moved
}

// About sets the subject, and returns d.
func (d *Diagnostic) About(subject string) *Diagnostic {
	d.Subject = subject
	return d
}

// Suggest sets the subject, suggests the known name nearest to it if there is one, and returns d.
func (d *Diagnostic) Suggest(subject string, known []string) *Diagnostic {
	return d.suggest(subject, func(name string) string { return Nearest(name, known) })
}

// SuggestFrom is Suggest for the names of a dictionary.
func (d *Diagnostic) SuggestFrom(subject string, known *Dictionary) *Diagnostic {
	return d.suggest(subject, known.Nearest)
}

// crowded matches an arrow or a comparison with the words on either side, where a space may be missing.
var crowded = regexp.MustCompile(`^(\w*)(->|[<>=!]=|[<>])([-$@]?\w[\w.]*)?$`)

// suggest also knows a name that was given with its file's extension, and words that have run together.
func (d *Diagnostic) suggest(subject string, nearest func(name string) string) *Diagnostic {
	d.Subject = subject
	d.Suggestion = nearest(subject)
	stem := strings.TrimSuffix(subject, path.Ext(subject))
	if d.Suggestion == "" && stem != subject && nearest(stem) == stem {
		d.Suggestion = stem
	}
	words := crowded.FindStringSubmatch(subject)
	if words != nil && words[2] != subject && (words[1] == "" || nearest(words[1]) == words[1]) {
		d.Suggestion = strings.TrimSpace(strings.Join(words[1:], " "))
	}
	return d
}

// foreignComparisons holds the engine's spelling of other languages' comparisons. The nearest one could mean
// something else, as "!=" does for "=".
var foreignComparisons = map[string]string{"=": "==", "=>": ">=", "=<": "<=", "<>": "!="}

// Offer is Suggest for a short, fixed set of words. The message lists them all if none is near.
func (d *Diagnostic) Offer(subject string, choices []string) *Diagnostic {
	d.Choices = choices
	d.Suggest(subject, choices)
	meant, isForeign := foreignComparisons[subject]
	if isForeign && slices.Contains(choices, meant) {
		d.Suggestion = meant
	}
	return d
}

// Advise sets the remedy, and returns d.
func (d *Diagnostic) Advise(format string, args ...any) *Diagnostic {
	d.Remedy = fmt.Sprintf(format, args...)
	return d
}

// Message returns the problem and the best help that there is for it: the suggestion, or else
// the choices, or else the remedy.
func (d *Diagnostic) Message() string {
	switch {
	case d.Suggestion != "":
		return fmt.Sprintf("%s; did you mean %q?", d.Problem, d.Suggestion)
	case len(d.Choices) > 0:
		return d.Problem + "; choose from " + strings.Join(d.Choices, ", ")
	case d.Remedy != "":
		return d.Problem + "; " + d.Remedy
	}
	return d.Problem
}

// Error returns "file:line:col: message", which is safe to print whatever the file held.
// With no place it is the message alone.
func (d *Diagnostic) Error() string {
	if d.Span == (Span{}) {
		return Printable(d.Message())
	}
	return Printable(d.Span.String() + ": " + d.Message())
}

// Unwrap returns the Cause.
func (d *Diagnostic) Unwrap() error { return d.Cause }

// Key identifies a diagnostic: two with equal keys report the same problem at the same place.
type Key struct {
	Span
	Code             Code
	Subject, Problem string
}

// Key returns what d is compared by.
func (d *Diagnostic) Key() Key {
	return Key{Span: d.Span, Code: d.Code, Subject: d.Subject, Problem: d.Problem}
}

// DiagnosticOf returns the diagnostic that err is or wraps. Any other error, such as a disk's,
// becomes one with the code Unreadable and no place.
func DiagnosticOf(err error) *Diagnostic {
	d, ok := errors.AsType[*Diagnostic](err)
	if !ok {
		return &Diagnostic{Code: Unreadable, Problem: err.Error(), Cause: err}
	}
	return d
}

// Diagnostics returns the diagnostic of each error that is joined in err.
func Diagnostics(err error) []*Diagnostic {
	var all []*Diagnostic
	for _, one := range Flatten(err) {
		all = append(all, DiagnosticOf(one))
	}
	return all
}

// Flatten takes joined errors apart, and leaves out those that are nil.
func Flatten(errs ...error) []error {
	var flat []error
	for _, err := range errs {
		joined, isJoined := err.(interface{ Unwrap() []error })
		if isJoined {
			flat = append(flat, Flatten(joined.Unwrap()...)...)
		} else if err != nil {
			flat = append(flat, err)
		}
	}
	return flat
}
