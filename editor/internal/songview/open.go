package songview

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/ui"
)

// soundKeys returns the keys of the files of a pack that the tracker edits, sorted.
func soundKeys(p *pack.Pack) []string {
	isOther := func(key string) bool { return !strings.HasPrefix(key, soundFolder) || !songdoc.Handles(key) }
	return slices.DeleteFunc(syntax.Names(p.Files), isOther)
}

const soundFolder = "sound/"

// OpenInGame returns the tracker for the song that a game is playing. Failing that it is for the
// first of the pack's sounds, or for a new file of effects.
func OpenInGame(desk workbench.Desk, game *player.Player) (*Tracker, error) {
	p := desk.Studio().Pack()
	keys := append(soundKeys(p), soundFolder+"game"+songdoc.EffectsExt)
	music := game.Music()
	isPlaying := func(key string) bool { return music != nil && p.Files[key].Path == song.PlaceOf(music).File }
	return OpenKey(desk, game, keys[max(slices.IndexFunc(keys, isPlaying), 0)])
}

// OpenKey returns the tracker for a key in the pack's Files, which starts blank if there is no such
// file. The game may be nil.
func OpenKey(desk workbench.Desk, game *player.Player, key string) (*Tracker, error) {
	s := desk.Studio()
	return open(desk, game, files.PackTarget(s.Work, key), s.Pack().Files[key].Data)
}

// OpenFile returns the tracker for a file, which starts blank if it does not exist. One in the
// pack's sound folder is edited as a part of the pack. The game may be nil.
func OpenFile(desk workbench.Desk, game *player.Player, name string) (*Tracker, error) {
	s := desk.Studio()
	if s.Work != nil {
		for _, key := range soundKeys(s.Pack()) {
			if s.Home.Store.SameFile(s.Pack().Files[key].Path, name) {
				return OpenKey(desk, game, key)
			}
		}
	}
	data, err := store.ReadFile(s.Home.Store, name)
	if errors.Is(err, fs.ErrNotExist) {
		return open(desk, game, newTarget(s, name), nil)
	}
	if err != nil {
		return nil, err
	}
	return open(desk, game, files.ExistingTarget(name, data), data)
}

// newTarget returns the target for a file that does not exist yet.
func newTarget(s *studio.Studio, name string) *files.Target {
	key := soundFolder + filepath.Base(name)
	if s.Work != nil && s.Home.Store.SameFile(filepath.Dir(s.Work.Destination(key)), filepath.Dir(name)) {
		return files.PackTarget(s.Work, key)
	}
	return files.NewTarget(name)
}

// open returns the tracker for a file's data. One that is new or empty starts blank.
func open(desk workbench.Desk, game *player.Player, target *files.Target, data []byte) (*Tracker, error) {
	name := cmp.Or(target.Path, target.Key)
	if len(data) == 0 {
		data = songdoc.Blank(name)
	}
	doc, err := songdoc.New(name, data)
	if err != nil {
		return nil, err
	}
	return newTracker(desk, game, doc, target), nil
}

// switchTo leaves for the tracker that another file opens in, once the work is safe.
func (t *Tracker) switchTo(open func() (*Tracker, error)) error {
	_, err := open() // tried first, so that a bad file does not cost the work that is open
	if err != nil {
		return err
	}
	t.File.Leave(func() {
		next, err := open()
		t.Status.Report(err)
		if err == nil {
			next.piano = t.piano
			next.notes.clip = t.notes.clip
			t.desk.Replace(t, next)
		}
	})
	return nil
}

// openAnother offers the pack's songs and effects, and any other file.
func (t *Tracker) openAnother() {
	s := t.studio
	browser := dialog.Browser{
		Studio:     s,
		Status:     t.Status,
		Dialogs:    t.Dialogs,
		Title:      s.Text("do.open"),
		Extensions: []string{songdoc.SongExt, songdoc.EffectsExt},
		Choose: func(name string) {
			t.Status.Report(t.switchTo(func() (*Tracker, error) { return OpenFile(t.desk, t.game, name) }))
		},
	}
	browse := func() { browser.Open(t.File.Target().Folder()) }
	if s.Work == nil {
		browse()
		return
	}
	var items []ui.Item
	for _, key := range soundKeys(s.Pack()) {
		open := func() (*Tracker, error) { return OpenKey(t.desk, t.game, key) }
		label := syntax.Printable(strings.TrimPrefix(key, soundFolder))
		items = append(items, ui.Item{Label: label, Do: func() { t.Status.Report(t.switchTo(open)) }})
	}
	items = append(items, t.Commands.Items("new_file")...)
	items = append(items, ui.Item{Label: "+ " + s.Text("a_file"), Do: browse})
	t.Dialogs.Open(dialog.NewList(s, s.Text("do.open"), items))
}

// askNewFile asks for a name and a kind, and leaves for a blank file in the pack, or else beside this one.
func (t *Tracker) askNewFile() {
	s := t.studio
	extensions := []string{songdoc.SongExt, songdoc.EffectsExt}
	rows := []popup.Row{dialog.NameRow(s, ""), popup.ChoiceRow(s.Text("field.format"), 0, extensions...)}
	t.Dialogs.Ask(t.text("do.new_file"), rows, func(rows []popup.Row) error {
		name := rows[0].Value()
		err := files.CheckNewName(s, name, nil)
		if err != nil {
			return err
		}
		name += extensions[rows[1].Index()]
		target := files.NewTarget(filepath.Join(t.File.Target().Folder(), name))
		isTaken, _ := s.Home.Store.Exists(target.Path) // if that cannot be told, saving says why
		if s.Work != nil {
			target = files.PackTarget(s.Work, soundFolder+name)
			_, isTaken = s.Pack().Files[target.Key]
			_, err = s.Work.Try(target.Key, songdoc.Blank(name))
		}
		if isTaken || err != nil {
			return s.Problem("name_taken", "name", name)
		}
		return t.switchTo(func() (*Tracker, error) { return open(t.desk, t.game, target, nil) })
	})
}

// document is the tracker's side of saving and loading. It implements files.Document.
type document struct{ *Tracker }

func (d document) Source() []byte { return d.doc.Bytes() }

func (d document) Restore(_ string, data []byte) error { return d.doc.Replace(data) }

func (d document) Prepare(write func(to *files.Target, data []byte)) {
	d.doc.EndTurn()
	write(d.File.Target(), d.Source())
}

func (d document) saveAs() {
	s, target := d.studio, d.File.Target()
	ext := files.Ext(target.Name())
	suggested := filepath.Join(target.Folder(), target.Name())
	rows := []popup.Row{popup.TextRow(s.Text("field.file"), suggested, "NAME"+ext)}
	d.Dialogs.Ask(s.Text("do.save_as"), rows, func(rows []popup.Row) error {
		name := rows[0].Value()
		if name != "" && files.Ext(name) == "" {
			name += ext
		}
		if files.Ext(name) != ext {
			return s.Problem("formats", "formats", ext)
		}
		if name != target.Path {
			target = newTarget(s, name)
		}
		d.File.SaveTo(target, d.Source(), func() {})
		return nil
	})
}
