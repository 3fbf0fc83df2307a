package player_test

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

const probeManifest = "format = 1\nid = \"probe\"\ngo = true\n"

// probeAssets loads the assets of a probe. The changes are pairs of a file's name and its text.
func probeAssets(t *testing.T, changes ...string) *pack.Pack {
	t.Helper()
	files := pack.Files{}
	usual := []string{
		"pack.toml", probeManifest,
		"game.rules", "halfcell rules 1\naction bag i Enter\naction walk LeftClick\n",
		"sprites/moth.txt", "}i{",
		"sound/calm.song", drone("A3"),
		"text/en.toml", "format = 1\nhello = \"Hello, {1}\"\n",
		"text/fr.toml", "format = 1\nhello = \"Bonjour, {1}\"\n",
	}
	for pair := range slices.Chunk(slices.Concat(usual, changes), 2) {
		files[pair[0]] = pack.File{Path: pair[0], Data: []byte(pair[1])}
	}
	loaded, err := pack.Load(files, sim.Extensions{})
	testkit.Check(t, err)
	return loaded
}

// probe is a game in Go that does what a test tells it to.
type probe struct {
	onStart func(*halfcell.Host) error
	onTick  func(*halfcell.Host, input.State) error
	onClose func() error
	camera  layers.Camera

	assets  *assets.Assets
	moth    *sprites.Sprite // asked for once
	starts  int
	drawnAt int      // the scene's tick in the last frame
	seen    []string // what its Hash is of
}

func (g *probe) start(h *halfcell.Host, a *assets.Assets) (halfcell.Game, error) {
	g.assets = a
	g.moth = a.Sprite("Moth")
	g.starts++
	if g.onStart == nil {
		return g, nil
	}
	return g, g.onStart(h)
}

func (g *probe) Tick(h *halfcell.Host, in input.State) error {
	if g.onTick == nil {
		return nil
	}
	return g.onTick(h, in)
}

func (g *probe) Draw(s *halfcell.Scene) {
	g.drawnAt = s.Ticks()
	s.Begin(g.camera, 0)
	s.DrawSprite(sprites.Figure{Sprite: g.moth, Layer: layers.Playfield(0), At: grid.At(3, 2)})
}

func (g *probe) Hash() uint64 {
	hash := fnv.New64()
	fmt.Fprint(hash, g.seen)
	return hash.Sum64()
}

func (g *probe) Close() error {
	if g.onClose == nil {
		return nil
	}
	return g.onClose()
}

// visit is a probe in its shell.
type visit struct {
	playtest.Seat
	shell *player.Player
}

func (g *probe) visit(t *testing.T, loaded *pack.Pack, options player.Options) visit {
	t.Helper()
	options.NewGame = g.start
	shell, err := player.New(loaded, options)
	testkit.Check(t, err)
	return visit{Seat: playtest.Sit(t, shell), shell: shell}
}

func (v visit) shows(text string) bool { return strings.Contains(v.Screen().String(), text) }

// choose clicks the row of a menu that has a text.
func (v visit) choose(t *testing.T, text string) {
	t.Helper()
	v.Sees(text)
	for y, row := range strings.Split(v.Screen().String(), "\n") {
		before, _, found := strings.Cut(row, text)
		if found {
			click := input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: grid.Pt(grid.TextWidth(before), y)}
			testkit.Check(t, v.Send(click))
			return
		}
	}
}

var pastTheTitle = player.Options{SkipTitle: true}

func TestAGoGameIsMadeForEachPlayAndQuitsToTheTitle(t *testing.T) {
	g := &probe{onTick: func(_ *halfcell.Host, in input.State) error {
		if in.Tapped(input.Fire) {
			return halfcell.Quit
		}
		return nil
	}}
	v := g.visit(t, probeAssets(t), player.Options{})
	for wanted := 1; wanted <= 2; wanted++ {
		v.Holds(1)
		v.Sees("probe", "Play")
		v.Presses(input.KeyEnter, 'z')
		v.Sees("}i{")
		v.Presses('x')
		if g.starts != wanted {
			t.Fatalf("the game has been made %d times, not %d", g.starts, wanted)
		}
	}

	v = g.visit(t, probeAssets(t, "pack.toml", probeManifest+"skip_title = true\n"), player.Options{})
	err := v.Hold(1, input.Fire)
	if err != halfcell.Quit {
		t.Errorf("a game with its own title quit with %v", err)
	}
}

