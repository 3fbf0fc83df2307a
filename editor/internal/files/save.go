package files

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/ui"
)

// Save writes the work to its file, and calls then if that succeeds.
func (f *File) Save(then func()) {
	if !f.Dirty() && isIntact(f.config.Studio, f.target) {
		f.config.Status.Say("unchanged")
		then()
		return
	}
	f.config.Document.Prepare(func(to *Target, data []byte) { f.SaveTo(to, data, then) })
}

// isIntact reports whether a file is as it was when it was last read or written.
func isIntact(s *studio.Studio, t *Target) bool {
	found, err := store.ReadFile(s.Home.Store, t.Path)
	if err == nil {
		return t.holds(found)
	}
	// An edit would go to a mod, and so far the pack's own file stands.
	return t.expected == nil && t.Key != "" && s.Pack().Files[t.Key].Data != nil
}

// SaveTo writes data to a file. If that succeeds it becomes the open file, and then is called.
func (f *File) SaveTo(to *Target, data []byte, then func()) {
	s := f.config.Studio
	found, err := inspect(s, to, data)
	if err != nil {
		f.ShowNotSaved(err)
		return
	}
	if found != nil && !to.holds(found) && !bytes.Equal(found, data) {
		f.askAboutStranger(to, found, func() { f.SaveTo(to, data, then) })
		return
	}
	err = store.WriteFile(s.Home.Store, to.Path, data)
	if err != nil {
		f.ShowNotSaved(err)
		return
	}
	f.Backup.drop()
	f.target = to
	to.expected = keep(data)
	f.markSaved()
	f.config.Status.Say("saved", "file", to.Path)
	if to.replaces != "" {
		_, err = store.SetAside(s.Home.Store, to.replaces, "old")
		f.config.Status.Report(err)
		to.replaces = ""
	}
	if s.Work != nil {
		s.Work.Refresh()
	}
	then()
}

// inspect says why data cannot be written to a file. Otherwise it returns what the file holds,
// or nil if it does not exist.
func inspect(s *studio.Studio, t *Target, data []byte) ([]byte, error) {
	const ownerMayWrite = 0o200
	if t.Path == "" {
		return nil, s.Problem("no_home")
	}
	if t.Key != "" {
		_, err := s.Work.Try(t.Key, data)
		if err != nil {
			return nil, err
		}
	}
	info, err := s.Home.Store.Stat(t.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil && info.Mode()&ownerMayWrite == 0 {
		return nil, s.Problem("read_only", "file", t.Path)
	}
	found, err := store.ReadFile(s.Home.Store, t.Path)
	return keep(found), err
}

// askAboutStranger asks what to do about a file that holds something unexpected. If the user
// chooses to replace that, it keeps a copy and calls retry.
func (f *File) askAboutStranger(t *Target, found []byte, retry func()) {
	s := f.config.Studio
	aside, err := store.FreeName(s.Home.Store, t.Path, "old")
	if err != nil {
		f.ShowNotSaved(err)
		return
	}
	overwrite := func() {
		err := store.WriteFile(s.Home.Store, aside, found)
		if err != nil {
			f.config.Status.Report(err)
			return
		}
		t.expected = found
		retry()
	}
	load := func() {
		err := f.config.Document.Restore(t.Path, found)
		if err != nil {
			f.config.Status.Report(err)
			return
		}
		t.expected = found
		f.saved = f.config.History.Version()
	}
	answers := []ui.Item{dialog.Answer(s, "stay", nil), dialog.Answer(s, "overwrite", overwrite)}
	if t == f.target {
		answers = append(answers, dialog.Answer(s, "load", load))
	}
	text := s.Text("ask.changed", "file", t.Path, "copy", filepath.Base(aside))
	f.config.Dialogs.Open(dialog.NewQuestion(t.Name(), text, answers...))
}

// ShowNotSaved tells the user why the work has not been saved, and offers the other ways.
func (f *File) ShowNotSaved(why error) {
	s := f.config.Studio
	answers := append([]ui.Item{dialog.Answer(s, "stay", nil)}, f.config.OtherWays()...)
	text := s.Text("ask.kept") + "\n\n" + s.Describe(why).Error()
	f.config.Dialogs.Open(dialog.NewQuestion(s.Text("not_saved"), text, answers...))
}
