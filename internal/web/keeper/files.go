package keeper

import (
	"bytes"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"github.com/halfcell/halfcell/internal/pack/archive"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/store/belongings"
	"github.com/halfcell/halfcell/internal/store/webstore"
)

// This file is what the page's menu does, in place of a file manager and the commands "data" and "mod".

// File is a row of the list of the player's files. script/files.js has the same type.
type File struct {
	Path      string `json:"path"` // in the player's folder; "" stands for all that dropped packs have stored
	Size      int    `json:"size"` // in bytes
	IsUnkept  bool   `json:"isUnkept"`
	CanResume bool   `json:"canResume"` // it is a save that has been set aside
}

func (k *Keeper) folder() store.Folder { return k.current.files.Confine(k.current.home().Dir) }

// Files lists what the player has of the game.
func (k *Keeper) Files() []File {
	g := k.current
	paths, _ := store.FilesIn(g.files, g.home().Dir) // memory can be listed
	waiting := g.files.Waiting()
	files := []File{}
	for _, file := range paths {
		info, _ := k.folder().Stat(file)
		files = append(files, File{
			Path:      file,
			Size:      int(info.Size()),
			IsUnkept:  slices.Contains(waiting, file),
			CanResume: belongings.IsEarlierSave(g.base.ID, file),
		})
	}
	dropped := k.itemsOfDropped()
	if len(dropped) > 0 && k.PlaysOwn() {
		files = append(files, File{Size: webstore.Size(dropped)})
	}
	return files
}

func (k *Keeper) itemsOfDropped() map[string]string {
	items, _ := k.config.Storage.Items(webstore.KeyStart(k.droppedScopes())) // a refusal leaves none
	return items
}

// DownloadFile hands the player one of the Files.
func (k *Keeper) DownloadFile(file string) {
	data, err := fs.ReadFile(k.folder(), file)
	if err == nil {
		k.config.Download(path.Base(file), data)
	}
	k.refuse(file, err)
}

// Remove removes one of the Files.
func (k *Keeper) Remove(file string) {
	if file == "" {
		for key := range k.itemsOfDropped() {
			_ = k.config.Storage.Set(key, "") // one that stays is listed again
		}
		k.CatchUp()
		return
	}
	if slices.Contains(k.current.mods(), filepath.Join(k.current.home().Dir, file)) {
		k.config.Restart() // a workspace's mods are fixed when it is opened
	}
	k.refuse(file, k.folder().Remove(file))
}

// Resume makes a save that was set aside the one that Continue resumes, and sets that one aside.
func (k *Keeper) Resume(file string) {
	g, folder := k.current, k.folder()
	data, err := fs.ReadFile(folder, file)
	if err != nil {
		k.refuse(file, err)
		return
	}
	k.later(func() {
		save := store.Home{}.SaveFile(g.base.ID)
		err := new(belongings.Merged).Put(g.home(), save, data)
		if err == nil {
			err = folder.Remove(file)
			k.say("resumed")
		}
		k.refuse(file, err)
	})
}

// dataFile returns all that the player has of a game, or nil if they have nothing.
func (g *game) dataFile() ([]byte, error) {
	data, err := belongings.GatherAll(g.home(), g.base.ID)
	if err != nil || len(data.Files) == 0 {
		return nil, err
	}
	var zipped bytes.Buffer
	err = data.Write(&zipped)
	return zipped.Bytes(), err
}

// DownloadData hands the player all that they have of the game, whether or not the browser has kept it.
func (k *Keeper) DownloadData() {
	name := k.current.base.ID + "-data.zip"
	data, err := k.current.dataFile()
	switch {
	case err != nil:
		k.say("unwritten", "file", name, "error", store.Headline(err).Error())
	case data == nil:
		k.say("no_data")
	default:
		k.current.downloaded = data
		k.config.Download(name, data)
	}
}

// DownloadMod hands the player their mod as a zip.
func (k *Keeper) DownloadMod() {
	name := k.current.base.ID + "-mod.zip"
	var zipped bytes.Buffer
	files, err := belongings.Mod(k.current.home(), k.current.base.ID)
	if err == nil {
		err = archive.Write(&zipped, files)
	}
	switch {
	case err != nil:
		k.say("unwritten", "file", name, "error", store.Headline(err).Error())
	case len(files) == 0:
		k.say("no_mod")
	default:
		k.config.Download(name, zipped.Bytes())
	}
}

// WouldLose reports whether closing the page would lose more than settings and lessons: something that
// the browser has not stored, and that the player has not downloaded.
func (k *Keeper) WouldLose() bool {
	isInFolder := func(file string) bool { return path.Dir(file) != "." }
	for _, g := range k.games {
		if !slices.ContainsFunc(g.files.Waiting(), isInFolder) {
			continue
		}
		data, err := g.dataFile()
		if err != nil || !bytes.Equal(data, g.downloaded) {
			return true
		}
	}
	return false
}
