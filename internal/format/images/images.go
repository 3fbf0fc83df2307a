// Package images reads PNG, JPEG and GIF files as whole frames, the right way up and of a modest
// size. It checks the outline of a file before a decoder takes any memory for it.
package images

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/disintegration/imaging"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// The limits on a file.
const (
	MaxSide         = 16384       // pixels
	MaxPixels       = 32_000_000  // of one frame
	MaxPlayedPixels = 128_000_000 // of all the frames of an animation
	MaxScans        = 64          // of a JPEG, each of which may go over the whole picture
)

// keptPixels is the most that a Picture holds, over all its frames, and keptSide the most on a side.
const keptPixels, keptSide = 16_000_000, 2560

// Picture is a still or an animation. It has at least one frame, and all are of one size.
type Picture struct {
	Frames []Frame
	Once   bool // the animation does not loop
}

// Frame is all that shows at one moment.
type Frame struct {
	Image    *image.NRGBA // its top-left pixel is (0, 0)
	Duration time.Duration
}

// Still returns the picture whose one frame is an image.
func Still(img image.Image) *Picture {
	return &Picture{Frames: []Frame{{reduced(img, 1), sprites.DefaultDuration}}}
}

// Size returns the pixels of a frame.
func (p *Picture) Size() image.Point { return p.Frames[0].Image.Rect.Size() }

// FrameAt returns the index of the frame that shows so many ticks after the start, if the picture loops.
func (p *Picture) FrameAt(ticks int) (index int) {
	var whole time.Duration
	for _, frame := range p.Frames {
		whole += frame.Duration
	}
	for left := grid.Elapsed(ticks) % whole; left >= p.Frames[index].Duration; index++ {
		left -= p.Frames[index].Duration
	}
	return index
}

// format is one kind of file.
type format struct {
	name       string
	extensions []string
	signature  string
	read       func(data []byte) (*Picture, error)
}

var formats = []format{
	{"PNG", []string{".png"}, pngSignature, readPNG},
	{"JPEG", []string{".jpg", ".jpeg"}, "\xff\xd8\xff", readJPEG},
	{"GIF", []string{".gif"}, "GIF8", readGIF},
}

// Extensions returns those that Read accepts, such as ".png".
func Extensions() []string {
	var all []string
	for _, f := range formats {
		all = append(all, f.extensions...)
	}
	return all
}

// IsPicture reports whether a file's name has one of the Extensions, in either case.
func IsPicture(name string) bool { return slices.ContainsFunc(formats, namedBy(name)) }

func namedBy(name string) func(format) bool {
	return func(f format) bool { return slices.Contains(f.extensions, strings.ToLower(filepath.Ext(name))) }
}

// limitError says that a file is past a stated limit.
type limitError struct{ error }

var errCutShort = errors.New("the file is cut short")

// Read returns the picture in a file. A large one is scaled down. Every error is a *syntax.Diagnostic.
func Read(name string, data []byte) (*Picture, error) {
	file := syntax.Span{File: name}
	named := slices.IndexFunc(formats, namedBy(name))
	actual := slices.IndexFunc(formats, func(f format) bool { return bytes.HasPrefix(data, []byte(f.signature)) })
	switch {
	case named < 0:
		refusal := file.Errorf(syntax.WrongKind, "cannot read this kind of file as a picture")
		return nil, refusal.Advise("its name must end in one of %s", strings.Join(Extensions(), " "))
	case len(data) == 0:
		return nil, file.Errorf(syntax.Unreadable, "the file is empty")
	case strings.HasPrefix(formats[named].signature, string(data[:min(len(data), len(pngSignature)+1)])):
		return nil, file.Errorf(syntax.Unreadable, "%v", errCutShort)
	case actual < 0:
		return nil, file.Errorf(syntax.BadHeader, "this is not a %s file", formats[named].name)
	case actual != named:
		const problem = "this is a %s file, not a %s"
		refusal := file.Errorf(syntax.BadHeader, problem, formats[actual].name, formats[named].name)
		return nil, refusal.Advise("make its name end in %s", formats[actual].extensions[0])
	}
	picture, err := formats[named].read(data)
	_, isPastLimit := errors.AsType[limitError](err)
	switch {
	case err == nil:
		return picture, nil
	case isPastLimit:
		return nil, file.Errorf(syntax.OverLimit, "%v", err)
	case errors.Is(err, errCutShort), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return nil, file.Errorf(syntax.Unreadable, "%v", errCutShort)
	}
	return nil, file.Errorf(syntax.Unreadable, "cannot read the picture: %s", syntax.Printable(err.Error()))
}

// checkSize returns the pixels of a frame that a file's header gives, unless they are past the limits.
func checkSize(data []byte) (image.Point, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	w, h := config.Width, config.Height
	switch {
	case err != nil:
	case w < 1 || h < 1:
		err = fmt.Errorf("it is %dx%d pixels", w, h)
	case w > MaxSide || h > MaxSide:
		err = limitError{fmt.Errorf("%dx%d pixels is past the limit of %d a side", w, h, MaxSide)}
	case w*h > MaxPixels:
		err = limitError{fmt.Errorf("%dx%d pixels is past the limit of %d million", w, h, MaxPixels/1_000_000)}
	}
	return image.Pt(w, h), err
}

// reduced returns a copy of one of so many frames, no larger than a Picture keeps.
func reduced(img image.Image, frameCount int) *image.NRGBA {
	w, h := float64(img.Bounds().Dx()), float64(img.Bounds().Dy())
	scale := min(keptSide/max(w, h), math.Sqrt(keptPixels/(w*h*float64(frameCount))))
	if scale >= 1 {
		return imaging.Clone(img)
	}
	return imaging.Resize(img, max(int(w*scale), 1), max(int(h*scale), 1), imaging.Box)
}
