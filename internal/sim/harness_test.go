package sim_test

import (
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compile"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/sprites"
)

// files holds a pack's files by their bare names, and without their first lines.
type files map[string]string

// room is the first level unless a test gives another. Its floor is row 20.
const room = "size 200x25\nstart 10 20\nfill 0 20 200x5 solid\n"

// runner is the hero unless a test gives another.
const runner = `body 2x2
speed 24
shared able
  takes touch
  on wet -> swim
  when $up AND $ladder AND $vy >= 0 -> climb
state run like able
  move walk steer
  on press jump if $down AND $oneway -> fall: SINK
  on press jump within 100ms -> jump
  when $down AND $ladder_below -> climb
  on fall -> fall
state fall like able
  move fall steer
  on press jump if $air <= 6 -> jump
  on land -> run
state jump like able
  move jump steer height 5 time 22t
  on land -> run
state climb
  move climb speed 12
  on land -> run
  on ledge -> fall
state swim
  move swim steer speed 12
  on press jump -> jump
  on dry -> fall
`

const someRules = `counter a
counter b
counter c
material ice friction 0.1
material belt push 6
material back push -6
material spikes damage 2
swap red c0c0c0 ff0000
`

func (f files) with(changes files) files {
	all := maps.Clone(f)
	maps.Copy(all, changes)
	return all
}

// complete returns the files on top of room, runner and someRules, with their first lines.
func (f files) complete() files {
	all := files{"room.level": room, "hero.actor": runner, "game.rules": someRules}.with(f)
	for name, text := range all {
		kind := path.Ext(name)[1:]
		if kind != "txt" && kind != "duhasm" {
			all[name] = "halfcell " + kind + " 1\n" + text
		}
	}
	return all
}

func compileFiles(f files, extensions compiled.Vocabulary) (*compiled.Pack, error) {
	all := f.complete()
	parts := compile.Parts{
		Sprites: map[string]compiled.Sprite{}, Behaviours: map[string]compile.File{}, Levels: map[string]compile.File{}, Talks: map[string]compile.File{},
		Hero: syntax.Name{Text: "hero"}, Start: syntax.Name{Text: "room"}, MaxView: grid.Pt(80, 25), Vocabulary: extensions,
		SpriteFile: func(name string) compile.File { return compile.File{Path: name + ".sprite"} },
		Library: func(name, _ string) (string, []byte, error) {
			return name + ".duhasm", []byte(all[name+".duhasm"]), nil
		},
	}
	for name, text := range all {
		file := compile.File{Path: name, Data: []byte(text)}
		base, kind, _ := strings.Cut(name, ".")
		switch kind {
		case "rules":
			parts.Rules = file
		case "actor":
			parts.Behaviours[base] = file
		case "level":
			parts.Levels[base] = file
		case "talk":
			parts.Talks[base] = file
		case "sprite", "txt":
			sprite, err := sprites.Parse(name, file.Data)
			if err != nil {
				return nil, err
			}
			parts.Sprites[base] = compiled.ReadySprite(sprite)
		}
	}
	return compile.Compile(parts)
}

func build(t testing.TB, f files) *compiled.Pack {
	t.Helper()
	game, err := compileFiles(f, sim.Extensions{})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// trial plays a world for a test. A script's fault fails the test, unless it expects some.
type trial struct {
	testing.TB
	*sim.World
	in          input.Buttons
	cues        []sim.Cue // of every tick so far
	allowFaults bool
}

func start(t testing.TB, f files) *trial {
	t.Helper()
	return startGame(t, build(t, f))
}

func startGame(t testing.TB, game *compiled.Pack) *trial {
	t.Helper()
	w, err := sim.New(game, "", 1)
	if err != nil {
		t.Fatal(err)
	}
	return &trial{TB: t, World: w}
}

// startWith puts an actor with the given behaviour in the room at (50, 20), facing right, and
// adds lines to the level.
func startWith(t testing.TB, behaviour, lines string) (*trial, *sim.Actor) {
	t.Helper()
	s := start(t, files{"it.actor": behaviour, "room.level": room + "actor it 50 20 name it\n" + lines})
	return s, s.Named("it")
}

func (s *trial) hold(ticks int, actions ...input.Action) {
	s.Helper()
	for range ticks {
		s.in = s.in.Next(input.SetOf(actions...))
		s.Tick(s.in)
		s.cues = append(s.cues, s.Cues()...)
	}
	if len(s.Faults()) > 0 && !s.allowFaults {
		s.Fatal(s.Faults())
	}
}

// until holds actions until done, and returns how many ticks that took.
func (s *trial) until(done func() bool, actions ...input.Action) int {
	s.Helper()
	const patience = 2000
	for ticks := range patience {
		if done() {
			return ticks
		}
		s.hold(1, actions...)
	}
	s.Fatalf("still waiting after %d ticks, with the hero in %s at %v", patience, s.StateName(s.Hero()), s.Hero().Pos)
	return 0
}

func (s *trial) isIn(a *sim.Actor, state string) func() bool {
	return func() bool { return s.StateName(a) == state }
}

func (s *trial) count(counter string) int {
	s.Helper()
	n, ok := s.Counter(counter)
	if !ok {
		s.Fatalf("no counter %s", counter)
	}
	return int(n)
}

// counts returns the counters a, b and c.
func (s *trial) counts() [3]int { return [3]int{s.count("a"), s.count("b"), s.count("c")} }

// all returns the actors of a kind that are awake.
func (s *trial) all(kind string) []*sim.Actor {
	return slices.DeleteFunc(slices.Collect(s.Actors()), func(a *sim.Actor) bool { return s.Inspect(a).Kind != kind })
}

func (s *trial) varOf(a *sim.Actor, name string) int64 {
	s.Helper()
	for _, v := range s.Inspect(a).Vars {
		if v.Name == name {
			return v.Value
		}
	}
	s.Fatalf("no VAR %s", name)
	return 0
}

func (s *trial) cued(kind sim.CueKind) []sim.Cue {
	return slices.DeleteFunc(slices.Clone(s.cues), func(c sim.Cue) bool { return c.Kind != kind })
}

// arrive waits for a fade to end in a level.
func (s *trial) arrive(actions ...input.Action) {
	s.Helper()
	before := len(s.cued(sim.Entered))
	s.until(func() bool { return len(s.cued(sim.Entered)) > before }, actions...)
}

func at(x, y float64) grid.Vec { return grid.Vec{X: grid.Float(x), Y: grid.Float(y)} }

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func near(t testing.TB, what string, got grid.Fixed, want, tolerance float64) {
	t.Helper()
	if got.Float() < want-tolerance || got.Float() > want+tolerance {
		t.Errorf("%s: got %v, want %v within %v", what, got, want, tolerance)
	}
}

func contains(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %q, want one with %q", err, want)
	}
}
