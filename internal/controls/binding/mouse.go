package binding

import "github.com/halfcell/halfcell/input"

// What the mouse does, as keys that an action can have. No keyboard has these codes.
const (
	LeftClick input.Key = -1000 - iota
	RightClick
	MiddleClick
	WheelUp
	WheelDown
)

// mouseNames holds the name of each of the mouse's keys.
var mouseNames = map[input.Key]string{
	LeftClick: "LeftClick", RightClick: "RightClick", MiddleClick: "MiddleClick",
	WheelUp: "WheelUp", WheelDown: "WheelDown",
}

// IsMouse reports whether a key is one of the mouse's.
func IsMouse(key input.Key) bool { return key <= LeftClick && key >= WheelDown }

// MouseKey returns the key that an event presses or lets go of, or 0 if it is not of a button or the wheel.
func MouseKey(e input.Event) input.Key {
	switch {
	case e.Kind == input.Wheel && e.Scroll < 0:
		return WheelUp
	case e.Kind == input.Wheel:
		return WheelDown
	case e.Kind != input.MouseDown && e.Kind != input.MouseUp:
		return 0
	case e.Button == input.RightButton:
		return RightClick
	case e.Button == input.MiddleButton:
		return MiddleClick
	}
	return LeftClick
}
