//go:build !js

package web_test

import (
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/browsertest"
)

// clashes is a script that names the controls that are too small for a finger, off the screen, or under another.
const clashes = `[...document.querySelectorAll(".stick, .button, #bar button")].filter((control) => {
	const box = control.getBoundingClientRect();
	const owns = ([across, down]) =>
		control.contains(document.elementFromPoint(box.x + box.width * across, box.y + box.height * down));
	const isReachable = [[0.5, 0.5], [0.5, 0.1], [0.5, 0.9], [0.1, 0.5], [0.9, 0.5]].every(owns);
	return box.width > 0 && (box.width < 36 || box.height < 36 || !isReachable);
}).map((control) => control.ariaLabel ?? control.className)`

func checkControlsFit(t *testing.T, tab *browsertest.Tab) {
	t.Helper()
	for _, size := range [][2]int{{844, 360}, {667, 320}, {360, 640}, {390, 750}} {
		tab.Resize(size[0], size[1])
		tab.Settle()
		if found := tab.Eval(clashes); found != "" {
			t.Errorf("at %v a finger cannot reach %s", size, found)
		}
	}
}

func control(tab *browsertest.Tab, label string) browsertest.Point {
	selector := fmt.Sprintf("[aria-label=%q]", label)
	tab.AwaitTrue(fmt.Sprintf("document.querySelector(%q) !== null", selector))
	return tab.Within(selector, 0.5, 0.5)
}

func TestAPhonePlaysByTouch(t *testing.T) {
	tab := browsertest.Open(t, browsertest.Page(t, hall(t, nil)), browsertest.Upright)
	if width := tab.Eval(`document.querySelector("canvas").getBoundingClientRect().width`); width != "390" {
		t.Errorf("the picture is %s wide, and does not fill the phone", width)
	}
	checkControlsFit(t, tab)
	tab.Tap(control(tab, "OK"))
	awaitLevel(tab)
	checkControlsFit(t, tab)

	t.Log("one thumb runs while the other jumps")
	right := tab.Within(".stick", 0.9, 0.45)
	tab.Touch(right)
	awaitRun(tab)
	tab.Eval(`(globalThis.states = new Set(), setInterval(() => states.add(JSON.parse(halfcell.ask("status")).State), 5))`)
	tab.Touch(right, control(tab, "Jump"))
	tab.AwaitTrue(`states.has("jump")`)
	awaitRun(tab)
	tab.Touch()
	awaitStandstill(tab)

	t.Log("the menu opens, and takes both the stick and a finger on its rows")
	tab.Tap(control(tab, "Pause"))
	tab.Tap(tab.Find("Language"))
	tab.AwaitText("Langue")
	tab.Tap(tab.Within(".stick", 0.9, 0.5))
	tab.AwaitText("Язык")
	tab.Tap(control(tab, "Назад"))
	control(tab, "Прыжок")

	t.Log("a keyboard puts the controls away, and a touch brings them back")
	tab.Press("a")
	tab.AwaitTrue(`document.querySelector(".stick").offsetParent === null`)
	tab.Tap(tab.Within("#screen", 0.5, 0.5))
	tab.AwaitTrue(`document.querySelector(".stick").offsetParent !== null`)
}

// stepper is a game of steps in eight directions, with more actions than a gamepad has buttons.
func stepper() map[string]string {
	rules := "halfcell rules 1\ncounter x 0\ncounter y 0\ncounter last 0\naction up_right u\n"
	hero := "halfcell actor 1\nstate stand\n  on tap right:\n    ADD $x 1\n  on tap up:\n    ADD $y 1\n" +
		"  on tap up_right:\n    ADD $x 100\n"
	for n := 1; n <= 9; n++ {
		rules += fmt.Sprintf("action spell%d %d\n", n, n)
		hero += fmt.Sprintf("  on tap spell%d:\n    SET $last %d\n", n, n)
	}
	return map[string]string{"game.rules": rules, "actors/hero.actor": hero}
}

func awaitCounter(tab *browsertest.Tab, name string, least int) {
	tab.Await(fmt.Sprint(name, " to reach ", least), func() bool { return tab.Status().Counters[name] >= least })
}

// fakePad is a script that stands in for a gamepad, since a browser's protocol has none.
const fakePad = `globalThis.pad = {index: 0, axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({}))};
	navigator.getGamepads = () => [null, pad];`

func setPadButton(tab *browsertest.Tab, number int, isDown bool) {
	tab.Eval(fmt.Sprintf("pad.buttons[%d].pressed = %v", number, isDown))
	tab.Settle()
}

func pressPadButton(tab *browsertest.Tab, number int) {
	setPadButton(tab, number, true)
	setPadButton(tab, number, false)
}

func TestAGameOfStepsHasAllItsActionsByTouchAndGamepad(t *testing.T) {
	const a, b, selectButton, start = 0, 1, 8, 9
	phone := browsertest.Sideways
	phone.Before = fakePad
	tab := browsertest.Open(t, browsertest.Page(t, hall(t, stepper())), phone)
	tab.Tap(tab.Find("Play"))
	awaitLevel(tab)
	checkControlsFit(t, tab)

	t.Log("a diagonal is its own action, and a thumb that stays repeats")
	tab.Tap(tab.Within(".stick", 0.8, 0.2))
	awaitCounter(tab, "x", 100)
	if counters := tab.Status().Counters; counters["x"]%100 != 0 || counters["y"] != 0 {
		t.Errorf("up and right together gave %v", counters)
	}
	tab.Touch(tab.Within(".stick", 0.5, 0.1))
	awaitCounter(tab, "y", 4)
	tab.Touch()
	tab.Tap(control(tab, "spell2"))
	awaitCounter(tab, "last", 2)

	t.Log("a gamepad has the same, and the menus")
	tab.Eval(`dispatchEvent(new Event("gamepadconnected"))`)
	tab.AwaitText("Select+A: spell8")
	setPadButton(tab, selectButton, true)
	pressPadButton(tab, a)
	setPadButton(tab, selectButton, false)
	awaitCounter(tab, "last", 8)
	before := tab.Status().Counters["x"]
	tab.Eval(`pad.axes[0] = 1`)
	awaitCounter(tab, "x", before+2)
	tab.Eval(`pad.axes[0] = 0`)
	pressPadButton(tab, start)
	tab.AwaitText("Resume")
	pressPadButton(tab, b)
	awaitLevel(tab)
}
