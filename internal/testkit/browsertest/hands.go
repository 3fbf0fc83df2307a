package browsertest

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/halfcell/halfcell/internal/testkit"
)

// modifierBits holds the protocol's bit for each prefix of a key's name.
var modifierBits = map[string]int64{"Alt+": 1, "Ctrl+": 2, "Meta+": 4, "Shift+": 8}

// keyEvent returns the event of a key of a US keyboard. Its name is a KeyboardEvent's key, such as "a",
// " ", "Enter" or "ArrowLeft", perhaps after modifiers, as in "Ctrl+s".
func (tab *Tab) keyEvent(name string, kind input.DispatchKeyEventType) input.DispatchKeyEventParams {
	tab.t.Helper()
	event := input.DispatchKeyEventParams{Type: kind, Key: name}
	for prefix, bit := range modifierBits {
		if strings.Contains(event.Key, prefix) {
			event.Key = strings.Replace(event.Key, prefix, "", 1)
			event.Modifiers |= bit
		}
	}
	for _, key := range kb.Keys {
		if key.Key != event.Key {
			continue
		}
		event.Code, event.WindowsVirtualKeyCode = key.Code, key.Windows
		if key.Print && event.Modifiers == 0 && kind == input.DispatchKeyEventTypeKeyDown {
			event.Text = key.Text
		}
		if key.Shift {
			event.Modifiers |= modifierBits["Shift+"]
		}
		return event
	}
	tab.t.Fatalf("no key is called %q", name)
	return event
}

// Hold puts a key down. Its name is a KeyboardEvent's key, perhaps after modifiers, as in "Ctrl+s".
func (tab *Tab) Hold(key string) {
	tab.t.Helper()
	Call(tab, input.DispatchKeyEvent, tab.keyEvent(key, input.DispatchKeyEventTypeKeyDown))
}

// Release lets a key go.
func (tab *Tab) Release(key string) {
	tab.t.Helper()
	Call(tab, input.DispatchKeyEvent, tab.keyEvent(key, input.DispatchKeyEventTypeKeyUp))
}

// Press presses keys in turn, and lets the game have a frame after each.
func (tab *Tab) Press(keys ...string) {
	tab.t.Helper()
	for _, key := range keys {
		tab.Hold(key)
		tab.Release(key)
		tab.Settle()
	}
}

// Type presses the key of each character.
func (tab *Tab) Type(text string) {
	tab.t.Helper()
	tab.Press(strings.Split(text, "")...)
}

// Settle waits for the few refreshes of the screen in which the game takes in what has happened.
func (tab *Tab) Settle() {
	tab.t.Helper()
	tab.Eval(`(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame) })()`)
}

// Point is a place in the window, in pixels of CSS.
type Point struct{ X, Y float64 }

// Within returns a point of the first element that matches a selector. From its left edge to its
// right, across goes from 0 to 1, and so does down from its top to its bottom.
func (tab *Tab) Within(selector string, across, down float64) Point {
	tab.t.Helper()
	var box struct{ X, Y, Width, Height float64 }
	text := tab.Eval(fmt.Sprintf(`JSON.stringify(document.querySelector(%q).getBoundingClientRect())`, selector))
	testkit.Check(tab.t, json.Unmarshal([]byte(text), &box))
	return Point{box.X + across*box.Width, box.Y + down*box.Height}
}

// Find waits for some words of narrow glyphs on the game's screen, and returns the middle of their first cell.
func (tab *Tab) Find(words string) Point {
	tab.t.Helper()
	var text string
	tab.Await(words, func() bool {
		text = tab.Text()
		return strings.Contains(text, words)
	})
	above, _, _ := strings.Cut(text, words)
	start := strings.LastIndex(above, "\n") + 1
	line, _, _ := strings.Cut(text[start:], "\n")
	across := (float64(len([]rune(above[start:]))) + 0.5) / float64(len([]rune(line)))
	down := (float64(strings.Count(above, "\n")) + 0.5) / float64(strings.Count(text, "\n"))
	return tab.Within("#screen", across, down)
}

// Click clicks the left button of the mouse.
func (tab *Tab) Click(at Point) {
	tab.t.Helper()
	event := input.DispatchMouseEventParams{X: at.X, Y: at.Y, Button: input.MouseButtonLeft, ClickCount: 1}
	event.Type, event.Buttons = chromedp.MousePressed, 1
	Call(tab, input.DispatchMouseEvent, event)
	event.Type, event.Buttons = chromedp.MouseReleased, 0
	Call(tab, input.DispatchMouseEvent, event)
	tab.Settle()
}

// ChooseInPageMenu opens the page's own menu, and clicks on the row with some words.
func (tab *Tab) ChooseInPageMenu(words string) {
	tab.t.Helper()
	tab.Press("Shift+F10")
	const find = `[...document.querySelectorAll("#menu-items button")]
		.findIndex((row) => row.innerText.includes(%q)) + 1`
	row := tab.Eval(fmt.Sprintf(find, words))
	if row == "0" {
		tab.t.Fatalf("the page's menu has no %q:\n%s", words, tab.PageText())
	}
	tab.Click(tab.Within("#menu-items :nth-child("+row+")", 0.5, 0.5))
}

// Touch puts fingers on the screen, or moves those that are there. With no points it lifts them all.
func (tab *Tab) Touch(fingers ...Point) {
	tab.t.Helper()
	event := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchStart}
	event.TouchPoints = []*input.TouchPoint{}
	for id, at := range fingers {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(id))})
	}
	if len(fingers) == 0 {
		event.Type = input.DispatchTouchEventTypeTouchEnd
	}
	Call(tab, input.DispatchTouchEvent, event)
}

// Tap touches a point for a moment.
func (tab *Tab) Tap(at Point) {
	tab.t.Helper()
	tab.Touch(at)
	tab.Touch()
	tab.Settle()
}
