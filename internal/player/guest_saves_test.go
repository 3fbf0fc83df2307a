package player_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
)

// diarist is a probe whose progress is all that has been typed. It dies for good on "!".
type diarist struct {
	probe
	typed string
}

func newDiarist(version int) *diarist {
	g := &diarist{}
	g.onStart = func(h *halfcell.Host) error {
		data, _ := h.Saved()
		g.typed = string(data)
		return nil
	}
	g.onTick = func(h *halfcell.Host, in input.State) error {
		for _, e := range in.Events {
			letter, isTyped := e.Typed()
			if letter == '!' {
				h.Save(version, nil)
				return halfcell.Quit
			}
			if isTyped {
				g.typed += string(letter)
				h.Save(version, []byte(g.typed))
			}
		}
		return nil
	}
	return g
}

// shelf is a player's home in memory.
type shelf struct {
	*testing.T
	home store.Home
}

func newShelf(t *testing.T) shelf { return shelf{T: t, home: store.NewHome(&store.Memory{}, "/home")} }

func (s shelf) options() player.Options { return player.Options{Home: s.home.Dir, Store: s.home.Store} }

// file returns the text of the save, or of the copy whose name has an ending. It is "" if there is none.
func (s shelf) file(ending string) string {
	data, _ := store.ReadFile(s.home.Store, s.home.SaveFile("probe")+ending)
	return string(data)
}

// play takes the title's first choice, presses keys, and leaves the game open.
func (s shelf) play(g *diarist, keys ...input.Key) visit {
	s.Helper()
	v := g.visit(s.T, probeAssets(s.T), s.options())
	v.Presses(input.KeyEnter)
	v.Holds(1)
	v.Presses(keys...)
	return v
}

// continued returns the progress that another copy of the game finds.
func (s shelf) continued() string {
	s.Helper()
	g := newDiarist(1)
	s.play(g)
	return g.typed
}

func (s shelf) holds(when, want string) {
	s.Helper()
	got := s.continued()
	if got != want {
		s.Errorf("%s the save holds %q, not %q", when, got, want)
	}
}

func TestAGoGamesProgressIsWrittenSoonAndOnEveryWayOut(t *testing.T) {
	s := newShelf(t)
	v := s.play(newDiarist(1), 'a', 'b', 'c')
	s.holds("straight after three turns", "a")
	v.Holds(grid.TickRate)
	s.holds("a second later", "abc")
	v.Presses('d', input.KeyEsc)
	s.holds("in a pause", "abcd")
	v.Presses(input.KeyEsc, 'e')
	testkit.Check(t, v.shell.Close())
	s.holds("after quitting", "abcde")

	s.play(newDiarist(1), 'f', '!').Sees("Play")
	if s.file("") != "" {
		t.Errorf("death has left %s", s.file(""))
	}
}

func TestAGoGameCanSaveAsItCloses(t *testing.T) {
	s := newShelf(t)
	g := newDiarist(1)
	v := s.play(g)
	closings := 0
	g.onClose = func() error {
		closings++
		v.Host().Save(1, []byte("last words"))
		return errors.New("a complaint")
	}
	err := v.shell.Close()
	_ = v.shell.Close()
	s.holds("after Close", "last words")
	if err == nil || err.Error() != "a complaint" || closings != 1 {
		t.Errorf("%d closings gave %v", closings, err)
	}
}

func TestAGoGamePastTheTitleLeavesTheSaveAlone(t *testing.T) {
	s := newShelf(t)
	s.play(newDiarist(1), 'a')
	options := s.options()
	options.SkipTitle = true
	g := newDiarist(1)
	v := g.visit(t, probeAssets(t), options)
	v.Presses('z', '!')
	v.Sees("Continue")
	testkit.Check(t, v.shell.Close())
	s.holds("after a game that skipped the title", "a")
}

func TestAGoGameContinuesWithItsOwnSeed(t *testing.T) {
	s := newShelf(t)
	options := s.options()
	drawn := uint64(40)
	options.DrawSeed = func() uint64 {
		drawn++
		return drawn
	}
	for _, want := range []string{"a", "aa"} {
		g := newDiarist(1)
		loaded := probeAssets(t, "pack.toml", probeManifest+"fresh_seed = true\nskip_title = true\n")
		g.visit(t, loaded, options).Presses('a')
		if g.assets.Seed() != 41 || g.typed != want {
			t.Errorf("the seed is %d, and the progress %q", g.assets.Seed(), g.typed)
		}
	}
}

func TestNoSaveOfAGoGameIsLost(t *testing.T) {
	const ofTheFirstRelease = `{"format":1,"version":2,"seed":0,"crc32":891568578,"data":"YWJj"}` + "\n"
	cases := map[string]struct {
		stored   string
		version  int
		keptAs   string
		progress string
	}{
		"sound":        {ofTheFirstRelease, 2, "no copy", "abcz"},
		"older":        {ofTheFirstRelease, 3, "no copy", "abcz"},
		"later":        {ofTheFirstRelease, 1, ".unread-1", "abcz"},
		"cut short":    {ofTheFirstRelease[:40], 2, ".damaged-1", "z"},
		"a bit astray": {strings.Replace(ofTheFirstRelease, "YWJj", "YWJk", 1), 2, ".damaged-1", "z"},
		"newer engine": {`{"format":2,"data":7}`, 2, "", "z"},
	}
	for name, c := range cases {
		s := newShelf(t)
		testkit.Check(t, store.WriteFile(s.home.Store, s.home.SaveFile("probe"), []byte(c.stored)))
		g := newDiarist(c.version)
		s.play(g, 'z')
		isKept := s.file(c.keptAs) == c.stored
		if c.keptAs == "no copy" {
			isKept = s.file(".unread-1")+s.file(".damaged-1") == ""
		}
		if !isKept || g.typed != c.progress {
			t.Errorf("%s: kept as it should be %v, with the progress %q", name, isKept, g.typed)
		}
	}
}

func TestASaveThatAGoGameRefusesOutlastsNewGames(t *testing.T) {
	s := newShelf(t)
	s.play(newDiarist(1), 'a')
	refused := s.file("")
	g := newDiarist(1)
	g.onStart = func(h *halfcell.Host) error {
		data, _ := h.Saved()
		if data != nil {
			return errors.New("too old")
		}
		return nil
	}
	v := s.play(g)
	v.Sees("cannot be continued: too old", "Continue")
	v.Holds(6 * grid.TickRate) // until the notice has gone
	for range 2 {
		v.choose(t, "New game")
		v.choose(t, "Start over")
		v.Presses('z', input.KeyEsc)
		v.Holds(6 * grid.TickRate)
		v.choose(t, "Title screen")
	}
	if s.file(".unread-1") != refused || s.file(".unread-2") != "" {
		t.Errorf("the copies are %q and %q", s.file(".unread-1"), s.file(".unread-2"))
	}
}
