package player_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
)

func TestAGameIsPlayedSetUpAndContinuedInMemory(t *testing.T) {
	t.Chdir(t.TempDir())
	home := store.Home{Store: new(store.Memory), Dir: "home"}
	options := player.Options{Store: home.Store, Home: home.Dir}

	first := newPlayer(t, questWith(nil), options)
	first.Presses(input.KeyEnter, input.KeyEsc)
	first.clicks("Keys")
	first.clicks("Right")
	first.Presses('x', input.KeyEsc, input.KeyEsc)
	first.Holds(120, input.Right)
	first.Sees("coins 2")
	err := first.game.Close()
	if err != nil {
		t.Fatal(err)
	}

	second := newPlayer(t, questWith(nil), options)
	second.Sees("> Continue")
	second.Presses(input.KeyEnter)
	second.Sees("coins 2")
	second.Presses(input.KeyF1)
	second.Sees("X, ")

	for _, name := range []string{home.SettingsFile(), home.SaveFile("hall")} {
		_, err := home.Store.Stat(name)
		if err != nil {
			t.Error(err)
		}
	}
	onDisk, err := os.ReadDir(".")
	if err != nil || len(onDisk) > 0 {
		t.Errorf("the disk has %v (%v)", onDisk, err)
	}
}

func TestAToolThatAsksForTheWorkspaceBringsInThePlayersMod(t *testing.T) {
	home := store.Home{Store: new(store.Memory), Dir: "home"}
	save := func(name, text string) {
		err := store.WriteFile(home.Store, name, []byte(text))
		if err != nil {
			t.Fatal(err)
		}
	}
	coin := filepath.Join(home.ModDir("hall"), "sprites", "coin.txt")
	save(coin, "%%%")
	p := newPlayer(t, questWith(nil), player.Options{SkipTitle: true, Store: home.Store, Home: home.Dir})
	shared := p.game.Pack()
	p.Holds(1)
	p.seesNo("%%%")

	work := p.game.Workspace()
	p.Holds(1)
	p.Sees("%%%")
	if work.Destination("sprites/coin.txt") != coin {
		t.Errorf("an edit goes to %q", work.Destination("sprites/coin.txt"))
	}
	save(coin, "&&&")
	p.Holds(30)
	p.Sees("&&&")
	if string(shared.Files["sprites/coin.txt"].Data) != "$" {
		t.Error("the mod changed the pack that other games may share")
	}
}
