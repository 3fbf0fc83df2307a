package nightshift_test

import (
	"image"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/consoletest"
)

// playArcade starts one of the built-in game's console games, at its title screen.
func playArcade(t *testing.T, program string, disk *console.Disk) *consoletest.Player {
	return playArcadeOn(t, console.Config{Program: program, Disk: disk})
}

// playArcadeOn is playArcade on a console that has more than a disk.
func playArcadeOn(t *testing.T, config console.Config) *consoletest.Player {
	pack := nightshift.FS()
	english, err := fs.ReadFile(pack, "text/arcade.en.toml")
	if err != nil {
		t.Fatal(err)
	}
	catalog, err := i18n.New(i18n.File{Name: "en.toml", Data: english})
	if err != nil {
		t.Fatal(err)
	}
	config.Pack = pack
	config.Seed = 1
	config.Catalog = func() *i18n.Catalog { return catalog }
	return consoletest.New(t, config)
}

// goOn dismisses a message, which ignores keys for a moment.
func goOn(p *consoletest.Player) {
	p.Wait(70)
	p.Type("\n")
}

func TestArcadeProgramsAreClean(t *testing.T) {
	errs, warnings := console.Check(nightshift.FS())
	if len(errs)+len(warnings) > 0 {
		t.Error(errs, warnings)
	}
}

func TestSunbeamIsWonOnPar(t *testing.T) {
	disk := console.ThrowawayDisk(new(store.Memory))
	p := playArcade(t, "sunbeam", disk)
	p.Sees("Best score: 0")
	p.Type("\n")
	p.Type("ddwzzzasr") // undo and restart give the charge back
	p.Sees("Charge 18 ")
	solutions := []string{
		"ddd ", "dddwawd", "ddssawdwaa", "dsasaw ", "awaaasdsa", "ddwddssaasa", "dwwasds sds a",
		"dsasd awwawawddd", "dwddsdw aassdsdw ", "ddsadwdwawasssdsaaadwdwaa",
	}
	for i, keys := range solutions {
		p.Type(keys)
		if i < len(solutions)-1 {
			p.Sees("on par")
			goOn(p)
		}
	}
	p.Wait(60)
	p.Sees("The whole greenhouse is in bloom!", "A new best score: 5190")
	playArcade(t, "sunbeam", disk).Sees("Best score: 5190")
}

func TestSunbeamIsLostToFlatBatteries(t *testing.T) {
	p := playArcade(t, "sunbeam", nil)
	p.Type("\n")
	for _, message := range []string{"Lives left: 2", "Lives left: 1", "The seedlings wait in the dark"} {
		p.Type(strings.Repeat("ad", 9))
		p.Sees(message)
		goOn(p)
	}
	p.Type("q")
	if !p.Away {
		t.Errorf("Q did not leave the title screen:\n%s", p.Screen())
	}
}

// rivals is a server on which one other player has a score in each of the game's programs.
type rivals struct {
	shelf.Shelf
	standings shelf.Standings
}

func (*rivals) Player() string                                { return "Bo" }
func (*rivals) Originals() fs.FS                              { return nightshift.FS() }
func (r *rivals) Scores(shelf.Table) (shelf.Standings, error) { return r.standings, nil }

func (r *rivals) Score(_ shelf.Table, points int64) error {
	r.standings.Rows = append(r.standings.Rows[:1], shelf.Row{Player: "Bo", Points: points})
	r.standings.Rank = 2
	return nil
}

func TestOnAServerSunbeamShowsItsBestPlayers(t *testing.T) {
	server := &rivals{standings: shelf.Standings{Rows: []shelf.Row{{Player: "Ada", Points: 5190}}}}
	p := playArcadeOn(t, console.Config{Program: "sunbeam", Shelf: server})
	p.Sees("To beat: 5190, by Ada")
	p.Type("\n")
	p.Type("ddd ")
	goOn(p)
	for range 4 { // lives
		if p.Shows("Charge") {
			p.Type(strings.Repeat("ad", 20))
			goOn(p)
		}
	}
	p.Sees("best gardeners", "1. Ada", "5190", ">  2. Bo")
}

