package main

import (
	"image/color"
	"io"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/halfcell/halfcell/bench/tcellout"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/ansi"
)

// writer is one way of getting frames to a 24-bit terminal.
type writer interface {
	// load turns a frame into the writer's own kind of cell. It is not measured.
	load(frame grid.Grid)
	// show writes out the loaded frame.
	show() error
	close()
}

// contender makes a writer for a screen of the given size.
type contender struct {
	name string
	open func(out io.Writer, size grid.Point) (writer, error)
}

// The places in contenders.
const (
	halfcellDefault = iota
	halfcellExact
	peerTcell
	peerUltraviolet
)

var contenders = [...]contender{
	halfcellDefault: {"halfcell", openEncoder(false)},
	halfcellExact:   {"halfcell --exact", openEncoder(true)},
	peerTcell:       {"tcell", openTcell},
	peerUltraviolet: {"ultraviolet", openUltraviolet},
}

type encoderWriter struct {
	encoder *ansi.Encoder
	frame   grid.Grid
	out     io.Writer
}

func openEncoder(exact bool) func(io.Writer, grid.Point) (writer, error) {
	return func(out io.Writer, size grid.Point) (writer, error) {
		encoder := ansi.NewEncoder(ansi.TrueColor, exact)
		return &encoderWriter{encoder: encoder, frame: grid.New(size.X, size.Y), out: out}, nil
	}
}

func (w *encoderWriter) load(frame grid.Grid) { w.frame.Draw(0, 0, frame) }
func (w *encoderWriter) close()               {}

func (w *encoderWriter) show() error {
	_, err := w.out.Write(w.encoder.Encode(w.frame))
	return err
}

type tcellWriter struct{ *tcellout.Writer }

func openTcell(out io.Writer, size grid.Point) (writer, error) {
	opened, err := tcellout.Open(out, size)
	return tcellWriter{opened}, err
}

func (w tcellWriter) load(frame grid.Grid) { w.Load(frame) }
func (w tcellWriter) close()               { w.Close() }

func (w tcellWriter) show() error {
	w.Show()
	return nil
}

type ultravioletWriter struct {
	renderer *uv.TerminalRenderer
	buffer   *uv.RenderBuffer
	cells    []ultravioletCell
}

type ultravioletCell struct {
	x, y int
	cell uv.Cell
}

func openUltraviolet(out io.Writer, size grid.Point) (writer, error) {
	renderer := uv.NewTerminalRenderer(out, []string{"TERM=xterm-256color", "COLORTERM=truecolor"})
	renderer.SetColorProfile(colorprofile.TrueColor)
	renderer.EnterAltScreen()
	renderer.SetBackspace(true)
	renderer.SetTabStops(size.X)
	return &ultravioletWriter{renderer: renderer, buffer: uv.NewRenderBuffer(size.X, size.Y)}, nil
}

func (w *ultravioletWriter) load(frame grid.Grid) {
	convert := func(c grid.Color) color.Color {
		r, g, b := c.RGB()
		return color.RGBA{R: r, G: g, B: b, A: 255}
	}
	w.cells = w.cells[:0]
	eachGlyph(frame, func(x, y int, c grid.Cell) {
		style := uv.Style{Fg: convert(c.FG), Bg: convert(c.BG)}
		cell := uv.Cell{Content: string(c.Glyph), Width: grid.GlyphWidth(c.Glyph), Style: style}
		w.cells = append(w.cells, ultravioletCell{x, y, cell})
	})
}

func (w *ultravioletWriter) show() error {
	for i := range w.cells {
		c := &w.cells[i]
		w.buffer.SetCell(c.x, c.y, &c.cell)
	}
	w.renderer.Render(w.buffer)
	return w.renderer.Flush()
}

func (w *ultravioletWriter) close() {}

// eachGlyph visits every cell but the right halves of wide glyphs.
func eachGlyph(frame grid.Grid, visit func(x, y int, c grid.Cell)) {
	for y := range frame.Size().Y {
		for x, c := range frame.Row(y) {
			if c.Glyph != grid.Tail {
				visit(x, y, c)
			}
		}
	}
}
