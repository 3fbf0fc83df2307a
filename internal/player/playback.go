package player

import (
	"cmp"
	"errors"
	"io"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/player/boardview"
	"github.com/halfcell/halfcell/internal/store"
)

// playback plays the tape of an entry on the boards. Each leg has a Player and a Host of its own, with
// no home, so that nothing which happens in it can reach the one who watches.
type playback struct {
	watcher *Player
	pieces  []boards.Piece // that have yet to be loaded
	visits  []boards.Visit // of those that have been, the ones to come
	end     int            // the tick after the last one that has been loaded
	earlier int            // the ticks of the legs before this one

	player *Player // nil before the first leg
	runner *halfcell.Headless
	tape   *tape
}

var errNoStart = errors.New("the tape does not start with a leg")

func (p *Player) newPlayback(pieces []boards.Piece) boardview.Playback {
	return &playback{watcher: p, pieces: pieces}
}

// Step implements boardview.Playback.
func (b *playback) Step() error {
	for {
		switch {
		case b.isAtConsole() && len(b.visits) > 0:
			b.endVisit()
		case b.player != nil && !b.isAtConsole() && b.tape.ticks < b.end:
			return b.tick()
		case len(b.pieces) == 0:
			return io.EOF
		default:
			err := b.loadPiece()
			if err != nil {
				return err
			}
		}
	}
}

func (b *playback) isAtConsole() bool {
	return b.player != nil && b.player.run != nil && b.player.run.console != nil
}

func (b *playback) tick() error {
	b.followWatcher()
	b.player.screens = nil // its ending
	before := b.tape.ticks
	var err error
	if b.player.guest != nil && b.player.host != nil {
		err = b.player.guest.tick(b.player.guest.throughTape(input.State{})) // one that quits stays to be seen
	} else {
		err = b.runner.Step(input.State{})
	}
	switch {
	case err != nil && !errors.Is(err, halfcell.Quit):
		return err
	case b.tape.ticks == before || !b.player.isPlaying():
		return io.EOF
	}
	return nil
}

// followWatcher gives the replay the view and the colours of the one who watches.
func (b *playback) followWatcher() {
	host := b.watcher.host
	b.runner.Resize(host.Size())
	b.runner.Host().SetMode(host.Mode())
}

// endVisit does to the world what the open console did, and leaves it.
func (b *playback) endVisit() {
	r := b.player.run
	visit := b.visits[0]
	b.visits = b.visits[1:]
	for _, signal := range visit.Signals {
		r.world.SetCounter(signal.Counter, signal.Value)
	}
	r.showNote(b.player.catalog.Format("boards.watch.console", "time", boards.Clock(int64(visit.End-r.ticks))))
	r.console = nil
	r.ticks = visit.End
	r.buttons.Held = visit.Held
}

func (b *playback) loadPiece() error {
	piece := b.pieces[0]
	b.pieces = b.pieces[1:]
	replay, err := piece.Replay(ActionNames(b.watcher.ranking.ledger.Pack))
	if err == nil && piece.IsFirst {
		err = b.startLeg(replay)
	}
	if err != nil {
		return err
	}
	if b.player == nil {
		return errNoStart
	}
	b.tape.replay = replay
	b.end = piece.End
	b.visits = append(b.visits, piece.Visits...)
	if b.player.run != nil {
		b.player.run.speeches = append(b.player.run.speeches, piece.Speeches...)
	}
	return nil
}

func (b *playback) startLeg(replay *input.Replay) error {
	watcher := b.watcher
	b.Close()
	b.earlier += b.end
	b.visits = nil
	leg, err := New(watcher.ranking.ledger.Pack, Options{
		NewGame:  watcher.options.NewGame,
		Replay:   replay,
		Language: cmp.Or(replay.Language, watcher.catalog.Language().Tag),
		Store:    &store.Memory{},
	})
	if err != nil {
		return err
	}
	leg.settings.Calm = watcher.settings.Calm
	b.player = leg
	colors := halfcell.Colors(hatch.OfHost(watcher.host).Colors)
	b.runner = halfcell.NewHeadless(leg, watcher.host.Size(), halfcell.Options{Colors: colors})
	if leg.guest != nil {
		b.tape = &leg.guest.tape
	} else {
		b.tape = &leg.run.tape
	}
	return nil
}

// Ticks implements boardview.Playback.
func (b *playback) Ticks() int {
	if b.player == nil {
		return 0
	}
	return b.earlier + b.tape.ticks
}

// Draw implements boardview.Playback.
func (b *playback) Draw(s *halfcell.Scene) {
	switch {
	case b.player == nil || b.player.host == nil || !b.player.isPlaying():
	case b.isAtConsole() || len(b.player.screens) > 0:
		b.player.DrawPaused(s)
	default:
		b.player.Draw(s)
	}
}

// Close implements boardview.Playback.
func (b *playback) Close() {
	if b.player != nil {
		_ = b.player.Close() // it has nothing to keep
		b.player = nil
	}
}
