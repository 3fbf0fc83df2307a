package ui_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/palettes"
)

func TestAGaugeEndsWithinACellAndKeepsItsText(t *testing.T) {
	g := grid.New(10, 1)
	g.Print(1, 0, "生命 7", grid.White, grid.None)
	full, empty := grid.Hex(0xc80000), grid.Hex(0x280000)
	ui.Gauge{Share: grid.One * 35 / 100, Full: full, Empty: empty}.Draw(g)
	if g.String() != " 生命 7" {
		t.Errorf("the text is %q", g)
	}
	for x, want := range map[int]grid.Color{0: full, 2: full, 3: grid.Hex(0x780000), 4: empty, 9: empty} {
		if g.At(x, 0).BG != want {
			t.Errorf("column %d is on %v, want %v", x, g.At(x, 0).BG, want)
		}
	}
}

func TestAGaugeIsNeverTakenForEmptyOrFull(t *testing.T) {
	for _, contrast := range []ui.Contrast{{}, {Colors: halfcell.NoColors}} {
		look := func(share grid.Fixed) string {
			g := grid.New(5, 1)
			ui.Gauge{Share: share, Full: grid.Hex(0x40c040), Contrast: contrast}.Draw(g)
			return fmt.Sprint(g.Row(0))
		}
		if look(1) == look(0) || look(grid.One-1) == look(grid.One) {
			t.Errorf("%+v: nearly nothing or nearly all looks like it", contrast)
		}
	}
}

func TestTheTwoPartsOfAGaugeDifferInEveryMode(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, mode := range palettes.Builtin() {
		for range 200 {
			g := grid.New(4, 1)
			color := grid.Hex(random.Uint32() | 0x202020)
			ui.Gauge{Share: grid.One / 2, Full: color, Contrast: ui.Contrast{Mode: mode}}.Draw(g)
			if mode.Background(g.At(0, 0).BG) == mode.Background(g.At(3, 0).BG) {
				t.Fatalf("%s: both parts of a gauge in %v are alike", mode.Name(), color)
			}
		}
	}
}

// diary is a log whose last message is new.
type diary []string

func (d diary) Len() int { return len(d) }

func (d diary) Entry(index, width int) ui.Entry {
	return ui.Entry{Lines: i18n.Wrap(d[index], width), Color: grid.White, IsNew: index == len(d)-1}
}

func TestALogShowsItsEndAndDimsTheOld(t *testing.T) {
	g := grid.New(8, 4)
	ui.Log{}.Draw(g, diary{"gone", "cut in half", "older", "你被老鼠咬了。"})
	if g.String() != "half\nolder\n你被老鼠\n咬了。" {
		t.Errorf("got:\n%s", g)
	}
	oldest, older, newest := g.At(0, 0).FG.Luma(), g.At(0, 1).FG.Luma(), g.At(0, 2).FG.Luma()
	if oldest >= older || older >= newest || newest != 255 {
		t.Errorf("the brightness goes %d, %d, %d", oldest, older, newest)
	}

	g = grid.New(8, 1)
	ui.Log{}.Draw(g, diary{"a long story"})
	if g.String() != "a long" {
		t.Errorf("a message that is too long shows as %q", g)
	}
}

// longMenu returns a menu of a heading and some choices, with a line of text after every third.
func longMenu(choices int, chosen *int) *ui.Menu {
	items := []ui.Item{{Label: "heading"}}
	for i := range choices {
		items = append(items, ui.Item{Label: fmt.Sprint("choice ", i, "."), Grey: i%7 == 6, Do: func() { *chosen = i }})
		if i%3 == 2 {
			items = append(items, ui.Item{Label: "text"})
		}
	}
	m := &ui.Menu{Long: true}
	m.SetItems(items)
	return m
}

func TestALongMenuScrollsToItsSelection(t *testing.T) {
	view := grid.Pt(40, 12)
	chosen := -1
	m := longMenu(30, &chosen)
	after := func(key input.Key, wants ...string) {
		t.Helper()
		m.Handle(input.Press(key, 0), view)
		g := grid.New(view.X, view.Y)
		m.Draw(g)
		for _, want := range wants {
			if !strings.Contains(g.String(), want) {
				t.Fatalf("no %q after %v:\n%s", want, key, g)
			}
		}
	}
	after(input.KeyPageDown, ">    choice 10.", "^\n", "v\n")
	after(input.KeyEnd, "choice 29.", "text         |\n"+strings.Repeat(" ", 9)+"'")
	after(input.KeyDown, "heading", ">    choice 0.")
	for range 6 {
		after('j')
	}
	after(input.KeyEnter, "> -- choice 6.")
	if chosen != -1 {
		t.Errorf("a grey item chose %d", chosen)
	}
}

func TestTheKeysForTheMouseDoWhatItDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	view := grid.Pt(40, 14)
	var byMouse, byKeys, elsewhere int
	direct, keyed, other := longMenu(40, &byMouse), longMenu(40, &byKeys), longMenu(40, &elsewhere)
	for range 2000 {
		e := input.Event{Kind: input.MouseMove, At: grid.Pt(10+random.IntN(20), 2+random.IntN(10))}
		switch random.IntN(4) {
		case 0:
			e.Kind, e.Button = input.MouseDown, input.LeftButton
		case 1, 2:
			e.Kind, e.Scroll = input.Wheel, random.IntN(5)-1
		}
		direct.Handle(e, view)
		for _, press := range keyed.AsKeys(e, view) {
			keyed.Handle(press, view)
			other.Handle(press, grid.Pt(100, 60))
		}
		direct.Draw(grid.New(view.X, view.Y))
		keyed.Draw(grid.New(view.X, view.Y))
		want := [2]int{direct.Selected(), byMouse}
		if [2]int{keyed.Selected(), byKeys} != want || [2]int{other.Selected(), elsewhere} != want {
			t.Fatalf("after %+v the mouse is at %v, and its keys at %d and %d", e, want, keyed.Selected(), other.Selected())
		}
	}
	if byMouse == 0 {
		t.Error("nothing was chosen")
	}
}
