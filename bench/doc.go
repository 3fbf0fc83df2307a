// Package bench measures Halfcell against its peers, in one run and on the same work.
// It is a module of its own, so that the peers stay out of the engine's go.mod.
// docs/speed.md gives the commands and the current figures.
package bench
