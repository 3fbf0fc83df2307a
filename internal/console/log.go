package console

import "github.com/halfcell/halfcell/duhasm"

// log is LOG item....
func (s *Session) log(call *duhasm.Call) {
	call.Charge(logCost)
	if s.config.Log == nil || s.running().isShared() {
		return
	}
	s.logged.Write(call, s.now, nil)
	for _, line := range s.logged.Take() {
		s.config.Log(line)
	}
}
