package halfcell

import (
	"cmp"
	"fmt"
	"io"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/render/export"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// RenderOptions says what Render writes.
type RenderOptions struct {
	Options
	// Format is an extension: ".txt", ".ans", ".cast", ".jsonl", ".png" or ".gif".
	Format string
	// From and To are the first and last frame. Frame n is the picture after n ticks.
	// A format that holds one picture gets the last.
	From, To int
	// Size is that of the screen, in cells. Zero is 80x25.
	Size grid.Point
	// Scale is the size of a font pixel in an image. Zero is the least that the font allows.
	Scale int
	// Progress, if set, is called after each tick; an error from it stops the run.
	Progress func(frame int) error
}

// Reporter is a Game that can say how it stands, for the .jsonl format and for playtests.
type Reporter interface {
	Status() Status
}

// Status is how a game stands on one tick.
type Status struct {
	Level    string
	Counters map[string]int
	Hero     grid.Vec // in level cells
	State    string   // what the hero is doing; "" if there is no hero
}

// Render runs a game with no terminal and no input, and writes what it shows. The same game
// gives the same bytes. If the game quits early, that frame is the last. Notices are left out.
func Render(w io.Writer, game Game, o RenderOptions) error {
	if o.From < 0 || o.To < o.From {
		return fmt.Errorf("frames %d to %d are no range", o.From, o.To)
	}
	settings := export.Options{
		Depth:   o.Colors.depth(),
		Exact:   o.Exact,
		Palette: o.Mode.Entries(),
		Font:    o.Font.raster(),
		Scale:   o.Scale,
		FPS:     o.FPS,
	}
	file, err := export.New(o.Format, w, settings)
	if err != nil {
		return err
	}
	style := raster.Style{Font: settings.Font, Scale: settings.Scale}
	run := NewHeadless(game, cmp.Or(o.Size, grid.Pt(80, 25)), o.Options)
	hatch.OfHost(run.host).IsRendering = true
	last := o.To
	for frame := 0; frame <= last; frame++ {
		if frame > 0 {
			err := run.Step(input.State{})
			if err == Quit {
				last = frame
			} else if err != nil {
				return err
			}
		}
		needs := file.Needs()
		if frame == last || frame >= o.From && needs.EveryTick {
			err := file.Frame(run.export(frame, needs, style))
			if err != nil {
				return err
			}
		}
		if o.Progress != nil {
			err := o.Progress(frame)
			if err != nil {
				return err
			}
		}
	}
	return file.Close()
}

// export draws the game in each of the forms that a file needs.
func (h *Headless) export(tick int, needs export.Needs, style raster.Style) export.Frame {
	frame := export.Frame{Tick: tick}
	if needs.Text {
		frame.Text = h.Screen()
	}
	if needs.Picture {
		frame.Picture = h.picture(style)
		centre(frame.Picture, h.host.options.viewIn(h.size).Min, h.size)
	}
	reporter, ok := h.game.(Reporter)
	if ok && needs.Text && needs.Picture { // only .jsonl needs both, and only it holds a status
		frame.Status = exportStatus(reporter.Status())
	}
	return frame
}

func exportStatus(status Status) export.Status {
	exported := export.Status{Level: status.Level, Counters: status.Counters}
	if status.State != "" {
		exported.Hero = &export.Hero{X: status.Hero.X.Float(), Y: status.Hero.Y.Float(), State: status.State}
	}
	return exported
}

// centre moves a picture of the view to its place on a screen of the given size.
func centre(p *picture.Picture, corner, screen grid.Point) {
	p.Size = screen
	for i := range p.Marks {
		p.Marks[i].X += int32(corner.X * grid.CellWidth)
		p.Marks[i].Y += int32(corner.Y * grid.CellHeight)
	}
}
