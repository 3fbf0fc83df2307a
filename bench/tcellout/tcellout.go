// Package tcellout writes frames with tcell, whose time the benchmarks are measured against.
package tcellout

import (
	"io"
	"os"

	"github.com/gdamore/tcell/v2"
	"github.com/halfcell/halfcell/grid"
)

// Writer is tcell on a 24-bit terminal.
type Writer struct {
	screen tcell.Screen
	cells  []cell
}

type cell struct {
	x, y  int
	text  string
	style tcell.Style
}

// Open returns a writer for a screen of a size. It sets the environment of the process.
func Open(out io.Writer, size grid.Point) (*Writer, error) {
	// tcell reads what the terminal can do from the environment alone.
	environment := map[string]string{
		"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8",
		"NO_COLOR": "", "TCELL_TRUECOLOR": "", "LINES": "", "COLUMNS": "",
	}
	for name, value := range environment {
		err := os.Setenv(name, value)
		if err != nil {
			return nil, err
		}
	}
	tty := &silentTty{Writer: out, size: size, drained: make(chan struct{})}
	screen, err := tcell.NewTerminfoScreenFromTty(tty)
	if err != nil {
		return nil, err
	}
	return &Writer{screen: screen}, screen.Init()
}

// Load turns a frame into tcell's own kind of cell, which is not to be measured.
func (w *Writer) Load(frame grid.Grid) {
	convert := func(c grid.Color) tcell.Color {
		r, g, b := c.RGB()
		return tcell.NewRGBColor(int32(r), int32(g), int32(b))
	}
	w.cells = w.cells[:0]
	for y := range frame.Size().Y {
		for x, c := range frame.Row(y) {
			if c.Glyph == grid.Tail {
				continue
			}
			style := tcell.StyleDefault.Foreground(convert(c.FG)).Background(convert(c.BG))
			w.cells = append(w.cells, cell{x, y, string(c.Glyph), style})
		}
	}
}

// Show writes out the loaded frame.
func (w *Writer) Show() {
	for i := range w.cells {
		c := &w.cells[i]
		w.screen.Put(c.x, c.y, c.text, c.style)
	}
	w.screen.Show()
}

// Close ends tcell.
func (w *Writer) Close() { w.screen.Fini() }

// silentTty is a terminal on which nothing is typed.
type silentTty struct {
	io.Writer
	size    grid.Point
	drained chan struct{}
}

func (t *silentTty) Start() error        { return nil }
func (t *silentTty) Stop() error         { return nil }
func (t *silentTty) Close() error        { return nil }
func (t *silentTty) NotifyResize(func()) {}

func (t *silentTty) Drain() error {
	close(t.drained)
	return nil
}

// Read waits until tcell has finished with the terminal.
func (t *silentTty) Read([]byte) (int, error) {
	<-t.drained
	return 0, io.EOF
}

func (t *silentTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: t.size.X, Height: t.size.Y}, nil
}
