//go:build unix

package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

// These tests put each fault of docs/faults.md in the way of each kind of work.

// steps are keys to press, and text to wait for after each.
type steps [][2]string

// activity is a kind of work. Each of its numbers gives work that can be told from the others.
type activity struct {
	open, reopen steps // from the title screen, to where it is done, and to where it is offered again
	do           func(n int) string
	shows, holds string // on the screen and in a file, with the number for %d
	save         string
	saved        string // what the screen says then, if anything
	unsaved      string // and if that fails
}

func tap(key rune) string { return ptytest.KeyDown(key) + ptytest.KeyUp(key) }

func activities() map[string]activity {
	paste := func(n int) string { return ptytest.Paste(fmt.Sprintf(";work%d", n)) }
	play := [2]string{ptytest.Enter, "gems 0"}
	editor := activity{
		do: paste, shows: "work%d", holds: "work%d", save: ptytest.Ctrl('s'), saved: "Saved", unsaved: "your work is still here",
		reopen: steps{{ptytest.F2, "Carry on with it"}, {ptytest.Enter, "This is the copy"}},
	}
	sprite, level := editor, editor
	sprite.open = steps{play, {ptytest.F2, "Redraw what?"}, {ptytest.Enter, "hero.sprite"}}
	level.open = steps{play, {ptytest.F4, "hall.level"}, {strings.Repeat(ptytest.Up, 9), "hall.level"}}
	logIn := steps{{ptytest.Enter, "gems"}, {tap('e'), "Programs found"}}
	return map[string]activity{
		"game": {
			open: steps{play}, reopen: steps{{ptytest.Enter, "gems"}}, do: func(n int) string { return strings.Repeat(tap('x'), n) },
			shows: "gems %d", holds: `"gems":%d`, save: tap('s'), unsaved: "Progress will not be saved",
		},
		"console": {
			open: append(logIn, [2]string{"n", "untitled1"}), reopen: append(logIn[:2:2], [2]string{"n", "untitled"}, [2]string{ptytest.Ctrl('o'), "(unsaved)"}, [2]string{ptytest.Home + ptytest.Enter, "your unsaved text"}),
			do: paste, shows: "work%d", holds: "work%d", save: ptytest.Ctrl('s') + "mine" + ptytest.Enter, saved: "Saved mine", unsaved: "cannot write",
		},
		"sprite editor": sprite, "level editor": level,
	}
}

// desk is one activity in a zipped pack, so that edits go to the player's mod.
type desk struct {
	*testing.T
	activity
	pack, home, temporary string
}

func eachActivity(t *testing.T, test func(desk)) {
	t.Parallel()
	for name, a := range activities() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := desk{t, a, filepath.Join(t.TempDir(), "hall.zip"), t.TempDir(), t.TempDir()}
			dir := writeHall(t, map[string]string{
				"game.rules": "halfcell rules 1\ncounter gems\nhud 0 0 text gems\n", "text/en.toml": "format = 1\ngems = \"gems {gems}\"\n",
				"actors/hero.actor":   "halfcell actor 1\non press fire: INC $gems\non press down:\n  WARP 12 20\n  CHECKPOINT\nstate run\n  move walk steer\n",
				"sprites/hero.sprite": "halfcell sprite 1\nsize 7x1\nframe\n|@      |\n",
				"levels/hall.level":   packtest.HallLevel + "console desk 5 16 10x4\n",
			})
			var out strings.Builder
			os.Remove(filepath.Join(dir, "sprites/hero.txt"))
			if run(t.Context(), []string{"pack", dir, "-o", d.pack}, &out, &out) != 0 {
				t.Fatal(out.String())
			}
			test(d)
		})
	}
}

// start runs the game up to its title screen, through a shell script that has it as "$@".
func (d desk) start(config ptytest.Config, script string) *ptytest.Terminal {
	d.Helper()
	config.Home, config.Replies, config.Env = cmp.Or(config.Home, d.home), ptytest.Xterm().WithReleases(), append(config.Env, "TMPDIR="+d.temporary)
	term := ptytest.Start(d, config, "/bin/sh", "-c", script+`exec "$@"`, "sh", ptytest.Halfcell(d), d.pack)
	term.WaitFor("Settings")
	return term
}

func follow(term *ptytest.Terminal, steps steps) {
	for _, step := range steps {
		term.Send(step[0])
		term.WaitFor(step[1])
	}
}

func (d desk) work(term *ptytest.Terminal, n int) *ptytest.Terminal {
	follow(term, append(d.open[:len(d.open):len(d.open)], [2]string{d.do(n), fmt.Sprintf(d.shows, n)}))
	return term
}

