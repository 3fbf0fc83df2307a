package player

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// help is the screen that lists the keys: the game's on the left and the engine's on the right.
type help struct {
	player     *Player
	about      []string // the pack's own words
	gameKeys   []keyHelp
	engineKeys []keyHelp
	noReleases []string // how keys work in a terminal that reports no releases, or nil in any other
	page       int      // of the keys, from 0
}

type keyHelp struct{ keys, does string }

const (
	helpWidth      = 78
	columnsPerPage = 2
	// helpMargins is the columns, and also the rows, that the border and its padding take.
	helpMargins = 4
)

func (p *Player) openHelp() {
	text := p.catalog.Text
	p.learn(menuLesson)
	h := &help{player: p}
	switch {
	case p.catalog.Has("game.help"):
		h.about = append(i18n.Wrap(text("game.help"), helpWidth-helpMargins), "")
	case p.catalog.Has("game.goal"):
		h.about = append(i18n.Wrap(text("game.goal"), helpWidth-helpMargins), "")
	}
	for _, binding := range p.bindings {
		if len(binding.Keys) > 0 && !p.pack.IsOnlyAProgram() {
			h.gameKeys = append(h.gameKeys, keyHelp{p.keyNames(binding), p.actionName(binding)})
		}
	}
	h.engineKeys = []keyHelp{{"Esc", text("help.menu")}}
	if p.isModeKey(input.Press(modeKey, 0)) { // unless an action has taken it
		h.engineKeys = append(h.engineKeys, keyHelp{"M", text("menu.mode")})
	}
	h.engineKeys = append(h.engineKeys, keyHelp{"F1", text("menu.help")})
	for _, tool := range p.options.Tools {
		if p.hasKey(tool) {
			h.engineKeys = append(h.engineKeys, keyHelp{tool.Key.String(), text(tool.Title)})
		}
	}
	if !p.options.IsRemote {
		h.engineKeys = append(h.engineKeys, keyHelp{"F9", text("menu.screenshot")}, keyHelp{"F10", text("menu.gif")})
	}
	if p.hasCheckpoints() {
		h.engineKeys = append(h.engineKeys, keyHelp{"Ctrl+R", text("menu.respawn")})
	}
	if !p.isInPage() && !p.options.IsRemote {
		h.engineKeys = append(h.engineKeys, keyHelp{"Ctrl+Z", text("help.suspend")})
	}
	h.engineKeys = append(h.engineKeys, keyHelp{"Ctrl+C", text("menu.quit")})
	p.open(h)
}

func (h *help) Tick(host *halfcell.Host, in input.State) error {
	host.AllowDoze()
	if in.Inferred != 0 && h.noReleases == nil && h.player.guessedKeysHelp() != "" {
		lines := i18n.Wrap(h.player.guessedKeysHelp(), helpWidth-helpMargins)
		h.noReleases = append([]string{""}, lines...)
	}
	for _, e := range in.Events {
		isPress := e.Kind == input.KeyPress && !e.Repeat
		if isPress || e.Kind == input.MouseDown {
			h.page++
		}
	}
	if h.page*columnsPerPage >= len(h.columns(host.Size())) {
		return halfcell.Quit
	}
	return nil
}

// columns returns the keys in columns that fit a view. If the game's need more than one, the
// engine's follow on from them.
func (h *help) columns(view grid.Point) [][]keyHelp {
	const leastRows = 12 // a pack's own words cannot crowd the keys out
	rows := max(view.Y-helpMargins-len(h.about)-len(h.noReleases), leastRows)
	if len(h.gameKeys) <= rows {
		return [][]keyHelp{h.gameKeys, h.engineKeys}
	}
	return slices.Collect(slices.Chunk(slices.Concat(h.gameKeys, []keyHelp{{}}, h.engineKeys), rows))
}

func (h *help) Draw(s *halfcell.Scene) {
	h.player.DrawPaused(s)
	s.Fade = max(s.Fade, behindMenu)
	columns := h.columns(s.Size())
	columns = columns[min(h.page*columnsPerPage, len(columns)-1):]
	footer := "help.any_key"
	if len(columns) > columnsPerPage {
		footer = "help.more"
		columns = columns[:columnsPerPage]
	}
	keyRows := max(len(columns[0]), len(columns[len(columns)-1]))
	height := min(len(h.about)+keyRows+len(h.noReleases)+helpMargins, s.Size().Y)
	box := ui.Centred(grid.Pt(helpWidth, height), s.Size())
	ui.Panel{Title: h.player.catalog.Text("menu.help"), Footer: h.player.catalog.Text(footer)}.Draw(s, box)
	inside := s.UI.View(box.Inset(1))

	top := 1
	for _, line := range h.about {
		inside.Print(1, top, line, uikit.Text, uikit.Paper)
		top++
	}
	const columnWidth = helpWidth / columnsPerPage
	for i, column := range columns {
		left := 1 + i*columnWidth
		width := min(columnWidth-1, inside.Size().X-left)
		drawKeys(inside.View(grid.Area(left, top, width, keyRows)), column)
	}
	for y, line := range h.noReleases {
		inside.Print(1, top+keyRows+y, line, uikit.Faint, uikit.Paper)
	}
}

// drawKeys draws a table of keys and what they do. A long list of keys pushes only its own row out of line.
func drawKeys(g grid.Grid, entries []keyHelp) {
	const gap = 2
	room := g.Size().X - gap
	keysWidth, doesWidth := 0, 0
	for _, entry := range entries {
		keysWidth = max(keysWidth, uikit.Width(entry.keys))
		doesWidth = max(doesWidth, uikit.Width(entry.does))
	}
	keysWidth = min(keysWidth, room-doesWidth)
	for y, entry := range entries {
		keys := firstKeys(entry.keys, room-uikit.Width(entry.does))
		g.Print(0, y, keys, uikit.Accent, uikit.Paper)
		g.Print(max(keysWidth, uikit.Width(keys))+gap, y, entry.does, uikit.Text, uikit.Paper)
	}
}

// firstKeys returns as many of a list of keys as fit in a width, and at least one.
func firstKeys(keys string, width int) string {
	for uikit.Width(keys) > width && strings.Contains(keys, ", ") {
		keys = keys[:strings.LastIndex(keys, ", ")]
	}
	return keys
}
