// Package lineart draws pictures in glyphs, which it chooses by their shapes in the engine's font.
// docs/pictures.md describes it.
//
// A frame is scaled to the font's pixels and laid on a sheet (sheet.go). Its lines and edges are found
// as strokes (strokes.go), and the glyphs that follow those best are chosen together (tracing.go).
// The other cells are shaded (shading.go). The styles with no lines give each cell the glyph that is most
// like its light and shade (tones.go, solid.go).
package lineart

import (
	"fmt"
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/images"
	"github.com/halfcell/halfcell/sprites"
)

// The limits on the art, which bound the time and the memory that it takes.
const (
	MaxColumns = 320
	MaxRows    = 200
	MaxCells   = 1_000_000 // of all the frames
)

// Style is a way of drawing.
type Style string

// The styles. All but the last two use only ASCII.
const (
	Shaded Style = "shaded" // lines, with shading between them
	Lines  Style = "lines"  // lines alone
	Tones  Style = "tones"  // each cell is the glyph that is most like it, with no regard for lines
	Solid  Style = "solid"  // as Tones, with a background too
	Blocks Style = "blocks" // as Solid, in the block characters that every terminal has
	Mosaic Style = "mosaic" // as Blocks, with the sextants and wedges that the pixel displays have
)

// Styles returns them all, the default first.
func Styles() []Style { return []Style{Shaded, Lines, Tones, Solid, Blocks, Mosaic} }

// HasBackgrounds reports whether the style gives cells a background.
func (s Style) HasBackgrounds() bool { return s == Solid || s.NeedsUnicode() }

// NeedsUnicode reports whether the style uses glyphs outside ASCII.
func (s Style) NeedsUnicode() bool { return s == Blocks || s == Mosaic }

// The default and the most of Options.Detail.
const DefaultDetail, MaxDetail = 5, 9

// DefaultWidth is the columns of art that is given no size.
const DefaultWidth = 80

// Options say how to draw a picture. The zero value gives shaded lines in the picture's own colours.
type Options struct {
	// Width and Height are the most columns and rows. The art keeps the picture's shape. If both are 0,
	// it is DefaultWidth wide, or less if the picture is very tall.
	Width, Height int
	Style         Style
	// Detail is from 1, for the boldest lines alone, to MaxDetail. 0 is DefaultDetail.
	Detail int
	// LightPaper says that the art will be seen on white, so that it is ink that makes it dark.
	LightPaper bool
	// Opaque keeps a plain background as a part of the picture. Otherwise that becomes transparent.
	Opaque bool
	// Palette, unless it is empty, has all the colours that the art may use.
	Palette []grid.Color
	// Plain has the glyphs alone show the picture, with no colours. A style with backgrounds ignores it.
	Plain bool
}

// Drawing is a picture and the way to draw it. It keeps the frames of an animation alike, so that
// what stands still in the picture stands still in the art.
type Drawing struct {
	picture *images.Picture
	options Options
	size    grid.Point
	inks    inks

	backdrop      colour // the plain background that is left out
	hasBackdrop   bool
	brightest     float32 // the strength of ink that takes the densest glyphs
	leastStrength float32 // of a stroke that is drawn; the first frame decides it

	frames []grid.Grid // those that have been drawn
}

// New returns a drawing, or says that it would be past the limits.
func New(picture *images.Picture, options Options) (*Drawing, error) {
	size := options.SizeFor(picture)
	count := len(picture.Frames)
	if size.X > MaxColumns || size.Y > MaxRows {
		const problem = "%dx%d cells is past the limit of %dx%d for a picture"
		return nil, fmt.Errorf(problem, size.X, size.Y, MaxColumns, MaxRows)
	}
	if count*size.X*size.Y > MaxCells {
		const problem = "%d frames of %dx%d is past the limit of %d million cells for a picture"
		return nil, fmt.Errorf(problem, count, size.X, size.Y, MaxCells/1_000_000)
	}
	if options.Detail == 0 {
		options.Detail = DefaultDetail
	}
	d := &Drawing{picture: picture, options: options, size: size, brightest: 1, frames: make([]grid.Grid, count)}
	d.inks = newInks(options)
	if !options.Opaque {
		d.backdrop, d.hasBackdrop = backdropOf(picture.Frames[0].Image)
	}
	d.frames[0] = d.draw(0)
	return d, nil
}

// SizeFor returns the cells of a picture's art.
func (options Options) SizeFor(picture *images.Picture) grid.Point {
	pixels, most := picture.Size(), grid.Pt(options.Width, options.Height)
	if most == (grid.Point{}) {
		most = grid.Pt(DefaultWidth, MaxRows)
	}
	rowsPerColumn := float64(pixels.Y*grid.CellWidth) / float64(pixels.X*grid.CellHeight)
	rows := max(int(math.Round(float64(most.X)*rowsPerColumn)), 1)
	if most.X > 0 && (most.Y == 0 || rows <= most.Y) {
		return grid.Pt(most.X, rows)
	}
	return grid.Pt(max(int(math.Round(float64(most.Y)/rowsPerColumn)), 1), most.Y)
}

// Size returns the columns and the rows of the art.
func (d *Drawing) Size() grid.Point { return d.size }

// Frame returns the art of one of the picture's frames, which the caller must not change.
func (d *Drawing) Frame(index int) grid.Grid {
	if d.frames[index].Bounds().Empty() {
		d.frames[index] = d.draw(index)
	}
	return d.frames[index]
}

// Sprite returns all the frames as one animation.
func (d *Drawing) Sprite() *sprites.Sprite {
	sprite := sprites.FromGrid(d.Frame(0))
	anim := &sprite.Anims[0]
	anim.Once = d.picture.Once
	anim.Frames = nil
	for i, frame := range d.picture.Frames {
		anim.Frames = append(anim.Frames, sprites.Frame{Duration: frame.Duration, Art: d.Frame(i).Clone()})
	}
	return sprite
}

func (d *Drawing) draw(index int) grid.Grid {
	s := d.lay(d.picture.Frames[index].Image)
	if len(d.frames) == 1 { // an animation may grow brighter
		d.brightest = brightestOf(s)
	}
	var art grid.Grid
	switch d.options.Style {
	case Solid, Blocks, Mosaic:
		return s.fill(d.solid)
	case Tones:
		return s.fill(d.toned)
	case Lines:
		art = s.fill((*patch).blank)
	default:
		art = s.fill(d.shaded)
	}
	strokes := findStrokes(s)
	if index == 0 {
		d.leastStrength = leastStrengthFor(strokes, d.size, d.options.Detail)
	}
	d.drawLines(art, s, pointsOf(strokes, d.leastStrength))
	return art
}
