package ui_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/ui"
)

// widget is any of them, with some Chinese in it.
type widget struct {
	handle func(input.Event, grid.Rect) bool
	draw   func(*halfcell.Scene, grid.Rect)
}

func everyWidget() map[string]widget {
	const words = "老鼠咬了你。 The rat bites."
	items := append(shelf(9, new(int)),
		ui.Item{Label: words, Value: "很长的值", Detail: words, Letter: 'b', Change: func(int) {}})
	text, list := &ui.Text{Text: words, Centred: true}, &ui.List{Items: items}
	field, log := &ui.Field{Hint: words}, &ui.Log{}
	menu := &ui.Menu{Title: words, Items: items, Stays: true, Required: true}
	*uikit.PlacingOf(menu) = uikit.Placing{Low: true, Extra: grid.Pt(3, 2)}
	for _, message := range []string{"", words, words, "好"} {
		log.Add(message, grid.None)
	}
	deaf := func(input.Event, grid.Rect) bool { return false }
	handleMenu := func(e input.Event, area grid.Rect) bool {
		uikit.PlacingOf(menu).Area = area
		return menu.Handle(e, area.Max)
	}
	drawMenu := func(s *halfcell.Scene, area grid.Rect) {
		uikit.PlacingOf(menu).Area = area
		if area.Overlaps(s.UI.Bounds()) { // or it would have the whole view
			menu.Draw(s)
		}
	}
	return map[string]widget{
		"panel": {deaf, ignoringRest(ui.Panel{Title: words, Footer: words}.Draw)},
		"gauge": {deaf, ignoringRest(ui.Gauge{Label: words, Value: 1, Max: 3}.Draw)},
		"text":  {text.Handle, func(s *halfcell.Scene, area grid.Rect) { text.Draw(s, area) }},
		"field": {field.Handle, ignoringRest(field.Draw)},
		"list":  {list.Handle, list.Draw},
		"log":   {log.Handle, log.Draw},
		"menu":  {handleMenu, drawMenu},
	}
}

func TestEveryWidgetKeepsToItsAreaAtEverySize(t *testing.T) {
	view := grid.Pt(16, 12)
	for name, w := range everyWidget() {
		random := rand.New(rand.NewPCG(1, 2))
		for range 1500 {
			area := grid.Area(random.IntN(6)-2, random.IntN(6)-2, random.IntN(14)-1, random.IntN(10)-1)
			w.handle(randomEvent(random, view), area)
			scene := &halfcell.Scene{UI: grid.New(view.X, view.Y)}
			w.draw(scene, area)
			scene.UI.View(area).Fill(grid.Cell{})
			if fmt.Sprint(scene.UI) != fmt.Sprint(grid.New(view.X, view.Y)) {
				t.Fatalf("the %s draws outside %v:\n%s", name, area, scene.UI)
			}
		}
	}
}

func TestDrawingTakesNoMemory(t *testing.T) {
	scene := &halfcell.Scene{UI: grid.New(30, 12)}
	for name, w := range everyWidget() {
		equal(t, name, testing.AllocsPerRun(5, func() { w.draw(scene, grid.Area(0, 0, 20, 8)) }), 0)
	}
}

// isReversed reports whether a terminal with no colours shows a cell in reverse video.
func isReversed(c grid.Cell) bool { return c.BG.Luma() >= 100 }

func TestWhatMattersShowsInEveryModeAndTheme(t *testing.T) {
	themes := map[string]ui.Theme{
		"usual": {},
		"light": {Paper: grid.Hex(0xf0e0c0), Text: grid.Hex(0x402000), Accent: grid.Hex(0xe0b060)},
		"murky": {Paper: grid.Hex(0x101020), Text: grid.Hex(0x303050), Accent: grid.Hex(0x282838)},
	}
	for _, mode := range palettes.Builtin() {
		for _, colors := range []halfcell.Colors{halfcell.TrueColor, halfcell.NoColors} {
			for name, theme := range themes {
				t.Run(fmt.Sprint(mode.Name(), " ", colors, " ", name), func(t *testing.T) {
					checkContrast(t, halfcell.Options{Mode: mode, Colors: colors}, theme)
				})
			}
		}
	}
}

func checkContrast(t *testing.T, options halfcell.Options, theme ui.Theme) {
	list := ui.List{Theme: theme, Items: []ui.Item{{Label: "剑", Do: nothing}, {Label: "斧", Disabled: true, Do: nothing}}}
	field := ui.Field{Theme: theme}
	field.Handle(paste("名字"), grid.Rect{})
	field.Handle(key(input.KeyLeft), grid.Area(0, 0, 9, 1))
	field.Handle(key(input.KeyHome), grid.Area(0, 0, 9, 1))
	var log ui.Log
	log.Add("旧", theme.Text)
	log.Age()
	screen := screenOf(grid.Pt(14, 7), options, func(s *halfcell.Scene) {
		rest := ui.Panel{Title: "题", Theme: theme}.Draw(s, s.UI.Bounds())
		rest = ui.Gauge{Label: "生命 1/2", Value: 1, Max: 2, Color: theme.Accent}.Draw(s, rest)
		rest = field.Draw(s, rest)
		list.Draw(s, grid.Area(rest.Min.X, rest.Min.Y, rest.Dx(), 2))
		log.Draw(s, grid.Area(2, 5, 10, 1))
	})
	for what, cells := range map[string][2]grid.Cell{
		"the gauge's parts": {screen.At(2, 1), screen.At(11, 1)},
		"the caret":         {screen.At(2, 2), screen.At(4, 2)},
		"the selection":     {screen.At(2, 3), screen.At(2, 4)},
	} {
		isAlike := cells[0].BG == cells[1].BG
		if isAlike || options.Colors == halfcell.NoColors && isReversed(cells[0]) == isReversed(cells[1]) {
			t.Errorf("%s cannot be seen: %v and %v", what, cells[0].BG, cells[1].BG)
		}
	}
	for y := range screen.Size().Y {
		for x, cell := range screen.Row(y) {
			if cell.Glyph != ' ' && cell.FG == cell.BG {
				t.Errorf("the %q at %d,%d has the colour of its background", cell.Glyph, x, y)
			}
		}
	}
}

func TestAThemeOfOneColourCanBeRead(t *testing.T) {
	pale, dark := grid.Hex(0xf0e0c0), grid.Hex(0x402000)
	for _, theme := range []ui.Theme{{Paper: pale}, {Paper: dark}, {Text: pale}, {Text: dark}, {Accent: dark}} {
		list := ui.List{Theme: theme, Items: []ui.Item{{Label: "a", Do: nothing}, {Label: "b", Do: nothing}, {Label: "c"}}}
		screen := drawn(grid.Area(0, 0, 5, 3), list.Draw)
		for y := range 3 {
			cell := screen.At(3, y)
			gap := cell.FG.Luma() - cell.BG.Luma()
			if max(gap, -gap) < 100 {
				t.Errorf("%v: %q is in %v on %v", theme, cell.Glyph, cell.FG, cell.BG)
			}
		}
	}
}
