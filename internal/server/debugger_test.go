//go:build unix

package server_test

import (
	"os"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

func TestABreakpointStopsOnlyItsOwnPlayersGame(t *testing.T) {
	t.Parallel()
	files := packtest.Hall()
	files["game.rules"] = "halfcell rules 1\ncounter beats\nevery 5t: INC $beats\n"
	game := sshtest.Game(t, "hall", os.DirFS(packtest.Save(t, t.TempDir(), files)))
	srv := sshtest.Start(t, server.Config{Games: []server.Game{game}})
	ada := startWithHero(srv.Join("Ada", ""), "@")
	ada.Send(ptytest.F3)
	ada.WaitFor("PAUSED")
	ada.Send("7", "frules", ptytest.Enter, "bt")
	ada.WaitFor("BREAKPOINT")

	bo := startWithHero(srv.Join("Bo", ""), "@")
	bo.Send(ptytest.F3)
	bo.WaitFor("PAUSED")
	bo.Send(ptytest.Enter)
	bo.WaitUntil("the line to run", func() bool { return !strings.Contains(bo.Screen(), "$beats=0") })
	bo.WaitFor("$beats=")
	bo.Leave()
	ada.WaitFor("BREAKPOINT")
	ada.Leave()
}