func TestAGoGameKeepsEscAndMOnlyWhileItSaysSo(t *testing.T) {
	isOpen, ticks := false, 0
	g := &probe{}
	g.onTick = func(h *halfcell.Host, in input.State) error {
		ticks++
		if isOpen {
			h.KeepKeys()
			isOpen = len(in.Events) == 0 || !in.Events[0].Is(input.KeyEsc, 0)
		}
		isOpen = isOpen || in.Tapped(g.assets.Action("bag"))
		return nil
	}
	v := g.visit(t, probeAssets(t), pastTheTitle)
	mode := v.Host().Mode()
	burst := []input.Event{input.Press('i', 0), input.Press('m', 0), input.Press(input.KeyEsc, 0)}
	testkit.Check(t, v.Step(input.State{Events: burst}))
	v.Holds(3)
	if isOpen || v.shows("Paused") || v.Host().Mode() != mode {
		t.Fatalf("open %v, mode %s:\n%s", isOpen, v.Host().Mode().Name(), v.Screen())
	}

	v.Presses('m', input.KeyEsc)
	before := ticks
	v.Holds(10)
	v.Sees("Paused", "}i{")
	if g.drawnAt != ticks {
		t.Errorf("after %d ticks of the game, the scene is at %d", ticks, g.drawnAt)
	}
	if v.Host().Mode() == mode || ticks != before || v.shows("checkpoint") {
		t.Errorf("%d ticks ran in the pause, in mode %s:\n%s", ticks-before, v.Host().Mode().Name(), v.Screen())
	}
}

func TestEachPressReachesAGoGameOnATickOfItsOwnWithItsTap(t *testing.T) {
	g := &probe{camera: layers.CameraAt(grid.At(100, 50))}
	g.onTick = func(_ *halfcell.Host, in input.State) error {
		for _, e := range in.Events {
			g.seen = append(g.seen, fmt.Sprint(e.Key, in.Taps, in.Pointer.At))
		}
		return nil
	}
	v := g.visit(t, probeAssets(t), pastTheTitle)
	v.Holds(1)
	v.Screen()
	left, right := input.SetOf(input.Left), input.SetOf(input.Right)
	repeat := input.Press('d', 0)
	repeat.Repeat = true
	click := input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: grid.Pt(3, 4)}
	move := input.Event{Kind: input.MouseMove, At: grid.Pt(9, 9)}
	events := []input.Event{input.Press('a', 0), input.Press('z', 0), input.Press('a', 0), repeat, repeat, click, move}
	testkit.Check(t, v.Step(input.State{Events: events, Taps: []input.Actions{left, left, right}}))
	v.Holds(10)
	want := []string{
		"a [1] (0,0)", "z [] (0,0)", "a [1] (0,0)", "d [2] (0,0)", "U+0000 [256] (103,54)", "U+0000 [] (109,59)",
	}
	if !slices.Equal(g.seen, want) {
		t.Errorf("the game saw\n%q, not\n%q", g.seen, want)
	}
}

func TestTheKeyThatClosesAMenuDoesNothingInAGoGame(t *testing.T) {
	g := &probe{}
	g.onTick = func(_ *halfcell.Host, in input.State) error {
		if in.Held != 0 || len(in.Taps) > 0 {
			return fmt.Errorf("the game was given %+v", in)
		}
		return nil
	}
	v := g.visit(t, probeAssets(t), player.Options{})
	bag := input.SetOf(input.Extra)
	enter := input.State{Events: []input.Event{input.Press(input.KeyEnter, 0)}, Taps: []input.Actions{bag}}
	enter.Held = bag
	testkit.Check(t, v.Step(enter))
	v.Holds(5, input.Extra)
	v.Sees("}i{")
}

func TestAGoGamesOwnBindingsAreListedAndCanBeChanged(t *testing.T) {
	own := append(input.DefaultBindings(), input.Binding{Name: "whistle", Keys: []input.Key{'q'}})
	whistles := 0
	g := &probe{onTick: func(h *halfcell.Host, in input.State) error {
		h.Bind(own)
		if in.Tapped(input.Extra) {
			whistles++
		}
		return nil
	}}
	v := g.visit(t, probeAssets(t), pastTheTitle)
	v.Holds(1)
	v.Presses('q', input.KeyEsc)
	v.choose(t, "Keys")
	v.choose(t, "whistle")
	v.Presses('z', input.KeyEsc, input.KeyEsc, 'z', 'z')
	if whistles != 3 || g.assets.KeyName(input.Extra) != "Z" {
		t.Errorf("%d whistles, on the key %q", whistles, g.assets.KeyName(input.Extra))
	}
}

