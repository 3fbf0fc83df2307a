// Package testkit has the small helpers that the tests of many packages need. The packages beneath
// it have those for one part of the engine. Only tests and benchmarks may import any of them.
package testkit

import (
	"fmt"
	"strings"
	"testing"
)

// Must returns value, and panics if err is not nil. It wraps a call that only sets a test up.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Check ends a test or a benchmark if err is not nil. It costs next to nothing if err is nil,
// so it may be called in code that is being timed.
func Check(t testing.TB, err error) {
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
}

// Numbered returns format count times over, with the numbers from 0 upwards in place of its verb.
// It makes a file that has too many of something.
func Numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}
