package console

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/store"
)

const (
	// DiskSize is the most bytes that a disk holds, backups included.
	DiskSize = 16 << 20
	// minFileSize is what even an empty file takes, which bounds the number of files.
	minFileSize = 4 << 10
	// maxNameLength is the most bytes in a file's name. It leaves room for suffixes.
	maxNameLength = 100

	backupSuffix = ".bak"
)

var errDiskFull = fmt.Errorf("the disk is full: the limit is %d MiB", DiskSize>>20)

// Disk holds the player's programs, as NAME.duhasm, and what each program saves, under
// data/NAME.duhasm/. All the consoles of a game share one.
type Disk struct {
	folder store.Folder
	rescue store.Store // keeps the work that the folder would not take, when a console closes
}

// NewDisk returns the disk in a folder of a store. The first write makes the folder.
// Nothing outside the folder is ever touched, even through a link.
func NewDisk(files store.Store, dir string) *Disk {
	return &Disk{folder: files.Confine(dir), rescue: files}
}

// ThrowawayDisk returns an empty disk in memory, which lasts as long as the game. The store is
// used only for work that the disk has no room for when a console closes.
func ThrowawayDisk(rescue store.Store) *Disk {
	return &Disk{folder: new(store.Memory).Confine("disk"), rescue: rescue}
}

func (d *Disk) read(name string) ([]byte, error) { return readAtMost(d.folder, name, DiskSize) }

// save writes a file, unless that would take the disk past its size.
func (d *Disk) save(name string, data []byte) error {
	sizes, err := d.sizes()
	if err != nil {
		return err
	}
	usedBefore := usage(sizes)
	sizes[name] = int64(len(data))
	if !fits(data, usedBefore, usage(sizes)) {
		return errDiskFull
	}
	return d.folder.WriteFile(name, data)
}

// saveWithBackup is save, but it first copies the file that it replaces to a backup.
// If the file holds data already, it and its backup are left alone.
func (d *Disk) saveWithBackup(name string, data []byte) error {
	sizes, err := d.sizes()
	if err != nil {
		return err
	}
	if _, exists := sizes[name]; !exists {
		return d.save(name, data)
	}
	old, err := d.read(name)
	if err != nil {
		return err
	}
	if bytes.Equal(old, data) {
		return nil
	}
	usedBefore := usage(sizes)
	sizes[name+backupSuffix] = int64(len(old))
	sizes[name] = int64(len(data))
	if !fits(data, usedBefore, usage(sizes)) {
		return errDiskFull
	}
	err = d.folder.WriteFile(name+backupSuffix, old)
	if err != nil {
		return err
	}
	return d.folder.WriteFile(name, data)
}

// fits reports whether data may be written. A disk that is too full already still takes a write
// that makes it no fuller.
func fits(data []byte, usedBefore, usedAfter int64) bool {
	return len(data) <= DiskSize && usedAfter <= max(DiskSize, usedBefore)
}

func (d *Disk) erase(name string) error { return d.folder.Remove(name) }

// eraseWithBackup is erase, but it first copies the file to a backup.
func (d *Disk) eraseWithBackup(name string) error {
	old, err := d.read(name)
	if err != nil {
		return err
	}
	err = d.folder.WriteFile(name+backupSuffix, old)
	if err != nil {
		return err
	}
	return d.erase(name)
}

// sizes returns the size in bytes of every file, by its path.
func (d *Disk) sizes() (map[string]int64, error) {
	sizes := map[string]int64{}
	err := fs.WalkDir(d.folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil { // a file may go while it is being listed
			sizes[name] = info.Size()
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) { // nothing has been written yet
		return sizes, nil
	}
	return sizes, err
}

// usage returns how much of a disk the files take, in bytes.
func usage(sizes map[string]int64) (total int64) {
	for _, size := range sizes {
		total += max(size, minFileSize)
	}
	return total
}

// list returns the names of the files in a folder of the disk, in any order.
func (d *Disk) list(dir string) ([]string, error) {
	sizes, err := d.sizes()
	var names []string
	for name := range sizes {
		if path.Dir(name) == dir && isFileName(path.Base(name)) {
			names = append(names, path.Base(name))
		}
	}
	return names, err
}

// isFileName reports whether name is a plain file name on every system.
func isFileName(name string) bool {
	const forbidden = "/\\:*?\"<>|\n\uFFFD"
	if name == "" || len(name) > maxNameLength || strings.ContainsAny(name, forbidden) {
		return false
	}
	return strings.Trim(name, ". ") == name && syntax.Printable(name) == name
}

func badFileName(name string) error {
	problem := syntax.Span{}.Errorf(syntax.BadValue, "%s is not a file name", syntax.Quote(name))
	return problem.About(name).Advise("use up to %d letters, digits, - _ and inner dots", maxNameLength)
}

// readAtMost reads a file, but no more than one byte past limit, by which the caller can tell
// that it is too long.
func readAtMost(files fs.FS, name string, limit int64) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit+1))
}
