package halfcell_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// These tests are the promise that what was stored with a release opens whole in every later
// one. Change them to follow the code's names, and never the samples or the values.

const samples = "testdata/format1/"

// has compares values, as they print with spaces between.
func has(t *testing.T, want string, values ...any) {
	t.Helper()
	if got := strings.TrimSuffix(fmt.Sprintln(values...), "\n"); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func samplePack() *pack.Pack {
	return testkit.Must(pack.Load(testkit.Must(pack.Open(samples+"pack")), sim.Extensions{}))
}

func xy(v grid.Vec) string { return fmt.Sprintf("%v,%v", v.X, v.Y) }

func rowsOf(g grid.Grid) string { return strings.ReplaceAll(g.String(), "\n", "/") }

func lightOf(l lighting.Light) string {
	return fmt.Sprint(xy(l.Pos), " ", l.Color, l.Radius, l.Power, l.Direction, l.Spread, l.Flicker, l.Shadows)
}

func emitterOf(e sprites.Emitter) string {
	return fmt.Sprint(xy(e.At), " ", e.What, " ", e.Every, e.Count, " ", xy(e.Speed), " ", xy(e.Spread), " ", e.Gravity, e.Life)
}

func counters(w *sim.World, names ...string) (values []int64) {
	for _, name := range names {
		value, _ := w.Counter(name)
		values = append(values, value)
	}
	return values
}

func TestFormat1Pack(t *testing.T) {
	p := samplePack()
	has(t, "sample The Sample yard cellar (120,40) 2 true", p.ID, p.Name, p.Compiled.Start(), p.TitleLevel, p.MaxView, p.LookUp, p.Unicode)
	zipped := testkit.Must(pack.Open(samples + "pack.zip"))
	if len(zipped) != 21 || !maps.EqualFunc(zipped, p.Files, func(a, b pack.File) bool { return slices.Equal(a.Data, b.Data) }) {
		t.Errorf("the zip has %d files, and the folder %d or other ones", len(zipped), len(p.Files))
	}
}

func TestFormat1Sprite(t *testing.T) {
	game := samplePack().Compiled
	s := game.Sprite("lamp")
	has(t, "@", game.Sprite("player").Anims[0].Frames[0].Art)
	has(t, "♥ ff0000", game.Sprite("heart").Anims[0].Frames[0].Art, game.Sprite("heart").Anims[0].Frames[0].Art.At(0, 0).FG)
	has(t, "(4,2) 1.5,2 [Halfcell's samples]", s.Size, xy(s.Anchor), s.Credits)
	has(t, "solid 0,1 4,1 hand 2,0.5 seat", s.Boxes[0].Name, xy(s.Boxes[0].At), xy(s.Boxes[0].Size), s.Points[0].Name, xy(s.Points[0].At), s.Points[1].Name)
	lit, dim := s.Anims[0], s.Anims[1]
	has(t, "lit false lit.dim true 100ms", lit.Name, lit.Once, dim.Name, dim.Once, dim.Frames[0].Duration)
	has(t, "2,1 ffcc80 6 1.5 90 60 0.25 true", lightOf(lit.Lights[0]))
	f := lit.Frames[0]
	has(t, `400ms 1,-0.5 \|#/夜'" blade`, f.Duration, xy(f.Move), rowsOf(f.Art), f.Boxes[0].Name)
	bar, opaque := f.Art.At(1, 0), f.Art.At(3, 0)
	has(t, "ffffff 000040 true 32 ff8000", bar.FG, bar.BG, bar.Glow, opaque.Glyph, f.Art.At(2, 0).FG)
	has(t, "2,0 heart 500ms 2 3,-4 1,2 20 500ms", emitterOf(f.Emitters[0]))
	part := f.Parts[0]
	has(t, "heart (3,0) empty night true true", part.Sprite, part.At, part.Anim, part.Swap, part.Mirror, part.Behind)
	f = lit.Frames[1]
	has(t, "100ms .oo./.... back front", f.Duration, rowsOf(f.Art), f.Layers[0].Name, f.Layers[1].Name)
	x, y := f.Variants[0], f.Variants[1]
	has(t, "false 1 2 xxxx true 0 3 /yyyy", x.Vertical, x.Part, x.Parts, strings.Trim(rowsOf(x.Art), "/"), y.Vertical, y.Part, y.Parts, rowsOf(y.Art))
}

func TestFormat1Level(t *testing.T) {
	l := testkit.Must(level.Parse("yard.level", samplePack().Files["levels/yard.level"].Data))
	gate, _ := l.Place("gate")
	has(t, "(100,25) level.yard air c0c0d0 000010 1.25 60.5,20", l.Size, l.Title.Text, l.Music.Text, l.Ambient, l.Backdrop, l.Gravity, xy(gate))
	sky, deck := l.Layers[0], l.Layers[1]
	has(t, "sky -3 0.25,0.5 0.5 (40,30) 1,-1 2,3", sky.Name, sky.Depth, xy(sky.Parallax), sky.Light, sky.Repeat, xy(sky.Drift), xy(sky.Offset))
	art, mesh := sky.Pieces[0], sky.Pieces[1]
	has(t, "(4,2) . */-|- 40ff40 002000 c0c8d8", art.At, rowsOf(art.Art), art.Art.At(0, 0).FG, art.Art.At(0, 0).BG, art.Art.At(0, 1).FG)
	has(t, "(20,2) wedge 10 ff8040 true [30 15 5] [20 0 -1] 1", mesh.At, mesh.Mesh.Name.Text, mesh.Mesh.Width, mesh.Mesh.Color, mesh.Mesh.Glow, mesh.Mesh.Turn, mesh.Mesh.Spin, len(mesh.Guard))
	stamp := deck.Pieces[0]
	has(t, "lamp (70,5) lit night true (2,3) 30 true 1", stamp.Sprite.Text, stamp.At, stamp.Anim.Text, stamp.Swap.Text, stamp.Mirror, stamp.Times, stamp.Ahead, stamp.Solid, len(deck.Pieces[1].Guard))
	has(t, "(50,5) 0,0 heart 1s 3 1,2 3,4 5 2s", deck.Pieces[2].At, emitterOf(deck.Pieces[2].Emitter.Emitters[0]))
	has(t, "34,12 ffb060 20 2 45 30 0.5 true 1", lightOf(l.Lights[0].Light), len(l.Lights[0].Guard))
	var tiles []string
	for _, at := range [][2]int{{0, 24}, {90, 20}, {0, 10}, {1, 10}, {2, 10}, {82, 18}, {85, 18}, {88, 18}, {80, 19}, {87, 19}, {88, 19}} {
		tile := l.Tiles.At(at[0], at[1])
		if tiles = append(tiles, level.ShapeNames()[tile.Shape]); tile.Material > 0 {
			tiles[len(tiles)-1] += ":" + l.Materials[tile.Material-1].Text
		}
	}
	has(t, "[solid empty:acid oneway:ice ladder fence rise:belt fall:belt fence rise fall ladder]", tiles)
	water, guide := l.Waters[0], l.Actors[2]
	has(t, "(94,15)-(98,20) 2,-1 acid tide 3 2040a0 2", water.Area, xy(water.Current), water.Material.Text, water.Rises.Text, water.Speed, water.Color, water.Depth)
	has(t, "tour 40,8 guide true night charge 4 44,4", guide.Kind.Text, xy(guide.At), guide.Name.Text, guide.Left, guide.Swap.Text, guide.Values[0].Name.Text, guide.Values[0].Value, xy(guide.Path[1]))
	bell, flag, desk, hatch := l.Zones[0], l.Zones[1], l.Zones[2], l.Zones[3]
	has(t, "true true 1 2 true (20,16)-(25,20)", bell.Kind == level.Trigger, bell.Once, len(bell.Guard), len(bell.Action), flag.Kind == level.Checkpoint, flag.Area)
	has(t, "hello gems tide cellar stairs true move.down", desk.Program.Text, desk.Senses[0].Text, desk.Signals[0].Text, hatch.ToLevel.Text, hatch.ToPlace.Text, hatch.OnUse, hatch.Hint.Text)
}

func TestFormat1BehavioursAndRules(t *testing.T) {
	p := samplePack()
	game := testkit.Must(player.New(p, player.Options{SkipTitle: true}))
	w, run := game.World(), halfcell.NewHeadless(game, grid.Pt(80, 25), halfcell.Options{})
	var states []string
	for range 30 {
		states = slices.Compact(append(states, w.StateName(w.Named("guide"))))
		run.Hold(1)
	}
	has(t, "[walk animate climb swim fly path chase swing carried ride rest] {charge 13}", states, w.Inspect(w.Named("guide")).Vars[0])
	body := w.Body(w.Named("guide"))
	has(t, "2,1.5", xy(body.Max.Sub(body.Min)))

	highest := w.Hero().Pos.Y
	for range 60 {
		run.Hold(1, input.Jump)
		highest = min(highest, w.Hero().Pos.Y)
	}
	has(t, "16 [{jumps 1}]", highest.Round(), w.Inspect(w.Hero()).Vars)
	run.Hold(45, input.Right) // over the gem, and through the trigger
	has(t, "[{n 13} {sum 1}] {charge 40} solid none", w.Inspect(w.Named("wizard")).Vars, w.Inspect(w.Named("guide")).Vars[0], level.ShapeNames()[w.Tiles().At(91, 10).Shape], w.Music())
	has(t, "[3 2 1 1] 0", counters(w, "health", "lives", "gems", "score"), len(w.Faults()))
	for _, text := range []string{"♥♥♥..", "score 1", "hop", "Life", "Hello,"} {
		if !strings.Contains(run.Screen().String(), text) {
			t.Errorf("no %q in\n%s", text, run.Screen())
		}
	}

	bag := p.Compiled.Bindings()[7]
	title, rows := w.Menu("bag")
	has(t, "bag [i Tab] menu.bag 4 menu.carrying item.lives 2 menu.give_up false", bag.Name, bag.Keys, title, len(rows), rows[0].Key, rows[1].Key, rows[1].Count, rows[3].Key, rows[3].Active)
	w.Choose(rows[2])
	has(t, "[4 0]", counters(w, "health", "gems"))
	w.SetCounter("health", 0)
	run.Hold(1)
	has(t, "[3 1]", counters(w, "health", "lives"))
}

func TestFormat1Talk(t *testing.T) {
	w := testkit.Must(sim.New(samplePack().Compiled, "", 0))
	talk := w.Converse("greet")
	has(t, "who empty (1,1) hud.gems yes no", talk.Speaker, talk.Anim, talk.Portrait.Size, talk.Key, talk.Choices[0].Key, talk.Choices[1].Key)
	more := talk.Answer(0)
	has(t, "true yes [2 1]", more, talk.Key, counters(w, "gems", "score"))
	has(t, "false", talk.Answer(0))
}

func TestFormat1Catalogue(t *testing.T) {
	english := samplePack().Catalog
	has(t, "The yard go down Hello,\n7 1 gem 2 gems", english.Text("level.yard"), english.Text("move.down"), english.Format("note.hello", "gems", "7"), english.Plural("hud.gems", 1), english.Plural("hud.gems", 2))
	welsh, forms := english.In("cy"), ""
	for _, count := range []int{0, 1, 2, 3, 6, 9} {
		forms += welsh.Plural("hud.gems", count)
	}
	has(t, "Cymraeg zotfm9 Keeper", welsh.Language().Name, forms, welsh.Text("who"))
}

func TestFormat1Sound(t *testing.T) {
	sounds := samplePack().Sounds
	// measure returns a sound's length in tenths of a second, and the tens of cycles in the given half-second.
	measure := func(name string, half int) (tenths, cycles int) {
		samples := audio.Mono(audio.Render(sounds[name]))
		for i := half*audio.Rate/2 + 1; i < min((half+1)*audio.Rate/2, len(samples)); i++ {
			if samples[i-1] < 0 && samples[i] >= 0 {
				cycles++
			}
		}
		return len(samples) * 10 / audio.Rate, (cycles + 5) / 10
	}
	tenths, cycles := measure("ding", 0)
	has(t, "5 22", tenths, cycles) // A4
	tenths, cycles = measure("fanfare", 1)
	has(t, "10 44 [fanfare]", tenths, cycles, sounds.Names(song.Jingle))
	tenths, _ = measure("boom", 0)
	has(t, "4", tenths)
	tenths, _ = measure("air", 0)
	has(t, "true [air]", tenths >= 60 && tenths < 100, sounds.Names(song.Music)) // three patterns of two seconds, and the echo
}

func sampleReplay(p *pack.Pack, name string) *input.Replay {
	return testkit.Must(input.ParseReplay(name, testkit.Must(os.ReadFile(samples+name)), p.Compiled.Bindings().Names()))
}

func TestFormat1Replay(t *testing.T) {
	p := samplePack()
	r := sampleReplay(p, "written.replay")
	has(t, "7 yard cy 0123456789abcdef 1000 11", r.Seed, r.Level, r.Language, r.Content, r.Engine, r.Ticks())
	up, letter := r.StepAt(5).Events[0], r.StepAt(6).Events[0]
	has(t, "true 40 Up true true ж ;", r.StepAt(4).Held == input.SetOf(input.Right, 7), r.StepAt(4).Inferred, up.Key, up.Mod == input.Ctrl|input.Alt|input.Shift, up.Repeat, letter.Key, letter.Base)
	has(t, "a \"b\"\n [a Left] [] 255", r.StepAt(7).Events[0].Text, r.StepAt(8).Down, r.StepAt(9).Down, r.StepAt(10).Hash)
	has(t, "true", r.StepAt(10).Held == input.SetOf(input.Left, input.Up, input.Down, input.Jump, input.Fire, input.Use))

	// Its hash is another engine's, and so is passed over.
	game := testkit.Must(player.New(p, player.Options{Replay: r}))
	has(t, "<nil> cellar [2]", halfcell.NewHeadless(game, grid.Pt(80, 25), halfcell.Options{}).Hold(r.Ticks()), game.World().LevelName(), counters(game.World(), "gems"))

	r = sampleReplay(p, "recorded.replay")
	game = testkit.Must(player.New(p, player.Options{Replay: r}))
	if err := halfcell.NewHeadless(game, grid.Pt(80, 25), halfcell.Options{}).Hold(r.Ticks()); err != nil {
		t.Fatalf("%v; if the simulation's state was meant to change, raise engineVersion in internal/player", err)
	}
	has(t, "cellar 30 [1]", game.World().LevelName(), game.World().Hero().Pos.X.Floor(), counters(game.World(), "gems"))
}
