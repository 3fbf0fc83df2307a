package player

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui"
)

// saves is the pack's stored progress.
type saves struct {
	path    string // "" if progress is not to be written
	barred  error  // why that is so, if it is for a fault
	stored  []byte // what the file held when it was last read or written
	data    []byte // that Continue resumes, or nil
	failure error  // why data is not in the file, which the player has been told
	notice  string // about the file as it was found, to be shown on the next tick
}

// loadSave looks for progress to continue from. A damaged file is set aside, and one that
// cannot be read, or is from a newer version, is left alone and never written over.
func (g *Player) loadSave() {
	if g.options.Home == "" || g.options.NoSaves || g.saves.failure != nil {
		return
	}
	path := g.home.SaveFile(g.pack.ID)
	data, err := store.ReadFile(g.home.Store, path)
	if errors.Is(err, fs.ErrNotExist) {
		g.saves.path = path
		return
	}
	if err == nil {
		if _, err = sim.Resume(g.pack.Game, data, 0); err == nil {
			g.saves = saves{path: path, stored: data, data: data}
			return
		}
		if !errors.Is(err, sim.ErrNewerSave) {
			var aside string
			if aside, err = store.SetAside(g.home.Store, path, "damaged"); err == nil {
				g.saves = saves{path: path, notice: g.catalog.Format("save.damaged", "file", aside)}
				return
			}
		}
	}
	g.saves = saves{barred: err, notice: g.catalog.Format("save.failed", "error", err.Error())}
}

// saveProgress stores the progress of a run that counts. The game goes on if that fails.
func (g *Player) saveProgress() {
	if g.run != nil && g.run.counts {
		g.saves.data = g.run.world.Save()
		g.storeSave()
	}
}

// storeSave writes the progress, and tells the player when that begins to fail.
func (g *Player) storeSave() {
	s := &g.saves
	if s.path == "" {
		s.failure = s.barred
		return
	}
	err := g.writeSave(append(s.data, '\n'))
	if err != nil && s.failure == nil {
		s.notice = g.catalog.Format("save.failed", "error", err.Error())
	}
	s.failure = err
}

// writeSave replaces the file, having kept what another copy of the game has put there.
func (g *Player) writeSave(data []byte) error {
	defer g.home.Lock()()
	s := &g.saves
	if found, err := store.ReadFile(g.home.Store, s.path); err == nil && !bytes.Equal(found, s.stored) && !bytes.Equal(found, data) {
		aside, err := store.FreeName(g.home.Store, s.path, "other")
		if err == nil {
			err = store.WriteFile(g.home.Store, aside, found)
		}
		if err != nil {
			return err
		}
		s.stored, s.notice = found, g.catalog.Format("save.other", "file", aside)
	}
	err := store.WriteFile(g.home.Store, s.path, data)
	if err == nil {
		s.stored = data
	}
	return err
}

// closeSave is the last chance for progress that is not stored, and for a notice that has not been shown.
func (g *Player) closeSave() error {
	s := &g.saves
	if s.failure != nil {
		g.storeSave()
	}
	if s.failure != nil {
		return store.Rescue(g.home.Store, s.failure, filepath.Base(g.home.SaveFile(g.pack.ID)), s.data)
	} else if s.notice != "" {
		return store.Note(s.notice)
	}
	return nil
}

// playItems returns the title screen's ways to start.
func (g *Player) playItems() []ui.Item {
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
func newRestartMenu(g *Player) *menuScreen {
	return &menuScreen{Menu: ui.Menu{Low: g.title != nil}, game: g, build: func(m *menuScreen) []ui.Item {
		m.Title = g.catalog.Text("save.new")
		return []ui.Item{
			{Label: g.catalog.Text("menu.back"), Do: m.closing(func() {})},
			{Label: g.catalog.Text("save.replace"), Do: func() {
				if g.saves.path != "" {
					if err := store.WriteFile(g.home.Store, g.saves.path+".previous", g.saves.data); err != nil {
						g.host.Notify(g.catalog.Format("save.failed", "error", err.Error()))
						g.saves.path, g.saves.barred = "", err
					}
				}
				g.failure = g.begin("", nil, true)
			}},
		}
	}}
}
