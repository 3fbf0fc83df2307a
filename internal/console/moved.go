package console

import "github.com/halfcell/halfcell/internal/store"

// OpenDisk is NewDisk on the machine's own files.
//
//go:fix inline
func OpenDisk(dir string) *Disk { return NewDisk(store.Disk{}, dir) }

// MemoryDisk is ThrowawayDisk on the machine's own files.
//
//go:fix inline
func MemoryDisk() *Disk { return ThrowawayDisk(store.Disk{}) }

// LoadFile is CompileFile on the machine's own files.
//
//go:fix inline
func LoadFile(path string) (*File, error) { return CompileFile(store.Disk{}, path) }
