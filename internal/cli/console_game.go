package cli

import (
	"path/filepath"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/controls/mouse"
	"github.com/halfcell/halfcell/internal/debug/debugview"
	"github.com/halfcell/halfcell/internal/debug/probe"
)

// consoleGame is a console with no world around it, and with the debugger on F3.
type consoleGame struct {
	lone          loneConsole
	wantsDebugger bool
}

func (g *consoleGame) Tick(h *halfcell.Host, in input.State) error {
	c := &g.lone
	h.CaptureKeys(true)
	isKey := func(e input.Event) bool { return e.Is(input.KeyF3, 0) && !e.Repeat }
	hasKeys := c.debugger != nil && c.debugger.HasKeys()
	if g.wantsDebugger || !hasKeys && !c.session.HasEnded() && slices.ContainsFunc(in.Events, isKey) {
		g.wantsDebugger = false
		g.interrupt(h)
		in.Events = slices.DeleteFunc(slices.Clone(in.Events), isKey) // to an open debugger, the key means "go on"
	}
	if c.debugger == nil {
		return c.Tick(h, in)
	}
	err := c.debugger.Tick(h, in)
	if c.debugger.IsOff() {
		g.closeDebugger()
	}
	return err
}

func (g *consoleGame) interrupt(h *halfcell.Host) {
	c := &g.lone
	if c.debugger == nil {
		c.debugger = debugview.New(c)
		c.session.Watch(c.debugger.Debugger)
	}
	c.debugger.Interrupt(h, c.session)
}

// closeDebugger turns the debugger off, and finishes any tick that it has stopped.
func (g *consoleGame) closeDebugger() {
	c := &g.lone
	if c.debugger != nil {
		_ = c.debugger.Close() // a console's tick can only ask to quit
		c.debugger = nil
		c.session.Watch(nil)
	}
}

func (g *consoleGame) Draw(s *halfcell.Scene) {
	if g.lone.debugger == nil {
		g.lone.Draw(s)
	} else {
		g.lone.debugger.Draw(s)
	}
}

// loneConsole is the console itself. It implements debugview.Target.
type loneConsole struct {
	session  *console.Session
	catalog  *i18n.Catalog
	mouse    mouse.Tracker
	debugger *debugview.View // nil while it is off
}

func (c *loneConsole) Tick(h *halfcell.Host, in input.State) error {
	c.mouse.Follow(in.Events)
	in.Pointer = c.session.Pointer(&c.mouse, h.Size())
	ended := c.session.Tick(in)
	if c.debugger != nil {
		c.debugger.CountTick()
	}
	if ended {
		return halfcell.Quit
	}
	return nil
}

func (c *loneConsole) Draw(s *halfcell.Scene)        { c.session.Draw(s.UI) }
func (c *loneConsole) DrawStopped(s *halfcell.Scene) { c.Draw(s) }
func (c *loneConsole) Catalog() *i18n.Catalog        { return c.catalog }
func (c *loneConsole) Code() []probe.Compiled        { return c.session.Code() }
func (c *loneConsole) NameOf(int64) (string, bool)   { return "", false }

func (c *loneConsole) Source(file string) (name string, data []byte) {
	return filepath.Base(file), c.session.Source(file)
}
