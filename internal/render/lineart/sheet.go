package lineart

import (
	"image"

	"github.com/disintegration/imaging"
	"github.com/halfcell/halfcell/grid"
)

// A sheet has a sample for each square of sampleSide font pixels, which is the width of the font's stems.
const (
	sampleSide  = 2
	cellColumns = grid.CellWidth / sampleSide
	cellRows    = grid.CellHeight / sampleSide
	cellSamples = cellColumns * cellRows
)

// sample is the picture at one place.
type sample struct {
	seen  colour  // as it is, times its alpha
	alpha float32 // as the file has it
	// ink is how far it is from the paper: itself on dark paper, and its opposite on light. It is
	// nothing where the picture is transparent, or has the colour of its backdrop.
	ink     colour
	subject float32 // 1, or less where the ink has been taken away
	cover   float32 // as subject, but the backdrop's colour counts where the subject encloses it
}

// sheet is a frame at the size of its art.
type sheet struct {
	cells   grid.Point
	size    image.Point
	samples []sample // in row order
}

// patch is the samples of one cell, in row order.
type patch [cellSamples]sample

// lay scales a frame to the art.
func (d *Drawing) lay(frame *image.NRGBA) *sheet {
	size := image.Pt(d.size.X*cellColumns, d.size.Y*cellRows)
	filter := imaging.Linear
	if size.X >= 4*frame.Rect.Dx() { // it is pixel art, or so small that smoothing would leave no edges
		filter = imaging.NearestNeighbor
	}
	scaled := imaging.Resize(frame, size.X, size.Y, filter)
	s := &sheet{cells: d.size, size: size, samples: make([]sample, size.X*size.Y)}
	for i := range s.samples {
		pixel := scaled.Pix[4*i:][:4]
		c, alpha := colourOfBytes(pixel[0], pixel[1], pixel[2]), float32(pixel[3])/255
		subject := alpha
		if d.hasBackdrop {
			subject *= unlike(c, d.backdrop)
		}
		s.samples[i] = sample{c.times(alpha), alpha, d.inks.fromPaper(c).times(subject), subject, alpha}
	}
	if d.hasBackdrop {
		s.clearOutside()
	}
	return s
}

// patchAt returns the samples of a cell.
func (s *sheet) patchAt(x, y int) (p patch) {
	for row := range cellRows {
		first := (y*cellRows+row)*s.size.X + x*cellColumns
		copy(p[row*cellColumns:], s.samples[first:first+cellColumns])
	}
	return p
}

// meanInk returns the ink of a cell as a whole.
func (p *patch) meanInk() (mean colour) {
	for i := range p {
		mean = mean.plus(p[i].ink)
	}
	return mean.times(1.0 / cellSamples)
}

// cover returns the share of a cell that hides what is behind it.
func (p *patch) cover() (share float32) {
	for i := range p {
		share += p[i].cover
	}
	return share / cellSamples
}

// blank returns a cell with no glyph: a space if most of it hides what is behind, or else nothing.
func (p *patch) blank() grid.Cell {
	if p.cover() < 0.5 {
		return grid.Cell{}
	}
	return grid.Cell{Glyph: ' '}
}

// fill returns art that has a cell for each patch of the sheet.
func (s *sheet) fill(cellFor func(*patch) grid.Cell) grid.Grid {
	art := grid.New(s.cells.X, s.cells.Y)
	p := new(patch)
	for y := range s.cells.Y {
		for x := range s.cells.X {
			*p = s.patchAt(x, y)
			art.Set(x, y, cellFor(p))
		}
	}
	return art
}
