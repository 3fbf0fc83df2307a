package ui_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/ui"
)

func TestAPanelKeepsItsCornersAndCutsNoWideGlyphInHalf(t *testing.T) {
	screen := screenOf(grid.Pt(14, 3), halfcell.Options{}, func(s *halfcell.Scene) {
		s.UI.Print(0, 1, "一二三四五六七", grid.White, grid.None)
		inside := ui.Panel{Title: "很长很长的标题", Footer: "ok"}.Draw(s, grid.Area(3, 0, 8, 3))
		equal(t, "the inside", inside, grid.Area(5, 1, 4, 1))
	})
	shows(t, screen, "   .很长很.", "一 |      | 七", "   '- ok -'")
}

func TestTextsStackAndTakeTheColoursOfTheirPanel(t *testing.T) {
	theme := ui.Theme{Paper: grid.Hex(0xf0e0c0), Text: grid.Hex(0x402000)}
	screen := screenOf(grid.Pt(12, 6), halfcell.Options{}, func(s *halfcell.Scene) {
		rest := ui.Panel{Theme: theme}.Draw(s, s.UI.Bounds())
		rest = ui.Text{Text: "你被老鼠咬了。"}.Draw(s, rest)
		rest = ui.Text{}.Draw(s, rest)
		rest = ui.Text{Text: "ow", Centred: true}.Draw(s, rest)
		equal(t, "the rest", rest, grid.Area(2, 4, 8, 1))
	})
	shows(t, screen, ".----------.", "| 你被老鼠 |", "| 咬了。   |", "|    ow    |", "|          |", "'----------'")
	equal(t, "the cell", screen.At(5, 3), grid.Cell{Glyph: 'o', FG: theme.Text, BG: theme.Paper})
}

func TestALongTextScrolls(t *testing.T) {
	text := ui.Text{Text: "one two 三四五 six ten end"}
	area := grid.Area(0, 0, 5, 2)
	after := func(e input.Event, lines ...string) {
		t.Helper()
		equal(t, "used", text.Handle(e, area), true)
		shows(t, drawn(area, ignoringRest(text.Draw)), lines...)
	}
	after(key(input.KeyUp), "one", "two v")
	after(key(input.KeyDown), "two ^", "三四v")
	after(wheel(1), "三四^", "五  v")
	after(click(4, 1), "五  ^", "six v")
	after(key(input.KeyEnd), "ten ^", "end")
	after(key(input.KeyPageUp), "six ^", "ten v")
	equal(t, "a letter is used", text.Handle(key('x'), area), false)
	equal(t, "a text that fits uses Down", text.Handle(key(input.KeyDown), grid.Area(0, 0, 40, 2)), false)
}

func TestAGaugeLooksEmptyOrFullOnlyWhenItIs(t *testing.T) {
	look := func(value, most int) string {
		gauge := ui.Gauge{Value: value, Max: most}
		return fmt.Sprint(drawn(grid.Area(0, 0, 6, 1), ignoringRest(gauge.Draw)).Row(0))
	}
	empty, full := look(0, 9), look(9, 9)
	for _, c := range []struct {
		value, most     int
		isEmpty, isFull bool
	}{
		{0, 0, true, false},
		{-3, 9, true, false},
		{12, 9, false, true},
		{1, math.MaxInt, false, false},
		{math.MaxInt - 1, math.MaxInt, false, false},
	} {
		got := look(c.value, c.most)
		equal(t, fmt.Sprint(c), [2]bool{got == empty, got == full}, [2]bool{c.isEmpty, c.isFull})
	}
}

func TestAGaugeWithNoColoursHasATrack(t *testing.T) {
	screen := screenOf(grid.Pt(12, 2), halfcell.Options{Colors: halfcell.NoColors}, func(s *halfcell.Scene) {
		rest := ui.Gauge{Label: "生命 3", Value: 3, Max: 4, Color: grid.Hex(0x800000)}.Draw(s, s.UI.Bounds())
		ui.Gauge{Label: "HP -1", Value: -1, Max: 4}.Draw(s, rest)
	})
	shows(t, screen, " 生命 3  ---", " HP -1 -----")
}

func TestALogFoldsRepeatsAndDimsTheOld(t *testing.T) {
	var log ui.Log
	area := grid.Area(0, 0, 8, 5)
	for _, text := range []string{"gone", "cut in half", "miss", "miss"} {
		log.Add(text, grid.White)
	}
	log.Age()
	log.Add("你被老鼠咬了。", grid.White)
	log.Age()
	log.Add("你被老鼠咬了。", grid.White)
	screen := drawn(area, log.Draw)
	shows(t, screen, "half", "miss x2", "你被老鼠", "咬了。", "x2")
	oldest, older, newest := screen.At(0, 0).FG.Luma(), screen.At(0, 1).FG.Luma(), screen.At(0, 2).FG.Luma()
	if oldest >= older || older >= newest || newest != 255 {
		t.Errorf("the brightness goes %d, %d, %d", oldest, older, newest)
	}
	shows(t, drawn(grid.Area(0, 0, 8, 1), log.Draw), "你被老鼠")
}

func TestALogScrollsBackUntilThereIsNews(t *testing.T) {
	var log ui.Log
	for i := range 300 {
		log.Add(fmt.Sprint(i), grid.None)
	}
	area := grid.Area(0, 0, 4, 2)
	after := func(e input.Event, lines ...string) {
		t.Helper()
		log.Handle(e, area)
		shows(t, drawn(area, log.Draw), lines...)
	}
	after(key(input.KeyUp), "298", "299")
	after(key(input.KeyPageUp), "297^", "298v")
	after(key(input.KeyPageDown), "298", "299")
	after(wheel(-999), "100", "101v")
	after(wheel(1), "101^", "102v")
	log.Add("new", grid.None)
	after(hover(0, 0), "299", "new")
}

func TestALogIsKeptAsJSON(t *testing.T) {
	const stored = `{"messages":[{"text":"hit","color":33488896,"times":2,"old":true},{"text":"门","times":1}]}`
	var log, restored ui.Log
	log.Add("hit", grid.Hex(0xff0000))
	log.Add("hit", grid.Hex(0xff0000))
	log.Age()
	log.Add("门", grid.None)
	data, _ := json.Marshal(log)
	equal(t, "the JSON", string(data), stored)
	err := json.Unmarshal([]byte(stored), &restored)
	if err != nil || !reflect.DeepEqual(restored, log) {
		t.Errorf("it comes back as %v, %v", restored, err)
	}
}
