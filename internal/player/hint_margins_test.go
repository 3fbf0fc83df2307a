package player_test

import (
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
)

func TestAHintFitsBesideASideBar(t *testing.T) {
	p := newPlayer(t, map[string]string{
		"game.rules":   "halfcell rules 1\ncamera margin 30 0 0 4\ndraw screen: FILL 0 0 30 $view_h '%'\n",
		"text/en.toml": "format = 1\n[game]\ngoal = \"Find the lamp that was lost at the far end of the hall, and light it.\"\n",
	}, player.Options{})
	p.Presses(input.KeyEnter)
	p.Holds(60)
	p.Sees("Find the lamp", "light it.")
}
