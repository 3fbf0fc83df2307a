package popup

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/ui"
)

func TestWhatAFinderChooses(t *testing.T) {
	key := func(k input.Key) input.Event { return input.Press(k, 0) }
	click := func(y int) input.Event {
		return input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: grid.Pt(5, y)}
	}
	enter := key(input.KeyEnter)
	for name, c := range map[string]struct {
		events []input.Event
		want   string
		closes bool
	}{
		"the first":                 {[]input.Event{enter}, "jackal", true},
		"past a heading":            {[]input.Event{key(input.KeyDown), key(input.KeyTab), enter}, "sword", true},
		"round the top":             {[]input.Event{input.Press(input.KeyTab, input.Shift), enter}, "sword", true},
		"by the wheel":              {[]input.Event{{Kind: input.Wheel, Scroll: 1}, enter}, "sword", true},
		"a list's letter is typed":  {[]input.Event{key('j'), enter}, "jackal", true},
		"the likest":                {[]input.Event{key('s'), enter}, "sword", true},
		"in Chinese":                {[]input.Event{key('鼠'), enter}, "老鼠", true},
		"nothing":                   {[]input.Event{key('z'), enter}, "", false},
		"after a search in vain":    {[]input.Event{key('z'), key(input.KeyBackspace), enter}, "jackal", true},
		"a click among the matches": {[]input.Event{key('w'), click(3)}, "sword", true},
		"a click on a heading":      {[]input.Event{click(3)}, "", false},
		"a click outside":           {[]input.Event{click(20)}, "", true},
	} {
		chosen := ""
		item := func(label string) ui.Item { return ui.Item{Label: label, Do: func() { chosen = label }} }
		items := []ui.Item{{Label: "beasts"}, item("jackal"), item("老鼠"), {Label: "arms"}, item("sword")}
		finder := Finder{Items: items, Corner: grid.Pt(0, 1)}
		closed := false
		for _, e := range c.events {
			closed = finder.Handle(e, grid.Pt(80, 24))
		}
		if chosen != c.want || closed != c.closes {
			t.Errorf("%s: chose %q, and closed is %v", name, chosen, closed)
		}
	}
}
