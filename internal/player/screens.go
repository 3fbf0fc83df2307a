package player

import (
	"io"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
)

// This file has the stack of screens that lie over the run or the title.

func (p *Player) open(screen halfcell.Game) { p.screens = append(p.screens, screen) }

// topScreen returns the screen that has the keys, or nil if none is open.
func (p *Player) topScreen() halfcell.Game {
	if len(p.screens) == 0 {
		return nil
	}
	return p.screens[len(p.screens)-1]
}

// tickScreen runs a tick of the topmost screen, and closes it if it has ended.
func (p *Player) tickScreen(in input.State) error {
	screen := p.topScreen()
	err := screen.Tick(p.host, in)
	if err != halfcell.Quit {
		return err
	}
	p.host.CaptureKeys(false)
	// The screen may have opened another over itself, or replaced the whole stack.
	index := slices.Index(p.screens, screen)
	if index >= 0 {
		p.screens = slices.Delete(p.screens, index, index+1)
	}
	if p.inTool {
		p.leaveTool()
	}
	return closeScreen(screen)
}

func closeScreen(screen halfcell.Game) error {
	if closer, ok := screen.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}

// shortcut acts on the keys that open help and the tools.
func (p *Player) shortcut(e input.Event) {
	if e.Repeat {
		return
	}
	if e.Is(input.KeyF1, 0) {
		p.openHelp()
	}
	for _, tool := range p.options.Tools {
		if e.Is(tool.Key, 0) && p.hasKey(tool) && (p.isPlaying() || tool.OnTitle) {
			p.openTool(tool)
		}
	}
}
