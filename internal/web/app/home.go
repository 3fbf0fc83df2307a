//go:build js

package app

import "github.com/halfcell/halfcell/internal/store"

// openHome returns the player's folder for the pack with an id.
func openHome(string) store.Home { return store.NewHome(&store.Memory{}, "/home") }
