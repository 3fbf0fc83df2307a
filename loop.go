package halfcell

import (
	"slices"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/palettes"
)

const (
	ticksPerSecond = grid.TickRate
	tickLength     = time.Second / ticksPerSecond
	// maxLateness is the most lost time that the game makes up. After a longer stall it
	// carries on from where it was.
	maxLateness = 15 * tickLength
	// dozeAfter is how long all must be still before a game dozes, and the time between its frames then.
	dozeAfter = time.Second
	// dozeLength is the longest sleep of a dozing game. It is short enough for no tick to be lost.
	dozeLength = maxLateness - tickLength
)

// loop is a game that is running on a back end.
type loop struct {
	game     Game
	host     *Host
	backend  backend.Backend
	composer *composer // nil between frames if it is borrowed
	meter    frameMeter
	rationing

	nextTick  time.Duration // when it is due, on the back end's clock
	lastFrame time.Duration // when it was drawn

	layout      backend.Layout
	shortfall   shortfall // the last that the player was told of
	explanation string    // the notice that told of it

	mode    palettes.Mode // of the last frame
	palette []grid.Color  // that mode's entries
}

// run turns until stop is closed, or the game or the back end returns an error.
func (l *loop) run(stop <-chan struct{}) error {
	l.nextTick = l.backend.Now()
	l.lastActive = l.nextTick
	for !isClosed(stop) {
		err := l.backend.Poll()
		if err != nil {
			return err
		}
		l.arrange()
		err = l.catchUp()
		if err != nil {
			return err
		}
		l.drawIfDue()
		err = l.wait(stop)
		if err != nil {
			return err
		}
	}
	return nil
}

func isClosed(channel <-chan struct{}) bool {
	select {
	case <-channel:
		return true
	default:
		return false
	}
}

// paused reports whether the game is stopped because the window is too small for it.
func (l *loop) paused() bool { return l.layout.TooSmall }

func (l *loop) dozing() bool {
	return (l.paused() || l.host.mayDoze || l.isResting) && l.backend.Still() >= dozeAfter
}

// wait waits for the next tick or, while the game dozes, for several.
func (l *loop) wait(stop <-chan struct{}) error {
	if !l.dozing() {
		return l.sleep()
	}
	l.turn = backend.Turn{}
	if l.isResting {
		l.park(stop)
		return nil
	}
	l.backend.Doze(dozeLength, stop)
	// The ticks that were slept through run before the next Poll, or a key would act in the past.
	err := l.catchUp()
	l.meter.slowSeconds = 0 // the frames were few by choice
	return err
}

// catchUp runs the ticks that are due.
func (l *loop) catchUp() error {
	now := l.backend.Now()
	return l.tickUntil(now, now)
}

// tickUntil runs the ticks that are due by a time, but for those that are now too late to make up.
func (l *loop) tickUntil(now, until time.Duration) error {
	lost := max(now-maxLateness-l.nextTick, 0)
	l.nextTick += lost
	l.turn.Lost += lost
	for l.nextTick <= until {
		err := l.tick(l.nextTick)
		if err != nil {
			return err
		}
		l.nextTick += tickLength
	}
	return nil
}

// tick runs the tick for the given time: the engine takes its own keys, and the game has the rest.
func (l *loop) tick(at time.Duration) error {
	host := l.host
	in := l.backend.Input(at, host.keys)
	droppedPaste := l.backend.DroppedPaste()
	if droppedPaste {
		host.Notify(host.catalog().Text("terminal.long_paste"))
	}
	l.obeyRation(at, len(in.Events) > 0)
	l.measure()
	in.Events = slices.DeleteFunc(in.Events, host.takePictureKey)
	host.announcePictures()

	// The events before Ctrl+C or Ctrl+Z still reach the game, and those after it are dropped.
	var command input.Event
	index := slices.IndexFunc(in.Events, isCommand)
	if index >= 0 && !hatch.OfHost(host).KeysCaptured {
		command = in.Events[index]
		in.Events = in.Events[:index]
	}
	if !l.paused() && !l.isResting {
		err := l.tickGame(in)
		if err != nil {
			return err
		}
	}
	if isQuit(command) {
		return Quit
	}
	if isSuspend(command) {
		l.backend.Suspend()
	}
	return nil
}

