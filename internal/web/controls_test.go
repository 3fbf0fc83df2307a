package web

import (
	"reflect"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestControlsComeFromTheActions(t *testing.T) {
	type keys = [8]input.Key
	cases := map[string]struct {
		rules        string
		movesInSteps bool
		want         Controls
	}{
		"a platformer": {"action fire none\n", false, Controls{
			[]Stick{{arrows.Keys, true}}, []Button{{Key: ' ', Label: "jump"}, {Key: 'e', Label: "use"}},
		}},
		"four steps": {"action fire none\naction jump none\naction use none\n", true, Controls{
			[]Stick{{arrows.Keys, false}}, []Button{},
		}},
		"a diagonal, and an action of the mouse": {
			"action left h Left\naction up_left y\naction fire LeftClick\naction jump none\naction use RightClick >\n",
			false, Controls{
				[]Stick{{keys{input.KeyRight, 0, input.KeyDown, 0, input.KeyLeft, 'y', input.KeyUp}, false}},
				[]Button{{Key: '>', Label: "use"}},
			},
		},
		"two sticks, and names that make no third": {
			"action fire none\naction jump none\naction use none\naction lean_left q\naction lean_right r\n" +
				"action aim_up i\naction aim_left j\naction aim_down k\naction aim_right l\n",
			false, Controls{
				[]Stick{{arrows.Keys, true}, {keys{'l', 0, 'k', 0, 'j', 0, 'i'}, true}},
				[]Button{{Key: 'q', Label: "lean_left"}, {Key: 'r', Label: "lean_right"}},
			},
		},
	}
	byName := func(action input.Binding) (name, key string) { return action.Name, "" }
	for name, c := range cases {
		loaded := packtest.Load(t, map[string]string{"game.rules": "halfcell rules 1\n" + c.rules})
		got := GameControls(loaded.Compiled.Bindings(), c.movesInSteps, byName)
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s has\n%+v, not\n%+v", name, got, c.want)
		}
	}
}
