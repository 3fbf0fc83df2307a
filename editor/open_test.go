package editor

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/desk"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/play"
)

// open starts the editors on a request, as Open does.
func (s *session) open(r desk.Request) *session {
	s.t.Helper()
	var err error
	s.editor, err = desk.Open(r)
	s.check(err)
	s.t.Cleanup(func() { s.editor.Close() })
	return s.start(s.editor)
}

func TestEditingInMemoryTouchesNoDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	s := &session{t: t}
	memory := new(store.Memory)
	for _, texts := range []map[string]string{packtest.Hall(), caveFiles()} {
		for key, text := range texts {
			s.check(store.WriteFile(memory, filepath.Join("pack", key), []byte(text)))
		}
	}
	holds := func(name, part string) {
		t.Helper()
		data, err := store.ReadFile(memory, filepath.FromSlash(name))
		if err != nil || !strings.Contains(string(data), part) {
			t.Errorf("%s lacks %q (%v):\n%s", name, part, err, data)
		}
	}
	home := store.NewHome(memory, "home")
	bat := desk.Request{Path: "pack/sprites/bat.sprite", Home: home}

	s.open(bat).write("X").keys("Ctrl+S").shows("Saved")
	holds("pack/sprites/bat.sprite", "|X_o_/|")
	s.keys("Ctrl+E").write("bat.txt\n").shows("Wrote bat.txt")
	holds("bat.txt", "X_o_/")
	s.write("Y").check(s.editor.Close())
	s.open(bat).shows("not saved last time").keys("Enter Ctrl+S")
	holds("pack/sprites/bat.sprite", "|XYo_/|")
	s.keys("Ctrl+O").choose("a file").choose("bat.txt").shows("X_o_/").check(s.editor.Close())

	s.open(desk.Request{Path: "pack", Level: "cave", Home: home}).shows("XYo_/")
	s.keys("Up*2").write("hello").keys("Ctrl+S").shows("Saved")
	holds("pack/levels/cave.level", "|hello|")
	s.keys("F4").shows("F4 goes back").keys("F4 Ctrl+Q").hasEnded()

	onDisk, err := os.ReadDir(".")
	if err != nil || len(onDisk) > 0 {
		t.Errorf("the working folder has %v (%v)", onDisk, err)
	}
}

func TestOpen(t *testing.T) {
	newSession(t, nil)
	write(t, "broken/pack.toml", "format = ")
	write(t, "broken/sprites/moth.txt", "}o{")
	write(t, "loose.level", caveLevel)
	write(t, "mod/sprites/bat.sprite", "halfcell sprite 1\nsize 9")
	inFrench := func(offered *i18n.Catalog) (*i18n.Catalog, error) { return offered.In("fr"), nil }
	for _, c := range []struct {
		path                string
		options             hatch.Editing
		shows, warns, fails string
	}{
		{path: "pack", shows: "hall.level"},
		{path: "pack", options: hatch.Editing{Level: "cave", Language: inFrench}, shows: "Fichier"},
		{path: "pack", options: hatch.Editing{Mods: []string{"mod"}}, shows: "hall.level", warns: "bat.sprite"},
		{path: "pack/levels/cave.level", shows: "cave.level"},
		{path: "broken/sprites/moth.txt", shows: "}o{"},
		{options: hatch.Editing{Pack: os.DirFS("pack"), Level: "cave"}, shows: "cave.level"},
		{fails: "nothing to edit"},
		{path: "pack", options: hatch.Editing{Level: "attic"}, fails: `"attic"`},
		{path: "broken", fails: "pack.toml"},
		{path: "loose.level", fails: "a level is edited in its pack"},
	} {
		warned := ""
		c.options.Warn = func(err error) { warned = err.Error() }
		var options Options
		*hatch.OfEditor(&options) = c.options
		e, err := Open(c.path, options)
		if (err != nil) != (c.fails != "") || err != nil && !strings.Contains(err.Error(), c.fails) {
			t.Errorf("opening %q gives the error %v; want %q", c.path, err, c.fails)
		}
		if (warned == "") != (c.warns == "") || !strings.Contains(warned, c.warns) {
			t.Errorf("opening %q warns of %q; want %q", c.path, warned, c.warns)
		}
		if err == nil {
			s := &session{t: t}
			s.start(e).shows(c.shows).check(errors.Join(e.Close(), e.Close()))
		}
	}
}

func TestAttachedEditorsSaveToThePlayersMod(t *testing.T) {
	s := newSession(t, nil)
	attached := func() *play.Game {
		game, err := play.New(os.DirFS("pack"), play.Options{Level: "cave", Home: "home"})
		s.check(err)
		Attach(game)
		s.start(game)
		return game
	}
	game := attached()
	s.keys("F4 Up*2").write("hello").keys("Ctrl+S").shows("Saved home").write("!").check(game.Close())
	s.holds("pack/levels/cave.level", caveLevel)

	game = attached()
	s.shows("hello").shows("not saved last time").check(game.Close())
}
