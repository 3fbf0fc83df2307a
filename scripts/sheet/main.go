// Sheet lays the middles of PNG files side by side, each over its name, and writes one PNG to
// standard output.
//
//	go run ./scripts/sheet FILE.png... >sheet.png
package main

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// The layout, in cells.
const (
	tilesAcross           = 4
	tileWidth, tileHeight = 44, 21
	stepX, stepY          = tileWidth + 1, tileHeight + 2
)

func main() {
	log.SetFlags(0)
	paths := os.Args[1:]
	if len(paths) == 0 {
		log.Fatal("usage: sheet FILE.png... >sheet.png")
	}
	sheet := labelled(paths)
	for i, path := range paths {
		tile, err := readPNG(path)
		if err != nil {
			log.Fatal(err)
		}
		at := inPixels(corner(i))
		size := inPixels(grid.Pt(tileWidth, tileHeight))
		margin := tile.Bounds().Size().Sub(size).Div(2) // what is cut off the left and the top
		draw.Draw(sheet, image.Rectangle{at, at.Add(size)}, tile, margin, draw.Src)
	}
	err := png.Encode(os.Stdout, sheet)
	if err != nil {
		log.Fatal(err)
	}
}

func inPixels(cells grid.Point) image.Point { return raster.Style{}.Size(cells) }

// corner returns the top-left cell of a tile.
func corner(tile int) grid.Point { return grid.Pt(tile%tilesAcross*stepX, tile/tilesAcross*stepY) }

// labelled returns the sheet with only its labels.
func labelled(paths []string) *image.RGBA {
	back := grid.Hex(0x202430)
	labels := grid.New(tilesAcross*stepX-1, corner(len(paths)-1).Y+stepY)
	labels.Fill(grid.Cell{Glyph: ' ', BG: back})
	for i, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".png")
		at := corner(i)
		labels.Print(at.X+(tileWidth-len(name))/2, at.Y+tileHeight, name, grid.White, back)
	}
	var p picture.Picture
	p.SetText(labels)
	return raster.Image(&p, raster.Style{})
}

func readPNG(path string) (image.Image, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	img, err := png.Decode(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return img, nil
}
