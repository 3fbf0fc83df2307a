package duhasm

import "github.com/halfcell/halfcell/internal/format/dialect"

// The doors to what only the engine's own hosts use. The aliases keep the embedded fields unexported.
type (
	hostDoor     = dialect.Door[dialect.Host]
	sourceDoor   = dialect.Door[dialect.Source]
	operandDoor  = dialect.Door[dialect.Operand]
	variableDoor = dialect.Door[dialect.Variable]
	runnerDoor   = dialect.Door[dialect.Runner]
	machineDoor  = dialect.Door[dialect.Machine]
)

// Charge implements dialect.Entry.
func (m *vm) Charge(n int) {
	if !m.table.WaivesCharges {
		m.fuel -= n
	}
}
