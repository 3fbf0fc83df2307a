package ui_test

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/ui"
)

func TestEditingAField(t *testing.T) {
	ctrl := func(k input.Key) input.Event { return input.Press(k, input.Ctrl) }
	left, home, end := key(input.KeyLeft), key(input.KeyHome), key(input.KeyEnd)
	for want, events := range map[string][]input.Event{
		"龙":          {key('龙')},
		"小红 ro":      {key(input.KeyBackspace), key(input.KeyBackspace)},
		"红 rose":     {home, left, key(input.KeyDelete)},
		"小红 rosé":    {key(input.KeyBackspace), paste("e\u0301\nsecond line")},
		"小红 ":        {end, ctrl('w')},
		"小红! rose":   {home, ctrl(input.KeyRight), key('!')},
		"小红 *rose":   {ctrl(input.KeyLeft), key('*')},
		"小-红 rose":   {click(5, 1), key('-')},
		"小红 rose+":   {click(15, 1), key('+')},
		"小红 ros一二三e": {left, paste("一二三四五"), key('x')},
		"":           {left, ctrl('a'), key(input.KeyDelete)},
	} {
		field := ui.Field{MaxLength: 10}
		field.SetText("小红 rose")
		for _, e := range events {
			equal(t, want+" is used", field.Handle(e, grid.Area(2, 1, 16, 1)), true)
		}
		equal(t, "the text", field.Text(), want)
	}
}

func TestAFieldLeavesWhatIsNotForIt(t *testing.T) {
	area := grid.Area(0, 0, 8, 1)
	field := ui.Field{Hint: "名字"}
	for _, e := range []input.Event{key(input.KeyEnter), key(input.KeyEsc), key(input.KeyTab), click(9, 0), wheel(1)} {
		equal(t, e.Key.String(), field.Handle(e, area), false)
	}
	shows(t, drawn(area, ignoringRest(field.Draw)), "_名字")
	field.Inactive = true
	equal(t, "typing while inactive", field.Handle(key('a'), area), false)
	shows(t, drawn(area, ignoringRest(field.Draw)), " 名字")
}

func TestAFieldScrollsNoFurtherThanItsCaretNeeds(t *testing.T) {
	area := grid.Area(0, 0, 6, 1)
	var field ui.Field
	after := func(e input.Event, want string) {
		t.Helper()
		field.Handle(e, area)
		shows(t, drawn(area, ignoringRest(field.Draw)), want)
	}
	after(paste("一二三四五a"), "四五a_")
	after(click(1, 0), "四五a")
	after(key(input.KeyLeft), "三四五")
	after(key(input.KeyHome), "一二三")
	after(click(5, 0), "一二三")
	after(key(input.KeyRight), "二三四")
}
