package lineart

import (
	"maps"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/images"
)

// MaxColours is the most that ChoosePalette is asked for.
const MaxColours = 256

// ChoosePalette returns from 1 to count colours that suit a picture when it is drawn with the options.
// They are chosen from a small drawing of it, since inks are stronger than the colours that they stand for.
func ChoosePalette(picture *images.Picture, options Options, count int) []grid.Color {
	const columns, rows, mostFrames = 48, 32, 4
	size := options.SizeFor(picture)
	options.Width, options.Height, options.Palette = min(size.X, columns), min(size.Y, rows), nil
	few := &images.Picture{}
	for some := range slices.Chunk(picture.Frames, (len(picture.Frames)+mostFrames-1)/mostFrames) {
		few.Frames = append(few.Frames, some[0])
	}
	drawing, _ := New(few, options) // which is well within the limits
	uses := map[grid.Color]float32{}
	for i := range few.Frames {
		for y := range drawing.size.Y {
			for _, cell := range drawing.Frame(i).Row(y) {
				uses[cell.FG]++
				uses[cell.BG]++
			}
		}
	}
	delete(uses, grid.None)
	if len(uses) == 0 {
		return []grid.Color{drawing.inks.ofGlyph(white)}
	}
	return cluster(uses, count)
}

// cluster returns at most count colours that are near those that are used, in order. Each new one starts at
// the colour that is served worst, and then all move to the middle of those that they serve.
func cluster(uses map[grid.Color]float32, count int) []grid.Color {
	const rounds = 6
	used := slices.Sorted(maps.Keys(uses))
	if len(used) <= count {
		return used
	}
	var centres []grid.Color
	gaps := slices.Repeat([]float32{3}, len(used)) // from each colour to its centre
	for len(centres) < count {
		worst := 0
		for i := range used {
			if gaps[i]*root(uses[used[i]]) > gaps[worst]*root(uses[used[worst]]) {
				worst = i
			}
		}
		centres = append(centres, used[worst])
		for i, c := range used {
			gaps[i] = smaller(gaps[i], colourOf(c).apart(colourOf(used[worst])))
		}
	}
	for range rounds {
		centres = recentred(centres, used, uses)
	}
	return centres
}

// recentred returns the middle of the colours that each centre is nearest to, in order and without repeats.
func recentred(centres, used []grid.Color, uses map[grid.Color]float32) []grid.Color {
	sums, weights := map[grid.Color]colour{}, map[grid.Color]float32{}
	for _, c := range used {
		centre := nearestOf(centres, colourOf(c).apart)
		sums[centre] = sums[centre].plus(colourOf(c).times(uses[c]))
		weights[centre] += uses[c]
	}
	var moved []grid.Color
	for centre, sum := range sums {
		moved = append(moved, sum.times(1/weights[centre]).rounded())
	}
	slices.Sort(moved)
	return slices.Compact(moved)
}
