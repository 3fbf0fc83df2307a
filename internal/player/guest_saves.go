package player

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
)

// This file stores what a guest gives to Host.Save.

const (
	guestSaveFormat = 1
	// guestSaveEvery is the fewest ticks of play between two writes of a guest's progress.
	guestSaveEvery = grid.TickRate
)

// guestSave is the stored form of a guest's progress.
type guestSave struct {
	Format  int    `json:"format"`
	Version int    `json:"version"` // the game's own
	Seed    uint64 `json:"seed"`
	Sum     uint32 `json:"crc32"` // of Data
	Data    []byte `json:"data"`
}

// guestStorage is what a guest knows of the storing of its progress.
type guestStorage struct {
	savesProgress bool
	nextTick      int // on which it may be written again
}

func (s guestSave) encode() []byte {
	s.Format = guestSaveFormat
	s.Sum = crc32.ChecksumIEEE(s.Data)
	text, _ := json.Marshal(s) // numbers and bytes cannot fail
	return text
}

func parseGuestSave(text []byte) (guestSave, error) {
	var save guestSave
	err := json.Unmarshal([]byte(syntax.Decode(text)), &save)
	switch {
	case save.Format > guestSaveFormat:
		return save, sim.ErrNewerSave
	case err != nil:
		return save, fmt.Errorf("the saved game is damaged: %w", err)
	case len(save.Data) == 0 || save.Sum != crc32.ChecksumIEEE(save.Data):
		return save, errors.New("the saved game is damaged: its data does not match its checksum")
	}
	return save, nil
}

// saveIfDue ends a tick. It stores new progress after a second, or as soon as the game is paused.
func (g *guest) saveIfDue() {
	if g.game != nil && (g.ticks >= g.storage.nextTick || len(g.player.screens) > 0) {
		g.storeProgress()
	}
}

// storeProgress stores what the game has given to Host.Save since the last time, if anything.
func (g *guest) storeProgress() {
	p := g.player
	given := &hatch.OfHost(p.host).Save
	if !given.IsNew || !g.storage.savesProgress {
		return
	}
	given.IsNew = false
	g.storage.nextTick = g.ticks + guestSaveEvery
	p.keepUnreadSave(given.Version)
	if len(given.Data) == 0 {
		p.eraseSave()
		return
	}
	progress := guestSave{Version: given.Version, Seed: g.kit.Seed, Data: given.Data}.encode()
	if !bytes.Equal(progress, p.saves.progress) {
		p.saves.progress = progress
		p.storeSave()
	}
}

// keepUnreadSave copies the stored progress, which that of a version is about to replace, if the game
// has refused it or it is of a later version. If it cannot, the file is left alone from here on.
func (p *Player) keepUnreadSave(version int) {
	s := &p.saves
	isUnread := s.isRefused || s.version > version
	s.isRefused = false
	s.version = version
	if !isUnread || s.file == "" || s.inFile == nil {
		return
	}
	aside, err := store.FreeName(p.home.Store, s.file, "unread")
	if err == nil {
		err = store.WriteFile(p.home.Store, aside, s.inFile)
	}
	if err != nil {
		p.giveUpSaves(err)
		return
	}
	s.notice = p.catalog.Format("save.unread", "file", aside)
}

// checkSave returns what keeps a save from being continued, or else the game's own version of it.
func (p *Player) checkSave(data []byte) (version int, err error) {
	if p.hostsGuests() {
		save, err := parseGuestSave(data)
		return save.Version, err
	}
	_, err = sim.Resume(p.pack.Compiled, data, 0)
	return 0, err
}
