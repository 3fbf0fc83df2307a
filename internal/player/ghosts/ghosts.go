// Package ghosts is how players on one server see each other. Each game tells its Company where its
// hero is, and is told of the heroes nearby, which it draws as ghosts. No tick of a world depends on them.
package ghosts

import (
	"github.com/halfcell/halfcell/grid"
)

// Most is the number of ghosts that a player sees at once.
const Most = 6

// Place is a level of a game. Players see each other if their places are equal.
type Place struct {
	Level  string
	Ground uint64 // stands for the tiles of a generated level, and is 0 in any other
}

// Pose is what a hero looks like at one moment. It has no art, so each player sees the sprite
// that their own pack has for the hero.
type Pose struct {
	At     grid.Vec // the hero's position in the level
	Anim   string
	Ticks  int // since the animation began
	Mirror bool
}

// Ghost is another player's hero.
type Ghost struct {
	ID   uint64 // the same for as long as that player is in the game
	Name string // "" for a guest
	Pose
}

// Company is the others who play the same game. One goroutine makes every call, and none waits long.
type Company interface {
	// Show says where the player's hero is. It is called on each tick. The others stop seeing
	// the hero a second or two after the last call.
	Show(place Place, pose Pose)
	// Near appends the nearest ghosts in the place last shown, Most at most, nearest first.
	Near(list []Ghost) []Ghost
}
