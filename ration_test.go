package halfcell_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/testkit/backendtest"
)

// ration gives whatever allowance the test sets, and counts what it is told.
type ration struct {
	allowance           backend.Allowance
	isResting, isRoused bool
	rests, frames       int
	latest, lost        time.Duration
}

func (r *ration) Allowance() backend.Allowance { return r.allowance }

func (r *ration) Spend(turn backend.Turn) {
	r.latest = max(r.latest, turn.Late)
	r.lost += turn.Lost
	if turn.Bytes > 0 {
		r.frames++
	}
}

func (r *ration) SetResting(isResting bool) {
	r.isResting = isResting
	if isResting {
		r.rests++
	}
}

func (r *ration) WasRoused() bool {
	was := r.isRoused
	r.isRoused = false
	return was
}

// playOn is playFor with a ration.
func (r *ration) playOn(t *testing.T, length time.Duration, b *backendtest.Backend, game halfcell.Game) {
	t.Helper()
	b.LeaveAt(length)
	platform, _ := backend.PlatformOf(b.Context(t.Context()))
	platform.Ration = r
	err := halfcell.Run(backend.WithPlatform(t.Context(), platform), game, halfcell.Options{})
	if err != nil || r.isResting {
		t.Errorf("Run returned %v; resting is %v", err, r.isResting)
	}
}

func restingAfter(length time.Duration) *ration {
	return &ration{allowance: backend.Allowance{FPS: 30, RestAfter: length}}
}

func TestARationTakesFramesAndNeverTicks(t *testing.T) {
	b, game, r := newBackend(), &counter{}, restingAfter(0)
	b.At(5*time.Second, func() { r.allowance.FPS = 6 })
	r.playOn(t, 10*time.Second, b, game)
	within(t, "ticks", game.ticks, 599, 604)
	within(t, "frames", game.draws, 178, 182)
	within(t, "frames that the ration heard of", r.frames, game.draws, game.draws)
}

func TestAGamesOwnSlownessIsNotLateness(t *testing.T) {
	b, r := newBackend(), restingAfter(0)
	b.At(time.Second, func() { b.Stall(5 * tick) })
	r.playOn(t, 2*time.Second, b, &counter{})
	if r.latest != 0 {
		t.Errorf("a slow turn was %v late", r.latest)
	}

	b, r = newBackend(), restingAfter(0)
	b.Refresh = 5 * tick // so that every sleep runs over
	r.playOn(t, 2*time.Second, b, &counter{})
	if r.latest < 2*tick {
		t.Errorf("long sleeps were only %v late", r.latest)
	}
}

// preempted is a game that loses the processor in each frame: the back end's clock moves, and no work is done.
type preempted struct {
	counter
	backend *backendtest.Backend
}

func (p *preempted) Draw(*halfcell.Scene) { p.backend.Stall(6 * tick) }

func TestAWaitOutsideTheSleepIsLateness(t *testing.T) {
	b, r := newBackend(), restingAfter(0)
	r.playOn(t, 2*time.Second, b, &preempted{backend: b})
	if r.latest < 2*tick {
		t.Errorf("it was only %v late", r.latest)
	}
}

func TestTheRationHearsOfTimeThatIsLost(t *testing.T) {
	b, game, r := newBackend(), &counter{}, restingAfter(0)
	b.At(time.Second, func() { b.Stall(time.Second) })
	r.playOn(t, 3*time.Second, b, game)
	within(t, "ticks lost", int(r.lost/tick), 44, 46)
	within(t, "ticks run or lost", game.ticks+int(r.lost/tick), 179, 183)
}

func TestGamesThatShareScratchMemoryShowWhatTheyWouldAlone(t *testing.T) {
	framesOf := func(window grid.Point, scratch *sync.Pool) (screens []string) {
		b := backendtest.New(window)
		b.LeaveAt(time.Second)
		platform, _ := backend.PlatformOf(b.Context(t.Context()))
		platform.Scratch = scratch
		game := &counter{typed: strings.Repeat(fmt.Sprint(window), 20)}
		err := halfcell.Run(backend.WithPlatform(t.Context(), platform), game, halfcell.Options{MaxView: grid.Pt(90, 28)})
		if err != nil {
			t.Error(err)
		}
		for _, frame := range b.Frames {
			screens = append(screens, frame.Text.String())
		}
		return screens
	}
	var scratch sync.Pool
	var games sync.WaitGroup
	for _, window := range []grid.Point{{X: 120, Y: 40}, {X: 80, Y: 24}, {X: 40, Y: 10}, {X: 85, Y: 50}} {
		games.Go(func() {
			if !slices.Equal(framesOf(window, &scratch), framesOf(window, nil)) {
				t.Errorf("the frames of a window of %v differ", window)
			}
		})
	}
	games.Wait()
}

