package player_test

import (
	"maps"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
)

// crawl returns a turn-based pack with exact saves, and the given lines in its hero's state.
func crawl(lines string, changes map[string]string) map[string]string {
	files := field("saves exact\ncounter gold\nhud 0 0 text hud\nmenu shop hud\nchoice buy: PASS\n", "60x20", "10.5 10")
	files["actors/hero.actor"] = steppingHero + "  on step: PASS\n" + lines
	files["actors/rat.actor"] = "halfcell actor 1\nsolid\non act: STEP (RND(3) - 1) (RND(3) - 1)\n"
	files["levels/hall.level"] += "actor rat 40.5 10\n"
	files["text/en.toml"] = "format = 1\nhud = \"gold {gold}\"\nbuy = \"Buy\"\nend = \"You die\"\ngift = \"Take this\"\n"
	maps.Copy(files, changes)
	return files
}

// begin starts a new game, or continues the saved one.
func begin(t *testing.T, files map[string]string, home string) tester {
	t.Helper()
	p := newPlayer(t, files, player.Options{Home: home, NoLessons: true})
	p.Presses(input.KeyEnter)
	return p
}

func (p tester) steps(n int) {
	p.Helper()
	for range n {
		p.Holds(1, input.Right)
		p.Holds(1)
	}
}

func (p tester) quits() {
	p.Helper()
	err := p.game.Close()
	if err != nil {
		p.Fatal(err)
	}
}

func (p tester) isAtTurn(want int64) {
	p.Helper()
	got := p.game.World().Turn()
	if got != want {
		p.Fatalf("the game is at turn %d, want %d", got, want)
	}
}

func TestQuittingKeepsTheExactTurn(t *testing.T) {
	home := t.TempDir()
	p := begin(t, crawl("", nil), home)
	p.steps(7)
	p.quits()
	again := begin(t, crawl("", nil), home)
	again.isAtTurn(7)
	if again.game.World().Hash() != p.game.World().Hash() {
		t.Error("the continued game has another hash")
	}
}

func TestAGameThatIsKilledLosesOnlyItsLastSeconds(t *testing.T) {
	home := t.TempDir()
	p := begin(t, crawl("", nil), home)
	p.steps(3)
	savedTurn := func(want int64) {
		t.Helper()
		other := newPlayer(t, crawl("", nil), player.Options{Home: home})
		other.Sees("> Continue")
		other.Presses(input.KeyEnter)
		other.isAtTurn(want)
	}
	savedTurn(0)
	p.Holds(180)
	savedTurn(3)
	p.steps(2)
	savedTurn(3)
	p.Presses(input.KeyEsc)
	savedTurn(5)
	p.seesNo("checkpoint")
}

func TestFinishEndsAnExactGameForGood(t *testing.T) {
	home := t.TempDir()
	files := crawl("  when $turn == 3: FINISH \"end\"\n", nil)
	p := begin(t, files, home)
	p.steps(3)
	p.Presses(input.KeyEnter, input.KeyEsc)
	p.Sees("You die")
	p.Holds(60)
	p.Presses(input.KeyEnter)
	p.Sees("> Play")
	p.quits()
	newPlayer(t, files, player.Options{Home: home}).Sees("> Play")
}

func TestTheEndingOfAnExactGameStartsANewOneThatIsSaved(t *testing.T) {
	home := t.TempDir()
	files := crawl("  when $turn == 3: FINISH \"end\"\n", nil)
	p := begin(t, files, home)
	p.steps(3)
	p.Holds(61)
	p.clicks("New game")
	p.isAtTurn(0)
	p.steps(1)
	p.quits()
	newPlayer(t, files, player.Options{Home: home}).Sees("> Continue")
}

func TestAFaultKeepsTheLastGoodSave(t *testing.T) {
	home := t.TempDir()
	files := crawl("  when $turn == 5: SET $gold (1 / $gold)\n", nil)
	p := begin(t, files, home)
	p.steps(3)
	p.Holds(180)
	p.steps(2)
	p.Holds(200)
	p.quits()
	begin(t, crawl("", nil), home).isAtTurn(3)
}

func TestRespawningIsOffInAnExactGame(t *testing.T) {
	p := begin(t, crawl("", nil), t.TempDir())
	p.steps(3)
	err := p.Send(input.Press('r', input.Ctrl))
	p.Holds(60)
	if err != nil || p.game.World().Hero().Cell().X != 13 {
		t.Errorf("after Ctrl+R the hero is at %v, with the error %v", p.game.World().Hero().Cell(), err)
	}
}

func TestAnOpenMenuOrTalkOpensAgain(t *testing.T) {
	talk := map[string]string{"dialogue/elf.talk": "halfcell talk 1\ntalk elf\ndo: ADD $gold 5\nsay gift\n"}
	for action, shows := range map[string]string{"MENU shop": "Buy", "TALK elf": "gold 5"} {
		home := t.TempDir()
		files := crawl("  on step if $col == 12: "+action+"\n", talk)
		p := begin(t, files, home)
		p.steps(2)
		p.quits()
		p = begin(t, files, home)
		p.Holds(60)
		p.Sees(shows)
		p.Holds(1, input.Left)
		p.isAtTurn(2) // since the world stands still
	}
}

func TestAChoiceOfAMenuTakesItsTurnAtOnce(t *testing.T) {
	p := begin(t, crawl("  on press use: MENU shop\n", nil), t.TempDir())
	p.Holds(1, input.Use)
	p.Presses(input.KeyEnter)
	p.isAtTurn(1)
}

func TestASaveFromBeforeSavesWereExactStillOpens(t *testing.T) {
	home := t.TempDir()
	p := begin(t, crawl("  on step: INC $gold\n", map[string]string{"game.rules": "halfcell rules 1\ncounter gold\n"}), home)
	p.steps(4)
	p.quits()
	begin(t, crawl("", nil), home).Sees("gold 4")
}

func TestARecordingOfAContinuedGameReplays(t *testing.T) {
	home := t.TempDir()
	files := crawl("  on step if $col == 12: MENU shop\n  on step: AMBIENT 0x405060 500\n", nil)
	p := begin(t, files, home)
	p.steps(2)
	p.quits()

	var record input.Replay
	p = newPlayer(t, files, player.Options{Home: home, Record: &record})
	p.Presses(input.KeyEnter)
	p.Holds(2)
	p.Presses(input.KeyEnter)
	p.steps(40)
	p.quits()
	actions := input.DefaultBindings().Names()
	replay, err := input.ParseReplay("a.replay", record.Format(actions), actions)
	if err != nil {
		t.Fatal(err)
	}
	again := newPlayer(t, files, player.Options{Replay: replay})
	again.Holds(replay.Ticks())
	if again.game.World().Hash() != p.game.World().Hash() || p.game.World().Turn() < 20 {
		t.Errorf("the replay ends at turn %d, and the game at %d", again.game.World().Turn(), p.game.World().Turn())
	}
}
