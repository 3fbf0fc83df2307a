package halfcell_test

import (
	"context"
	"errors"
	"fmt"
	"image/gif"
	"image/png"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/backendtest"
)

// These tests run the loop on the scripted back end, so they need no terminal and take no time.

const tick = time.Second / 60

// counter is a game that counts what it is given, and shows its ticks unless it is still.
type counter struct {
	still  bool
	onTick func(*halfcell.Host, input.State) error // may be nil

	ticks, draws, rightTicks int
	typed                    string
}

func (c *counter) Tick(h *halfcell.Host, in input.State) error {
	c.ticks++
	if in.Held.Has(input.Right) {
		c.rightTicks++
	}
	for _, event := range in.Events {
		c.typed += event.Key.String()
	}
	if c.onTick == nil {
		return nil
	}
	return c.onTick(h, in)
}

func (c *counter) Draw(s *halfcell.Scene) {
	c.draws++
	s.UI.Print(0, 0, c.typed, grid.White, grid.None)
	if !c.still {
		s.UI.Print(0, 1, fmt.Sprint("ticks=", c.ticks), grid.White, grid.None)
	}
}

func newBackend() *backendtest.Backend { return backendtest.New(grid.Pt(80, 25)) }

// playFor runs a game until the player leaves, after a length of the back end's time.
func playFor(t *testing.T, length time.Duration, b *backendtest.Backend, game halfcell.Game, options halfcell.Options) {
	t.Helper()
	b.LeaveAt(length)
	err := halfcell.Run(b.Context(t.Context()), game, options)
	if err != nil || !b.Closed {
		t.Errorf("Run returned %v; closed is %v", err, b.Closed)
	}
}

func within(t *testing.T, what string, got, low, high int) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s: %d, want %d to %d", what, got, low, high)
	}
}

func shows(t *testing.T, b *backendtest.Backend, at time.Duration, text string) {
	t.Helper()
	if !strings.Contains(b.ScreenAt(at), text) {
		t.Errorf("at %v the screen lacks %q:\n%s", at, text, b.ScreenAt(at))
	}
}

func TestTicksKeepTheirPaceWhateverTheScreensIs(t *testing.T) {
	for name, c := range map[string]struct {
		frameTime, refresh time.Duration
		fps, frames        int
	}{
		"a quick screen":         {frames: 600},
		"a slow screen":          {frameTime: 200 * time.Millisecond, frames: 50},
		"a limit on frames":      {fps: 10, frames: 100},
		"refreshes of 144 hertz": {refresh: time.Second / 144, frames: 600},
		"refreshes of 25 hertz":  {refresh: time.Second / 25, frames: 250},
	} {
		b, game := newBackend(), &counter{}
		b.FrameTime, b.Refresh = c.frameTime, c.refresh
		playFor(t, 10*time.Second, b, game, halfcell.Options{FPS: c.fps})
		within(t, name+", ticks", game.ticks, 598, 601)
		within(t, name+", frames", len(b.Frames), c.frames-1, c.frames+1)
	}
}

func TestOnlyAQuarterSecondOfAStallIsMadeUp(t *testing.T) {
	b, game := newBackend(), &counter{}
	b.At(time.Second, func() { b.Stall(5 * time.Second) })
	playFor(t, 7*time.Second, b, game, halfcell.Options{})
	within(t, "ticks", game.ticks, 2*60+14, 2*60+16)
}

func TestAKeyIsHeldUntilItsReleaseAndShowsInTheSameTurn(t *testing.T) {
	b, game := newBackend(), &counter{still: true}
	b.Hold('d', 30*tick, 75*tick)
	playFor(t, 2*time.Second, b, game, halfcell.Options{})
	within(t, "ticks with Right held", game.rightTicks, 45, 45)
	shows(t, b, 30*tick, input.Key('d').String())
}