func TestAGameThatIsLeftAloneRestsUntilTheNextKey(t *testing.T) {
	b, game, r := newBackend(), &counter{}, restingAfter(10*time.Second)
	b.Send(time.Hour, input.Press('x', 0))
	r.playOn(t, time.Hour+time.Second, b, game)
	within(t, "ticks", game.ticks, 659, 664)
	within(t, "wakes in an hour", b.Dozes, 1, 1)
	if !strings.Contains(b.ScreenAt(time.Minute), "on hold") {
		t.Errorf("nothing says that the game is resting:\n%s", b.ScreenAt(time.Minute))
	}
	after := b.ScreenAt(time.Hour + 3*tick)
	if !strings.HasPrefix(after, "x") || strings.Contains(after, "on hold") {
		t.Errorf("just after the key:\n%s", after)
	}
}

// restless is a game whose picture changes with no tick, as one with ghosts does.
type restless struct{ counter }

func (r *restless) Draw(s *halfcell.Scene) {
	r.draws++
	s.UI.Print(0, 0, fmt.Sprint(r.draws), grid.White, grid.None)
}

func TestARestingGameIsNotDrawn(t *testing.T) {
	game := &restless{}
	restingAfter(time.Second).playOn(t, time.Minute, newBackend(), game)
	within(t, "frames", game.draws, 30, 33)
}

func TestAStillPictureRestsWithNoNotice(t *testing.T) {
	b, r := newBackend(), restingAfter(10*time.Second)
	r.playOn(t, time.Hour, b, &counter{still: true})
	if r.rests != 1 || len(b.Frames) != 1 {
		t.Errorf("%d rests and %d frames", r.rests, len(b.Frames))
	}
}

func TestAResizeOrNewsWakesARestingGame(t *testing.T) {
	b, game, r := newBackend(), &counter{}, restingAfter(time.Second)
	b.At(time.Minute, func() { b.Window = grid.Pt(90, 30) })
	b.At(2*time.Minute, func() { r.isRoused = true })
	b.At(3*time.Minute, func() {}) // as a terminal's reply does
	r.playOn(t, time.Hour, b, game)
	within(t, "rests", r.rests, 3, 3)
	within(t, "ticks", game.ticks, 179, 184)
}

func TestAGameThatIsBeingWatchedDoesNotRest(t *testing.T) {
	b, game, r := newBackend(), &counter{}, restingAfter(time.Second)
	game.onTick = func(h *halfcell.Host, _ input.State) error {
		hatch.OfHost(h).StaysAwake = game.ticks < 300
		return nil
	}
	r.playOn(t, time.Minute, b, game)
	within(t, "ticks", game.ticks, 359, 362)
}

func TestPixelsGiveWayToTextUntilThePlayerAsksAgain(t *testing.T) {
	b, game, r := newBackend(), &counter{}, restingAfter(0)
	b.PixelDisplay = "kitty"
	var showing []halfcell.Display
	game.onTick = func(h *halfcell.Host, _ input.State) error {
		r.allowance.IsScarce = game.ticks >= 60 && game.ticks < 120
		if game.ticks%60 == 30 {
			showing = append(showing, h.Showing())
		}
		if game.ticks == 180 {
			h.SetDisplay(halfcell.KittyDisplay)
		}
		return nil
	}
	r.playOn(t, 4*time.Second, b, game)
	kitty, text := halfcell.KittyDisplay, halfcell.TextDisplay
	if [4]halfcell.Display(showing) != [4]halfcell.Display{kitty, text, text, kitty} {
		t.Errorf("the displays were %v", showing)
	}
	if !strings.Contains(b.ScreenAt(2*time.Second), "too busy for pixels") {
		t.Errorf("nothing says why:\n%s", b.ScreenAt(2*time.Second))
	}
}
