package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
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
	f := renderFlags{gameFlags: gameFlags{app: app, runsOnce: true}}
	command := &cobra.Command{
		Use:   "render [PACK] -o FILE",
		Short: "Write what a game shows to a file, with no terminal",
		Args:  cobra.MaximumNArgs(1),
		RunE:  f.run,
	}
	f.register(command)
	flags := command.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "the `file` to write: "+strings.Join(export.Extensions(), " "))
	flags.StringVar(&f.ticks, "ticks", "",
		"`N` for the first N ticks, or A..B (default: the whole replay, or one second)")
	flags.StringVar(&f.size, "size", "80x25", "the screen, as `COLUMNSxROWS`")
	flags.IntVar(&f.scale, "scale", 0, "the `pixels` to a font pixel in an image (default: 1, or 2 with the LED font)")
	return command
}

// parseTicks reads "A..B", or "N", which is "1..N". "0" is the picture before the first tick.
func parseTicks(text string) (from, to int, err error) {
	first, last, isRange := strings.Cut(text, "..")
	if !isRange {
		last = first
	}
	from, errFrom := strconv.Atoi(first)
	to, errTo := strconv.Atoi(last)
	if !isRange {
		from = min(from, 1)
	}
	if errFrom != nil || errTo != nil || from < 0 || to < from || to > maxTicks {
		const problem = "--ticks takes N or A..B, rising from 0 to at most %d, not %s"
		return 0, 0, usageErrorf(problem, maxTicks, syntax.Quote(text))
	}
	return from, to, nil
}

// parseSize reads "COLUMNSxROWS".
func parseSize(text string) (grid.Point, error) {
	var size grid.Point
	_, err := fmt.Sscanf(strings.ToLower(text)+"\n", "%dx%d\n", &size.X, &size.Y)
	if err != nil || !size.In(grid.Area(1, 1, maxSide, maxSide)) {
		const problem = "--size takes columns and rows from 1x1 to %dx%d, not %s"
		return size, usageErrorf(problem, maxSide, maxSide, syntax.Quote(text))
	}
	return size, nil
}

// options returns what the flags say of the file to be written.
func (f *renderFlags) options(cmd *cobra.Command) (o halfcell.RenderOptions, err error) {
	format := strings.ToLower(filepath.Ext(f.output))
	if !slices.Contains(export.Extensions(), format) {
		return o, usageErrorf("-o needs a file that ends in one of %s", strings.Join(export.Extensions(), " "))
	}
	o = halfcell.RenderOptions{Format: format, From: 1, To: grid.TickRate, Scale: f.scale}
	o.Size, err = parseSize(f.size)
	if err != nil {
		return o, err
	}
	if f.ticks != "" {
		o.From, o.To, err = parseTicks(f.ticks)
		if err != nil {
			return o, err
		}
	}
	o.Options, err = f.picture(cmd)
	if err != nil {
		return o, err
	}
	return o, checkScale(o)
}

// checkScale refuses a scale that is out of range, or that makes an image too large.
func checkScale(o halfcell.RenderOptions) error {
	if o.Scale < 0 || o.Scale > maxScale {
		return usageErrorf("--scale must be from 1 to %d", maxScale)
	}
	scale := max(o.Scale, 1)
	if o.Font == halfcell.LEDFont {
		scale = max(scale, 2) // each dot needs a gap beside it
	}
	pixels := o.Size.X * o.Size.Y * grid.CellWidth * grid.CellHeight * scale * scale
	isImage := o.Format == ".png" || o.Format == ".gif"
	if isImage && pixels > maxPixels {
		return usageErrorf("that --size and --scale are past the limit of %d million pixels in an image", maxPixels>>20)
	}
	return nil
}

func (f *renderFlags) run(cmd *cobra.Command, args []string) error {
	o, err := f.options(cmd)
	if err != nil {
		return err
	}
	work, err := f.open(f.app.findPack(args...), "")
	if err != nil {
		return err
	}
	warn(cmd, work.Skipped())
	warn(cmd, errors.Join(work.Pack().Files.EncodingProblems()...))
	played, err := f.playerOptions(cmd, work.Pack(), noLocale)
	if err != nil {
		return err
	}
	played.SkipTitle = true
	if played.Replay != nil && f.ticks == "" {
		o.To = min(max(played.Replay.Ticks(), 1), maxTicks)
	}
	if played.Replay != nil && !cmd.Flags().Changed("size") {
		o.Size = cmp.Or(played.Replay.StepAt(0).View, o.Size)
		err = checkScale(o)
		if err != nil {
			return err
		}
	}
	game, err := player.New(work.Pack(), played)
	if err != nil {
		return err
	}

	o.Log = timelessLogger(cmd.ErrOrStderr())
	game.SetLog(func(line string) { fmt.Fprintln(cmd.ErrOrStderr(), line) })
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	meter := progress{out: cmd.ErrOrStderr(), total: o.To, next: time.Now().Add(progressEvery)}
	o.MaxView = work.Pack().MaxView
	o.Progress = func(tick int) error {
		meter.update(tick)
		return ctx.Err()
	}
	err = replaceFile(f.output, func(w io.Writer) error { return halfcell.Render(w, game, o) })
	err = withFaults(err, game)
	return errors.Join(err, game.Close())
}

// withFaults adds to the error of a rendering what failed in it without ending it.
func withFaults(err error, game *player.Player) error {
	w := game.World()
	if w == nil {
		return cmp.Or(err, game.Fault())
	}
	for _, fault := range slices.Concat(w.Faults(), w.DrawingFaults()) {
		err = errors.Join(err, fault)
	}
	return err
}

// timelessLogger returns a logger of every level that leaves the time out, so that each run prints the same.
func timelessLogger(w io.Writer) *slog.Logger {
	dropTime := func(groups []string, attr slog.Attr) slog.Attr {
		if len(groups) == 0 && attr.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return attr
	}
	return slog.New(slog.NewTextHandler(w, &slog.HandlerOptions{Level: slog.LevelDebug, ReplaceAttr: dropTime}))
}

// progress says now and then how far a long run has come. A short one says nothing.
type progress struct {
	out   io.Writer
	total int
	next  time.Time
}

const progressEvery = 2 * time.Second

func (p *progress) update(tick int) {
	now := time.Now()
	if now.After(p.next) {
		p.next = now.Add(progressEvery)
		fmt.Fprintf(p.out, "tick %d of %d (%d%%)\n", tick, p.total, 100*tick/max(p.total, 1))
	}
}
