// Package export writes frames to files: text, terminal recordings, images and JSON.
package export

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// Options are the settings of all formats; each reads those that apply to it.
type Options struct {
	Depth   ansi.Depth   // .ans, .cast: the colours that the terminal has
	Exact   bool         // .ans, .cast: never keep a colour that is only close
	Palette []grid.Color // the colour mode's entries, if it has a fixed set
	Font    raster.Font  // .png, .gif
	Scale   int          // .png, .gif: 0 is the least that the font allows
	Clear   grid.Color   // .png, .gif: the colour whose pixels are transparent, or None
	FPS     int          // .gif, .cast: the most frames a second; 0 is 30 for .gif, 60 for .cast
}

// fps returns FPS, or a format's own default if it is not set.
func (o Options) fps(byDefault int) int {
	if o.FPS > 0 {
		return o.FPS
	}
	return byDefault
}

func (o Options) style() raster.Style { return raster.Style{Font: o.Font, Scale: o.Scale} }

// Frame is what one tick shows. A Writer keeps no reference to its parts.
type Frame struct {
	Tick     int
	Duration time.Duration    // how long it shows; 0 is one tick, and lets FPS skip the frame
	Text     grid.Grid        // if Needs().Text
	Picture  *picture.Picture // if Needs().Picture
	Status   Status
}

// Status is the state of the game that .jsonl reports beside the picture.
type Status struct {
	Level    string         `json:"level"`
	Counters map[string]int `json:"counters"`
	Hero     *Hero          `json:"hero"` // nil if there is none
}

// Hero is the position of the hero, in level cells, and what it is doing.
type Hero struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	State string  `json:"state"`
}

// Needs says what a Writer must be given.
type Needs struct {
	Text, Picture bool
	EveryTick     bool // if false, only the last frame counts, and the others may be left out
}

// Writer writes one file. Its memory does not grow with the number of frames.
type Writer interface {
	Needs() Needs
	Frame(Frame) error
	// Close completes the file. It does not close the io.Writer.
	Close() error
}

var formats = []struct {
	ext string
	new func(io.Writer, Options) Writer
}{
	{".txt", newText},
	{".ans", newANSI},
	{".png", newPNG},
	{".gif", newGIF},
	{".cast", newCast},
	{".jsonl", newJSONL},
}

var errNoFrames = errors.New("there are no frames to write")

// Extensions lists the formats that New accepts.
func Extensions() []string {
	var all []string
	for _, f := range formats {
		all = append(all, f.ext)
	}
	return all
}

// New returns the Writer for an extension such as ".png", in either case.
// Nothing is written before the first frame. If w is itself a Writer it is returned, which is
// how tests and benchmarks get a game's frames before any encoding.
func New(ext string, w io.Writer, o Options) (Writer, error) {
	if own, ok := w.(Writer); ok {
		return own, nil
	}
	for _, f := range formats {
		if strings.EqualFold(ext, f.ext) {
			return f.new(w, o), nil
		}
	}
	known := strings.Join(Extensions(), " ")
	return nil, fmt.Errorf("no output format %q; the file name must end in one of %s", ext, known)
}
