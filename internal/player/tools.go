package player

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/binding"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/store"
)

// Tool is a screen that takes over from the paused game, such as an editor.
type Tool struct {
	Key   input.Key // opens it; the Esc menu does too
	Title string    // the catalogue key of its name
	// OnTitle lets it open on the title screen too, where there is no World.
	OnTitle bool
	// SharesKey says that games are free to use the Key. Then only the menu opens the tool, in a
	// pack that has an action on that key and in any game written in Go.
	SharesKey bool
	// Inspects says that it shows or changes the inside of a run, which then leaves the leaderboards.
	Inspects bool
	// Debugs lets F3 open the debugger at a console, where the tools do not open.
	Debugs bool
	// Open returns the tool, which runs until its Tick returns halfcell.Quit. If it is an
	// io.Closer, it is closed then, or when the Player is.
	Open func(*Player) halfcell.Game
}

// AddTools adds to the tools of the Options. One whose key already opens a tool is left out.
func (p *Player) AddTools(tools ...Tool) {
	for _, tool := range tools {
		sameKey := func(other Tool) bool { return other.Key == tool.Key }
		if !slices.ContainsFunc(p.options.Tools, sameKey) {
			p.options.Tools = append(slices.Clip(p.options.Tools), tool)
		}
	}
}

// OfferNotice shows a text for a few seconds at the start, unless there is a notice already.
// Call it before the first tick.
func (p *Player) OfferNotice(text string) {
	if p.options.Notice == "" {
		p.options.Notice = text
	}
}

// Home returns the player's folder, which may not be set, and its store, which is never nil.
func (p *Player) Home() store.Home { return p.home }

// Workspace returns the files of the pack, for a tool that edits them. If the Options gave
// none, the first call lays the player's own mod over the pack, and the game follows that mod
// from its next tick until it is closed.
func (p *Player) Workspace() *workspace.Workspace {
	if p.options.Workspace != nil {
		return p.options.Workspace
	}
	work := workspace.Over(p.pack, p.home)
	if p.home.IsSet() {
		_ = work.Watch() // without it the game still takes in what the tools save, since they call Refresh
	}
	p.follow(work)
	p.ownsWorkspace = true
	return work
}

// follow has the game take its pack from a workspace, and tells of the first file of a mod
// that the workspace has left out.
func (p *Player) follow(work *workspace.Workspace) {
	p.options.Workspace = work
	p.options.Reload = work.Poll
	skipped := syntax.Flatten(work.Skipped())
	if len(skipped) > 0 {
		p.OfferNotice(p.catalog.Format("play.mod_skipped", "error", p.explain(skipped[0])))
	}
}

// openTool puts a tool in place of the pause menu, or over the title screen.
func (p *Player) openTool(tool Tool) {
	if tool.Inspects && p.ranking.counts() {
		p.askBeforeInspecting(tool)
		return
	}
	if p.ranking.counts() {
		p.host.Notify(p.catalog.Text("boards.editing"))
	}
	if p.isPlaying() {
		p.screens = nil
	}
	p.inTool = true
	p.tool = tool
	p.open(p.screenOf(tool))
}

// leaveTool gives the keys back to the game.
func (p *Player) leaveTool() {
	p.inTool = false
	p.host.Bind(p.bindings)
}

// hasKey reports whether a tool's key opens it in this game.
func (p *Player) hasKey(tool Tool) bool {
	mayBeInUse := p.hostsGuests() || binding.Actions(tool.Key, p.bindings) != 0
	return !tool.SharesKey || !mayBeInUse
}

// keyLabelOf returns the name of the key that opens a tool, or "".
func (p *Player) keyLabelOf(tool Tool) string {
	if !p.hasKey(tool) {
		return ""
	}
	return tool.Key.String()
}
