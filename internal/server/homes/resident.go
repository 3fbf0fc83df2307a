package homes

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"math"
	"slices"
	"time"

	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/store"
)

// This file decides which files have their contents in memory: the smallest, and all that are not stored yet.
// The others are read from the database each time that they are opened.

const (
	residentBytes = 256 << 10 // of the contents of stored files that a home holds
	fetchWait     = 5 * time.Second
)

// entry is what a home knows of a file.
type entry struct {
	size   int
	isAway bool // only the database has its contents
}

func (h *Home) setEntry(file string, e entry) {
	h.dropEntry(file)
	h.files[file] = e
	h.charged += Charge(e.size)
}

func (h *Home) dropEntry(file string) {
	old, exists := h.files[file]
	if exists {
		h.charged -= Charge(old.size)
		delete(h.files, file)
	}
}

func (h *Home) load(ctx context.Context) error {
	files, err := h.keeper.db.Files(ctx, h.player.ID, residentBytes)
	if err != nil {
		return err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, file := range files {
		err := store.WriteFile(&h.Memory, file.Path, file.Data)
		if err != nil { // a late write has the name of another file for its folder
			h.keeper.config.Log.Warn("a file is left out", "player", h.player.Name, "error", err)
			continue
		}
		h.setEntry(file.Path, entry{size: file.Size})
		if !file.HasData {
			h.putAway(file.Path)
		}
	}
	return nil
}

// trim puts away the largest stored files, until the rest fit. The caller holds the mutex, between commits.
func (h *Home) trim() {
	var stored []string
	held := 0
	for file, e := range h.files {
		_, isWaiting := h.next.changes[file]
		if !e.isAway && !isWaiting {
			stored = append(stored, file)
			held += e.size
		}
	}
	if held <= residentBytes {
		return
	}
	slices.SortFunc(stored, func(a, b string) int { return cmp.Compare(h.files[b].size, h.files[a].size) })
	for i := 0; held > residentBytes; i++ {
		held -= h.files[stored[i]].size
		h.putAway(stored[i])
	}
}

func (h *Home) putAway(file string) {
	size := h.files[file].size
	h.files[file] = entry{size: size, isAway: true}
	h.Memory.PutAway(file, size, func() ([]byte, error) { return h.fetch(file) })
}

func (h *Home) fetch(file string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), fetchWait)
	defer cancel()
	data, err := h.keeper.db.ReadFile(ctx, h.player.ID, file)
	if errors.Is(err, database.ErrNotFound) {
		return nil, fs.ErrNotExist
	}
	if err != nil {
		h.keeper.config.Log.Error("cannot read a file", "player", h.player.Name, "error", err)
		return nil, ErrUnavailable
	}
	return data, nil
}

// Snapshot returns a copy in memory of a player's files as they are stored. It takes no session over.
func Snapshot(ctx context.Context, db *database.DB, player database.PlayerID) (store.Home, error) {
	files, err := db.Files(ctx, player, math.MaxInt64)
	if err != nil {
		return store.Home{}, err
	}
	copies := new(store.Memory)
	for _, file := range files {
		_ = store.WriteFile(copies, file.Path, file.Data) // load leaves out the same file, and logs it
	}
	return store.NewHome(copies, Dir), nil
}