func TestAGoGamesMusicComesBackAfterAPause(t *testing.T) {
	g := &probe{}
	g.onStart = func(h *halfcell.Host) error {
		h.SetMusic(g.assets.Sound("calm"))
		return nil
	}
	v := g.visit(t, probeAssets(t), pastTheTitle)
	isSounding := func() bool {
		v.Listen(200_000) // past any fade
		return slices.Max(v.Listen(1000)) > 100
	}
	v.Holds(5)
	inPlay := isSounding()
	v.Presses(input.KeyEsc)
	v.Holds(11 * grid.TickRate)
	atRest := isSounding()
	v.Presses(input.KeyEsc, 'z')
	if !inPlay || atRest || !isSounding() {
		t.Errorf("music in play %v, at rest %v, afterwards %v", inPlay, atRest, isSounding())
	}
}

func TestASpriteThatAGoGameHoldsIsReloadedAndFound(t *testing.T) {
	first := probeAssets(t)
	current := first
	g := &probe{}
	v := g.visit(t, first, player.Options{SkipTitle: true, Reload: func() (*pack.Pack, error) { return current, nil }})
	v.Holds(1)
	current = probeAssets(t, "sprites/moth.txt", ">O<")
	v.Holds(1)
	v.Sees(">O<")
	if first.Compiled.Sprite("moth").String() != "}i{" {
		t.Error("the first build, which other games may share, has changed")
	}

	var figures []sim.Figure
	v.shell.AddTools(player.Tool{Key: input.KeyF2, Open: func(paused *player.Player) halfcell.Game {
		return &surveyor{paused: paused, figures: &figures}
	}})
	v.Presses(input.KeyF2)
	v.Screen()
	isMoth := len(figures) == 1 && figures[0].Pose.Sprite == current.Compiled.Sprite("moth")
	if !isMoth || figures[0].Spot.At != grid.At(3, 2) {
		t.Errorf("a tool found %+v", figures)
	}
}

// surveyor is a tool that notes the sprites of the paused game.
type surveyor struct {
	paused  *player.Player
	figures *[]sim.Figure
}

func (*surveyor) Tick(*halfcell.Host, input.State) error { return nil }
func (s *surveyor) Draw(scene *halfcell.Scene)           { *s.figures = s.paused.DrawPaused(scene) }

func TestAGoGameThatGoesWrongEndsWithTheCause(t *testing.T) {
	mistakes := map[string]func(a *assets.Assets) error{
		`no sprite "mtoh"; did you mean "moth"?`: func(a *assets.Assets) error { a.Sprite("mtoh"); return nil },
		`no sound "clam"; did you mean "calm"?`:  func(a *assets.Assets) error { a.Sound("clam"); return nil },
		`no action "bags"; did you mean "bag"?`:  func(a *assets.Assets) error { a.Action("bags"); return nil },
		"out of moths":                           func(*assets.Assets) error { return errors.New("out of moths") },
	}
	for want, mistake := range mistakes {
		g := &probe{}
		g.onStart = func(*halfcell.Host) error { return mistake(g.assets) }
		err := g.visit(t, probeAssets(t), pastTheTitle).Hold(1)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, not %s", err, want)
		}
	}
}

func TestALevelWithNoHeroShowsBehindAGoGamesTitle(t *testing.T) {
	loaded := probeAssets(t,
		"pack.toml", probeManifest+"title_level = \"porch\"\n",
		"levels/porch.level", "halfcell level 1\nsize 80x24\nstart 40 12\nlayer back\nstamp moth 5 3\n")
	v := (&probe{}).visit(t, loaded, player.Options{})
	v.Holds(2)
	v.Sees("}i{", "Play")
}

func TestASteadyFrameOfAGoGameThatSavesAllocatesNothing(t *testing.T) {
	data := []byte("progress")
	g := &probe{onTick: func(h *halfcell.Host, _ input.State) error {
		h.Save(1, data)
		return nil
	}}
	v := g.visit(t, probeAssets(t), pastTheTitle)
	in := input.State{Events: []input.Event{input.Press('a', 0)}}
	allocations := testing.AllocsPerRun(50, func() {
		testkit.Check(t, v.Step(in))
		v.Screen()
	})
	if allocations > 0 {
		t.Errorf("a frame makes %v allocations", allocations)
	}
}