func TestTheGamesBindingsReachTheBackEnd(t *testing.T) {
	b, game := newBackend(), &counter{}
	game.onTick = func(h *halfcell.Host, _ input.State) error {
		bindings := input.DefaultBindings()
		bindings[input.Right].Keys = []input.Key{'k'}
		h.Bind(bindings)
		return nil
	}
	b.Hold('d', 10*tick, 20*tick)
	b.Hold('k', 30*tick, 35*tick)
	playFor(t, time.Second, b, game, halfcell.Options{})
	within(t, "ticks with Right held", game.rightTicks, 5, 5)
}

func TestCommandKeys(t *testing.T) {
	b, game := newBackend(), &counter{}
	b.Send(10*tick, input.Press('z', input.Ctrl))
	b.Send(20*tick, input.Press('1', 0), input.Press('c', input.Ctrl), input.Press('2', 0))
	playFor(t, time.Minute, b, game, halfcell.Options{})
	if b.Suspensions != 1 || game.ticks != 21 || game.typed != "1" {
		t.Errorf("%d suspensions, %d ticks, and the game heard %q", b.Suspensions, game.ticks, game.typed)
	}
}

func TestEveryEndClosesTheBackEnd(t *testing.T) {
	failure := errors.New("the game failed")
	for _, c := range []struct{ returned, want error }{{halfcell.Quit, nil}, {failure, failure}, {nil, context.Canceled}} {
		ctx, cancel := context.WithCancel(t.Context())
		b := newBackend()
		b.At(time.Second, cancel)
		game := &counter{onTick: func(*halfcell.Host, input.State) error { return c.returned }}
		err := halfcell.Run(b.Context(ctx), game, halfcell.Options{})
		if err != c.want || !b.Closed {
			t.Errorf("after %v, Run returned %v and closed is %v", c.returned, err, b.Closed)
		}
	}
}

func TestADozeDropsFramesButNoTickAndEndsAtAKey(t *testing.T) {
	b, game := newBackend(), &counter{still: true}
	var heardAt, drawsBefore int
	game.onTick = func(h *halfcell.Host, in input.State) error {
		h.AllowDoze()
		if len(in.Events) > 0 {
			heardAt, drawsBefore = game.ticks, game.draws
		}
		return nil
	}
	b.Send(11*time.Second+tick/2, input.Press('1', 0))
	playFor(t, 11*time.Second+30*tick, b, game, halfcell.Options{})
	within(t, "dozes", b.Dozes, 40, 45)
	within(t, "the tick of the key", heardAt, 11*60+1, 11*60+2)
	within(t, "frames before the key", drawsBefore, 60+8, 60+12)
	within(t, "frames after it", game.draws-drawsBefore, 28, 31)
}

func TestASmallWindowPausesTheGameUntilItGrows(t *testing.T) {
	b, game := newBackend(), &counter{}
	b.At(time.Second, func() { b.Window = grid.Pt(71, 19) })
	b.At(5*time.Second, func() { b.Window = grid.Pt(100, 30) })
	playFor(t, 6*time.Second, b, game, halfcell.Options{})
	shows(t, b, 3*time.Second, "the window is 71x19")
	shows(t, b, 6*time.Second, "ticks=")
	within(t, "ticks", game.ticks, 119, 122)
}

func TestSlowPixelsFallBackToTextOnlyIfNoDisplayWasNamed(t *testing.T) {
	for asked, want := range map[halfcell.Display]backend.Display{
		halfcell.AutoDisplay: backend.Text, halfcell.KittyDisplay: "kitty",
	} {
		b := newBackend()
		b.PixelDisplay, b.FrameTime = "kitty", 100*time.Millisecond
		playFor(t, 3*time.Second, b, &counter{}, halfcell.Options{Display: asked})
		first, last := b.Frames[0], b.Frames[len(b.Frames)-1]
		if len(first.Picture.Marks) == 0 || last.Layout.Display != want {
			t.Errorf("%v: began with %s and ended with %s", asked, first.Layout.Display, last.Layout.Display)
		}
	}
}

