package main

import (
	_ "embed"
	"errors"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content"
	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/play"
	"github.com/halfcell/halfcell/world"
)

//go:embed docks.replay
var docksReplay []byte

// footage is what the game showed, a frame a tick, from just before its camera first moved
// until it last did.
type footage struct {
	frames []grid.Grid
	times  []time.Duration // to tick and compose each frame but the first
	moves  int             // how many frames have the camera in a new cell
}

// film plays the replay on a screen of the given size.
func film(size grid.Point) (f footage, err error) {
	pack, replay, err := load()
	if err != nil {
		return f, err
	}
	game, err := play.New(pack, play.Options{SkipTitle: true, Replay: replay})
	if err != nil {
		return f, err
	}
	runner := halfcell.NewHeadless(game, size, halfcell.Options{MaxView: pack.MaxView})
	lastMove := 0
	for tick := range replay.Ticks() {
		camera, start := game.Camera().Cell(), time.Now()
		if err := runner.Step(input.State{}); err != nil {
			return f, err
		}
		screen := runner.Screen()
		f.times = append(f.times, time.Since(start))
		f.frames = append(f.frames, screen.Clone())
		if tick > 0 && game.Camera().Cell() != camera {
			f.moves, lastMove = f.moves+1, len(f.times)
		} else if f.moves == 0 {
			f.frames, f.times = f.frames[len(f.frames)-1:], nil
		}
	}
	f.frames, f.times = f.frames[:lastMove+1], f.times[:lastMove]
	if f.moves < grid.TickRate || 4*f.moves < len(f.times) {
		return f, errors.New("docks.replay no longer keeps the view scrolling; record it again for the level as it is")
	}
	return f, game.Close()
}

func load() (*content.Pack, *input.Replay, error) {
	files, err := content.Read(nightshift.FS(), "nightshift")
	if err != nil {
		return nil, nil, err
	}
	pack, err := content.Load(files, world.Extensions{})
	if err != nil {
		return nil, nil, err
	}
	replay, err := input.ParseReplay("docks.replay", docksReplay, pack.Game.Bindings().Names())
	return pack, replay, err
}
