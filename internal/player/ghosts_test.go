package player_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/ghosts"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/palettes"
)

// company is some ghosts that stand still, and what the player has shown them.
type company struct {
	others []ghosts.Ghost
	place  ghosts.Place
	pose   ghosts.Pose
}

func (c *company) Show(place ghosts.Place, pose ghosts.Pose) { c.place, c.pose = place, pose }
func (c *company) Near(list []ghosts.Ghost) []ghosts.Ghost   { return append(list, c.others...) }

// standingIn returns a company with a ghost on the hall's floor in each of some columns, named G0, G1 and so on.
func standingIn(columns ...int) *company {
	c := &company{}
	for i, x := range columns {
		pose := ghosts.Pose{At: grid.At(x, 20).Add(grid.Vec{X: grid.One / 2})}
		c.others = append(c.others, ghosts.Ghost{ID: uint64(i), Name: fmt.Sprint("G", i), Pose: pose})
	}
	return c
}

func among(t *testing.T, others ghosts.Company, files map[string]string) tester {
	p := newPlayer(t, files, player.Options{SkipTitle: true, Company: others})
	p.Holds(30)
	return p
}

func TestAGhostIsAFaintNamedHeroFromThePlayersOwnPack(t *testing.T) {
	others := standingIn(20)
	p := among(t, others, map[string]string{"sprites/hero.txt": "&"})
	hero := p.find("&")
	name := p.find("G0")
	ghost := p.Screen().At(hero.X+10, hero.Y)
	if ghost.Glyph != '&' || name != hero.Add(grid.Pt(10, -1)) {
		t.Errorf("no named ghost is ten columns from the hero:\n%s", p.Screen())
	}
	if ghost.FG.Luma() >= p.Screen().At(hero.X, hero.Y).FG.Luma() {
		t.Errorf("the ghost, in %v, is no fainter than the hero", ghost.FG)
	}
	if others.place.Level != "hall" || others.pose.At != p.game.World().Hero().Pos {
		t.Errorf("the others were shown %v in %v", others.pose, others.place)
	}
	for _, mode := range palettes.Builtin() {
		p.Host().SetMode(mode)
		if p.Screen().At(hero.X+10, hero.Y).Glyph != '&' || p.find("G0") != name {
			t.Errorf("the ghost does not show in %s:\n%s", mode.Name(), p.Screen())
		}
	}
}

func TestAGhostLightsWhatIsNearIt(t *testing.T) {
	dark := map[string]string{
		"levels/hall.level": packtest.HallLevel + "ambient 202020\nactor gem 32.5 20\n",
		"sprites/gem.txt":   "*",
	}
	gem := func(others *company) grid.Color {
		p := among(t, others, dark)
		at := p.find("*")
		return p.Screen().At(at.X, at.Y).FG
	}
	lit, unlit := gem(standingIn(30)), gem(standingIn())
	if lit.Luma() <= unlit.Luma() {
		t.Errorf("the gem is %v beside a ghost, and %v alone", lit, unlit)
	}
}

func TestAGhostHidesNeitherTheHeroNorADanger(t *testing.T) {
	files := map[string]string{
		"game.rules":        "halfcell rules 1\ntile acid empty damage 1 glyph \"~\" color 00ff00\n",
		"levels/hall.level": packtest.HallLevel + "actor gem 20.5 20\nactor bat 30.5 20\nfill 40 17 1x3 acid\n",
		"actors/bat.actor":  "halfcell actor 1\nbody 1x1\ndepth -3\n",
		"sprites/gem.txt":   "*",
		"sprites/bat.txt":   "v",
	}
	alone, haunted := among(t, standingIn(), files), among(t, standingIn(10, 20, 30, 40), files)
	for _, glyph := range []string{"@", "*", "v", "~"} {
		at := alone.find(glyph)
		want, got := alone.Screen(), haunted.Screen()
		isSame := strings.Count(got.String(), glyph) == strings.Count(want.String(), glyph)
		isFainter := got.At(at.X, at.Y).FG.Luma() < want.At(at.X, at.Y).FG.Luma()
		if !isSame || isFainter {
			t.Errorf("the ghosts have changed %s:\n%s", glyph, got)
		}
	}
	haunted.Sees("G0", "G1", "G2")
}

func TestNamesInAThrongStayWhole(t *testing.T) {
	p := among(t, standingIn(20, 21, 22), nil)
	p.Sees("G0", "G1", "G2")
}

func TestNoGhostShowsThroughTheFog(t *testing.T) {
	walled := map[string]string{"levels/hall.level": packtest.HallLevel + "sight 60\nfill 25 0 1x20 solid\n"}
	p := among(t, standingIn(20, 30), walled)
	p.Sees("G0")
	want := among(t, standingIn(20), walled).Screen()
	for y := range want.Size().Y {
		for x, cell := range p.Screen().Row(y) {
			if cell != want.At(x, y) {
				t.Fatalf("a ghost behind the wall has changed the cell at %d, %d:\n%s", x, y, p.Screen())
			}
		}
	}
}

func TestAGeneratedLevelIsOnePlaceOnlyForOneSeed(t *testing.T) {
	files := map[string]string{
		"levels/hall.level": packtest.HallLevel + "FUNC dig\n  LOCAL x\n  RND x 300\n  TILE x 5 1 1 solid\nEND\ngenerate: CALL dig\n",
	}
	placeOf := func(seed uint64) ghosts.Place {
		others := standingIn()
		newPlayer(t, files, player.Options{SkipTitle: true, Seed: seed, Company: others}).Holds(1)
		return others.place
	}
	first, again, other := placeOf(1), placeOf(1), placeOf(2)
	if first != again || first == other {
		t.Errorf("one seed gives %v and %v, and another %v", first, again, other)
	}
}

func TestGhostsChangeNothingInTheWorld(t *testing.T) {
	files := map[string]string{"levels/hall.level": packtest.HallLevel + "sight 60 dark 26\nactor gem 20.5 20\n"}
	alone, haunted := among(t, nil, files), among(t, standingIn(11, 15, 20, 25), files)
	haunted.Sees("G0")
	for tick := range 90 {
		for _, p := range []tester{alone, haunted} {
			p.Holds(1, input.Right)
			p.Screen()
		}
		if alone.game.World().Hash() != haunted.game.World().Hash() {
			t.Fatalf("the worlds differ after tick %d", tick)
		}
	}
	allocations := testing.AllocsPerRun(10, func() { haunted.Screen() })
	if allocations > testing.AllocsPerRun(10, func() { alone.Screen() }) {
		t.Errorf("a frame with ghosts allocates %v times", allocations)
	}
}

func TestGhostsCanBeTurnedOffForGood(t *testing.T) {
	options := player.Options{SkipTitle: true, Company: standingIn(20), Home: "/home", Store: &store.Memory{}}
	p := newPlayer(t, nil, options)
	p.Presses(input.KeyEsc)
	p.clicks("Other players")
	p.Presses(input.KeyEsc)
	p.seesNo("G0")
	newPlayer(t, nil, options).seesNo("G0")

	local := newPlayer(t, nil, player.Options{SkipTitle: true})
	local.Presses(input.KeyEsc)
	local.seesNo("Other players")
}
