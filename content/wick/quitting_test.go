package wick_test

import (
	"reflect"
	"testing"

	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
)

// Two bots play one seed to its end. One of them keeps quitting, and continuing from the title screen.
func TestQuittingChangesNothing(t *testing.T) {
	t.Parallel()
	const decisionsInASitting = 7
	options := player.Options{Seed: 2, Home: "home", Store: new(store.Memory)}
	fickle := sitAt(t, wickPack(t), options)
	steady := sitAt(t, wickPack(t), player.Options{Seed: options.Seed})
	fickle.settle()
	steady.settle()
	fickleBot, steadyBot := newBot(fickle, habits{}), newBot(steady, habits{})
	for decisions := 1; !steady.isOver(); decisions++ {
		if decisions%decisionsInASitting == 0 {
			err := fickle.game.Close()
			if err != nil {
				t.Fatal(err)
			}
			since, hash := fickle.since, fickle.game.World().Hash()
			fickle = sitAt(t, wickPack(t), options)
			fickle.wants(fickle.game.World().Hash() == hash, "the world as it was left")
			fickle.since = since
			fickleBot.controls = fickle
		}
		fickleBot.decide()
		steadyBot.decide()
		if !reflect.DeepEqual(fickle.look(), steady.look()) { // not the hashes, which have where the mouse last was
			t.Fatalf("after %d decisions the games differ:\n%s\n%s", decisions, fickle.Screen(), steady.Screen())
		}
	}
	steady.wants(steady.counter("floor") >= 4, "a seed that goes deep enough to test much")
}
