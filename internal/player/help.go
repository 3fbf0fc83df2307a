package player

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui"
)

// help lists the keys: the game's on the left and the engine's on the right.
type help struct {
	game    *Player
	columns [2][]keyHelp
	about   []string // the pack's own words
	guessed []string // how keys work without releases, where that applies
}

type keyHelp struct{ keys, does string }

const helpWidth = 78

func newHelp(g *Player) *help {
	text := g.catalog.Text
	h := &help{game: g}
	for _, binding := range g.bindings {
		does, keys := g.describe(binding)
		h.columns[0] = append(h.columns[0], keyHelp{keys, does})
	}
	h.columns[1] = []keyHelp{{"Esc", text("help.menu")}, {"M", text("menu.mode")}, {"F1", text("menu.help")}}
	for _, tool := range g.options.Tools {
		h.columns[1] = append(h.columns[1], keyHelp{tool.Key.String(), text(tool.Title)})
	}
	h.columns[1] = append(h.columns[1], keyHelp{"F9", text("menu.screenshot")}, keyHelp{"F10", text("menu.gif")},
		keyHelp{"Ctrl+R", text("menu.respawn")}, keyHelp{"Ctrl+Z", text("help.suspend")}, keyHelp{"Ctrl+C", text("menu.quit")})
	if g.catalog.Has("game.help") {
		h.about = append(i18n.Wrap(text("game.help"), helpWidth-4), "")
	}
	return h
}

func (h *help) Tick(host *halfcell.Host, in input.State) error {
	host.AllowDoze()
	if in.Inferred != 0 && h.guessed == nil {
		h.guessed = append([]string{""}, i18n.Wrap(h.game.catalog.Text("help.no_releases"), helpWidth-4)...)
	}
	for _, e := range in.Events {
		if e.Kind == input.KeyPress && !e.Repeat || e.Kind == input.MouseDown {
			return halfcell.Quit
		}
	}
	return nil
}

func (h *help) Draw(s *halfcell.Scene) {
	h.game.DrawPaused(s)
	s.Fade = max(s.Fade, behindMenu)
	rows := max(len(h.columns[0]), len(h.columns[1]))
	r := ui.Centred(grid.Pt(helpWidth, min(len(h.about)+rows+len(h.guessed)+4, s.Size().Y)), s.Size())
	inside := ui.Panel(s.UI, r, h.game.catalog.Text("menu.help"))
	ui.Label(s.UI.View(r), r.Dy()-1, h.game.catalog.Text("help.any_key"), ui.Faint)

	top := 1
	for _, line := range h.about {
		inside.Print(1, top, line, ui.Text, ui.Paper)
		top++
	}
	for i, column := range h.columns {
		keysWidth := 0
		for _, entry := range column {
			keysWidth = max(keysWidth, ui.Width(entry.keys))
		}
		half := inside.View(grid.Area(1+i*helpWidth/2, top, helpWidth/2-1, rows))
		for y, entry := range column {
			half.Print(0, y, entry.keys, ui.Accent, ui.Paper)
			half.Print(keysWidth+2, y, entry.does, ui.Text, ui.Paper)
		}
	}
	for y, line := range h.guessed {
		inside.Print(1, top+rows+y, line, ui.Faint, ui.Paper)
	}
}
