package inspector_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/editor"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/play"
)

// counter logs each of its first ticks, in lines that take two rows.
type counter struct{ ticks int }

const countedTicks = 50

func (c *counter) Tick(h *halfcell.Host, _ input.State) error {
	c.ticks++
	if c.ticks <= countedTicks {
		h.Log().Debug(strings.Repeat("long ", 20), "n", c.ticks, "end", "")
	}
	return nil
}

func (*counter) Draw(s *halfcell.Scene) { s.UI.Print(0, 0, "counting", grid.White, grid.None) }

func TestF3ShowsTheLogOfAGoGame(t *testing.T) {
	counted := &counter{}
	newGame := func(*halfcell.Host, *assets.Assets) (halfcell.Game, error) { return counted, nil }
	game, err := play.Wrap(nil, newGame, play.Options{SkipTitle: true})
	if err != nil {
		t.Fatal(err)
	}
	editor.Attach(game)
	run := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
	after := func(keys ...input.Key) string {
		for _, key := range keys {
			_ = run.Send(input.Press(key, 0))
		}
		_ = run.Hold(1)
		return run.Screen().String()
	}
	want := func(screen, text string, isShown bool) {
		t.Helper()
		if strings.Contains(screen, text) != isShown {
			t.Errorf("%q showing is not %v:\n%s", text, isShown, screen)
		}
	}
	want(after(input.KeyF3, input.KeyPageUp), "Nothing has been logged", true)
	after(input.KeyEsc)
	_ = run.Hold(countedTicks)
	want(after(), "n=50 ", false)
	want(after(input.KeyF3), "n=50 ", true)
	ticks := counted.ticks
	pages := after()
	for range 5 {
		pages += after(input.KeyPageUp)
	}
	if counted.ticks != ticks {
		t.Error("the game has not paused")
	}
	for n := 1; n <= countedTicks; n++ {
		want(pages, "n="+strconv.Itoa(n)+" ", true)
	}
	want(after(input.KeyEnd), "n=50 ", true)
	want(after(input.KeyHome), "n=11 ", true)
	playing := after(input.KeyEnter)
	want(playing, "counting", true)
	want(playing, "n=50 ", true)
	want(after(input.KeyF3, input.KeyF3), "n=50 ", false)
}
