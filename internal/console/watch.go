package console

import (
	"strings"

	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/debug/probe"
)

// This file is the console's side of the debugger, which watches every program but the engine's own.

// Watch has a debugger told of all that programs do, or nobody if it is nil.
func (s *Session) Watch(watcher probe.Watcher) { s.watcher = watcher }

// authored returns a build as the debugger needs it, or nil if it is one of the engine's programs.
func authored(built build) *build {
	if isEngines(built.name, built.sources[built.name].text) {
		return nil
	}
	return &built
}

// watch connects a program that is about to run to the debugger, if there is one. A program that can
// be stopped and looked into no longer shares a table of scores with other players.
func (s *Session) watch(p *process) {
	wire := probe.WireOf(p.Machine)
	if s.watcher == nil || p.authored == nil {
		*wire = probe.Wire{}
		return
	}
	*wire = probe.Wire{Watcher: s.watcher, Owner: p.owner}
	if p.table != (shelf.Table{}) {
		p.table = shelf.Table{}
		s.notify(s.catalog().Text("inspector.debug.scores"))
	}
}

// stops returns how many times the debugger has stopped a program.
func (s *Session) stops() int {
	if s.watcher == nil {
		return 0
	}
	return s.watcher.Stops()
}

func (p *process) owner() probe.Owner {
	if p.isShared() {
		return probe.Owner{Name: p.shared.String()}
	}
	return probe.Owner{Name: p.name}
}

// Running describes the program that has the screen.
type Running struct {
	Owner    probe.Owner
	At       probe.Place
	IsAsleep bool // it has more of a WAIT to go than the next tick
}

// Running returns the program that has the screen, if there is one that the debugger watches.
func (s *Session) Running() (program Running, ok bool) {
	if s.HasEnded() || s.running().authored == nil {
		return Running{}, false
	}
	p := s.running()
	at := probe.Place{File: p.Pos().File, Line: p.Pos().Line}
	return Running{Owner: p.owner(), At: at, IsAsleep: p.wakeTick > s.now+1}, true
}

// Code returns the programs that are running or waiting for one that is, if the debugger watches them.
func (s *Session) Code() (code []probe.Compiled) {
	for _, p := range s.processes {
		if p.authored != nil {
			code = append(code, p.authored.program)
		}
	}
	return code
}

// Source returns the text from which one of the files of Code was compiled, or nil.
func (s *Session) Source(file string) []byte {
	file, _, _ = strings.Cut(file, carriedMark)
	for i := len(s.processes) - 1; i >= 0; i-- {
		if s.processes[i].authored == nil {
			continue
		}
		for _, used := range s.processes[i].authored.sources {
			if used.path == file {
				return used.text
			}
		}
	}
	return nil
}
