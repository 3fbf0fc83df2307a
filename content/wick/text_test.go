package wick_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
)

// The columns that scripts/sidebar.duhasm and advice.duhasm have for text, on a screen of 80x24.
const (
	sideColumns   = 19
	gaugeColumns  = 18
	entryColumns  = 17 // after a glyph
	oilColumns    = 14 // before four flasks
	adviceColumns = 57
	panelColumns  = 78
)

var languages = []string{"en", "fr", "ru", "zh"}

// fitting measures the strings of one language.
type fitting struct {
	*testing.T
	catalog *i18n.Catalog
	world   *sim.World // for the rows of the rules' tables
}

func inEachLanguage(t *testing.T, measure func(f fitting)) {
	s := newGame(t, 1)
	for _, language := range languages {
		t.Run(language, func(t *testing.T) {
			measure(fitting{T: t, catalog: s.game.Catalog().In(language), world: s.game.World()})
		})
	}
}

// say returns a string with its arguments filled in. Of a plural it takes the form for many.
func (f fitting) say(key string, arguments ...string) string {
	f.Helper()
	if !f.catalog.Has(key) {
		f.Fatalf("there is no string %q", key)
	}
	text := f.catalog.Plural(key, 100, "count", "{count}")
	for i, argument := range arguments {
		number := string(rune('1' + i))
		text = strings.NewReplacer("{"+number+"}", argument, "{"+number+":in}", argument).Replace(text)
	}
	if strings.Contains(text, "{") {
		f.Fatalf("%s is not filled in: %q", key, text)
	}
	return text
}

// names returns the keys for the rows of a table, such as "item.knife".
func (f fitting) names(table string) []string {
	var keys []string
	for _, row := range rowsOf(f.world, table) {
		keys = append(keys, table+"."+row)
	}
	return keys
}

func (f fitting) fits(text string, columns, rows int) {
	f.Helper()
	if len(i18n.Wrap(text, columns)) > rows {
		f.Errorf("%q is %d columns, and does not fit in %dx%d", text, grid.TextWidth(text), columns, rows)
	}
}

func TestTheSideBarFitsInEachLanguage(t *testing.T) {
	inEachLanguage(t, func(f fitting) {
		for _, storey := range f.names("storey") {
			f.fits(f.say("side.floor", "7", f.say(storey)), sideColumns, 1)
		}
		f.fits(f.say("side.health", "99", "99"), gaugeColumns, 1)
		f.fits(f.say("side.oil", "600"), oilColumns, 1)
		f.fits(f.say("side.shuttered", "600"), oilColumns, 1)
		f.fits(f.say("side.snuffed", "10"), oilColumns, 1)
		for _, hue := range f.names("hue") {
			f.fits(f.say(hue), sideColumns, 1)
			f.fits(f.say(hue+"_effect"), sideColumns, 2)
		}
		for _, key := range append(f.names("mood"), "side.stone", "side.windup") {
			f.fits(f.say(key), gaugeColumns, 1)
		}
		entries := append(f.names("item"), f.names("beast")...)
		for _, key := range append(entries, "side.stairs", "side.chandler", "side.cold") {
			f.fits(f.say(key), entryColumns, 1)
		}
	})
}

func TestDescriptionsFitInEachLanguage(t *testing.T) {
	inEachLanguage(t, func(f fitting) {
		for _, beast := range f.names("beast") {
			if beast == "beast.fire" {
				continue
			}
			f.fits(f.say(beast+"_about"), panelColumns, 2)
			blows := f.say("look.beast", f.say(beast), "70", "18", "24")
			for _, threat := range []string{"look.threat", "look.sips", "look.bursts"} {
				f.fits(blows+f.say(threat, "12", "14"), panelColumns, 1)
			}
		}
		for _, item := range rowsOf(f.world, "item")[1:] {
			f.fits(f.say("about."+item, "200"), panelColumns, 2)
		}
		for _, ground := range f.names("ground") {
			for _, hue := range f.names("hue") {
				f.fits(f.say("look.tile", f.say(ground), f.say(hue+"_in")), panelColumns, 3)
			}
		}
		for _, advice := range f.names("advice") {
			f.fits(f.say(advice, "Enter"), adviceColumns, 2)
		}
	})
}

func TestEachRecipeShowsWholeInEachLanguage(t *testing.T) {
	for _, language := range languages {
		s := sitAt(t, wickPack(t), player.Options{SkipTitle: true, Language: language})
		s.Resize(grid.Pt(80, 24))
		s.settle()
		s.press("craft")
		w := s.game.World()
		items := rowsOf(w, "item")
		seconds := columnOf(w, "recipe", "second")
		for recipe, first := range columnOf(w, "recipe", "first") {
			s.Sees(s.nameOf(items[first]) + " + " + s.nameOf(items[seconds[recipe]]))
		}
	}
}

func TestTheHelpShowsEachActionWholeInEachLanguage(t *testing.T) {
	for _, language := range languages {
		s := sitAt(t, wickPack(t), player.Options{SkipTitle: true, Language: language})
		s.Resize(grid.Pt(80, 24))
		s.Presses(input.KeyF1)
		for _, binding := range s.game.World().Pack().Rules.Bindings {
			if len(binding.Keys) > 0 {
				s.Sees(s.game.Catalog().Text("action." + binding.Name))
			}
		}
	}
}
