package editor

import (
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/input"
)

// worksEverywhere reports whether xterm and tmux, as they are installed, pass a chord on as itself.
func worksEverywhere(c command.Chord) bool {
	// tmux keeps Ctrl+B, and the other four are sent as Backspace, Tab and Enter.
	isTaken := c.Mod == input.Ctrl && strings.ContainsRune("bhijm", rune(c.Key))
	return c.Key != 0 && c.Mod&input.Alt == 0 && !isTaken
}

func TestEveryCommandHasAKeyWithoutAlt(t *testing.T) {
	for _, open := range []func(*testing.T) *session{openBat, openCave} {
		s := open(t)
		var ran []string
		commands := s.bench().Commands.All
		for i, c := range commands {
			commands[i].Do = func() { ran = append(ran, c.Name) }
		}
		for _, c := range commands {
			plain := c.Key.WithoutAlt()
			if !worksEverywhere(plain) {
				t.Fatalf("%s has only the key %q", c.Name, plain)
			}
			ran = nil
			s.keys(plain.String() + " " + c.Key.String())
			if !slices.Equal(ran, []string{c.Name, c.Name}) || s.bench().Dialogs.IsOpen() {
				t.Fatalf("%s ran %v, not %s each way", c.Key.Ways(), ran, c.Name)
			}
		}
	}
}

func TestKeyAfterTheLeaderWorksInAnyCaseAndLayoutAndDrawsNothing(t *testing.T) {
	s := openBat(t)
	capital := input.Event{Kind: input.KeyPress, Key: 'R', Base: 'r', Mod: input.Shift}
	russian := input.Event{Kind: input.KeyPress, Key: 'к', Base: 'r'}
	for _, e := range []input.Event{capital, russian} {
		s.keys("F9 T F9").send(e)
		if !s.bench().Toolbox.Is("box") {
			t.Errorf("%c did not take up the box", e.Key)
		}
	}
	s.keys("F9 T F9 F3 F9 Esc")
	if s.bench().File.Dirty() || s.bench().Dialogs.IsOpen() {
		t.Errorf("a key that is not on the card did something:\n%s", s.Screen())
	}
}

func TestFlippedTilesStayTiles(t *testing.T) {
	s := openCave(t).keys("Ctrl+T")
	at := s.bench().Cursor.At()
	s.write("!/").keys("Shift+Left*2 F9 V")
	sheet := s.bench().Sheet()
	fence := sheet.At(at).Glyph
	at.X++
	if fence != '!' || sheet.At(at).Glyph != '\\' {
		t.Errorf("a fence and a slope became %c and %c", fence, sheet.At(at).Glyph)
	}
}

func TestMirrorAndSymmetrySwapLetters(t *testing.T) {
	s := openBat(t).keys("Ctrl+A Delete Esc Home")
	s.write("(bp").keys("Ctrl+F").shows("qd)")
	s.keys("Ctrl+A Delete Esc Home F9 M").write("bq").shows("bq")
	s.shows("pd")
}
