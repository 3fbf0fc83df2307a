// Package nightshift holds the files of the built-in game, in which a maintenance robot
// relights an abandoned orbital greenhouse. It is an ordinary pack: nothing in the engine
// knows of it.
package nightshift

import (
	"embed"
	"io/fs"
)

//go:embed pack.toml game.rules sprites actors levels text programs dialogue meshes sound
//go:embed tests testdata/direct.replay
var files embed.FS

// FS returns the pack's files, which play.New and launch.Main accept.
func FS() fs.FS { return files }
