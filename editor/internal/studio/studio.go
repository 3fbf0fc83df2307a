// Package studio holds what every part of the editors works within: the pack, the place where
// files are kept, the user's language and the display.
package studio

import (
	"errors"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/wording"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/palettes"
)

// Studio is the surroundings of the editors that are open together.
type Studio struct {
	Work    *workspace.Workspace // nil for a file that is in no pack
	Home    store.Home           // its Store holds every file, even if the player has no folder
	Catalog *i18n.Catalog
	Display Display
	Palette Palette
	Memory  *Memory
}

// Palette is colours that the editors offer in place of a work's own inks. The zero value is none.
type Palette struct {
	Name   string
	Colors []grid.Color
}

// PaletteOf returns the colours of a colour mode, which are none unless it has a fixed palette.
func PaletteOf(mode palettes.Mode) Palette { return Palette{mode.Name(), mode.Entries()} }

// Update notes the host and its size. Call it on every tick. If the editors are opened in the mode
// of a palette file, that is the palette to start with.
func (s *Studio) Update(h *halfcell.Host) {
	if s.Display.Host() == nil && !slices.Contains(palettes.Builtin(), h.Mode()) {
		s.Palette = PaletteOf(h.Mode())
	}
	s.Display.Update(h)
}

// Pack returns the last good build of the pack, or nil if there is no pack.
func (s *Studio) Pack() *pack.Pack {
	if s.Work == nil {
		return nil
	}
	return s.Work.Pack()
}

// Text returns the string that the catalogue has under "editor." and key. The pairs are the
// names and the values of its placeholders.
func (s *Studio) Text(key string, pairs ...string) string {
	return s.Catalog.Format("editor."+key, pairs...)
}

// TextOr is Text with a fallback, for a statement or an option that the catalogues do not describe.
func (s *Studio) TextOr(key, fallback string) string {
	if !s.Catalog.Has("editor." + key) {
		return fallback
	}
	return s.Text(key)
}

// Problem returns Text as an error.
func (s *Studio) Problem(key string, pairs ...string) error {
	return errors.New(s.Text(key, pairs...))
}

// Describe returns err as the user should read it. It translates refusals and problems, and
// leaves the place out of a problem in a line that is in no file. Nil stays nil.
func (s *Studio) Describe(err error) error {
	switch {
	case errors.Is(err, canvas.ErrLast):
		return s.Problem("last_one")
	case errors.Is(err, canvas.ErrTooMany):
		return s.Problem("too_many", "count", strconv.Itoa(canvas.MaxPatch))
	case errors.Is(err, spritedoc.ErrName), errors.Is(err, songdoc.ErrName):
		return s.Problem("one_word")
	case errors.Is(err, spritedoc.ErrLocked):
		return s.Problem("layer_locked")
	case errors.Is(err, spritedoc.ErrHidden):
		return s.Problem("layer_hidden")
	case errors.Is(err, spritedoc.ErrTaken):
		return s.Problem("taken")
	}
	diagnostic, ok := errors.AsType[*syntax.Diagnostic](err)
	if ok && diagnostic.File == "" {
		err = errors.New(diagnostic.Message())
	}
	return wording.Error(err, s.Catalog.Language().Tag)
}
