package editor

import (
	"github.com/halfcell/halfcell/editor/internal/desk"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/player"
)

// Deprecated: use Attach.
func Tools(work *workspace.Workspace) []player.Tool { return desk.Tools(work) }

// Deprecated: use Attach.
func RecoveryNotice(work *workspace.Workspace, catalog *i18n.Catalog) string {
	return desk.RecoveryNotice(work, catalog)
}

// Deprecated: use Open.
func New(work *workspace.Workspace, dir home.Dir, catalog *i18n.Catalog) *desk.Editor {
	return desk.New(work, dir.Home(), catalog)
}
