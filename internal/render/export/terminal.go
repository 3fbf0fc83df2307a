package export

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/render/ansi"
)

func newEncoder(o Options) *ansi.Encoder {
	e := ansi.NewEncoder(o.Depth, o.Exact)
	e.SetPalette(o.Palette)
	return e
}

// ansiWriter writes the bytes that the text display sends.
type ansiWriter struct {
	w       io.Writer
	encoder *ansi.Encoder
	started bool
}

func newANSI(w io.Writer, o Options) Writer { return &ansiWriter{w: w, encoder: newEncoder(o)} }

func (a *ansiWriter) Needs() Needs { return Needs{Text: true, EveryTick: true} }

func (a *ansiWriter) Frame(f Frame) error {
	a.started = true
	_, err := a.w.Write(a.encoder.Encode(f.Text))
	return err
}

func (a *ansiWriter) Close() error {
	if !a.started {
		return errNoFrames
	}
	return nil
}

const castDefaultFPS = 60

// The kinds of event in a recording.
const (
	outputEvent = "o"
	resizeEvent = "r"
)

const (
	hideCursor  = "\x1b[?25l"
	showCursor  = "\x1b[?25h"
	resetColors = "\x1b[m"
)

// castWriter writes an asciinema v2 recording: a header, then a line for each event.
type castWriter struct {
	w        io.Writer
	encoder  *ansi.Encoder
	timeline timeline
	size     grid.Point
	started  bool
}

func newCast(w io.Writer, o Options) Writer {
	return &castWriter{w: w, encoder: newEncoder(o), timeline: newTimeline(o.fps(castDefaultFPS), 1)}
}

func (c *castWriter) Needs() Needs { return Needs{Text: true, EveryTick: true} }

func (c *castWriter) Frame(f Frame) error {
	at, shown := c.timeline.add(f)
	if !shown {
		return nil
	}
	err := c.setSize(at, f.Text.Size())
	if err != nil {
		return err
	}
	data := c.encoder.Encode(f.Text)
	if len(data) > 0 {
		return c.event(at, outputEvent, string(data))
	}
	return nil
}

// setSize writes the header for the first frame, and a resize event if a later one differs.
func (c *castWriter) setSize(at instant, size grid.Point) error {
	if c.started && size == c.size {
		return nil
	}
	c.size = size
	if c.started {
		return c.event(at, resizeEvent, gridkit.FormatSize(size))
	}
	c.started = true
	const header = `{"version":2,"width":%d,"height":%d,"env":{"TERM":"xterm-256color"}}` + "\n"
	_, err := fmt.Fprintf(c.w, header, size.X, size.Y)
	if err != nil {
		return err
	}
	return c.event(at, outputEvent, hideCursor)
}

func (c *castWriter) event(at instant, kind, data string) error {
	quoted, err := json.Marshal(data)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.w, "[%.6f,%q,%s]\n", float64(at)/float64(second), kind, quoted)
	return err
}

// Close gives the last frame its time, and leaves the viewer's terminal as it was found.
func (c *castWriter) Close() error {
	if !c.started {
		return errNoFrames
	}
	toLastRow := fmt.Sprintf("\x1b[%dH", c.size.Y)
	return c.event(c.timeline.now, outputEvent, resetColors+toLastRow+showCursor)
}
