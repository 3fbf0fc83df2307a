package play

import (
	"errors"
	"io/fs"
	"os"

	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/world"
)

// saves is the pack's stored progress.
type saves struct {
	path   string // "" if progress is not to be written
	data   []byte // that Continue resumes, or nil
	notice string // about the file as it was found, to be shown once there is a screen
	failed bool   // the player has been told that the last write failed
}

// loadSave looks for progress to continue from. A damaged file is set aside, and one that
// cannot be read, or is from a newer version, is left alone and never written over.
func (g *Game) loadSave() {
	if g.options.Home == "" || g.options.NoSaves {
		return
	}
	path := home.Dir(g.options.Home).Save(g.pack.ID)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		g.saves.path = path
		return
	}
	if err == nil {
		if _, err = world.Resume(g.pack.Game, data, 0); err == nil {
			g.saves = saves{path: path, data: data}
			return
		}
		if !errors.Is(err, world.ErrNewerSave) {
			var aside string
			if aside, err = home.SetAside(path, "damaged"); err == nil {
				g.saves = saves{path: path, notice: g.catalog.Format("save.damaged", "file", aside)}
				return
			}
		}
	}
	g.saves = saves{notice: g.catalog.Format("save.failed", "error", err.Error())}
}

// writeSave stores the progress of a run that counts.
func (g *Game) writeSave() error {
	if g.run == nil || !g.run.counts {
		return nil
	}
	g.saves.data = g.run.world.Save()
	if g.saves.path == "" {
		return nil
	}
	return home.WriteFile(g.saves.path, append(g.saves.data, '\n'))
}

// saveAtCheckpoint is writeSave for the middle of a game, which goes on if it fails.
func (g *Game) saveAtCheckpoint() {
	err := g.writeSave()
	if err != nil && !g.saves.failed {
		g.host.Notify(g.catalog.Format("save.failed", "error", err.Error()))
	}
	g.saves.failed = err != nil
}

// playItems returns the title screen's ways to start.
func (g *Game) playItems() []ui.Item {
	text := g.catalog.Text
	if g.saves.data == nil {
		return []ui.Item{{Label: text("menu.play"), Do: func() { g.failure = g.begin("", nil, true) }}}
	}
	return []ui.Item{
		{Label: text("save.continue"), Do: func() { g.failure = g.begin("", g.saves.data, true) }},
		{Label: text("save.new"), Do: func() { g.open(newRestartMenu(g)) }},
	}
}

// newRestartMenu asks before a new game takes the place of the saved one, and keeps a copy of that.
func newRestartMenu(g *Game) *menuScreen {
	return &menuScreen{Menu: ui.Menu{Low: g.title != nil}, game: g, build: func(m *menuScreen) []ui.Item {
		m.Title = g.catalog.Text("save.new")
		return []ui.Item{
			{Label: g.catalog.Text("menu.back"), Do: m.closing(func() {})},
			{Label: g.catalog.Text("save.replace"), Do: func() {
				if g.saves.path != "" {
					if err := home.WriteFile(g.saves.path+".previous", g.saves.data); err != nil {
						g.host.Notify(g.catalog.Format("save.failed", "error", err.Error()))
						g.saves.path = ""
					}
				}
				g.failure = g.begin("", nil, true)
			}},
		}
	}}
}
