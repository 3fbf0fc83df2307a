package sim_test

import (
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// stagehands is a pack with something of every kind for a fuzzed file to refer to.
var stagehands = cast.with(files{
	"it.actor": "VAR n", "it.sprite": fencer, "dot.txt": ".", "face.txt": ":)", "it.talk": shop,
	"room.level": room + "actor it 12 20 name it\nactor it 30 10 path 40 5\nactor crate 14 20\nactor rope 16 12 name rope\n" +
		"water 20 15 9x5\nfill 40 19 2x1 rise\nfill 8 10 2x10 ladder",
})

var numberWord = regexp.MustCompile(`-?\b[0-9]+(\.[0-9]+)?`)

// mutate makes a text that is likelier to compile than one with bytes changed: it has a line
// of another text, or extreme numbers.
func mutate(rng *rand.Rand, text, other string) string {
	lines, others := strings.Split(text, "\n"), strings.Split(other, "\n")
	if rng.IntN(2) == 0 {
		lines = slices.Insert(lines, rng.IntN(len(lines)+1), others[rng.IntN(len(others))])
	}
	extremes := strings.Fields("0 1 -1 0.01 64 100 600 -600 1000 10000 -10000 9223372036854775807")
	numbers := len(numberWord.FindAllString(text, -1))
	return numberWord.ReplaceAllStringFunc(strings.Join(lines, "\n"), func(number string) string {
		if rng.IntN(numbers+1) < 2 {
			return extremes[rng.IntN(len(extremes))]
		}
		return number
	})
}

// fuzzFile checks that any text for one file is refused with its place, or else can be
// played, shown, cloned, saved and reloaded.
func fuzzFile(f *testing.F, name string, seeds ...string) {
	for _, m := range mistakes {
		if path.Ext(m[0]) == path.Ext(name) && len(m[1]) < 200 {
			seeds = append(seeds, m[1])
		}
	}
	rng := rand.New(rand.NewPCG(1, 9))
	for _, seed := range seeds {
		f.Add(seed)
		for range 4 {
			f.Add(mutate(rng, seed, seeds[rng.IntN(len(seeds))]))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if name == "room.level" {
			text = room + text
		}
		game, err := compileFiles(stagehands.with(files{name: text}), sim.Extensions{})
		if err != nil {
			file, _, _ := strings.Cut(err.Error(), ":")
			if path.Ext(file) == "" || strings.Contains(err.Error(), "\x1b") {
				t.Fatalf("the error %q has no file, or has an escape", err)
			}
			return
		}
		s := startGame(t, game)
		s.exercise()
		s.resume(game)
		s.Reload(game, false)
		s.Tick(input.Buttons{})
	})
}

// exercise plays for a second, asks all that drawing would, and checks that a clone keeps step.
func (s *trial) exercise() {
	rng, clone := rand.New(rand.NewPCG(1, 8)), s.Clone()
	for range grid.TickRate {
		actors, _, particles := s.Census()
		if actors+particles > 500 {
			break // it is allowed, but slow
		}
		s.in = mash(rng, s.in)
		s.Tick(s.in)
		clone.Tick(s.in)
	}
	for a := range s.Actors() {
		s.Inspect(a)
		s.Figure(a)
		s.Subject(a)
	}
	for i := range s.Level().Layers {
		_ = slices.Collect(s.Scenery(i, grid.Area(0, 0, 80, 25)))
	}
	_, _, _ = slices.Collect(s.HUD()), slices.Collect(s.Particles(grid.Area(-1000, -1000, 9000, 9000))), s.Moves(nil)
	equal(s, "the clone's hash", clone.Hash(), s.Hash())

	_, rows := s.Menu("bag")
	for _, row := range rows {
		s.Choose(row)
	}
	talk := s.Converse("shop")
	for steps := 0; talk != nil && steps < 20 && talk.Answer(steps%2); steps++ {
	}
}

func FuzzBehaviour(f *testing.F) {
	seeds := []string{
		porter, chest, "costume armed if $a\nstate a\n anim cut\n hits touch blade\n on end -> b: PLAY idle\nstate b like a\n move animate ledges",
		"state a\n move swing pump 10000 speed -10000\n enter:\n  NAMED r rope\n  MOUNT r\n every 9t -> b: GRAB $hero\nstate b\n move ride\n when $wet: THROW 9 9",
		"ghost\nmove path speed 10000 dx 10000 dy -10000 loop\non lost: SPAWN it 1000 -1000 1\nevery 2t: BLOCK solid ice",
		"VAR n (1 << 3)\nFUNC f a\n RET (a % n)\nEND\nevery 1t if (f($x) > SIN(n)):\n FOR i 1 (n)\n DEC n\n LOOP",
	}
	for _, name := range castNames {
		seeds = append(seeds, cast[name+".actor"])
	}
	fuzzFile(f, "it.actor", append(seeds, cast["hero.actor"])...)
}

func FuzzLevel(f *testing.F) {
	fuzzFile(f, "room.level",
		"gravity 10\nactor lift 10 20 path 10000 -10000 name a\nactor it 9 9 set n 2 left swap red\nwater 0 0 30x30 rises a current 100 -100 material spikes",
		"layer far parallax 0.5 repeat 8 8 drift 1 1\nstamp fountain 3 3 mirror times 2x2 solid ahead 1h if $a == 0\nlight 1 1 ffffff 9 shadows",
		"tile > rise belt\ntiles 9 18 4x2\n|  >>|\n|/#-H|\ndoor d 12 0 2x25 to room at start once\ncheckpoint c 0 0 9x25: SPAWN ball\ntrigger t 0 0 99x25: GOTO room c")
}

func FuzzRules(f *testing.F) {
	fuzzFile(f, "game.rules",
		someRules+"on zero a: SET $a 1\naction bag i Tab\nlist l\nitem a if $b: DEC $a\nmenu bag t on bag\ntext t\nitems l\nchoice c: DESTROY",
		someRules+"hud 0 0 moves\nhud -1 -1 sprite it anim cut color ff0000 if $x > 3\nlist l\nhud 1 1 list l\nhud 2 2 text t")
}

func FuzzTalk(f *testing.F) { fuzzFile(f, "it.talk", shop) }

func FuzzResume(f *testing.F) {
	s := progressed(f)
	f.Add(s.Save())
	f.Fuzz(func(t *testing.T, save []byte) {
		w, err := sim.Resume(s.Pack(), save, 1)
		if err == nil {
			(&trial{TB: t, World: w}).exercise()
		}
	})
}
