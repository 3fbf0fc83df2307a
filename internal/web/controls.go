package web

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/binding"
)

// Controls are what a touch screen shows and a gamepad has, in place of a keyboard. Each stands for a
// key. script/controls.js reads them as JSON.
type Controls struct {
	Sticks  []Stick  `json:"sticks"` // the first is for the left thumb, and any second for the right
	Buttons []Button `json:"buttons"`
}

// Stick is four or eight directions under one thumb.
type Stick struct {
	// Keys go clockwise from Right, by eighths of a turn. A direction that it lacks has 0.
	Keys [8]input.Key `json:"keys"`
	// Blends is set if a diagonal holds the two directions beside it.
	Blends bool `json:"blends"`
}

// Button is one action.
type Button struct {
	Key   input.Key `json:"key"`
	Label string    `json:"label"`
	Cap   string    `json:"cap"` // the name of the key, by which the game's hints speak of the action
}

// compass holds the usual names of the actions of a Stick, in the order of its Keys.
var compass = [8]string{"right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"}

// arrows is the stick of menus, consoles and editors.
var arrows = Stick{Keys: [8]input.Key{0: input.KeyRight, 2: input.KeyDown, 4: input.KeyLeft, 6: input.KeyUp}}

// breakKey is the character that Ctrl+C types. A control that has it presses those keys.
const breakKey input.Key = 3

// MenuControls returns the controls of a menu or a talk.
func MenuControls(catalog *i18n.Catalog) Controls {
	return Controls{Sticks: []Stick{arrows}, Buttons: []Button{
		{Key: input.KeyEnter, Label: catalog.Text("page.choose"), Cap: "Enter"},
		{Key: input.KeyEsc, Label: catalog.Text("menu.back"), Cap: "Esc"},
	}}
}

// TypingControls returns the keys that a console needs, and that a keyboard on the screen may lack.
func TypingControls() Controls {
	return Controls{Sticks: []Stick{arrows}, Buttons: []Button{
		{Key: input.KeyEnter, Label: "Enter"},
		{Key: input.KeyEsc, Label: "Esc"},
		{Key: ' ', Label: "Space"},
		{Key: input.KeyTab, Label: "Tab"},
		{Key: breakKey, Label: "Ctrl+C"},
	}}
}

// GameControls returns the controls of a game's actions. The directions make a stick, and so do the
// first four actions with names like fire_left, fire_right, fire_up and fire_down. Every other action
// that has a key is a button, with the labels that describe gives it. One that has only the mouse is
// done by touching the picture.
func GameControls(
	bindings input.Bindings, movesInSteps bool, describe func(input.Binding) (name, key string),
) Controls {
	left := slices.DeleteFunc(slices.Clone(bindings), func(action input.Binding) bool { return keyOf(action) == 0 })
	moving, left := takeStick(left, "")
	moving.Blends = moving.Blends && !movesInSteps
	controls := Controls{Sticks: []Stick{moving}, Buttons: []Button{}}
	for _, action := range left {
		prefix, isLeft := strings.CutSuffix(action.Name, "left")
		aiming, rest := takeStick(left, prefix)
		if isLeft && len(left)-len(rest) >= 4 {
			controls.Sticks = append(controls.Sticks, aiming)
			left = rest
			break
		}
	}
	for _, action := range left {
		name, key := describe(action)
		controls.Buttons = append(controls.Buttons, Button{Key: keyOf(action), Label: name, Cap: key})
	}
	return controls
}

// takeStick returns the stick of the actions whose names are a prefix and a direction, and the other actions.
func takeStick(actions input.Bindings, prefix string) (stick Stick, rest input.Bindings) {
	stick.Blends = true
	for _, action := range actions {
		direction := slices.IndexFunc(compass[:], func(name string) bool { return prefix+name == action.Name })
		if direction < 0 {
			rest = append(rest, action)
			continue
		}
		stick.Keys[direction] = keyOf(action)
		isDiagonal := direction%2 == 1
		stick.Blends = stick.Blends && !isDiagonal
	}
	return stick, rest
}

// keyOf returns the key that a control presses for an action, or 0 if it has none. An arrow comes
// first, since it also works in the menus that a game draws for itself.
func keyOf(action input.Binding) input.Key {
	var first input.Key
	for _, key := range action.Keys {
		if slices.Contains(arrows.Keys[:], key) {
			return key
		}
		if first == 0 && !binding.IsMouse(key) {
			first = key
		}
	}
	return first
}
