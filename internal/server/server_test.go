//go:build unix

package server_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

// hall returns a small game under a name, which is also its id. Its title is the name in capitals.
func hall(t *testing.T, name string) server.Game {
	manifest := "format = 1\nstart = \"hall\"\nid = \"" + name + "\"\nname = \"" + strings.ToUpper(name) + "\"\n"
	return server.Game{Name: name, Pack: packtest.Load(t, map[string]string{"pack.toml": manifest})}
}

func TestTheLobbyLeadsToEachGameAndBack(t *testing.T) {
	t.Parallel()
	srv := sshtest.Start(t, server.Config{Games: []server.Game{hall(t, "first"), hall(t, "second")}})
	ada := srv.Join("Ada", "")
	ada.WaitFor("Welcome, Ada.")
	ada.Send(ptytest.Down, ptytest.Enter)
	ada.WaitFor("Settings")
	ada.WaitFor("SECOND")

	guest := srv.Play(nil, ptytest.Config{}, "")
	guest.WaitFor("ssh-keygen")
	guest.WaitFor("1 playing")

	ada.Send(ptytest.Up, ptytest.Enter)
	ada.WaitFor("Welcome, Ada.")
	ada.Send(ptytest.Down, ptytest.Enter)
	words, code := ada.Wait()
	if words != "" || code != 0 {
		t.Errorf("leaving gave %q and the code %d", words, code)
	}
	ada.CheckModesRestored()
}
