package workspace

import "github.com/halfcell/halfcell/internal/store"

// PlayerHome returns the player's folder, and the store that holds all the workspace's files.
func (w *Workspace) PlayerHome() store.Home { return w.config.Home.Home() }
