package pack_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

const (
	tune      = "halfcell song 1\nvoice a pulse\npattern p\n  a C4 E4 G4 C5\nplay p\n"
	toTheYard = packtest.HallLevel + "every 100ms: GOTO yard start\n"
	badSprite = "halfcell sprite 1\nsize 2x1\nframe\n|too wide|\n"
)

// levelLines are what randomLevel chooses from. % stands for a number that differs from line to line.
var levelLines = []string{
	"layer back% depth -% parallax 0.5",
	"layer front% if $coins > %",
	"art % 3 2x1\n|if|",
	"art % 4 2x1 if $coins == %\n# a comment\n|ab|",
	"stamp rock % 18 solid",
	"stamp rock % 2 times 2x2 if (NAMED(statue%)) == 0",
	"stamp cliff % 5",
	"stamp chimney % 6",
	"emit % 9 rock every 100ms",
	"light % 10 ffcc88 8",
	"light % 12 88ccff 8 if (NAMED(lamp%)) != 0",
	"fill % 15 3x1 oneway ice",
	"tiles % 12 3x1\n|#-#|",
	"actor gem % 20 name gem%",
	"actor gem % 19 if $fire",
	"trigger bell% % 15 2x5: SHOUT ring%",
	"every 100ms:\n  ADD $coins $coins 1\n  SHOUT ping%",
	"tile g empty actor gem\ntiles % 19 1x1\n|g|",
}

func randomLevel(random *rand.Rand) string {
	text := packtest.HallLevel
	for range 10 {
		line := levelLines[random.IntN(len(levelLines))]
		number := 1 + strings.Count(text, "\n")
		line = strings.ReplaceAll(line, "%", fmt.Sprint(number))
		text += line + "\n"
	}
	return text
}

func randomPack(seed uint64) pack.Files {
	random := rand.New(rand.NewPCG(seed, 0))
	return packtest.Files(map[string]string{
		"game.rules":             "halfcell rules 1\ncounter coins\nmaterial ice\n",
		"sprites/rock.txt":       "##\n##",
		"sprites/cliff.txt":      "/\\",
		"sprites/chimney.sprite": "halfcell sprite 1\nsize 1x1\nemit 0 0 rock every 100ms\nframe\n|H|\n",
		"levels/attic.level":     randomLevel(random),
		"levels/hall.level":      randomLevel(random),
		"levels/yard.level":      randomLevel(random),
	})
}

func loadBothWays(t *testing.T, files pack.Files) (atOnce, onDemand *pack.Pack) {
	t.Helper()
	atOnce, err := pack.Load(files, sim.Extensions{})
	testkit.Check(t, err)
	onDemand, err = pack.LoadOnDemand(files, sim.Extensions{})
	testkit.Check(t, err)
	return atOnce, onDemand
}

// playIn returns a world that has stood for a second in a level.
func playIn(t *testing.T, loaded *pack.Pack, level string) *sim.World {
	t.Helper()
	w, err := sim.New(loaded.Compiled, level, 1)
	testkit.Check(t, err)
	for range 60 {
		w.Play(sim.Input{})
	}
	return w
}

// withoutScript returns a level without what holds functions, which cannot be compared.
func withoutScript(l *compiled.Level) compiled.Level {
	plain := *l
	plain.Script = nil
	return plain
}

func TestAPackLoadedOnDemandIsTheSameAsOneLoadedAtOnce(t *testing.T) {
	putOff := 0
	for seed := range uint64(60) {
		atOnce, onDemand := loadBothWays(t, randomPack(seed))
		want, got := atOnce.Compiled, onDemand.Compiled
		if !reflect.DeepEqual(got.Symbols, want.Symbols) || !reflect.DeepEqual(got.Names, want.Names) {
			t.Fatalf("seed %d: the symbols are %v, want %v", seed, got.Symbols.Names, want.Symbols.Names)
		}
		if got.Rules.Heeded != want.Rules.Heeded {
			t.Fatalf("seed %d: other actions are heeded", seed)
		}
		for i, name := range want.Levels() {
			if got.LevelTable.Items[i].Complete != nil {
				putOff++
			}
			if !reflect.DeepEqual(withoutScript(got.Level(i)), withoutScript(want.Level(i))) {
				t.Fatalf("seed %d: level %s differs", seed, name)
			}
			if playIn(t, onDemand, name).Hash() != playIn(t, atOnce, name).Hash() {
				t.Fatalf("seed %d: level %s plays otherwise", seed, name)
			}
		}
	}
	if putOff < 40 {
		t.Errorf("only %d levels were put off", putOff)
	}
}

func TestGamesThatShareAPackGetTheSameLateParts(t *testing.T) {
	_, loaded := loadBothWays(t, packtest.Files(map[string]string{
		"sprites/rock.txt":   "##",
		"levels/attic.level": packtest.HallLevel + "stamp rock 1 1\n",
		"levels/yard.level":  packtest.HallLevel + "stamp rock 2 2\n",
	}))
	game := loaded.Compiled
	var got [9]*compiled.Level
	var group sync.WaitGroup
	for i := range got {
		group.Go(func() { got[i] = game.Level(i % 3) })
	}
	group.Wait()
	for i, l := range got {
		if l != game.Level(i%3) {
			t.Errorf("level %s was made twice", l.Name)
		}
	}
	if got[0].Scenery[0].Pieces[0].Sprite != got[2].Scenery[0].Pieces[0].Sprite {
		t.Error("the sprite was read twice")
	}
}

