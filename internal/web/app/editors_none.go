//go:build js && noeditors

package app

import "github.com/halfcell/halfcell/internal/player"

// attachEditors does nothing, so that the editors are not linked.
func attachEditors(*player.Player) {}

func artExtensions() []string { return nil }