// end stops the game as a shutdown does, and returns what it says once the terminal is restored.
func (d desk) end(term *ptytest.Terminal, code int) string {
	d.Helper()
	term.Signal(syscall.SIGTERM)
	if term.Wait() != code {
		d.Errorf("want exit code %d, with\n%s", code, term.Screen())
	}
	term.CheckRestored()
	out := term.Output()
	return out[strings.LastIndex(out, "\x1b[?1049l"):]
}

// resumes checks that the next run has the work.
func (d desk) resumes(home string, n int) {
	term := d.start(ptytest.Config{Home: home}, "")
	follow(term, d.reopen)
	term.WaitFor(fmt.Sprintf(d.shows, n))
}

// contents returns all the files under a path, with a console's numbers as text.
func contents(t *testing.T, root string) string {
	var all strings.Builder
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		fmt.Fprintf(&all, "\n%s\n%s", path, data)
		for field := range strings.FieldsSeq(string(data)) {
			n, err := strconv.Atoi(field)
			if err == nil && strings.HasSuffix(path, ".draft") {
				all.WriteRune(rune(n))
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func (d desk) holdsWork(text string, numbers ...int) {
	d.Helper()
	for _, n := range numbers {
		want := fmt.Sprintf(d.holds, n)
		if !strings.Contains(text, want) {
			d.Errorf("no %s in %s", want, text)
		}
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	eachActivity(t, func(d desk) {
		packtest.Save(d, d.home, map[string]string{
			"saves/hall.json": `{"format":1,"checkpoint":{"level":"hall","place":"start"}}`, "settings.toml": "format = 1\n", "disks/hall/old.duhasm": "HALT\n",
			"mods/hall/sprites/hero.sprite": "halfcell sprite 1\nsize 7x1\nframe\n|&      |\n",
		})
		before := contents(d.T, d.home)
		term := d.work(d.start(ptytest.Config{}, "ulimit -f 0; "), 1)
		follow(term, steps{{d.save, d.unsaved}})
		said := d.end(term, exitFailure)
		d.holdsWork(said, 1)
		if !strings.Contains(said, "file too large") {
			d.Errorf("it does not say why: %s", said)
		}
		after := contents(d.T, d.home)
		if after != before || contents(d.T, d.temporary) != "" {
			d.Errorf("the files have become %s%s", after, contents(d.T, d.temporary))
		}
	})
}

func TestAReadOnlyHomeLosesNothing(t *testing.T) {
	eachActivity(t, func(d desk) {
		if os.Chmod(d.home, 0o555) != nil || os.Chmod(d.temporary, 0o777) != nil {
			d.Skip("no permissions here")
		}
		term := d.work(d.start(ptytest.Config{Unprivileged: true}, ""), 1)
		follow(term, steps{{d.save, d.unsaved}})
		said, kept := d.end(term, exitFailure), ""
		for _, match := range regexp.MustCompile(`not saved is in (\S+)`).FindAllStringSubmatch(said, -1) {
			kept += contents(d.T, match[1])
		}
		d.holdsWork(kept, 1)
		if !strings.Contains(said, "permission denied") {
			d.Errorf("it does not say why: %s", said)
		}
	})
}

func TestNoHomeLosesNothing(t *testing.T) {
	eachActivity(t, func(d desk) {
		term := d.start(ptytest.Config{}, "unset HOME HALFCELL_HOME; ")
		term.WaitFor("There is no home folder")
		said := d.end(d.work(term, 1), 0)
		home := regexp.MustCompile(`HALFCELL_HOME to (\S+),`).FindStringSubmatch(said)
		if home == nil {
			d.Fatalf("it does not say where the work is: %s", said)
		}
		d.resumes(home[1], 1)
	})
}

func TestAClosedTerminalLosesNothing(t *testing.T) {
	eachActivity(t, func(d desk) {
		term := d.work(d.start(ptytest.Config{}, ""), 1)
		term.HangUp()
		term.SignalUntilGone(syscall.SIGHUP) // the shell sends one too, at some moment
		d.resumes(d.home, 1)
	})
}

func TestTwoCopiesKeepEachOthersWork(t *testing.T) {
	t.Run("unsaved", func(t *testing.T) {
		eachActivity(t, func(d desk) {
			first, second := d.start(ptytest.Config{}, ""), d.start(ptytest.Config{}, "")
			follow(first, d.open)
			d.work(second, 2)
			follow(first, steps{{d.do(1), fmt.Sprintf(d.shows, 1)}})
			d.end(second, 0)
			d.end(first, 0)
			d.holdsWork(contents(d.T, d.home), 1, 2)
		})
	})
	t.Run("saved", func(t *testing.T) {
		eachActivity(t, func(d desk) {
			first, second := d.start(ptytest.Config{}, ""), d.start(ptytest.Config{}, "")
			follow(first, d.open)
			d.work(second, 2)
			follow(first, steps{{d.do(1), fmt.Sprintf(d.shows, 1)}})
			follow(second, steps{{d.save, d.saved}})
			d.end(second, 0)
			first.Send(d.save)
			told := regexp.MustCompile(`Another copy of the game|Replace mine|holds something else now`)
			first.WaitUntil("word of the other copy", func() bool { return told.MatchString(first.Screen()) })
			d.end(first, 0)
			d.holdsWork(contents(d.T, d.home), 1, 2)
		})
	})
	t.Run("settings", func(t *testing.T) {
		t.Parallel()
		home, pack := t.TempDir(), writeHall(t, nil)
		first, second := onTerminal(t, home, pack), onTerminal(t, home, pack)
		follow(second, steps{{ptytest.Down + ptytest.Enter, "Language"}})
		first.Send("m")
		second.Send(ptytest.Down, ptytest.Right)
		first.WaitUntil("both choices", func() bool {
			settings, _ := os.ReadFile(filepath.Join(home, "settings.toml"))
			return strings.Contains(string(settings), "mode") && strings.Contains(string(settings), "language")
		})
	})
}

// In the editors and consoles Ctrl+Z undoes, so there the job is stopped from outside.
func TestStoppingAndResumingLosesNothing(t *testing.T) {
	const shell = `set -m; sh -c 'echo $$ >pid; exec "$@"' sh "$@"; echo stopped; read line; fg >/dev/null; exit; `
	stop := func(d desk) *ptytest.Terminal {
		term := d.work(d.start(ptytest.Config{}, shell), 1)
		text, _ := os.ReadFile(filepath.Join(term.Dir, "pid"))
		pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
		if err != nil {
			d.Fatal(err)
		}
		job, _ := os.FindProcess(pid) // it always succeeds on Unix
		d.Cleanup(func() { job.Kill() })
		if d.saved == "" {
			term.Send(ptytest.Ctrl('z'))
		} else {
			follow(term, steps{{ptytest.Ctrl('z'), ""}})
			term.WaitForNo("work1")
			follow(term, steps{{ptytest.Ctrl('y'), "work1"}})
			job.Signal(syscall.SIGTSTP)
		}
		term.WaitUntil("the shell", func() bool { return strings.Contains(term.Output(), "stopped") })
		return term
	}
	t.Run("fg", func(t *testing.T) {
		eachActivity(t, func(d desk) {
			term := stop(d)
			term.Send("\n")
			term.WaitUntil("a repaint", func() bool {
				_, since, _ := strings.Cut(term.Output(), "stopped")
				return strings.Contains(since, "\x1b[?1049h") && strings.Contains(term.Screen(), fmt.Sprintf(d.shows, 1))
			})
			follow(term, steps{{d.save, d.saved}})
		})
	})
	t.Run("closed meanwhile", func(t *testing.T) {
		eachActivity(t, func(d desk) {
			term := stop(d)
			term.HangUp()
			term.WaitUntil("the work to be stored", func() bool {
				done, _ := filepath.Glob(filepath.Join(d.home, "saves", "hall.json")) // the last thing that is
				return done != nil
			})
			d.resumes(d.home, 1)
		})
	})
}

func TestResizingLosesNothing(t *testing.T) {
	eachActivity(t, func(d desk) {
		term := d.work(d.start(ptytest.Config{}, ""), 1)
		for _, size := range []grid.Point{{}, {X: 1, Y: 1}, {X: 300, Y: 100}, {X: 71, Y: 19}} {
			frames := term.Frames()
			term.Resize(size.X, size.Y)
			term.WaitUntil("a repaint", func() bool { return term.Frames() > frames })
		}
		term.WaitFor("the window is 71x19")
		term.Resize(80, 24)
		term.WaitFor(fmt.Sprintf(d.shows, 1))
	})
}

func TestARecordingThatCannotBeWrittenIsPrinted(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{Replies: ptytest.Xterm().WithReleases()}, "/bin/sh", "-c", `ulimit -f 0; exec "$@"`, "sh",
		ptytest.Halfcell(t), writeHall(t, nil), "--level", "hall", "--record", "run.replay")
	term.WaitFor("@")
	term.Send(ptytest.KeyDown('d'))
	term.WaitFor(strings.Repeat(" ", 15) + "@")
	term.Send(ptytest.Ctrl('c'))
	code := term.Wait()
	if code != exitFailure || !strings.Contains(term.Output(), "+right") {
		t.Errorf("exit code %d, with\n%s", code, term.Screen())
	}
}