func TestLateSongsAreTheSameAsOthers(t *testing.T) {
	atOnce, onDemand := loadBothWays(t, packtest.Files(map[string]string{
		"sound/theme.song": tune,
		"sound/win.song":   tune + "once\n",
	}))
	for name, want := range atOnce.Sounds {
		got := onDemand.Sounds[name]
		if song.Loops(got) != song.Loops(want) || !song.Same(got, want) {
			t.Errorf("%s is taken for another song", name)
		}
		if !reflect.DeepEqual(song.ScoreOf(got), song.ScoreOf(want)) {
			t.Errorf("%s has another score", name)
		}
	}
}

func TestAProblemInLateSceneryShowsWhenTheLevelIsEntered(t *testing.T) {
	for line, want := range map[string]string{
		"stamp rokc 1 1":         `levels/yard.level:5:7: no sprite "rokc"; did you mean "rock"?`,
		"stamp rock 1 1":         "sprites/rock.sprite:4:4: a row must have 2 columns",
		"art 0 0 2x1\n|é.|":      "levels/yard.level:6:2: art is ASCII only",
		"fill 0 0 1x1 solid ice": `levels/yard.level:5:20: no material "ice"`,
		"light 1 1":              "levels/yard.level:5:",
	} {
		loaded, err := pack.LoadOnDemand(packtest.Files(map[string]string{
			"sprites/rock.sprite": badSprite,
			"levels/hall.level":   toTheYard,
			"levels/yard.level":   packtest.HallLevel + line + "\n",
		}), sim.Extensions{})
		testkit.Check(t, err)
		_, err = sim.New(loaded.Compiled, "yard", 1)
		if !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("starting in the level gives %v, want %s", err, want)
		}
		w := playIn(t, loaded, "hall")
		if len(w.Faults()) != 1 || !strings.HasPrefix(w.Faults()[0].Error(), want) || !w.IsUnmade() {
			t.Errorf("going there leads to the faults %v, want %s in a level that is not saved", w.Faults(), want)
		}
	}
}

func TestALateSpriteWhoseNameIsWorkedOutReportsItsProblem(t *testing.T) {
	name := fmt.Sprint(compiled.NameValue("rock")) // as a save might hold it; @rock would have every sprite read
	loaded, err := pack.LoadOnDemand(packtest.Files(map[string]string{
		"sprites/rock.sprite": badSprite,
		"levels/hall.level":   packtest.HallLevel + "on enter:\n  SET x " + name + "\n  BURST (x) 1 1\n",
	}), sim.Extensions{})
	testkit.Check(t, err)
	faults := fmt.Sprint(playIn(t, loaded, "hall").Faults())
	if !strings.Contains(faults, "sprites/rock.sprite:4:4") {
		t.Errorf("the faults are %s", faults)
	}
}

func TestAProblemThatShowsAtOnceBringsAllTheOthers(t *testing.T) {
	files := packtest.Files(map[string]string{
		"sprites/rock.sprite": badSprite,
		"levels/yard.level":   packtest.HallLevel + "stamp tree 1 1\nactor ghost 1 1\n",
	})
	_, want := pack.Load(files, sim.Extensions{})
	_, got := pack.LoadOnDemand(files, sim.Extensions{})
	if got == nil || got.Error() != want.Error() {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnEditReadsTheLateSpritesToo(t *testing.T) {
	changes := map[string]string{"sprites/rock.sprite": badSprite}
	loaded, err := pack.LoadOnDemand(packtest.Files(changes), sim.Extensions{})
	testkit.Check(t, err)
	changes["sprites/hero.txt"] = "&"
	_, got := loaded.With(packtest.Files(changes))
	_, want := pack.Load(packtest.Files(changes), sim.Extensions{})
	if got == nil || got.Error() != want.Error() {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestArtPastALimitIsRefusedAtOnce(t *testing.T) {
	for key, text := range map[string]string{
		"sprites/wide.txt":    strings.Repeat("#", 1025),
		"sprites/wide.sprite": "halfcell sprite 1\nsize 1025x1\nframe\n",
		"sprites/long.sprite": "halfcell sprite 1\nsize 1x1\n" + strings.Repeat("frame\n", 1025),
		"levels/yard.level":   packtest.HallLevel + strings.Repeat("art 0 0 8000x1000\n", 5),
	} {
		files := packtest.Files(map[string]string{key: text})
		_, want := pack.Load(files, sim.Extensions{})
		_, got := pack.LoadOnDemand(files, sim.Extensions{})
		if got == nil || got.Error() != want.Error() {
			t.Errorf("%s gives %v, want %v", key, got, want)
		}
	}
}

func TestAGoGameKeepsARenamedSoundHoweverItWasLoaded(t *testing.T) {
	assets := func(effect string) pack.Files {
		text := "halfcell effects 1\neffect " + effect + " 100ms C5 triangle\n"
		return pack.Files{
			pack.ManifestFile:    {Path: pack.ManifestFile, Data: pack.GoManifest("game")},
			"sound/game.effects": {Path: "sound/game.effects", Data: []byte(text)},
		}
	}
	loaders := map[string]func(pack.Files, compiled.Vocabulary) (*pack.Pack, error){
		"at once": pack.Load, "on demand": pack.LoadOnDemand,
	}
	for how, load := range loaders {
		first, err := load(assets("step"), sim.Extensions{})
		testkit.Check(t, err)
		edited, err := first.With(assets("stomp"))
		testkit.Check(t, err)
		if edited.GoSound("step") == nil {
			t.Errorf("loaded %s, it has lost the sound", how)
		}
	}
}
