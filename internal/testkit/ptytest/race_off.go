//go:build !race

package ptytest

// Race reports whether the tests, and so the programs that they build, have the race detector.
const Race = false

const slowness = 1
