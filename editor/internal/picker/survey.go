package picker

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/onscreen"
	"github.com/halfcell/halfcell/editor/internal/spriteview"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// survey is the sprites and the light that the paused screen of a game shows.
type survey struct {
	// What it was taken of.
	pack   *pack.Pack
	view   grid.Point
	corner grid.Point // of the view, in the level

	candidates []candidate // the likeliest first
	light      spriteview.Spotlight
}

// candidate is one of the pack's sprites on the screen.
type candidate struct {
	onscreen.Sight
	name string
}

// isOf reports whether the survey still holds for a game.
func (s *survey) isOf(paused *player.Player, view grid.Point) bool {
	return s.pack == paused.Pack() && s.view == view && s.corner == paused.Camera().Cell()
}

// takeSurvey draws the paused game off the screen, since only its picture says what is in sight.
func takeSurvey(paused *player.Player, view grid.Point) survey {
	s := survey{pack: paused.Pack(), view: view}
	names := map[*sprites.Sprite]string{}
	for name := range s.pack.SpriteFiles() {
		names[s.pack.Compiled.Sprite(name)] = name
	}
	draw := func(scene *halfcell.Scene) {
		screen := grid.Rect{Max: scene.Size()}
		for _, figure := range paused.DrawPaused(scene) {
			seen := candidate{onscreen.Of(scene, figure), names[figure.Pose.Sprite]}
			if seen.name != "" && seen.Area.Overlaps(screen) {
				s.candidates = append(s.candidates, seen)
			}
		}
		s.light.Ambient = scene.Ambient.Or(grid.White)
		s.light.Walls = scene.Walls
		s.light.Lights = slices.Clone(scene.Lights())
		s.corner = paused.Camera().Cell()
		s.rank(paused.World(), screen)
	}
	shown := onscreen.NewBackstage(draw).Screen(view)
	if s.pack.Go { // such a game draws what is out of sight too, and leaves it to a shader to hide
		s.candidates = slices.DeleteFunc(s.candidates, func(c candidate) bool { return c.IsHiddenIn(shown) })
	}
	return s
}

// rank puts the likeliest candidates first. Someone who pauses beside a thing most likely means
// that thing: an actor near the hero, and not the hero or the scenery. The world may be nil.
func (s *survey) rank(w *sim.World, screen grid.Rect) {
	// How many columns further away each kind of sprite counts as.
	const actorHandicap, heroHandicap, sceneryHandicap = 0, 10, 16
	focus := screen.Max.Div(2)
	handicaps := map[*sprites.Sprite]int{}
	if w != nil {
		focus = w.Hero().Pos.Cell().Sub(s.corner).Sub(grid.Pt(0, 1))
		for a := range w.Actors() {
			handicaps[w.Figure(a).Pose.Sprite] = actorHandicap
		}
		handicaps[w.Figure(w.Hero()).Pose.Sprite] = heroHandicap
	}
	distance := func(c candidate) int {
		handicap, isActor := handicaps[c.Pose.Sprite]
		if !isActor {
			handicap = sceneryHandicap
		}
		gap := gridkit.Clamp(focus, c.Area).Sub(focus)
		return max(gap.X, -gap.X) + 2*max(gap.Y, -gap.Y) + handicap // a row is as tall as two columns
	}
	slices.SortStableFunc(s.candidates, func(a, b candidate) int { return distance(a) - distance(b) })
}

// first returns the index of the likeliest copy of a sprite, or -1.
func (s *survey) first(name string) int {
	return slices.IndexFunc(s.candidates, func(c candidate) bool { return c.name == name })
}

// named returns the preferred candidate if it is the named sprite, and otherwise the likeliest copy of that.
func (s *survey) named(name string, preferred int) (candidate, bool) {
	i := s.first(name)
	if i < 0 {
		return candidate{}, false
	}
	if s.candidates[preferred].name == name {
		i = preferred
	}
	return s.candidates[i], true
}

// next returns the index of the likeliest copy of the sprite after a candidate's if step is 1,
// or before it if step is -1.
func (s *survey) next(from, step int) int {
	var firsts []int
	for i, c := range s.candidates {
		if s.first(c.name) == i {
			firsts = append(firsts, i)
		}
	}
	current := slices.Index(firsts, s.first(s.candidates[from].name))
	return firsts[uikit.Cycle(current, step, len(firsts))]
}

// at returns the index of the nearest candidate that has a glyph at a cell of the screen, or
// else of the smallest that is round the cell.
func (s *survey) at(cell grid.Point) (best int, found bool) {
	// Scores compare from their first number on, and the greater is the better.
	score := func(c candidate) []int {
		smallness := -gridkit.CellCount(c.Area)
		if c.Cell(cell).Glyph > ' ' {
			return []int{1, c.Layer.Depth, smallness}
		}
		return []int{0, 0, smallness}
	}
	for i, c := range s.candidates {
		if !cell.In(c.Area) {
			continue
		}
		if !found || slices.Compare(score(c), score(s.candidates[best])) > 0 {
			best = i
			found = true
		}
	}
	return best, found
}

// lightOn returns the light where a candidate stands. It leaves out the candidate's own lights,
// since those shine from the copy that is being edited.
func (s *survey) lightOn(c candidate) spriteview.Spotlight {
	inLevel := c.Area.Add(s.corner)
	isOwn := func(l lighting.Light) bool {
		return hasLightOfRadius(c.Pose, l) && l.Pos.Cell().In(inLevel.Inset(-1))
	}
	light := s.light
	light.At = inLevel.Min
	light.Lights = slices.DeleteFunc(slices.Clone(light.Lights), isOwn)
	return light
}

// hasLightOfRadius reports whether a pose has a light with the same radius as l.
func hasLightOfRadius(pose sprites.Pose, l lighting.Light) bool {
	for _, rig := range pose.Rigs() {
		for _, own := range rig.Lights {
			if own.Radius == l.Radius {
				return true
			}
		}
	}
	return false
}
