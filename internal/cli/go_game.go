package cli

import (
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/spf13/cobra"
)

// isGoGame reports whether the program is a game that is written in Go. Any pack that it is given is
// then that game's assets.
func (app App) isGoGame() bool { return app.Games[0].New != nil }

// standInManifest returns the pack.toml for a folder that has none, or nil if one is needed.
func (app App) standInManifest() []byte {
	if !app.isGoGame() {
		return nil
	}
	return pack.GoManifest(app.Name)
}

// playSummary returns what the help says of the command play.
func (app App) playSummary() string {
	if app.isGoGame() {
		return "Play the game, with its own assets or with those of the folder or zip PACK"
	}
	return "Play a pack (a folder or a zip), or a built-in game"
}

// wordEditForGo has the help of the command edit speak of a game's assets, and not of a pack.
func wordEditForGo(edit *cobra.Command) {
	edit.Use = "edit [FILE|ASSETS]"
	edit.Short = "Edit a sprite or other art, or the game's levels"
	edit.Long = editArtHelp + "A .level file opens in the level editor. So does the level that --level names, " +
		"of the folder ASSETS\nor else of the game's own assets."
	edit.Flags().Lookup("level").Usage = "open this `level` of the assets"
}
