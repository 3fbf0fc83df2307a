package halfcell

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/render/export"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/term"
	"github.com/halfcell/halfcell/palettes"
)

// ErrNoTerminal is what Run returns, perhaps wrapped, when standard output is not a terminal.
var ErrNoTerminal = term.ErrNoTerminal

const (
	ticksPerSecond = 60
	tickLength     = time.Second / ticksPerSecond
	// maxLateness is the most lost time that the game makes up. After a longer stall it
	// carries on from where it was.
	maxLateness = 15 * tickLength
	// A game that allows it dozes, for dozeLength at a time, once all has been still for dozeAfter.
	// It is then drawn only once in that long.
	dozeAfter, dozeLength = time.Second, maxLateness - tickLength
)

// Run plays a game in the terminal, at 60 ticks a second, and restores the terminal however
// the game ends. A terminal that is slow gets fewer frames, never fewer ticks.
//
// Run returns nil when the game returns Quit, the player presses Ctrl+C, the terminal is
// closed, or the process is told to end by SIGINT, SIGTERM or SIGHUP. Otherwise it returns the
// game's error or the context's. With Options.Terminal it leaves signals alone.
func Run(ctx context.Context, game Game, options Options) (err error) {
	playing := ctx
	if options.Terminal == nil {
		var stop context.CancelFunc
		playing, stop = signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		// A game that is stuck in a tick can still be ended, by another signal.
		context.AfterFunc(playing, func() { time.AfterFunc(time.Second, stop) })
	}
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	session, err := term.Open(options.Terminal)
	if err != nil {
		return err
	}
	l := &loop{game: game, host: newHost(options), session: session, screen: term.NewScreen(session)}
	defer func() { err = cmp.Or(err, l.finishCaptures()) }() // once the terminal is restored
	defer session.Close()
	sounding, silence := context.WithCancel(playing)
	defer silence()
	l.host.startSound(sounding)

	if err := l.run(playing); err != nil && !errors.Is(err, Quit) && !errors.Is(err, term.ErrHungUp) {
		return err
	}
	return ctx.Err()
}

// loop is a game that is running in a terminal.
type loop struct {
	game     Game
	host     *Host
	session  *term.Session
	screen   *term.Screen
	composer composer

	features    term.Features
	layout      term.Layout
	paused      bool    // the terminal is too small
	shortfall   string  // the key of the notice that says why the layout is not the one asked for
	explanation string  // its text
	asked       request // what was asked for when that was worked out
	meter       frameMeter
	next        time.Duration // when the next tick is due

	mode    palettes.Mode // of the last frame
	palette []grid.Color  // its entries

	clip    export.Clip     // the last ten seconds
	snapped picture.Picture // a text frame on its way there
}

func (l *loop) run(ctx context.Context) error {
	timer := time.NewTimer(0)
	defer timer.Stop()
	var drawn time.Duration // when the last frame was
	for l.next = l.session.Now(); ctx.Err() == nil; {
		if err := l.session.Poll(); err != nil {
			return err
		}
		l.arrange()
		if err := l.catchUp(); err != nil {
			return err
		}
		if (!l.dozing() || l.session.Now()-drawn >= dozeAfter) && l.meter.due() && l.session.AwaitReady(l.next) {
			l.draw()
			drawn = l.session.Now()
		}
		if !l.dozing() {
			timer.Reset(l.next - l.session.Now())
			<-timer.C
			continue
		}
		// The ticks that were slept through run before Poll, or a key would act in the past.
		l.session.Doze(dozeLength, ctx.Done())
		if err := l.catchUp(); err != nil {
			return err
		}
		l.meter.slowSeconds = 0
	}
	return nil
}

func (l *loop) dozing() bool { return (l.paused || l.host.mayDoze) && l.session.Still() >= dozeAfter }

// catchUp runs the ticks that are due.
func (l *loop) catchUp() error {
	now := l.session.Now()
	for l.next = max(l.next, now-maxLateness); l.next <= now; l.next += tickLength {
		if err := l.tick(l.next); err != nil {
			return err
		}
	}
	return nil
}

// tick runs the game's tick for the given time.
func (l *loop) tick(at time.Duration) error {
	keyboard := &l.session.Keyboard
	keyboard.Bindings, keyboard.Latch = l.host.bindings, l.host.latch
	in := keyboard.Tick(at)
	if l.session.DroppedPaste() {
		l.host.Notify(l.host.catalog().Text("terminal.long_paste"))
	}
	l.measure()
	in.Events = slices.DeleteFunc(in.Events, l.host.takeCaptureKey)
	l.host.announceCaptures()

	// Keys up to Ctrl+C or Ctrl+Z still reach the game.
	var command input.Key
	if i := slices.IndexFunc(in.Events, isCommand); i >= 0 && !l.host.captured {
		command, in.Events = in.Events[i].Base, in.Events[:i]
	}
	if !l.paused {
		if err := l.step(in); err != nil {
			return err
		}
	}
	switch command {
	case 'c':
		return Quit
	case 'z':
		l.session.Suspend()
	}
	return nil
}

func isCommand(e input.Event) bool { return e.Is('c', input.Ctrl) || e.Is('z', input.Ctrl) }

func (l *loop) step(in input.State) error {
	for i := range in.Events {
		if e := &in.Events[i]; e.Kind != input.KeyPress && e.Kind != input.Paste {
			e.At = l.layout.Locate(e.At)
		}
	}
	start := time.Now()
	l.host.ticks++
	l.host.mayDoze = false
	err := l.game.Tick(l.host, in)
	l.host.stats.Tick = time.Since(start)
	return err
}

func (l *loop) draw() {
	options, stats := &l.host.options, &l.host.stats
	l.meter.drawn()
	if options.Mode != l.mode {
		l.mode, l.palette = options.Mode, options.Mode.Entries()
	}
	l.screen.SetLook(term.Look{Layout: l.layout, Depth: l.depth(), Exact: options.Exact, Palette: l.palette})

	start := time.Now()
	lap := func() time.Duration {
		last := start
		start = time.Now()
		return start.Sub(last)
	}
	view := options.viewIn(l.layout.Screen)
	if l.paused {
		view = grid.Rect{Max: l.layout.Screen}
		l.drawTooSmall()
	} else {
		l.composer.draw(l.game, l.host)
	}
	stats.Draw = lap()
	if l.layout.Display == term.Text {
		frame := l.composer.text(l.layout.Screen, view, options.Mode)
		stats.Compose = lap()
		stats.Bytes = l.screen.ShowText(frame)
		if l.filming() {
			l.filmText(frame.View(view))
		}
	} else {
		frame := l.composer.pixels(options.Mode, l.layout.Style)
		stats.Compose = lap()
		stats.Bytes = l.screen.ShowPicture(frame)
		if l.filming() {
			l.film(frame)
		}
	}
	stats.Encode = lap()
}
