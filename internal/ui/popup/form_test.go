package popup

import (
	"errors"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

func TestFieldsOfAForm(t *testing.T) {
	key := func(k input.Key) input.Event { return input.Press(k, 0) }
	ctrl := func(k input.Key) input.Event { return input.Press(k, input.Ctrl) }
	enter, down, up := key(input.KeyEnter), key(input.KeyDown), key(input.KeyUp)
	backspace := key(input.KeyBackspace)
	onSecondDigit := input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: grid.Pt(17, 10)}
	for name, c := range map[string]struct {
		events []input.Event
		want   string
	}{
		"typing replaces":              {[]input.Event{key('7')}, "7"},
		"Backspace takes one":          {[]input.Event{backspace, key('7')}, "40 x 17"},
		"Delete takes the selection":   {[]input.Event{key(input.KeyDelete)}, ""},
		"typing after a refusal":       {[]input.Event{key('0'), enter, key('7')}, "7"},
		"Backspace after a refusal":    {[]input.Event{key('0'), key('1'), enter, backspace}, "0"},
		"a refusal from the OK button": {[]input.Event{key('0'), down, down, enter, key('7')}, "7"},
		"coming back selects":          {[]input.Event{key('0'), down, up, key('7')}, "7"},
		"Ctrl+A selects":               {[]input.Event{backspace, ctrl('a'), key('7')}, "7"},
		"by words":                     {[]input.Event{ctrl(input.KeyLeft), ctrl('w'), ctrl(input.KeyRight), key('7')}, "40 127"},
		"a click places the caret":     {[]input.Event{onSecondDigit, key('7')}, "470 x 12"},
	} {
		form := Form{
			Rows:   []Row{TextRow("Size", "40 x 12", ""), TextRow("Name", "bat", "")},
			Accept: func([]Row) error { return errors.New("no") },
		}
		for _, e := range c.events {
			form.Handle(e, grid.Pt(80, 24))
		}
		if form.Rows[0].Text() != c.want || form.Rows[1].Text() != "bat" {
			t.Errorf("%s: the rows hold %q and %q", name, form.Rows[0].Text(), form.Rows[1].Text())
		}
	}
}
