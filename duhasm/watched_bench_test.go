package duhasm_test

import (
	"testing"

	"github.com/halfcell/halfcell/internal/debug/debugger"
	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/testkit"
)

// BenchmarkDebugger runs a console's budget for one tick, with the debugger off and on.
func BenchmarkDebugger(b *testing.B) {
	const text = "ARR a 100\nIF 1\n  FOR i 0 99\n    ADD a[i] i\n  LOOP\nLOOP"
	on := probe.Wire{Watcher: new(debugger.Debugger), Owner: func() probe.Owner { return probe.Owner{} }}
	for name, wire := range map[string]probe.Wire{"off": {}, "on": on} {
		b.Run(name, func(b *testing.B) {
			machine, err := start("f", text)
			testkit.Check(b, err)
			*probe.WireOf(machine) = wire
			for b.Loop() {
				_, err = machine.Run(nil, 500_000)
			}
			testkit.Check(b, err)
		})
	}
}
