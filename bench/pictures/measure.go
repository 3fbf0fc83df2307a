package main

import (
	"image"
	"math"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// drawn returns art in the engine's font, on its paper. A glyph with no colour has the paper's opposite.
func drawn(art grid.Grid, size grid.Point, isOnLight bool) *image.RGBA {
	paper, ink := grid.Black, grid.White
	if isOnLight {
		paper, ink = ink, paper
	}
	page := grid.New(size.X, size.Y)
	for y := range size.Y {
		for x := range size.X {
			c := art.At(x, y)
			page.Set(x, y, grid.Cell{Glyph: max(c.Glyph, ' '), FG: c.FG.Or(ink), BG: c.BG.Or(paper)})
		}
	}
	var p picture.Picture
	p.SetText(page)
	return raster.Image(&p, raster.Style{})
}

// plane is one channel of an image, as its distance from the paper.
type plane struct {
	size   image.Point
	values []float64
}

func planesOf(img *image.RGBA, isOnLight bool) (planes [3]plane) {
	for channel := range planes {
		planes[channel].size = img.Rect.Size()
		for i := channel; i < len(img.Pix); i += 4 {
			v := float64(img.Pix[i]) / 255
			if isOnLight {
				v = 1 - v
			}
			planes[channel].values = append(planes[channel].values, v)
		}
	}
	return planes
}

// blurred returns a plane under a Gaussian blur, which runs across the borders of cells.
func (p plane) blurred(sigma float64) plane {
	reach := int(math.Ceil(3 * sigma))
	weights := make([]float64, 2*reach+1)
	var total float64
	for i := range weights {
		weights[i] = math.Exp(-float64((i-reach)*(i-reach)) / (2 * sigma * sigma))
		total += weights[i]
	}
	for range 2 { // each pass blurs the rows, and makes columns of them
		w, h := p.size.X, p.size.Y
		turned := plane{image.Pt(h, w), make([]float64, len(p.values))}
		for y := range h {
			row := p.values[y*w:][:w]
			padded := slices.Concat(slices.Repeat(row[:1], reach), row, slices.Repeat(row[w-1:], reach))
			for x := range w {
				var sum float64
				for i, v := range padded[x:][:len(weights)] {
					sum += weights[i] * v
				}
				turned.values[x*h+y] = sum / total
			}
		}
		p = turned
	}
	return p
}

// The distances that a result is seen from, as blurs in font pixels: at the first each glyph is
// plain, and at the last only the light and shade of whole cells.
var blurs = []float64{1, 3, 8}

// view is an image from each of those distances.
type view [][3]plane

func viewOf(img *image.RGBA, isOnLight bool) view {
	planes := planesOf(img, isOnLight)
	var v view
	for _, sigma := range blurs {
		v = append(v, [3]plane{planes[0].blurred(sigma), planes[1].blurred(sigma), planes[2].blurred(sigma)})
	}
	return v
}

// errorsBetween returns the root mean square of the difference at each distance, as a share of that of
// blank paper. No glyph fills its cell, so each result is first given the one gain that suits it best.
func errorsBetween(original, result view) []float64 {
	var errors []float64
	for distance := range original {
		var aa, ab, bb float64
		for channel, want := range original[distance] {
			for i, a := range want.values {
				b := result[distance][channel].values[i]
				aa += a * a
				ab += a * b
				bb += b * b
			}
		}
		errors = append(errors, math.Sqrt(1-ab*ab/(aa*max(bb, 1e-12))))
	}
	return errors
}

func mean(values []float64) (sum float64) {
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}
