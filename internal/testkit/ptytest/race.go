//go:build race

package ptytest

// Race reports whether the tests, and so the programs that they build, have the race detector.
const Race = true

// slowness is how many times longer a wait may last.
const slowness = 4
