package player

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
)

// saves is the pack's stored progress.
type saves struct {
	file     string // "" if progress is not to be written
	whyNot   error  // the fault that keeps it from being written, if that is why file is ""
	inFile   []byte // what the file held when it was last read or written
	progress []byte // what Continue resumes, or nil
	failure  error  // why progress is not in the file, which the player has been told
	notice   string // to be shown on the next tick

	// These are of the progress of a guest.
	version   int  // the game's own number for its form
	isRefused bool // the game would not continue it
}

// loadSave looks for progress to continue from. A damaged file is set aside, and one that
// cannot be read, or is from a newer version, is left alone and never written over.
func (p *Player) loadSave() {
	if !p.home.IsSet() || p.options.NoSaves || p.saves.failure != nil {
		return
	}
	file := p.home.SaveFile(p.pack.ID)
	data, err := store.ReadFile(p.home.Store, file)
	if errors.Is(err, fs.ErrNotExist) {
		p.saves.file = file
		return
	}
	if err != nil {
		p.giveUpSaves(err)
		return
	}
	version, err := p.checkSave(data)
	switch {
	case err == nil:
		p.saves = saves{file: file, inFile: data, progress: data, version: version}
	case errors.Is(err, sim.ErrNewerSave):
		p.giveUpSaves(err)
	default:
		p.setDamagedSaveAside(file)
	}
}

func (p *Player) setDamagedSaveAside(file string) {
	aside, err := store.SetAside(p.home.Store, file, "damaged")
	if err != nil {
		p.giveUpSaves(err)
		return
	}
	p.saves = saves{file: file, notice: p.catalog.Format("save.damaged", "file", aside)}
}

// giveUpSaves leaves the file alone from here on, and tells the player why.
func (p *Player) giveUpSaves(why error) {
	p.saves = saves{whyNot: why, notice: p.saveFailedText(why)}
}

func (p *Player) saveFailedText(why error) string {
	return p.catalog.Format("save.failed", "error", p.explain(why))
}

// saveProgress stores the progress of a run that saves it. The game goes on if that fails.
func (p *Player) saveProgress() {
	if p.run != nil && p.run.canSave() {
		p.saves.progress = p.run.save()
		p.storeSave()
	}
}

// isSpoilt reports whether a script's fault has left the game unfit to save, and tells the player once.
// A script that stops halfway can leave an exact world, or the rules' arrays, in a state that the
// game's other scripts do not expect. A game that has only counters is saved as ever.
func (r *run) isSpoilt() bool {
	hasArrays := len(r.player.pack.Compiled.Rules.Shared.Arrays) > 0
	isSpoilt := len(r.world.Faults()) > 0 && (r.player.savesExactly() || hasArrays)
	if isSpoilt && !r.wasSpoilt {
		r.player.saves.notice = r.player.catalog.Text("save.fault")
	}
	r.wasSpoilt = isSpoilt
	return isSpoilt
}

func (r *run) canSave() bool { return r.savesProgress && !r.isSpoilt() && !r.world.IsUnmade() }

// storeSave writes the progress, and tells the player when that begins to fail.
func (p *Player) storeSave() {
	p.sealSave()
	s := &p.saves
	if s.file == "" {
		s.failure = s.whyNot
		return
	}
	err := p.writeSave(append(s.progress, '\n'))
	if err != nil && s.failure == nil {
		s.notice = p.saveFailedText(err)
	}
	s.failure = err
}

// writeSave replaces the file, having kept what another copy of the game has put there.
func (p *Player) writeSave(data []byte) error {
	if len(data) > syntax.MaxFileSize { // it could not be read again
		return syntax.ErrTooLarge
	}
	unlock := p.home.Lock()
	defer unlock()
	err := p.keepOthersSave(data)
	if err != nil {
		return err
	}
	err = store.WriteFile(p.home.Store, p.saves.file, data)
	if err != nil {
		return err
	}
	p.saves.inFile = data
	return nil
}

// keepOthersSave copies the file, which is about to hold data, if another copy of the game has changed it.
func (p *Player) keepOthersSave(data []byte) error {
	s := &p.saves
	found, err := store.ReadFile(p.home.Store, s.file)
	if err != nil || bytes.Equal(found, s.inFile) || bytes.Equal(found, data) {
		return nil
	}
	aside, err := store.FreeName(p.home.Store, s.file, "other")
	if err != nil {
		return err
	}
	err = store.WriteFile(p.home.Store, aside, found)
	if err != nil {
		return err
	}
	s.inFile = found
	s.notice = p.catalog.Format("save.other", "file", aside)
	return nil
}

// keepPreviousSave copies the progress that a new game is about to replace. If it cannot, the
// new game is not saved.
func (p *Player) keepPreviousSave() {
	s := &p.saves
	if s.file == "" {
		return
	}
	err := store.WriteFile(p.home.Store, s.file+".previous", s.progress)
	if err != nil {
		p.host.Notify(p.saveFailedText(err))
		s.file = ""
		s.whyNot = err
	}
}

// closeSave is the last chance for progress that is not stored, and for a notice that has not been shown.
func (p *Player) closeSave() error {
	s := &p.saves
	if s.failure != nil {
		p.storeSave()
	}
	if s.failure != nil {
		name := filepath.Base(p.home.SaveFile(p.pack.ID))
		return store.Rescue(p.home.Store, s.failure, name, s.progress)
	}
	if s.notice != "" {
		return store.Note(s.notice)
	}
	return nil
}
