package console

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/home"
)

const (
	// DiskSize is the most bytes that a disk holds, backups included.
	DiskSize = 16 << 20
	// leastFileSize is what even an empty file takes, which bounds the number of files.
	leastFileSize = 4 << 10

	backupSuffix = ".bak"
)

var errDiskFull = fmt.Errorf("the disk is full: the limit is %d MiB", DiskSize>>20)

// Disk holds the player's programs, as NAME.duhasm, and what each program saves, under
// data/NAME.duhasm/. All the consoles of a game share one.
type Disk struct{ store }

// store is a tree of files under slash-separated paths.
type store interface {
	read(name string) ([]byte, error)
	write(name string, data []byte) error // all or nothing
	remove(name string) error
	sizes() (map[string]int64, error) // of every file
}

// OpenDisk returns the disk in a folder, which is made by the first write.
// Nothing outside the folder is ever touched, even through a link.
func OpenDisk(dir string) *Disk { return &Disk{folder(dir)} }

// MemoryDisk returns an empty disk that is thrown away with the game.
func MemoryDisk() *Disk { return &Disk{memory{}} }

// save writes a file, after copying the one that it replaces to a backup if asked to.
func (d *Disk) save(name string, data []byte, backup bool) error {
	sizes, err := d.sizes()
	if err != nil {
		return err
	}
	used := usage(sizes)
	var old []byte
	if _, exists := sizes[name]; exists && backup {
		if old, err = d.read(name); err != nil || string(old) == string(data) {
			return err
		}
		sizes[name+backupSuffix] = int64(len(old))
	} else {
		backup = false
	}
	sizes[name] = int64(len(data))
	if after := usage(sizes); len(data) > DiskSize || after > DiskSize && after > used {
		return errDiskFull
	}
	if backup {
		if err := d.write(name+backupSuffix, old); err != nil {
			return err
		}
	}
	return d.write(name, data)
}

// erase removes a file, after copying it to a backup if asked to.
func (d *Disk) erase(name string, backup bool) error {
	if backup {
		old, err := d.read(name)
		if err == nil {
			err = d.write(name+backupSuffix, old)
		}
		if err != nil {
			return err
		}
	}
	return d.remove(name)
}

func usage(sizes map[string]int64) (total int64) {
	for _, size := range sizes {
		total += max(size, leastFileSize)
	}
	return total
}

// list returns the names of the files in a folder of the disk, in any order.
func (d *Disk) list(dir string) ([]string, error) {
	sizes, err := d.sizes()
	var names []string
	for name := range sizes {
		if path.Dir(name) == dir && checkName(path.Base(name)) == nil {
			names = append(names, path.Base(name))
		}
	}
	return names, err
}

// checkName refuses what is not a plain file name on every system.
func checkName(name string) error {
	const longest = 100 // bytes, which leaves room for suffixes
	if name == "" || len(name) > longest || strings.ContainsAny(name, "/\\:*?\"<>|\n\uFFFD") ||
		strings.Trim(name, ". ") != name || syntax.Printable(name) != name {
		return fmt.Errorf("%s is not a file name; use up to %d letters, digits, - _ and inner dots", syntax.Quote(name), longest)
	}
	return nil
}

type memory map[string][]byte

func (m memory) read(name string) ([]byte, error) {
	data, ok := m[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return data, nil
}

func (m memory) write(name string, data []byte) error {
	m[name] = data
	return nil
}

func (m memory) remove(name string) error {
	_, err := m.read(name)
	delete(m, name)
	return err
}

func (m memory) sizes() (map[string]int64, error) {
	sizes := make(map[string]int64, len(m))
	for name, data := range m {
		sizes[name] = int64(len(data))
	}
	return sizes, nil
}

type folder string

func (f folder) inside(do func(*os.Root) error) error {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return err
	}
	defer root.Close()
	return do(root)
}

func (f folder) read(name string) (data []byte, err error) {
	err = f.inside(func(root *os.Root) error {
		data, err = readFile(root.FS(), name, DiskSize)
		return err
	})
	return data, err
}

func (f folder) write(name string, data []byte) error {
	return home.CannotWrite(path.Base(name), f.replace(name, data))
}

func (f folder) replace(name string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o777); err != nil {
		return err
	}
	return f.inside(func(root *os.Root) error {
		dir := filepath.Dir(name)
		if err := root.MkdirAll(dir, 0o777); err != nil {
			return err
		}
		temporary := filepath.Join(dir, "."+rand.Text())
		file, err := root.Create(temporary)
		if err != nil {
			return err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
			err = root.Rename(temporary, name)
		}
		if err != nil {
			return errors.Join(err, root.Remove(temporary))
		}
		return nil
	})
}

func (f folder) remove(name string) error {
	return f.inside(func(root *os.Root) error { return root.Remove(name) })
}

func (f folder) sizes() (map[string]int64, error) {
	sizes := map[string]int64{}
	err := f.inside(func(root *os.Root) error {
		return fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			if info, err := entry.Info(); err == nil { // a file may go while it is being listed
				sizes[name] = info.Size()
			}
			return nil
		})
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return sizes, err
}
