package store

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// Confine implements Store.
func (Disk) Confine(dir string) Folder { return diskFolder(dir) }

// diskFolder is the path of a folder. Each call opens it afresh as an os.Root, which refuses
// whatever leads outside, so there is nothing to close.
type diskFolder string

func (f diskFolder) Open(name string) (fs.File, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.FS().Open(name)
}

func (f diskFolder) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return fs.Stat(root.FS(), name)
}

func (f diskFolder) Remove(name string) error {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return err
	}
	defer root.Close()
	return root.Remove(name)
}

func (f diskFolder) WriteFile(name string, data []byte) error {
	return cannotWrite(path.Base(name), f.replace(name, data))
}

func (f diskFolder) replace(name string, data []byte) error {
	err := os.MkdirAll(string(f), folderMode)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return err
	}
	defer root.Close()
	dir := filepath.Dir(name)
	err = root.MkdirAll(dir, folderMode)
	if err != nil {
		return err
	}
	draftName := filepath.Join(dir, "."+rand.Text())
	draft, err := root.Create(draftName)
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	err = errors.Join(err, draft.Sync(), draft.Close())
	if err == nil {
		err = root.Rename(draftName, name)
	}
	if err != nil {
		return errors.Join(err, root.Remove(draftName))
	}
	return nil
}
