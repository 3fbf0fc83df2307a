package homes

import (
	"fmt"
	"path"
	"strings"

	"github.com/dustin/go-humanize"
)

// leastCharge is what even an empty file counts as, in bytes. So the quota bounds the number of files too.
const leastCharge = 1 << 10

// FullError is the cause of a write that would take a player past the quota.
type FullError struct {
	Quota int64 // in bytes
}

func (e FullError) Error() string {
	return fmt.Sprintf("your %s on this server are full", humanize.IBytes(uint64(e.Quota)))
}

// Charge returns what a file of a size counts as against the quota.
func Charge(size int) int64 { return max(int64(size), leastCharge) }

// reserve returns how far past the quota the files that matter most may go, so that a program that fills
// the console's disk does not cost the player their progress.
func (h *Home) reserve() int64 { return h.keeper.config.Quota / 4 }

// mayUseReserve reports whether a path is that of a save, of the settings or the like, or of rescued work.
func mayUseReserve(file string) bool {
	folder := path.Dir(file)
	return folder == Dir || folder == Dir+"/saves" || folder == "." && strings.HasPrefix(file, sparePrefix)
}

// hasRoom reports whether a file may have a size. One that does not grow always may, even if the operator
// has lowered the quota. The caller holds the mutex.
func (h *Home) hasRoom(file string, size int) bool {
	growth := Charge(size)
	old, exists := h.files[file]
	if exists {
		growth -= Charge(old.size)
	}
	limit := h.keeper.config.Quota
	if mayUseReserve(file) {
		limit += h.reserve()
	}
	return growth <= 0 || h.charged+growth <= limit
}
