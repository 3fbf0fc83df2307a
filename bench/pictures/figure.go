package main

import (
	"image"
	"image/draw"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/images"
	"github.com/halfcell/halfcell/internal/render/lineart"
	xdraw "golang.org/x/image/draw"
)

// scaledTo returns an image with a pixel for each of the font's in so many cells.
func scaledTo(img *image.RGBA, size grid.Point) *image.RGBA {
	scaled := image.NewRGBA(image.Rect(0, 0, size.X*grid.CellWidth, size.Y*grid.CellHeight))
	xdraw.CatmullRom.Scale(scaled, scaled.Rect, img, img.Rect, draw.Src, nil)
	return scaled
}

// saveFigure writes the manual's figure: some of the pictures, each beside its art in some styles.
func saveFigure(name string) error {
	styles := []lineart.Style{lineart.Lines, lineart.Shaded, lineart.Tones}
	size := grid.Pt(40, 15)
	var panels []*image.RGBA
	for _, at := range []func(x, y float64) rgb{house, cat, spheres} {
		original := scene{at: at}.image()
		panels = append(panels, scaledTo(original, size))
		for _, style := range styles {
			drawing, err := lineart.New(images.Still(original), lineart.Options{Width: size.X, Style: style})
			if err != nil {
				return err
			}
			panels = append(panels, drawn(drawing.Frame(0), size, false))
		}
	}
	return save(name, sheetOf(panels))
}
