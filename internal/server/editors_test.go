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

// enterHall starts the hall from its title screen, and waits for a hero of some glyph.
func enterHall(c *sshtest.Client, hero string) *sshtest.Client {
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
	ada, guest := enterHall(srv.Join("Ada", ""), "@"), enterHall(srv.Play(nil, ptytest.Config{}, ""), "@")
	for c, glyph := range map[*sshtest.Client]string{ada: "%", guest: "&"} {
		editHero(c)
		c.Send(glyph, ptytest.Ctrl('s'), ptytest.Ctrl('q'))
		c.WaitForNo("hero.txt")
		c.WaitFor(glyph)
	}
	for _, other := range []*sshtest.Client{srv.Join("Bob", ""), srv.Play(nil, ptytest.Config{}, "")} {
		enterHall(other, "@")
		if strings.ContainsAny(other.Screen(), "%&") {
			t.Errorf("another player's edit shows:\n%s", other.Screen())
		}
	}
	enterHall(srv.Play(ada.Key, ptytest.Config{}, ""), "%")
}

func TestTheEditorsPicturesAndRescueReachNoFileOfTheServers(t *testing.T) {
	dir := t.TempDir()
	config := server.Config{Games: []server.Game{hall(t, "hall")}, Limits: sshtest.Limits()}
	config.Limits.Storage = 8 << 10
	srv := sshtest.Start(t, config)
	secret := filepath.Join(dir, "private.txt")
	testkit.Check(t, os.WriteFile(secret, []byte("SECRET"), 0o644))
	t.Chdir(dir)
	for _, variable := range []string{"HOME", "HALFCELL_HOME", "TMPDIR"} {
		t.Setenv(variable, dir)
	}
	const f9, f10 = "\x1b[20~", "\x1b[21~"
	for _, c := range []*sshtest.Client{srv.Join("Ada", ""), srv.Play(nil, ptytest.Config{}, "")} {
		enterHall(c, "@").Send(f9, f10)
		editHero(c)
		for _, name := range []string{"picture", filepath.Join(dir, "picture"), "../../../.." + dir + "/other"} {
			c.Send(ptytest.Ctrl('e'), ptytest.Paste(name), ptytest.Enter)
			c.Send(ptytest.Ctrl('o'))
			c.WaitFor("Type to search")
			c.Send(ptytest.Esc)
			c.WaitForNo("Type to search")
		}
		c.Send(ptytest.Ctrl('o'), ptytest.Enter, ptytest.Paste(secret), ptytest.Enter)
		t.Log(c.Screen())
		n := 0
		c.WaitUntil("", func() bool { n++; return n > 200 })
		t.Log(c.Screen())
		c.HangUp()
	}
	srv.Stop()
	entries := testkit.Must(os.ReadDir(dir))
	if len(entries) != 1 {
		t.Errorf("the server's folder has %v", entries)
	}
}
