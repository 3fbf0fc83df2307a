package player_test

import (
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
)

// aimingBoard is a board whose hero aims after a tap to the right, until the action "buy" is tapped.
func aimingBoard(rules string) map[string]string {
	files := board()
	files["game.rules"] += rules
	files["actors/hero.actor"] = `halfcell actor 1
state walk
  on tap right -> aiming
state aiming
  on tap buy -> walk: INC $bought
`
	return files
}

func TestEscTapsAnActionOnlyWhileTheHeroAwaitsIt(t *testing.T) {
	var recording input.Replay
	files := aimingBoard("escape buy\n")
	p := newPlayer(t, files, player.Options{SkipTitle: true, Record: &recording})
	p.given(tapping(input.Right))
	p.Presses(input.KeyEsc)
	p.has("bought=1")
	p.seesNo("Paused")
	p.Presses(input.KeyEsc)
	p.Sees("Paused")
	p.quits()

	replayed := newPlayer(t, files, player.Options{Replay: &recording})
	replayed.Holds(recording.Ticks())
	replayed.has("bought=1")
}

func TestEscOpensTheMenuUnlessThePackAsksForIt(t *testing.T) {
	p := newPlayer(t, aimingBoard(""), player.Options{SkipTitle: true})
	p.given(tapping(input.Right))
	p.Presses(input.KeyEsc)
	p.Sees("Paused")
	p.has("bought=0")
}
