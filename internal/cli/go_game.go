package cli

import "github.com/halfcell/halfcell/internal/pack"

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
