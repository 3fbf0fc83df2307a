package player

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
)

// DebuggerTool returns the debugger of a console's program as a tool, on F3.
func DebuggerTool() Tool {
	open := func(p *Player) halfcell.Game { return &handOver{player: p} }
	return Tool{Key: input.KeyF3, Title: "inspector.debug.title", Inspects: true, Debugs: true, Open: open}
}

// takeDebuggerKey opens the debugger if its key is among the events at a console, and some tool allows it.
func (p *Player) takeDebuggerKey(events []input.Event) {
	isKey := func(e input.Event) bool { return e.Is(input.KeyF3, 0) && !e.Repeat }
	debugs := func(tool Tool) bool { return tool.Debugs }
	if slices.ContainsFunc(events, isKey) && slices.ContainsFunc(p.options.Tools, debugs) {
		p.openTool(DebuggerTool())
	}
}

// handOver is the screen of DebuggerTool. It lasts one tick, since the debugger is no screen.
type handOver struct{ player *Player }

func (o *handOver) Tick(*halfcell.Host, input.State) error {
	o.player.Debug(o.player.run.world.Hero())
	return halfcell.Quit
}

func (o *handOver) Draw(s *halfcell.Scene) { o.player.run.draw(s) }
