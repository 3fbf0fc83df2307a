package syntax

import "slices"

// This file is about the problems of a DUHASM library, which is compiled once for each file that uses it.

// WithoutRepeats keeps the first of each problem. A library's fault turns up in each of its users.
func WithoutRepeats(problems []error) []error {
	seen := map[Key]bool{}
	return slices.DeleteFunc(problems, func(err error) bool {
		key := DiagnosticOf(err).Key()
		isRepeat := seen[key]
		seen[key] = true
		return isRepeat
	})
}

// ForThisUser is a problem that a line of a library has for one of the files that use it, and need
// not have for the others. It counts only if that file's own code can lead to the line.
type ForThisUser struct{ *Diagnostic }

// Unwrap returns the diagnostic.
func (p ForThisUser) Unwrap() error { return p.Diagnostic }
