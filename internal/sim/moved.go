package sim

import (
	"github.com/halfcell/halfcell/internal/pack/compile"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Deprecated: use compiled.Pack.
//
//go:fix inline
type Game = compiled.Pack

// Deprecated: use pack.File.
type File = compile.File

// Deprecated: use those of package compiled.
//
//go:fix inline
const (
	HUDText   = compiled.HUDText
	HUDSprite = compiled.HUDSprite
	HUDBar    = compiled.HUDBar
	HUDMoves  = compiled.HUDMoves
	HUDList   = compiled.HUDList
)

// Deprecated: use Pack.
//
//go:fix inline
func (w *World) Game() *compiled.Pack { return w.Pack() }
