//go:build unix

package server_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

// startWithHero starts the hall from its title screen, and waits for a hero of some glyph.
func startWithHero(c *sshtest.Client, hero string) *sshtest.Client {
	c.WaitFor("Settings")
	c.Send(ptytest.Enter)
	c.WaitFor(hero)
	return c
}

// editHero opens the hero in the sprite editor.
func editHero(c *sshtest.Client) {
	c.Send(ptytest.F2)
	c.WaitFor("Redraw what?")
	c.Send(ptytest.Enter)
	c.WaitFor("hero.txt")
}

func TestAnEditChangesOnlyItsOwnPlayersGame(t *testing.T) {
	t.Parallel()
	srv := sshtest.Start(t, server.Config{Games: []server.Game{hall(t, "hall")}})
	ada, guest := startWithHero(srv.Join("Ada", ""), "@"), startWithHero(srv.Play(nil, ptytest.Config{}, ""), "@")
	for c, glyph := range map[*sshtest.Client]string{ada: "%", guest: "&"} {
		editHero(c)
		c.Send(glyph, ptytest.Ctrl('s'), ptytest.Ctrl('q'))
		c.WaitForNo("hero.txt")
		c.WaitFor(glyph)
	}
	for _, other := range []*sshtest.Client{srv.Join("Bob", ""), srv.Play(nil, ptytest.Config{}, "")} {
		startWithHero(other, "@")
		if strings.ContainsAny(other.Screen(), "%&") {
			t.Errorf("another player's edit shows:\n%s", other.Screen())
		}
	}
	startWithHero(srv.Play(ada.Key, ptytest.Config{}, ""), "%")
}

func TestTheEditorsUseTheClientsClipboard(t *testing.T) {
	t.Parallel()
	srv := sshtest.Start(t, server.Config{Games: []server.Game{hall(t, "hall")}})
	c := startWithHero(srv.Play(nil, ptytest.Config{}, ""), "@")
	editHero(c)
	c.Send(ptytest.Paste("\x1b[31mhi!"))
	c.WaitFor("hi!")
	c.Send(ptytest.Ctrl('c'))
	c.WaitUntil("the copy", func() bool { return strings.Contains(c.Output(), "\x1b]52;c;aGkh\a") })
}

// watchedFolder returns a folder that is the process's working, own and temporary one, and has one file.
// The test fails if it ends with any other.
func watchedFolder(t *testing.T) (dir, file string) {
	dir = t.TempDir()
	file = filepath.Join(dir, "private.txt")
	testkit.Check(t, os.WriteFile(file, []byte("SECRET"), 0o644))
	t.Chdir(dir)
	for _, variable := range []string{"HOME", "HALFCELL_HOME", "TMPDIR"} {
		t.Setenv(variable, dir)
	}
	t.Cleanup(func() {
		entries := testkit.Must(os.ReadDir(dir))
		if len(entries) != 1 {
			t.Errorf("the server's folder has %v", entries)
		}
	})
	return dir, file
}

func TestTheEditorsAndPicturesReachNoFileOfTheServers(t *testing.T) {
	srv := sshtest.Start(t, server.Config{Games: []server.Game{hall(t, "hall")}})
	defer srv.Stop()
	dir, secret := watchedFolder(t)
	const f9, f10 = "\x1b[20~", "\x1b[21~"
	for _, c := range []*sshtest.Client{srv.Join("Ada", ""), srv.Play(nil, ptytest.Config{}, "")} {
		startWithHero(c, "@").Send(f9, f10)
		editHero(c)
		c.Send(ptytest.Ctrl('e'), "picture", ptytest.Enter)
		c.WaitFor("picture.png")
		for _, name := range []string{dir + "/picture", "../../../../../.." + dir + "/picture"} {
			c.Send(ptytest.Ctrl('e'), ptytest.Paste(name), ptytest.Enter)
			c.WaitFor("cannot write")
			c.Send(ptytest.Esc)
			c.WaitForNo("cannot write")
		}
		c.Send(ptytest.Ctrl('o'), ptytest.Enter)
		c.WaitFor("Type a path")
		c.Send("path", ptytest.Enter, ptytest.Paste(secret), ptytest.Enter)
		c.WaitFor("exist")
		if strings.Contains(c.Output(), "SECRET") {
			t.Error("a file of the server's was opened")
		}
	}
}

func TestWorkThatCannotBeStoredIsPrintedForThePlayer(t *testing.T) {
	config := server.Config{Games: []server.Game{hall(t, "hall")}, Limits: sshtest.Limits()}
	config.Limits.Storage = 1
	srv := sshtest.Start(t, config)
	watchedFolder(t)
	clients := []*sshtest.Client{srv.Join("Ada", ""), srv.Play(nil, ptytest.Config{}, "")}
	for _, c := range clients {
		editHero(startWithHero(c, "@"))
		c.Send("%&%")
		c.WaitFor("%&%")
	}
	srv.Stop()
	for _, c := range clients {
		expectEnd(t, c, "%&%", 0)
	}
}
