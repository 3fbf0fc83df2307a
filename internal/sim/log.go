package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/logs/scriptlog"
)

// logInstructions returns LOG.
func logInstructions() []instruction { return []instruction{scriptlog.Instruction(runLog)} }

func runLog(w *World, call *duhasm.Call) { w.logged.Write(call, w.tick, w.pack.NameOf) }

// TakeLog returns the lines that LOG has written since the last call. They are valid until a
// script next runs. A clone starts with none.
func (w *World) TakeLog() []scriptlog.Line { return w.logged.Take() }
