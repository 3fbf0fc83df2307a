package player_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/testkit"
)

func TestKeepSavesTheExactTurnAndTheGameGoesOn(t *testing.T) {
	home := t.TempDir()
	p := begin(t, crawl("", nil), home)
	p.steps(3)
	p.game.Keep()
	p.steps(2)
	p.isAtTurn(5)
	begin(t, crawl("", nil), home).isAtTurn(3)
}

func TestAnIdleCopyOfTheGameKeepsNothingOverAnothersProgress(t *testing.T) {
	home := t.TempDir()
	idle := begin(t, crawl("", nil), home)
	idle.steps(3)
	idle.game.Keep()
	busy := begin(t, crawl("", nil), home)
	busy.steps(4)
	busy.game.Keep()
	idle.game.Keep()
	begin(t, crawl("", nil), home).isAtTurn(7)
	saves := testkit.Must(os.ReadDir(filepath.Join(home, "saves")))
	if len(saves) != 1 {
		t.Errorf("the saves are %v", saves)
	}
}

func TestTheTitleScreenTakesUpASaveThatAnotherCopyHasMade(t *testing.T) {
	home := t.TempDir()
	waiting := newPlayer(t, crawl("", nil), player.Options{Home: home, NoLessons: true})
	busy := begin(t, crawl("", nil), home)
	busy.steps(4)
	busy.quits()
	waiting.game.RereadSave()
	waiting.Presses(input.KeyEnter)
	waiting.isAtTurn(4)
}
