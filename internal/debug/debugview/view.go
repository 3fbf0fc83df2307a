// Package debugview is the DUHASM debugger's screen. docs/debugger.md describes it.
//
// A View stands between the loop and a game. While it is open it has the keys and the screen, and
// the game has neither, so nothing can see or change a tick that is half done.
package debugview

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/debug/debugger"
	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Target is a game that is being debugged.
type Target interface {
	halfcell.Game
	Catalog() *i18n.Catalog
	// Code returns all the compiled code in which breakpoints can be set.
	Code() []probe.Compiled
	// Source returns a short name for the file of a probe.Place, and its bytes.
	Source(file string) (name string, data []byte)
	// NameOf returns the @name that a number stands for, if there is one.
	NameOf(value int64) (string, bool)
	// DrawStopped is Draw for a game that may be in the middle of a tick.
	DrawStopped(s *halfcell.Scene)
}

// View is a halfcell.Game that runs a Target under a debugger.
type View struct {
	*debugger.Debugger
	target Target
	unseen *halfcell.Headless // draws the frames that nobody sees

	isOpen  bool
	deafFor int // ticks for which keys are still ignored
	// lingerFor is the ticks for which it still shows while the game runs, in case that stops again at once.
	lingerFor int
	playedFor int // ticks that the player has had the keys since it last showed

	owner      probe.Owner // of the script that is stopped, or else the one to step into
	halt       halt
	source     sourcePane
	page       page
	scroll     uikit.Scroll // of the page of variables
	costs      ui.List
	costsTotal string
	menu       ui.Menu
	finder     *popup.Finder
	remark     string // shows in place of the keys, until the next one
	size       grid.Point
}

// page is what fills the screen.
type page uint8

const (
	sourcePage page = iota
	variablesPage
	costsPage
	gamePage
)

const (
	// deafTicks keeps the keys that were meant for the game from acting as commands.
	deafTicks   = grid.TickRate / 3
	lingerTicks = grid.TickRate / 10
)

// New returns a view that is not open, with a debugger that has no breakpoints.
func New(target Target) *View { return &View{Debugger: new(debugger.Debugger), target: target} }

// Open shows a line, between two ticks. A step then leads to the next line that runs for owner.
func (v *View) Open(at probe.Place, owner probe.Owner) {
	v.StopSeeking()
	v.owner = owner
	v.halt = halt{}
	v.show(at)
}

func (v *View) show(at probe.Place) {
	v.isOpen = true
	v.lingerFor = 0
	v.playedFor = 0
	v.source.refresh(v.target)
	v.source.goTo(v.target, at)
	if v.page == costsPage {
		v.listCosts()
	}
}

// HasKeys reports whether the view, and not the game, is given the next tick's keys.
func (v *View) HasKeys() bool { return v.isOpen || v.lingerFor > 0 }

// Tick implements halfcell.Game. Once IsOff, the view has no more to do.
func (v *View) Tick(h *halfcell.Host, in input.State) error {
	v.size = h.Size()
	if !v.isOpen {
		return v.play(h, in)
	}
	if v.deafFor > 0 {
		v.deafFor--
		return nil
	}
	for _, e := range in.Events {
		v.handle(e)
		if !v.isOpen {
			v.lingerFor = lingerTicks
			return v.showAnyStop(v.Resume())
		}
	}
	return nil
}

// play runs a tick of the game.
func (v *View) play(h *halfcell.Host, in input.State) error {
	if v.lingerFor > 0 {
		v.lingerFor--
		in = input.State{Buttons: input.Buttons{Inferred: in.Inferred}}
		// Drawings have to run, or a breakpoint in one would let the game show between its stops.
		v.Frame(v.drawUnseen)
	} else {
		v.playedFor++
	}
	// These are the loop's own memory, and the tick may outlast this call.
	in.Events = slices.Clone(in.Events)
	in.Down = slices.Clone(in.Down)
	in.Taps = slices.Clone(in.Taps)
	err := v.Run(func() error {
		v.Rehearse(v.drawUnseen)
		return v.target.Tick(h, in)
	})
	return v.showAnyStop(err)
}

// drawUnseen has the game draw a frame that is thrown away.
func (v *View) drawUnseen() {
	if v.unseen == nil || v.unseen.Host().Size() != v.size {
		v.unseen = halfcell.NewHeadless(v.target, v.size, halfcell.Options{MaxView: v.size})
	}
	v.unseen.Screen()
}

// showAnyStop opens the view if the tick has been stopped. It returns the tick's error.
func (v *View) showAnyStop(err error) error {
	stop := v.Stopped()
	if stop == nil {
		return err
	}
	if v.playedFor > 1 {
		v.deafFor = deafTicks
		v.page = sourcePage
	}
	v.owner = stop.Scripts[0].Owner()
	v.halt = v.haltAt(stop)
	v.show(v.halt.calls[0].Place)
	v.showCall(0)
	return nil
}

// Close turns the debugger off, and finishes the tick that it has stopped, if any.
func (v *View) Close() error {
	v.TurnOff()
	v.isOpen = false
	return v.Resume()
}

// Draw implements halfcell.Game.
func (v *View) Draw(s *halfcell.Scene) {
	if !v.HasKeys() {
		v.Frame(func() { v.target.Draw(s) })
		v.drawBadge(s.UI)
		return
	}
	v.drawPage(s)
	v.menu.Draw(s)
	if v.finder != nil {
		v.finder.Draw(s)
	}
}

// text returns one of the debugger's strings, with its placeholders filled from pairs of names and values.
func (v *View) text(key string, pairs ...string) string {
	return v.target.Catalog().Format("inspector.debug."+key, pairs...)
}
