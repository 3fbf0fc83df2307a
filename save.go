package halfcell

import (
	"slices"

	"github.com/halfcell/halfcell/internal/guest/hatch"
)

// Save makes a copy of data the game's progress, in place of the last. With no data it erases the
// progress, as when the hero has died for good. The version is the game's own number for the form
// of the data: raise it when that changes.
//
// Save only copies, so it can be called on every turn. Packages launch and play write the progress
// within a second, and however the game ends. With Run alone it stays in memory.
func (h *Host) Save(version int, data []byte) {
	save := &hatch.OfHost(h).Save
	save.Version = version
	save.Data = append(save.Data[:0], data...)
	save.IsNew = true
}

// Saved returns what Save was last given, in this game or in the one that it continues. The data
// is nil if there is no progress.
func (h *Host) Saved() (data []byte, version int) {
	save := hatch.OfHost(h).Save
	if len(save.Data) == 0 {
		return nil, 0
	}
	return slices.Clone(save.Data), save.Version
}