func isQuit(e input.Event) bool    { return e.Is('c', input.Ctrl) }
func isSuspend(e input.Event) bool { return e.Is('z', input.Ctrl) }
func isCommand(e input.Event) bool { return isQuit(e) || isSuspend(e) }

func (l *loop) tickGame(in input.State) error {
	start := time.Now()
	l.host.beginTick()
	l.host.mayDoze = false
	err := l.game.Tick(l.host, in)
	l.host.stats.Tick = time.Since(start)
	l.turn.Ticking += l.host.stats.Tick
	l.serveClipboard()
	return err
}

// serveClipboard does what an editor has asked of the system's clipboard.
func (l *loop) serveClipboard() {
	asked := hatch.OfHost(l.host)
	if asked.Copied != "" {
		l.backend.Copy(asked.Copied)
	}
	if asked.WantsPaste {
		l.backend.AskForPaste()
	}
	asked.Copied, asked.WantsPaste = "", false
}

// drawIfDue draws a frame if one is due, and the back end can take it before the next tick.
func (l *loop) drawIfDue() {
	tooSoon := l.dozing() && l.backend.Now()-l.lastFrame < dozeAfter
	isDue := l.meter.due()
	if l.isResting {
		isDue = !l.isRestShown
	}
	if tooSoon || !isDue {
		return
	}
	ready := l.backend.AwaitReady(l.nextTick)
	if !ready {
		return
	}
	l.borrowComposer()
	l.draw()
	l.returnComposer() // but not after a panic, which may have left it in any state
	l.isRestShown = l.isResting
	if !l.isResting {
		l.meter.drawn()
	}
	l.lastFrame = l.backend.Now()
}

// draw has the game describe a frame, and shows it on the display that is in use.
func (l *loop) draw() {
	if l.host.options.Mode != l.mode {
		l.mode = l.host.options.Mode
		l.palette = l.mode.Entries()
	}
	watch := stopwatch{last: time.Now()}
	if l.paused() {
		l.drawTooSmall()
	} else {
		l.composer.draw(l.game, l.host)
	}
	l.host.stats.Draw = watch.lap()
	if l.layout.Display == backend.Text {
		l.showText(&watch)
	} else {
		l.showPixels(&watch)
	}
	stats := &l.host.stats
	stats.Encode = watch.lap()
	l.turn.Drawing = stats.Draw + stats.Compose + stats.Encode
	l.turn.Bytes = stats.Bytes
}

func (l *loop) showText(watch *stopwatch) {
	host, window := l.host, l.layout.Window
	view := host.options.viewIn(window)
	if l.paused() {
		view = grid.Rect{Max: window}
	}
	frame := l.composer.text(window, view, l.mode)
	host.stats.Compose = watch.lap()
	host.stats.Bytes = l.backend.ShowText(frame, l.palette)
	if !l.paused() && host.recorder.Needs(host.ticks) {
		host.recorder.AddText(host.ticks, frame.View(view))
		host.startPictures(l.layout.Style)
	}
}

func (l *loop) showPixels(watch *stopwatch) {
	host := l.host
	frame := l.composer.pixels(l.mode, l.layout.Style)
	host.stats.Compose = watch.lap()
	host.stats.Bytes = l.backend.ShowPicture(frame, l.palette)
	if host.recorder.Needs(host.ticks) {
		host.recorder.Add(host.ticks, frame)
		host.startPictures(l.layout.Style)
	}
}

// finishPictures saves the pictures that were asked for before the game ended.
func (l *loop) finishPictures() error {
	l.host.startPictures(l.layout.Style)
	return l.host.recorder.Wait()
}