func TestTheHostKnowsTheBackEndsDisplays(t *testing.T) {
	b := newBackend()
	b.PixelDisplay = "sixel"
	var displays []halfcell.Display
	game := &counter{onTick: func(h *halfcell.Host, _ input.State) error {
		displays = append(slices.Clone(h.Displays()), h.Showing())
		return nil
	}}
	playFor(t, time.Second, b, game, halfcell.Options{Display: halfcell.KittyDisplay})
	shows(t, b, time.Second, "no kitty graphics")
	if fmt.Sprint(displays) != "[sixel text text]" {
		t.Errorf("the displays, and then the one in use, are %v", displays)
	}
}

func TestPicturesGoToThePlatformsStore(t *testing.T) {
	b, files := newBackend(), new(store.Memory)
	b.Pictures = files
	b.Send(time.Second, input.Press(input.KeyF9, 0), input.Press(input.KeyF10, 0))
	playFor(t, 2*time.Second, b, &counter{}, halfcell.Options{PictureDir: "shots"})
	entries, err := files.ReadDir("shots")
	if err != nil || len(entries) != 2 {
		t.Fatalf("the folder holds %v, %v", entries, err)
	}
	for _, entry := range entries {
		file, _ := files.Open(filepath.Join("shots", entry.Name()))
		if filepath.Ext(entry.Name()) == ".png" {
			_, err = png.Decode(file)
		} else {
			_, err = gif.DecodeAll(file)
		}
		if err != nil {
			t.Errorf("%s: %v", entry.Name(), err)
		}
	}
}

func TestAFailedPictureIsAnnounced(t *testing.T) {
	b, files := newBackend(), new(store.Memory)
	err := store.WriteFile(files, "file", nil)
	if err != nil {
		t.Fatal(err)
	}
	b.Pictures = files
	b.Send(0, input.Press(input.KeyF10, 0))
	// The saving takes real time, so the game runs until it is told of.
	deadline := time.Now().Add(30 * time.Second)
	game := &counter{still: true, onTick: func(*halfcell.Host, input.State) error {
		if strings.Contains(b.ScreenAt(b.Now()), "Not saved: ") || time.Now().After(deadline) {
			return halfcell.Quit
		}
		return nil
	}}
	err = halfcell.Run(b.Context(t.Context()), game, halfcell.Options{PictureDir: "file"})
	shows(t, b, b.Now(), "Not saved: ")
	if err != nil || strings.Contains(b.ScreenAt(b.Now()), "Saving") {
		t.Errorf("Run returned %v, with the screen:\n%s", err, b.ScreenAt(b.Now()))
	}
}

func TestATurnOfTheLoopAllocatesNothing(t *testing.T) {
	for _, pixels := range []backend.Display{"", "kitty"} {
		b := newBackend()
		b.PixelDisplay = pixels
		var before, after runtime.MemStats
		b.At(time.Second, func() { runtime.ReadMemStats(&before) })
		b.At(11*time.Second, func() { runtime.ReadMemStats(&after) })
		playFor(t, 12*time.Second, b, &counter{still: true, typed: "hello"}, halfcell.Options{})
		const background = 100 // other goroutines' allocations are counted too
		within(t, "allocations in 600 turns", int(after.Mallocs-before.Mallocs), 0, background)
	}
}

func TestGamesInOneProcessShareNothing(t *testing.T) {
	var games sync.WaitGroup
	for i := range 50 {
		games.Go(func() {
			b, game := backendtest.New(grid.Pt(80+i, 24)), &counter{still: true}
			b.Hold('d', tick, time.Duration(2+i)*tick)
			playFor(t, time.Second, b, game, halfcell.Options{})
			within(t, "ticks with Right held", game.rightTicks, 1+i, 1+i)
			within(t, "columns", b.Frames[0].Text.Size().X, 80+i, 80+i)
		})
	}
	games.Wait()
}
