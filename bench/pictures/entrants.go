package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// entrant is a program in one class of the contest. Its result is that of its best settings for each picture.
type entrant struct {
	class, name string
	// command returns what every run starts with. The picture's file comes last.
	command  func(size grid.Point, isOnLight bool) []string
	settings []string
}

// The classes, which are what a cell may have.
const plain, coloured, solid = "glyph", "glyph and colour", "glyph, colour and background"

// every returns each way of taking one from each list.
func every(lists ...[]string) []string {
	all := []string{""}
	for _, list := range lists {
		var longer []string
		for _, start := range all {
			for _, end := range list {
				longer = append(longer, strings.TrimSpace(start+" "+end))
			}
		}
		all = longer
	}
	return all
}

func entrants(halfcell, font string) []entrant {
	ours := func(size grid.Point, isOnLight bool) []string {
		command := []string{halfcell, "convert", "--width", strconv.Itoa(size.X)}
		if isOnLight {
			command = append(command, "--paper", "light")
		}
		return command
	}
	oneInk := func(size grid.Point, isOnLight bool) []string {
		ink := "ffffff"
		if isOnLight {
			ink = "000000"
		}
		return append(ours(size, isOnLight), "--ink", ink)
	}
	chafa := func(size grid.Point, isOnLight bool) []string {
		paper, ink := "black", "white"
		if isOnLight {
			paper, ink = ink, paper
		}
		return []string{"chafa", "--format", "symbols", "--symbols", "ascii", "--stretch", "--polite", "on",
			"--size", fmt.Sprintf("%dx%d", size.X, size.Y), "--bg", paper, "--fg", ink}
	}
	jp2a := func(size grid.Point, isOnLight bool) []string {
		paper := "dark"
		if isOnLight {
			paper = "light"
		}
		return []string{"jp2a", fmt.Sprintf("--size=%dx%d", size.X, size.Y), "--background=" + paper}
	}
	efforts := []string{"--work 5", "--work 9"}
	chafaWays := every(efforts, []string{"", "--fill ascii"}, []string{"", "--glyph-file " + font})
	chafaWith := func(class string, extras ...string) []string {
		return every([]string{class}, append(extras, ""), chafaWays)
	}
	jp2aWays := []string{"", "--chars=" + sortedByInk()}
	const jp2aColours = "--colors --color-depth=24"
	return []entrant{
		{plain, "halfcell", oneInk, []string{""}},
		{plain, "halfcell --style tones", oneInk, []string{"--style tones"}},
		{plain, "chafa", chafa, chafaWith("--colors none", "--preprocess off", "--dither diffusion")},
		{plain, "jp2a", jp2a, jp2aWays},
		{coloured, "halfcell", ours, []string{""}},
		{coloured, "halfcell --style tones", ours, []string{"--style tones"}},
		{coloured, "chafa", chafa, chafaWith("--colors full --fg-only", "--color-extractor median")},
		{coloured, "jp2a", jp2a, every([]string{jp2aColours}, jp2aWays)},
		{solid, "halfcell --style solid", ours, []string{"--style solid --opaque"}},
		{solid, "chafa", chafa, chafaWith("--colors full", "--color-extractor median")},
		{solid, "jp2a", jp2a, every([]string{jp2aColours + " --fill"}, jp2aWays)},
	}
}
