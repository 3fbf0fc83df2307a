// Package wick holds the files of a built-in game: a turn-based roguelike in which a lamplighter
// goes down a well to fetch back the First Flame. It is an ordinary pack, with no Go.
package wick

import (
	"embed"
	"io/fs"
)

//go:embed pack.toml game.rules sprites actors levels scripts text sound
//go:embed tests testdata/win.replay
var files embed.FS

// FS returns the pack's files, which play.New and launch.Main accept.
func FS() fs.FS { return files }
