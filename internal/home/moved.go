// Package home forwards to package store.
package home

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/halfcell/halfcell/internal/store"
)

type (
	Dir      string
	Settings = store.Settings
	Note     = store.Note
)

func Find() (Dir, error) {
	found, err := store.FindHome()
	return Dir(found.Dir), err
}

func (d Dir) Home() store.Home                            { return store.DiskHome(string(d)) }
func (d Dir) Disk(pack string) string                     { return d.Home().DiskDir(pack) }
func (d Dir) Save(pack string) string                     { return d.Home().SaveFile(pack) }
func (d Dir) Mod(pack string) string                      { return d.Home().ModDir(pack) }
func (d Dir) Reverted(pack string) string                 { return d.Home().RevertedDir(pack) }
func (d Dir) Recovery() string                            { return d.Home().RecoveryDir() }
func (d Dir) SettingsFile() string                        { return d.Home().SettingsFile() }
func (d Dir) Settings() (Settings, error)                 { return d.Home().Settings() }
func (d Dir) ChangeSettings(change func(*Settings)) error { return d.Home().ChangeSettings(change) }
func (d Dir) Lock() func()                                { return d.Home().Lock() }

func SetAside(path, label string) (string, error) { return store.SetAside(store.Disk{}, path, label) }
func FreeName(path, label string) (string, error) { return store.FreeName(store.Disk{}, path, label) }
func WriteFile(path string, data []byte) error    { return store.WriteFile(store.Disk{}, path, data) }

func Stream(path string, write func(io.Writer) error) error { return store.Disk{}.Replace(path, write) }

func Rescue(problem error, name string, data []byte) error {
	return store.Rescue(store.Disk{}, problem, name, data)
}

func CannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
