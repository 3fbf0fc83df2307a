package player

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// aside is a tool that has let the game go on without closing, so that its work can be tried there.
type aside struct {
	title  string // of the Tool
	screen halfcell.Game

	hint      string // says how to go back to it
	hintTicks int    // for which that is still to show
}

// StepAside puts the open tool away as it is, and lets the game go on. Opening that tool again brings
// it back. It is for the tool's own Tick.
func (p *Player) StepAside() {
	last := len(p.screens) - 1
	screen := p.screens[last]
	p.screens = p.screens[:last]
	p.host.CaptureKeys(false)
	p.leaveTool()
	wayBack := p.keyLabelOf(p.tool)
	if wayBack == "" {
		wayBack = p.catalog.Text("tool.by_menu")
	}
	hint := p.catalog.Format("tool.way_back", "key", wayBack, "tool", p.catalog.Text(p.tool.Title))
	p.asides = append(p.asides, aside{title: p.tool.Title, screen: screen, hint: hint, hintTicks: 5 * grid.TickRate})
}

// tickAsides counts the time for which the ways back have shown.
func (p *Player) tickAsides() {
	for i := range p.asides {
		p.asides[i].hintTicks--
	}
}

// drawWayBack says how to return to a tool that has just stepped aside. A notice would outlast the return.
func (p *Player) drawWayBack(s *halfcell.Scene) {
	for _, a := range p.asides {
		if a.hintTicks > 0 && !p.inTool {
			uikit.Label(s.UI, s.Size().Y-2, a.hint, uikit.Accent, uikit.Paper)
		}
	}
}

// screenOf opens a tool, or takes it back from where it has stepped aside.
func (p *Player) screenOf(tool Tool) halfcell.Game {
	i := slices.IndexFunc(p.asides, func(a aside) bool { return a.title == tool.Title })
	if i < 0 {
		return tool.Open(p)
	}
	screen := p.asides[i].screen
	p.asides = slices.Delete(p.asides, i, i+1)
	return screen
}

// everyScreen returns the screens that are open, and the tools that are aside.
func (p *Player) everyScreen() []halfcell.Game {
	screens := slices.Clone(p.screens)
	for _, a := range p.asides {
		screens = append(screens, a.screen)
	}
	return screens
}
