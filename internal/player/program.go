package player

import "github.com/halfcell/halfcell/internal/console"

// This file has the console that a pack starts in.

// startProgram opens the pack's own program, which reaches every counter.
func (r *run) startProgram() {
	const name = "" // no console of a level has it
	pack := r.player.pack
	config := r.consoleConfig(pack.Program, anyCounter, anyCounter)
	config.Role = console.Prologue
	if pack.IsOnlyAProgram() {
		config.Role = console.WholeGame
	}
	r.console = console.New(config)
	r.consoleZone = nil
	r.consoles[name] = r.console
}

func anyCounter(string) bool { return true }

// leaveConsole acts on the player's stepping away from the open console. Where that is the whole
// game there is nowhere to step to: Esc pauses, and the program's end leads to the title screen.
func (r *run) leaveConsole() {
	p := r.player
	switch {
	case r.consoleZone != nil || !p.pack.IsOnlyAProgram():
		r.console = nil
	case r.console.HasEnded():
		p.host.CaptureKeys(false)
		p.showTitle()
	case r.replay == nil:
		p.host.CaptureKeys(false)
		p.open(newPauseMenu(p))
	}
}
