//go:build js && !noeditors

package app

import (
	"github.com/halfcell/halfcell/editor"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/play"
)

func attachEditors(game *player.Player) { editor.Attach((*play.Game)(game)) }

// artExtensions returns those of the files that the editors can open.
func artExtensions() []string { return convert.Readable() }
