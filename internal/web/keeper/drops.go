package keeper

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/store/belongings"
)

// MaxDrop is the most bytes in a file that is dropped. The script refuses a larger one before it reads it.
const MaxDrop = syntax.MaxFileSize

// mostMods is how many dropped mods a game can have at once.
const mostMods = 99

// Drop takes a file that the player has dropped on the page or chosen: their data, a pack, a mod, or art
// for the editors. It tells them what has become of it. A file that is refused changes nothing.
func (k *Keeper) Drop(name string, contents []byte) {
	name = syntax.Printable(path.Base(name))
	isZip := bytes.HasPrefix(contents, []byte("PK")) || strings.EqualFold(path.Ext(name), ".zip")
	switch {
	case slices.Contains(k.config.Art, strings.ToLower(path.Ext(name))):
		k.takeArt(name, contents)
	case isZip:
		k.refuse(name, k.takeZip(name, contents))
	case strings.EqualFold(path.Ext(name), ".html"):
		k.say("page", "file", name)
	default:
		k.say("unknown", "file", name)
	}
}

// refuse tells the player of the first of a file's problems, if it has any.
func (k *Keeper) refuse(name string, err error) {
	if err != nil {
		k.say("refuses", "file", name, "error", store.Headline(err).Error())
	}
}

func (k *Keeper) takeArt(name string, contents []byte) {
	err := k.current.files.Receive(name, contents)
	if err == nil {
		k.say("art", "file", name)
	}
	k.refuse(name, err)
}

func (k *Keeper) takeZip(name string, contents []byte) error {
	data, err := belongings.Read(name, bytes.NewReader(contents), int64(len(contents)))
	if err == nil {
		k.takeData(name, data)
	}
	if !errors.Is(err, belongings.ErrNotData) {
		return err
	}

	trial := &store.Memory{}
	_ = store.WriteFile(trial, name, contents) // if the name will not do, opening it says so
	files, err := pack.OpenIn(trial, name)
	if err != nil {
		return err
	}
	if len(files) == 0 && holdsAPage(contents) {
		k.say("zipped_page", "file", name)
		return nil
	}
	if len(files) == 0 {
		k.say("other_zip", "file", name)
		return nil
	}
	var packErr error
	_, hasManifest := files[pack.ManifestFile]
	if hasManifest { // a mod may have one too, but is no game by itself
		packErr = k.takePack(files)
		if packErr == nil {
			return nil
		}
	}
	work := workspace.Over(k.current.base, store.NewHome(trial, ""), name)
	isOfThisGame := !hasManifest || work.Pack().Files[pack.ManifestFile].Path == files[pack.ManifestFile].Path
	switch {
	case !isOfThisGame:
		return packErr
	case work.Pack() == k.current.base: // none of its files can be used
		return work.Skipped()
	case hasManifest && work.Skipped() != nil: // a broken version of this game would hide every file of it
		return work.Skipped()
	}
	return k.takeMod(name, contents)
}

func (k *Keeper) takeData(name string, data belongings.Data) {
	into := k.current
	if data.Game != into.base.ID {
		k.say("other_game", "file", name, "game", data.Game)
		return
	}
	k.later(func() {
		merged, err := data.MergeInto(into.home())
		switch {
		case err != nil:
			k.say("partly_loaded", "file", name, "error", store.Headline(err).Error())
		case len(merged.SetAside) > 0:
			k.say("loaded_over", "file", name)
		default:
			k.say("loaded", "file", name)
		}
	})
}

// takePack plays a pack in place of the page's own. A pack can claim any id, so its scope goes by all
// that is in it, and it finds only what the very same pack has stored.
func (k *Keeper) takePack(files pack.Files) error {
	loaded, err := pack.Load(files, k.config.Extensions)
	if err != nil {
		return err
	}
	if loaded.Go {
		return errors.New(k.text("needs_program"))
	}
	sum := sha256.New()
	for _, key := range syntax.Names(files) {
		fmt.Fprintf(sum, "%q %x\n", key, sha256.Sum256(files[key].Data))
	}
	scope := fmt.Sprintf("%s%x", k.droppedScopes(), sum.Sum(nil)[:16])
	k.later(func() {
		k.current = k.gameIn(scope, loaded)
		k.say("pack", "game", loaded.Name, "own", k.own.base.Name)
	})
	return nil
}

// droppedScopes returns what the scopes of the packs that are dropped on this page start with. No id has a "+".
func (k *Keeper) droppedScopes() string { return k.own.base.ID + "+" }

// notInName matches what is left out of a mod's name, so that its file can be unpacked on any system.
var notInName = regexp.MustCompile(`[^\p{L}\p{N}_-]+`)

// takeMod keeps a mod as NN-NAME.zip, over those before it. It replaces one of the same name.
func (k *Keeper) takeMod(name string, contents []byte) error {
	const longestStem = 40
	into := k.current
	stem := []rune(notInName.ReplaceAllString(strings.TrimSuffix(name, path.Ext(name)), "-"))
	ending := "-" + string(stem[:min(len(stem), longestStem)]) + ".zip"
	if len(into.mods()) >= mostMods {
		return errors.New(k.text("many_mods", "count", strconv.Itoa(mostMods)))
	}
	k.later(func() {
		err := store.WriteFile(into.files, into.placeForMod(ending), contents)
		if err == nil {
			k.say("mod", "file", name)
		}
		k.refuse(name, err)
	})
	return nil
}

// placeForMod returns the name of the mod whose name has an ending, or else one after all the others.
func (g *game) placeForMod(ending string) string {
	last := 0
	for _, mod := range g.mods() {
		number, rest, _ := strings.Cut(filepath.Base(mod), "-")
		if "-"+rest == ending {
			return mod
		}
		last, _ = strconv.Atoi(number)
	}
	return filepath.Join(g.home().ReceivedDir(g.base.ID), fmt.Sprintf("%03d%s", last+1, ending))
}

// mods returns the zips of the mods that have been dropped on the game, the lowest first.
func (g *game) mods() []string {
	dir := g.home().ReceivedDir(g.base.ID)
	entries, _ := g.files.ReadDir(dir) // there is no folder until one is dropped
	var mods []string
	for _, entry := range entries {
		if path.Ext(entry.Name()) == ".zip" {
			mods = append(mods, filepath.Join(dir, entry.Name()))
		}
	}
	return mods
}

// holdsAPage reports whether a zip is like the one that export writes for itch.io.
func holdsAPage(contents []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(contents), int64(len(contents)))
	isIndex := func(file *zip.File) bool { return path.Base(file.Name) == "index.html" }
	return err == nil && slices.ContainsFunc(archive.File, isIndex)
}
