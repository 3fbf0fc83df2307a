// Gauge is a game that shows what the engine gives it, for the tests of Run.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

type gauge struct {
	still, noisy, dozy bool

	ticks, jumps int
	x            float64
	panel        int // the column where a panel covers the Chinese text
	last         input.Event
	typed        string
	status       string
	log          *os.File
}

func (g *gauge) Tick(h *halfcell.Host, in input.State) error {
	g.ticks++
	if g.dozy {
		h.AllowDoze()
		fmt.Fprintf(g.log, "fps=%d\n", h.Stats().FPS)
	}
	speed := 0.4
	if in.Inferred != 0 {
		speed *= float64(in.Inferred) / 100
	}
	g.x += float64(in.Horizontal()) * speed
	if in.Pressed.Has(input.Jump) {
		g.jumps++
	}
	for _, e := range in.Events {
		g.last = e
		fmt.Fprintf(g.log, "kind=%d at=%v ticks=%d\n", e.Kind, e.At, g.ticks)
		r, ok := e.Typed()
		if ok && !e.Repeat {
			g.typed += string(r)
		}
		err := g.command(h, e)
		if err != nil {
			return err
		}
	}
	g.status = fmt.Sprintf("view=%v showing=%v held=%d exact=%v", h.Size(), h.Showing(), in.Held, in.Inferred == 0)
	return nil
}

func (g *gauge) command(h *halfcell.Host, e input.Event) error {
	switch {
	case e.Is(input.KeyF1, 0):
		panic("in the tick")
	case e.Is(input.KeyF2, 0):
		go func() { panic("in another goroutine") }()
	case e.Is(input.KeyF3, 0):
		return errors.New("the game failed")
	case e.Is(input.KeyF4, 0):
		h.CaptureKeys(true)
	case e.Is(input.KeyTab, 0):
		g.panel++
	case e.Is(input.KeyEsc, 0):
		return halfcell.Quit
	case e.Base >= '0' && e.Base <= '3':
		h.SetDisplay(halfcell.Display(e.Base - '0'))
	case e.Base == 'l':
		h.SetFont(halfcell.LEDFont)
	}
	return nil
}

func (g *gauge) Draw(s *halfcell.Scene) {
	for y := 8; g.noisy && y < s.Size().Y; y++ {
		for x := range s.Size().X {
			s.UI.Set(x, y, grid.Cell{Glyph: '!' + rand.Int32N(90), FG: grid.Hex(rand.Uint32())})
		}
	}
	last := g.last
	lines := []string{
		g.status,
		fmt.Sprintf("x=%.0f jumps=%d typed=%q", g.x, g.jumps, g.typed),
		fmt.Sprintf("kind=%d key=%v mod=%d at=%v pasted=%d", last.Kind, last.Key, last.Mod, last.At, len(last.Text)),
		"温室里的灯都灭了|",
	}
	if !g.still {
		lines = append(lines, fmt.Sprintf("ticks=%d", g.ticks))
	}
	for y, line := range lines {
		s.UI.Print(0, y, line, grid.Hex(0xffb040), grid.None)
	}
	s.UI.Print(g.panel, 3, "[ab]", grid.White, grid.Hex(0x203060))
}

func main() {
	var g gauge
	var options halfcell.Options
	flag.BoolVar(&g.still, "still", false, "hide the clock, so that only input changes the picture")
	flag.BoolVar(&g.dozy, "dozy", false, "allow dozing, and log the frame rate")
	flag.BoolVar(&g.noisy, "noisy", false, "fill the view with new glyphs on every frame")
	flag.IntVar(&options.FPS, "fps", 0, "the most frames in a second")
	flag.IntVar(&options.MaxView.X, "columns", 0, "the widest view")
	display := flag.Uint("display", 0, "the display, by its number")
	flag.Parse()
	options.Display = halfcell.Display(*display)

	var err error
	g.log, err = os.Create("events")
	if err == nil {
		err = halfcell.Run(context.Background(), &g, options)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
