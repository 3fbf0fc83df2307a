// Pictures compares "halfcell convert" with chafa and jp2a, on pictures that it makes. Each result is
// drawn in the engine's font and measured against the picture. docs/speed.md has the figures.
package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
)

func main() {
	columns := flag.Int("width", 40, "the `columns` of the art, a multiple of 8")
	keep := flag.String("keep", "", "a `folder` for the pictures, and for a sheet of each one's results")
	figure := flag.String("figure", "", "write the manual's figure to this PNG `file`, and measure nothing")
	flag.Parse()
	var err error
	if *figure != "" {
		err = saveFigure(*figure)
	} else {
		err = run(*columns, *keep)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func run(columns int, folder string) error {
	if folder == "" {
		temporary, err := os.MkdirTemp("", "pictures")
		if err != nil {
			return err
		}
		defer os.RemoveAll(temporary)
		folder = temporary
	}
	program, font := filepath.Join(folder, "halfcell"), filepath.Join(folder, "font.bdf")
	build := exec.Command("go", "build", "-o", program, "./cmd/halfcell")
	build.Dir, build.Stderr = "..", os.Stderr
	err := build.Run()
	if err != nil {
		return err
	}
	err = os.WriteFile(font, []byte(fontFile()), 0o644)
	if err != nil {
		return err
	}
	all := entrants(program, font)
	results := make([][]result, len(all))
	for _, s := range scenes {
		round := contest{scene: s, folder: folder, size: grid.Pt(columns, columns*height/width/2)}
		best, err := round.hold(all)
		if err != nil {
			return err
		}
		for i := range all {
			results[i] = append(results[i], best[i])
		}
	}
	report(all, results)
	return nil
}

// result is what a program made of a picture.
type result struct {
	image  *image.RGBA
	errors []float64 // at each of the blurs
	took   time.Duration
}

// contest is the runs on one picture.
type contest struct {
	scene  scene
	folder string
	size   grid.Point // in cells
	want   view
}

func (c *contest) file() string { return filepath.Join(c.folder, c.scene.name+".png") }

// hold returns the best result of each entrant, and saves them side by side after the picture.
func (c *contest) hold(all []entrant) ([]result, error) {
	original := c.scene.image()
	err := save(c.file(), original)
	if err != nil {
		return nil, err
	}
	scaled := scaledTo(original, c.size)
	c.want = viewOf(scaled, c.scene.isOnLight)
	var best []result
	panels := []*image.RGBA{scaled}
	for _, e := range all {
		var tried []result
		for _, setting := range e.settings {
			r, err := c.try(e, setting)
			if err != nil {
				return nil, fmt.Errorf("%s %s: %w", e.name, setting, err)
			}
			tried = append(tried, r)
		}
		least := slices.MinFunc(tried, func(a, b result) int { return cmp.Compare(mean(a.errors), mean(b.errors)) })
		best = append(best, least)
		panels = append(panels, least.image)
	}
	return best, save(filepath.Join(c.folder, c.scene.name+"-results.png"), sheetOf(panels))
}

// try runs a program three times, and measures its result and the least processor time that it took.
func (c *contest) try(e entrant, setting string) (result, error) {
	command := e.command(c.size, c.scene.isOnLight)
	for _, word := range strings.Fields(setting) {
		command = append(command, strings.ReplaceAll(word, spaceInWord, " "))
	}
	command = append(command, c.file())
	name := filepath.Join(c.folder, "result.ans")
	writesFile := command[1] == "convert"
	if writesFile {
		name = filepath.Join(c.folder, "result.sprite")
		command = append(command, name)
	}
	r := result{took: time.Hour}
	var output []byte
	var err error
	for range 3 {
		process := exec.Command(command[0], command[1:]...)
		output, err = process.Output()
		if err != nil {
			return r, err
		}
		r.took = min(r.took, process.ProcessState.UserTime()+process.ProcessState.SystemTime())
	}
	if writesFile {
		output, err = os.ReadFile(name)
	}
	if err != nil {
		return r, err
	}
	art, err := readArt(name, output, c.size)
	if err != nil {
		return r, err
	}
	r.image = drawn(art, c.size, c.scene.isOnLight)
	r.errors = errorsBetween(c.want, viewOf(r.image, c.scene.isOnLight))
	return r, nil
}

// readArt returns the cells of a program's output. Output with no escapes has no colours.
func readArt(name string, output []byte, size grid.Point) (grid.Grid, error) {
	isANSI := filepath.Ext(name) == ".ans"
	if isANSI && !bytes.Contains(output, []byte(";2;")) {
		return grid.FromText(escapes.ReplaceAllString(string(output), ""), grid.None), nil
	}
	sprite, err := convert.Read(name, output, convert.Options{Width: size.X + 1})
	if err != nil {
		return grid.Grid{}, err
	}
	return sprite.Anims[0].Frames[0].Art, nil
}

var escapes = regexp.MustCompile("\x1b\\[[0-9;?]*[A-Za-z]")

// sheetOf returns images of one size in rows of four.
func sheetOf(panels []*image.RGBA) *image.RGBA {
	const across, gap = 4, 8
	step := panels[0].Rect.Size().Add(image.Pt(gap, gap))
	sheet := image.NewRGBA(image.Rect(0, 0, across*step.X, (len(panels)+across-1)/across*step.Y))
	for i, panel := range panels {
		draw.Draw(sheet, panel.Rect.Add(image.Pt(i%across*step.X, i/across*step.Y)), panel, image.Point{}, draw.Src)
	}
	return sheet
}

func save(name string, img image.Image) error {
	var file bytes.Buffer
	err := png.Encode(&file, img)
	if err != nil {
		return err
	}
	return os.WriteFile(name, file.Bytes(), 0o644)
}

// report prints a table of each entrant's errors, in percent: for each picture, and from each distance.
func report(all []entrant, results [][]result) {
	fmt.Print("| A cell has | Program |")
	for _, s := range scenes {
		fmt.Printf(" %s |", s.name)
	}
	fmt.Println(" Near | Middle | Far | Mean | ms |")
	for i, e := range all {
		fmt.Printf("| %s | `%s` |", e.class, e.name)
		byDistance := make([]float64, len(blurs))
		var took time.Duration
		for _, r := range results[i] {
			fmt.Printf(" %.1f |", 100*mean(r.errors))
			for distance, e := range r.errors {
				byDistance[distance] += 100 * e / float64(len(scenes))
			}
			took += r.took / time.Duration(len(scenes))
		}
		fmt.Printf(" %.1f | %.1f | %.1f |", byDistance[0], byDistance[1], byDistance[2])
		fmt.Printf(" %.1f | %d |\n", mean(byDistance), took.Milliseconds())
	}
}