func TestReseedIsLostByWaitingOnTheSoil(t *testing.T) {
	p := playArcade(t, "reseed", nil)
	p.Type("\n")
	for range 40 {
		if p.Shows("The pests have won the night") {
			return
		}
		for _, key := range "ssssssssddddddddwwwwaaaaaaaaaaaa" { // into its own furrow, where it sticks
			p.Step(input.Press(input.Key(key), 0))
			p.Wait(4)
		}
		for i := 0; i < 3000 && p.Shows("++"); i++ {
			p.Step()
		}
		p.Wait(70)
	}
	t.Fatalf("still alive:\n%s", p.Screen())
}

func TestReseedIsWonByACarefulPlayer(t *testing.T) {
	disk := console.ThrowawayDisk(new(store.Memory))
	p := playArcade(t, "reseed", disk)
	p.Type("\n")
	random := rand.New(rand.NewPCG(1, 1))
	for turns := 0; !p.Shows("Every bed is growing again!"); turns++ {
		p.Misses("The pests have won")
		if turns == 5000 {
			t.Fatalf("no end in sight:\n%s", p.Screen())
		}
		if p.Shows("This bed is") {
			goOn(p)
		}
		for _, step := range readBed(p.Screen()).plan(random) {
			p.Step(input.Press(steeringKeys[step], 0))
			p.Wait(4)
		}
	}
	p.Sees("Bed 5/5", "A new best score")
	playArcade(t, "reseed", disk).Misses("Best score: 0")
}

var (
	steps        = []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
	steeringKeys = []input.Key{input.KeyUp, input.KeyRight, input.KeyDown, input.KeyLeft}
)

// bed is a game of Reseed as its screen shows it.
type bed struct {
	robot         image.Point
	green         map[image.Point]bool
	aphids, slugs []image.Point
}

func readBed(screen string) bed {
	b := bed{green: map[image.Point]bool{}}
	for y, row := range strings.Split(screen, "\n")[1:19] {
		for x := 0; 2*x+1 < len(row); x++ {
			at := image.Pt(x, y)
			switch row[2*x : 2*x+2] {
			case "  ":
			case "><", "}{":
				b.aphids = append(b.aphids, at)
			case "@@":
				b.slugs = append(b.slugs, at)
			case "oo":
				b.robot = at
				fallthrough
			default:
				b.green[at] = true
			}
		}
	}
	return b
}

func nearest(to image.Point, pests []image.Point) int {
	least := 100
	for _, pest := range pests {
		d := pest.Sub(to)
		least = min(least, max(d.X, -d.X, d.Y, -d.Y))
	}
	return least
}

// plan returns the steps of the longest furrow that no pest can reach in time, or failing that
// of a short walk on the green.
func (b bed) plan(random *rand.Rand) (best []int) {
	for first := range steps {
		for out := 1; out < 12; out++ {
			for _, turn := range []int{0, 1, 3} {
				for _, along := range []int{2, 4, 7, 36} {
					route := b.furrow(first, out, turn, along)
					if len(route) > max(len(best), 2) {
						best = route
					}
				}
			}
		}
	}
	if best != nil {
		return best
	}
	safest := -1
	for _, step := range random.Perm(len(steps)) {
		var route []int
		at := b.robot
		for len(route) < 5 && b.green[at.Add(steps[step])] && nearest(at.Add(steps[step]), b.slugs) > 1 {
			route, at = append(route, step), at.Add(steps[step])
		}
		safety := min(nearest(at, b.slugs), 6)
		if route != nil && safety > safest {
			best, safest = route, safety
		}
	}
	if best == nil {
		return []int{random.IntN(len(steps))}
	}
	return best
}

// furrow returns a route that goes out, turns, goes along and turns again until it meets the
// green, or nil if that is not safe.
func (b bed) furrow(step, out, turn, along int) (route []int) {
	at, margin := b.robot, 100
	for len(route) == 0 || !b.green[at] {
		n := len(route)
		if n == out || n == out+along {
			step = (step + turn) % len(steps)
		}
		route, at = append(route, step), at.Add(steps[step])
		if !at.In(image.Rect(0, 0, 36, 18)) {
			return nil
		}
		margin = min(margin, nearest(at, b.aphids)+len(route)/4) // rot takes time to catch up
	}
	if 7*(margin-1) < 5*len(route) || 3*(nearest(at, b.slugs)-2) < len(route) {
		return nil
	}
	return route
}
