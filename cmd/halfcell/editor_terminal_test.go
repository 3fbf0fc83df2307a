//go:build unix

package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/sprites"
)

// onTerminal runs the command on a terminal of 80x24, up to its first frame.
func onTerminal(t *testing.T, home string, args ...string) *ptytest.Terminal {
	t.Helper()
	term := ptytest.Start(t, ptytest.Config{Size: grid.Pt(80, 24), Home: home}, ptytest.Halfcell(t), args...)
	term.WaitForStart()
	return term
}

func waitForCount(term *ptytest.Terminal, text string, count int) {
	term.WaitUntil(fmt.Sprint(count, " of ", text), func() bool { return strings.Count(term.Screen(), text) == count })
}

func endWith(t *testing.T, term *ptytest.Terminal, keys ...string) {
	t.Helper()
	term.Send(keys...)
	if term.Wait() != 0 {
		t.Fatalf("it has failed:\n%s", term.Screen())
	}
	term.CheckRestored()
}

func TestRedrawTheChestAndShareIt(t *testing.T) {
	t.Parallel()
	game, first, mod := chestGame(t), t.TempDir(), filepath.Join(t.TempDir(), "chest.zip")
	everyFrameShows := func(term *ptytest.Terminal, chests int) {
		for _, frame := range []string{"[_o_]", "[_1_]", "[_2_]"} {
			waitForCount(term, frame, chests)
		}
	}
	term := onTerminal(t, first, game, "--level", "hall")
	waitForCount(term, "[_o_]", 2)
	term.Send(ptytest.F2)
	term.WaitFor("chest")
	term.Send(ptytest.Enter)
	term.WaitFor("chest.sprite")
	term.Send(ptytest.Ctrl('n'), "[_1", ptytest.Ctrl('n'), ptytest.Backspace, "2", ptytest.Ctrl('s'))
	term.WaitFor("Saved")
	term.Send(ptytest.Ctrl('q'))
	term.WaitForNo("chest.sprite")
	everyFrameShows(term, 2)
	term.Send(ptytest.KeyDown('d'))
	everyFrameShows(term, 3) // through the door
	endWith(t, term, ptytest.Ctrl('c'))

	everyFrameShows(onTerminal(t, first, game, "--level", "vault"), 3)

	export := exec.Command(ptytest.Halfcell(t), "mod", "export", "--pack", game, "-o", mod)
	export.Env = append(os.Environ(), "HALFCELL_HOME="+first)
	out, err := export.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	everyFrameShows(onTerminal(t, t.TempDir(), game, "--level", "hall", "--mod", mod), 2)
}

func TestBrokenModIsReportedInTheGame(t *testing.T) {
	t.Parallel()
	home := packtest.Save(t, t.TempDir(), map[string]string{"mods/hall/sprites/chest.sprite": "halfcell sprite 1\nsize 5x1\nframe\n|[_]|\n"})
	term := onTerminal(t, home, chestGame(t), "--level", "hall")
	// The path is cut wherever the length of the temporary folder makes it wrap.
	term.WaitUntil("the notice", func() bool { return strings.Contains(strings.Join(strings.Fields(term.Screen()), ""), "sprite:4") })
	waitForCount(term, "[_o_]", 2)
}

func TestBuildALevelAndPlayItToTheExit(t *testing.T) {
	t.Parallel()
	pack := writeHall(t, map[string]string{"levels/end.level": packtest.HallLevel + "ink w ffffff\nart 5 10 7x1\n|THE END|\n"})
	term := onTerminal(t, "", "edit", pack)
	const farRight, tiles, add = "\x1b[1;5C", "\x14", "\x0e"
	term.Send(ptytest.Ctrl('o'), "new level", ptytest.Enter, "attic", ptytest.Down, "60x20", ptytest.Enter)
	term.WaitFor("attic.level*")
	// The floor is cut away, so that only the new ramp and bridge lead to the door.
	term.Send(tiles, farRight, ptytest.Down, "\x1bs", ptytest.Enter, farRight, farRight, strings.Repeat(ptytest.Down, 3), ptytest.Enter, ptytest.Ctrl('x'), "\x1bt")
	term.Send(ptytest.Home, farRight, strings.Repeat(ptytest.Right, 6), strings.Repeat(ptytest.Up, 4), "////", strings.Repeat("#", 30))
	term.Send(tiles, ptytest.Up, ptytest.Home, farRight, farRight, "__my_bridge__", farRight, add, "door", ptytest.Enter)
	term.WaitFor("leads to a level")
	term.Send(strings.Repeat(ptytest.Down, 3), "end", ptytest.Enter, ptytest.Ctrl('s'))
	term.WaitFor("Saved")
	endWith(t, term, ptytest.Ctrl('q'))

	term = onTerminal(t, "", pack, "--level", "attic")
	term.WaitFor("__my_bridge__")
	term.Send(ptytest.KeyDown('d'))
	term.WaitFor("THE END")
}

