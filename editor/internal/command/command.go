// Package command holds the table of what an editor can do. The keys, the menus and the manual
// all read that table.
package command

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/input"
)

// Group is a menu of commands. It is a key of the catalogue, under "editor.group".
type Group string

// The groups. Tools have the side panel in place of a menu.
const (
	File   Group = "file"
	Edit   Group = "edit"
	Draw   Group = "draw"
	Frames Group = "frames"
	Level  Group = "level"
	Layers Group = "layers"
	Notes  Group = "notes"
	Song   Group = "song"
	Sound  Group = "sound"
	Play   Group = "play"
	View   Group = "view"
	Tools  Group = "tools"
)

// rank returns the place of a group in the menu bar.
func (g Group) rank() int {
	return slices.Index([]Group{File, Edit, Draw, Frames, Level, Layers, Notes, Song, Sound, Play, View, Tools}, g)
}

// Command is something that an editor can do.
type Command struct {
	Group Group
	Name  string
	Key   Chord
	Do    func()
	IsOn  func() bool // the state of a switch; nil for any other command

	// Title is the key of the command's label, under "editor". If it is "" that is "do." and the Name.
	Title string
	// Last puts the command at the end of its group.
	Last bool
}

// Action returns a command that calls do.
func Action(group Group, name string, key Chord, do func()) Command {
	return Command{Group: group, Name: name, Key: key, Do: do}
}

// Switch returns a command that turns a flag on and off.
func Switch(group Group, name string, key Chord, flag *bool) Command {
	c := Action(group, name, key, func() { *flag = !*flag })
	c.IsOn = func() bool { return *flag }
	return c
}

// InverseSwitch is Switch for a flag that is true while the switch is off.
func InverseSwitch(group Group, name string, key Chord, flag *bool) Command {
	c := Switch(group, name, key, flag)
	c.IsOn = func() bool { return !*flag }
	return c
}

// AtEnd returns the command with Last set.
func (c Command) AtEnd() Command {
	c.Last = true
	return c
}

// Leader is the key that stands in for Alt, which some terminals turn into an accent or keep for
// themselves. It is pressed and let go before the other key.
const Leader = input.KeyF9

// Chord is a key with its modifiers. The zero Chord is no key.
type Chord struct {
	Key input.Key
	Mod input.Mod
	// Leaders is the number of times that the Leader is pressed first.
	Leaders int
}

// Ctrl returns the chord of Ctrl and a key.
func Ctrl(key input.Key) Chord { return Chord{Key: key, Mod: input.Ctrl} }

// Alt returns the chord of Alt and a key. The Leader and then the key does the same.
func Alt(key input.Key) Chord { return Chord{Key: key, Mod: input.Alt} }

// Shift returns the chord of Shift and a key.
func Shift(key input.Key) Chord { return Chord{Key: key, Mod: input.Shift} }

// Plain returns the chord of a key alone.
func Plain(key input.Key) Chord { return Chord{Key: key} }

// Rare returns the chord of a command that is seldom needed: the Leader twice, and then a key.
func Rare(key input.Key) Chord { return Chord{Key: key, Leaders: 2} }

// WithoutAlt returns the chord that does the same in a terminal where Alt does not work.
func (c Chord) WithoutAlt() Chord {
	if c.Mod == input.Alt {
		return Chord{Key: c.Key, Leaders: 1}
	}
	return c
}

// String returns the chord as the manual shows it, such as "Ctrl+S" or "F9 R".
func (c Chord) String() string {
	if c.Key == 0 {
		return ""
	}
	name := c.Key.String()
	if len(name) == 1 {
		name = strings.ToUpper(name)
	}
	return strings.Repeat(Leader.String()+" ", c.Leaders) + c.Mod.String() + name
}

// Ways returns the chord as the menus show it, with the way that lacks Alt first: "F9 R / Alt+R".
func (c Chord) Ways() string {
	if c.WithoutAlt() == c {
		return c.String()
	}
	return c.WithoutAlt().String() + " / " + c.String()
}

// Short returns the chord as the bars show it, such as "^S".
func (c Chord) Short() string { return strings.Replace(c.WithoutAlt().String(), "Ctrl+", "^", 1) }
