// Package footage films games as pictures, for the tests and benchmarks of the pixel displays.
// It also loads the built-in game for them.
package footage

import (
	"io"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/render/export"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/sim"
)

// Pictures returns the picture of each tick that halfcell.Render would write, or if any ticks
// are given, of only those.
func Pictures(game halfcell.Game, o halfcell.RenderOptions, ticks ...int) ([]*picture.Picture, error) {
	film := reel{Writer: io.Discard, ticks: ticks}
	err := halfcell.Render(&film, game, o)
	return film.pictures, err
}

// reel is an export.Writer that keeps its pictures.
type reel struct {
	io.Writer       // never written to; it lets a reel be passed to Render in place of a file
	ticks     []int // those to keep, or none for all
	pictures  []*picture.Picture
}

func (r *reel) Needs() export.Needs { return export.Needs{Picture: true, EveryTick: true} }
func (r *reel) Close() error        { return nil }

func (r *reel) Frame(f export.Frame) error {
	if len(r.ticks) > 0 && !slices.Contains(r.ticks, f.Tick) {
		return nil
	}
	p := new(picture.Picture)
	p.CopyFrom(f.Picture)
	r.pictures = append(r.pictures, p)
	return nil
}

// BuiltinPack returns the built-in game, compiled.
func BuiltinPack() (*pack.Pack, error) {
	files, err := pack.Read(nightshift.FS(), "")
	if err != nil {
		return nil, err
	}
	return pack.Load(files, sim.Extensions{})
}

// RunRight returns the built-in game in its first level, with Right held for ever.
func RunRight() (halfcell.Game, error) {
	builtin, err := BuiltinPack()
	if err != nil {
		return nil, err
	}
	game, err := player.New(builtin, player.Options{SkipTitle: true})
	if err != nil {
		return nil, err
	}
	return &rightHeld{Game: game}, nil
}

// rightHeld is a game that is told that Right is held, whatever the input is.
type rightHeld struct {
	halfcell.Game
	buttons input.Buttons
}

func (g *rightHeld) Tick(h *halfcell.Host, _ input.State) error {
	g.buttons = g.buttons.Next(input.SetOf(input.Right))
	return g.Game.Tick(h, input.State{Buttons: g.buttons})
}