func TestWorkIsOfferedAfterACrashOrAHangUp(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*ptytest.Terminal){
		"hang-up": (*ptytest.Terminal).HangUp,
		"sigterm": func(term *ptytest.Terminal) { term.Signal(syscall.SIGTERM) },
		"crash": func(term *ptytest.Terminal) {
			term.WaitUntil("a recovery copy", func() bool {
				copies, _ := filepath.Glob(filepath.Join(term.Home, "recovery", "*.sprite"))
				return len(copies) > 0
			})
			term.Signal(syscall.SIGKILL)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game, home := chestGame(t), t.TempDir()
			term := onTerminal(t, home, game, "--level", "hall")
			term.Send(ptytest.F2)
			term.WaitFor("Redraw what?")
			term.Send(ptytest.Enter, ptytest.Paste("{$$$}"))
			term.WaitFor("chest.sprite*")
			end(term)
			term.Wait()

			term = onTerminal(t, home, game, "--level", "hall")
			term.WaitFor("F2 brings it back")
			term.Send(ptytest.F2)
			term.WaitFor("Carry on with it")
			term.Send(ptytest.Enter, ptytest.Ctrl('s'), ptytest.Ctrl('q'))
			term.WaitUntil("the new chests", func() bool {
				return strings.Count(term.Screen(), "{$$$}") == 2 && !strings.Contains(term.Screen(), "chest.sprite")
			})
		})
	}
}

func TestKillingDuringSavesLeavesAWholeFile(t *testing.T) {
	t.Parallel()
	const side, saves = 150, 40
	name, r := filepath.Join(t.TempDir(), "big.sprite"), rand.New(rand.NewPCG(1, 1))
	original := sprites.Format(sprites.FromText(strings.Repeat(strings.Repeat(".", side)+"\n", side)), nil)
	// Each save has one more x than the last.
	saved := func() int {
		text, err := os.ReadFile(name)
		count := bytes.Count(text, []byte("x")) - bytes.Count(original, []byte("x"))
		if err != nil || count < 0 || !bytes.Equal(text, bytes.Replace(original, []byte("|"+strings.Repeat(".", count)), []byte("|"+strings.Repeat("x", count)), 1)) {
			t.Fatalf("the file is damaged (%v): it has %d bytes of %d", err, len(text), len(original))
		}
		return count
	}
	for range 10 {
		err := os.WriteFile(name, original, 0o666)
		if err != nil {
			t.Fatal(err)
		}
		term := onTerminal(t, "", "edit", name)
		term.Send(strings.Repeat("x"+ptytest.Ctrl('s'), saves))
		// Reading without a pause sees what a kill at each of those moments would leave.
		for after, deadline := 1+r.IntN(saves/4), time.Now().Add(time.Minute); saved() < after; {
			if time.Now().After(deadline) {
				t.Fatalf("it does not save:\n%s", term.Screen())
			}
		}
		time.Sleep(time.Duration(r.IntN(5000)) * time.Microsecond)
		term.Signal(syscall.SIGKILL)
		term.Wait()
		saved()
	}
}

// TestIdleEditorIsSilentAndWakes times the silence by the recovery copy, which is two seconds in coming.
func TestIdleEditorIsSilentAndWakes(t *testing.T) {
	t.Parallel()
	for name, args := range map[string][]string{"sprite": {"edit", "new.sprite"}, "level": {"edit", writeHall(t, nil)}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			term := onTerminal(t, "", args...)
			term.Send(ptytest.Up, ptytest.Paste("hush"))
			term.WaitFor("4x1")
			frames := term.Frames()
			term.WaitUntil("a recovery copy", func() bool {
				copies, _ := filepath.Glob(filepath.Join(term.Home, "recovery", "[^.]*"))
				return len(copies) > 0
			})
			if term.Frames() > frames+1 { // the end of that frame may not have been read yet
				t.Errorf("it has sent %d frames", term.Frames()-frames)
			}
			term.Resize(100, 30)
			term.WaitUntil("a picture of the new size", func() bool { return strings.Contains(strings.Split(term.Screen(), "\n")[29], "Esc menu") })
			term.Send("\x1b") // a lone Esc
			term.WaitForNo("4x1")
		})
	}
}
