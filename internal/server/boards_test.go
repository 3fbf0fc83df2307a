//go:build unix

package server_test

import (
	"testing"

	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

// threeTaps returns a game that is finished by three presses of E.
func threeTaps(t *testing.T) server.Game {
	return server.Game{Name: "tally", Pack: packtest.Load(t, map[string]string{
		"game.rules": "halfcell rules 1\nhints none\ncounter taps\nhud 1 1 text taps\n" +
			"board quick quick\nrank least $tick time as time\n",
		"actors/hero.actor": "halfcell actor 1\nstate wait\n  on tap use: INC $taps\n  when $taps == 3 -> over\n" +
			"state over\n  enter: FINISH \"over\"\n",
		"text/en.toml": "format = 1\nquick = \"Quickest\"\ntime = \"Time\"\nover = \"Over\"\ntaps = \"Taps: {taps}\"\n",
	})}
}

func TestARunCountsAcrossATakeoverAndARestartAndIsWatchedOnAnotherServer(t *testing.T) {
	t.Parallel()
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		start := func() *sshtest.Server {
			return sshtest.Start(t, server.Config{Games: []server.Game{threeTaps(t)}, Database: databasetest.Open(t, source)})
		}
		tap := func(client *sshtest.Client, row, before, after string) {
			t.Helper()
			client.WaitFor("> " + row)
			client.Send(ptytest.Enter)
			client.WaitFor(before)
			client.Send("e")
			client.WaitFor(after)
		}
		a, b := start(), start()
		ada := a.Join("Ada", "tally")
		tap(ada, "Play", "Taps: 0", "Taps: 1")
		tap(b.Play(ada.Key, ptytest.Config{}, "tally"), "Continue", "Taps: 1", "Taps: 2")
		b.Stop()
		tap(start().Play(ada.Key, ptytest.Config{}, "tally"), "Continue", "Taps: 2", "Quickest: you are number 1 of 1")

		bo := a.Join("Bo", "tally")
		bo.WaitFor("> Play")
		bo.Send(ptytest.Down, ptytest.Enter)
		bo.WaitFor("1  Ada")
		bo.Send(ptytest.Enter)
		bo.WaitFor("The end")
		bo.WaitFor("Taps: 3")
	})
}
