package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/render/export"
	"github.com/spf13/cobra"
)

type renderFlags struct {
	gameFlags
	output, ticks, size string
	scale               int
}

// The limits on a rendering.
const (
	maxTicks  = 24 * 60 * 60 * grid.TickRate
	maxSide   = 1000
	maxScale  = 8
	maxPixels = 64 << 20
)

func (app App) newRenderCommand() *cobra.Command {
	f := renderFlags{gameFlags: gameFlags{app: app}}
	command := &cobra.Command{
		Use:   "render [PACK] -o FILE",
		Short: "Write what a game shows to a file, with no terminal",
		Args:  cobra.MaximumNArgs(1),
		RunE:  f.run,
	}
	f.register(command)
	flags := command.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "the `file` to write: "+strings.Join(export.Extensions(), " "))
	flags.StringVar(&f.ticks, "ticks", "", "`N` for the first N ticks, or A..B (default: the whole replay, or one second)")
	flags.StringVar(&f.size, "size", "80x25", "the screen, as `COLUMNSxROWS`")
	flags.IntVar(&f.scale, "scale", 0, "the `pixels` to a font pixel in an image (default: 1, or 2 with the LED font)")
	return command
}

// parseTicks reads "N" or "A..B".
func parseTicks(text string) (from, to int, err error) {
	first, last, isRange := strings.Cut(text, "..")
	from, errFrom := strconv.Atoi(first)
	to, errTo := strconv.Atoi(last)
	if !isRange {
		from, to, errTo = min(from, 1), from, nil
	}
	if errFrom != nil || errTo != nil || from < 0 || to < from || to > maxTicks {
		return 0, 0, usageErrorf("--ticks takes N or A..B, rising from 0 to at most %d, not %s", maxTicks, syntax.Quote(text))
	}
	return from, to, nil
}

func (f *renderFlags) options(cmd *cobra.Command) (o halfcell.RenderOptions, err error) {
	o = halfcell.RenderOptions{Format: strings.ToLower(filepath.Ext(f.output)), From: 1, To: grid.TickRate, Scale: f.scale}
	if !slices.Contains(export.Extensions(), o.Format) {
		return o, usageErrorf("-o needs a file that ends in one of %s", strings.Join(export.Extensions(), " "))
	}
	_, err = fmt.Sscanf(strings.ToLower(f.size)+"\n", "%dx%d\n", &o.Size.X, &o.Size.Y)
	if err != nil || !o.Size.In(grid.Area(1, 1, maxSide, maxSide)) {
		return o, usageErrorf("--size takes columns and rows from 1x1 to %dx%d, not %s", maxSide, maxSide, syntax.Quote(f.size))
	}
	if f.ticks != "" {
		if o.From, o.To, err = parseTicks(f.ticks); err != nil {
			return o, err
		}
	}
	if o.Options, err = f.picture(cmd); err != nil {
		return o, err
	}
	scale := max(f.scale, 1+int(o.Font))
	if isImage := o.Format == ".png" || o.Format == ".gif"; f.scale < 0 || f.scale > maxScale {
		return o, usageErrorf("--scale must be from 1 to %d", maxScale)
	} else if isImage && o.Size.X*o.Size.Y*grid.CellWidth*grid.CellHeight*scale*scale > maxPixels {
		return o, usageErrorf("that --size and --scale are past the limit of %d million pixels in an image", maxPixels>>20)
	}
	return o, nil
}

func (f *renderFlags) run(cmd *cobra.Command, args []string) error {
	o, err := f.options(cmd)
	if err != nil {
		return err
	}
	work, err := f.open(args, "")
	if err != nil {
		return err
	}
	warn(cmd, work.Skipped())
	pack := work.Pack()
	played, err := f.start(pack, func(string) string { return "" })
	if err != nil {
		return err
	}
	if played.SkipTitle = true; played.Replay != nil && f.ticks == "" {
		o.To = min(max(played.Replay.Ticks(), 1), maxTicks)
	}
	game, err := player.New(pack, played)
	if err != nil {
		return err
	}

	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	meter := progress{out: cmd.ErrOrStderr(), total: o.To, next: time.Now().Add(progressEvery)}
	o.MaxView, o.Progress = pack.MaxView, func(tick int) error {
		meter.update(tick)
		return ctx.Err()
	}
	err = home.Stream(f.output, func(w io.Writer) error { return halfcell.Render(w, game, o) })
	for _, fault := range game.World().Faults() {
		err = errors.Join(err, fault)
	}
	return errors.Join(err, game.Close())
}

// progress says now and then how far a long run has come. A short one says nothing.
type progress struct {
	out   io.Writer
	total int
	next  time.Time
}

const progressEvery = 2 * time.Second

func (p *progress) update(tick int) {
	if now := time.Now(); now.After(p.next) {
		p.next = now.Add(progressEvery)
		fmt.Fprintf(p.out, "tick %d of %d (%d%%)\n", tick, p.total, 100*tick/max(p.total, 1))
	}
}
