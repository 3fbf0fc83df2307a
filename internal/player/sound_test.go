package player_test

import (
	"maps"
	"math"
	"math/cmplx"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/soundtest"
)

// Each of the band's sounds is one note, by which a test knows it.
var bandHertz = map[string]float64{"calm": 220, "cave": 261.63, "boss": 293.66, "tada": 329.63, "ding": 392, "dong": 440}

func drone(note string) string {
	return "halfcell song 1\nvoice v triangle\npattern p\nv " + note + "*400\nplay p\n"
}

// band is the hall with music, and more lines in its level.
func band(lines string, changes ...string) map[string]string {
	files := map[string]string{
		"sound/calm.song": drone("A3"), "sound/cave.song": drone("C4"), "sound/boss.song": drone("D4"),
		"sound/tada.song":   drone("E4") + "once\n",
		"sound/all.effects": "halfcell effects 1\neffect ding 300ms G4 triangle\neffect dong 300ms A4 triangle\n",
		"levels/hall.level": packtest.HallLevel + "music Calm\n" + lines,
		"levels/cave.level": packtest.HallLevel + "music cave\n",
	}
	for pair := range slices.Chunk(changes, 2) {
		files[pair[0]] = pair[1]
	}
	return files
}

// levels listens for a quarter of a second, and returns the amplitude of each of the band's sounds.
func (p tester) levels() map[string]float64 {
	samples, levels := p.Listen(audio.Rate/4), map[string]float64{}
	for name, hertz := range bandHertz {
		var sum complex128
		for i, x := range samples {
			window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(samples)))
			sum += cmplx.Rect(window*float64(x), 2*math.Pi*hertz*float64(i)/audio.Rate)
		}
		levels[name] = 2 * cmplx.Abs(sum) / float64(len(samples))
	}
	return levels
}

// hears checks what is sounding, and then lets any effect or fade end.
func (p tester) hears(want string) {
	p.Helper()
	levels := p.levels()
	maps.DeleteFunc(levels, func(_ string, level float64) bool { return level < 100 })
	got := strings.Join(slices.Sorted(maps.Keys(levels)), " ")
	if got != want {
		p.Fatalf("hears %v, want %q", levels, want)
	}
	p.Listen(audio.Rate)
}

func TestMusicFollowsTheTitleDoorsAndScripts(t *testing.T) {
	files := band("trigger fight 20 15 2x5: MUSIC boss\ntrigger peace 30 15 2x5: MUSIC\ntrigger hush 40 15 2x5: MUSIC none\ndoor out 50 15 2x5 to cave\n")
	files["pack.toml"] = packtest.Hall()["pack.toml"] + "title_level = \"cave\"\n"
	p := newPlayer(t, files, player.Options{})
	p.Holds(1)
	p.hears("cave")
	p.clicks("Play")
	p.hears("calm cave")
	p.hears("calm")
	p.Holds(5)
	for _, want := range []string{"boss calm", "boss calm", "calm"} {
		p.Holds(27, input.Right)
		p.hears(want)
	}
	p.hears("")
	p.Holds(45, input.Right)
	p.hears("cave")
}

func TestMusicRestsInAPauseThatIsLeftAlone(t *testing.T) {
	p := newPlayer(t, band(""), player.Options{SkipTitle: true})
	p.Holds(700)
	p.Presses(input.KeyEsc)
	p.Holds(590)
	p.Listen(2 * audio.Rate)
	p.hears("calm")
	p.Holds(20)
	p.Listen(2 * audio.Rate)
	p.hears("")
	p.Presses(input.KeyDown)
	p.hears("calm")
}

func TestEffectsAreQuieterFarFromTheHero(t *testing.T) {
	level := func(column string) float64 {
		p := newPlayer(t, band("actor bell "+column+" 20\n", "actors/bell.actor", "halfcell actor 1\nstate ring\n  after 2t: SOUND ding\n"), player.Options{SkipTitle: true})
		p.Holds(5)
		return p.levels()["ding"]
	}
	full, half, none := level("30.5"), level("60.5"), level("90.5")
	if full < 1000 || math.Abs(half/full-0.5) > 0.02 || none > 10 {
		t.Errorf("at 20, 50 and 80 columns the levels are %v, %v and %v", full, half, none)
	}
}

func TestSoundNeverChangesTheSimulation(t *testing.T) {
	hashes := func(action string) (hashes []uint64) {
		lines := "trigger t 12 15 2x5:\n" + strings.Repeat("  "+action+"\n", 200) + "  NOTE \"menu.paused\"\n"
		p := newPlayer(t, band(lines), player.Options{SkipTitle: true})
		for range 30 {
			p.Holds(1, input.Right)
			hashes = append(hashes, p.game.World().Hash())
		}
		p.Sees("Paused") // the sounds have not crowded the note out
		return hashes
	}
	silent := hashes("")
	for _, action := range []string{"SOUND ding", "JINGLE tada", "MUSIC boss"} {
		if !slices.Equal(hashes(action), silent) {
			t.Errorf("%s changes the state", action)
		}
	}
	pack, edited := packtest.Load(t, band("")), packtest.Load(t, band("", "sound/calm.song", drone("B3")))
	if pack.Hash() != edited.Hash() || !pack.SameRules(edited) {
		t.Error("editing a song changes the pack's hash or rules")
	}
}

func TestRewindReplaysNoEffectsAndRestoresTheMusic(t *testing.T) {
	files := band("trigger a 14 15 2x5: SOUND ding\ntrigger b 20 15 2x5: SOUND dong\ntrigger c 26 15 2x5: MUSIC boss\n")
	p := newPlayer(t, files, player.Options{SkipTitle: true, Tools: []player.Tool{{Key: input.KeyF3}}})
	p.Holds(50, input.Right)
	p.hears("boss ding dong")
	for tick := 49; tick >= 0; tick-- {
		p.game.Seek(tick)
	}
	p.Holds(1)
	p.hears("boss calm")

	// A tool that runs many ticks at once.
	for range 33 {
		p.game.Step(input.State{Buttons: input.Buttons{Held: input.SetOf(input.Right)}})
	}
	p.Holds(1)
	p.hears("calm")
}

func TestConsoleProgramsPlayEffects(t *testing.T) {
	program := "SOUND \"DING\"\nSOUND \"boss\"\nSOUND \"missing\"\nWAIT 600\n"
	p := newPlayer(t, band("console c 8 15 5x5 program beep.duhasm\n", "programs/beep.duhasm", program), player.Options{SkipTitle: true})
	p.Holds(2, input.Use)
	p.Holds(20)
	p.hears("calm ding")
}

func TestSoundTestAndVolumes(t *testing.T) {
	options := player.Options{SkipTitle: true, Home: t.TempDir()}
	p := newPlayer(t, band(""), options)
	p.Presses(input.KeyEsc)
	full := p.levels()["calm"]
	p.clicks("Sound")
	p.clicks("Song")
	p.hears("calm")
	p.Presses(input.KeyLeft)
	p.hears("boss calm")
	p.Presses(input.KeyLeft)
	p.hears("boss cave")
	p.Presses(input.KeyDown, input.KeyDown, input.KeyRight)
	p.hears("cave dong")
	p.Presses(input.KeyEsc)
	p.hears("calm cave")

	p.clicks("Sound")
	p.Presses(input.KeyRight, input.KeyLeft, input.KeyLeft, input.KeyLeft, input.KeyLeft, input.KeyLeft, input.KeyDown)
	p.Presses(slices.Repeat([]input.Key{input.KeyLeft}, 12)...)
	p.Sees("< 50% >", "< 0% >")

	p = newPlayer(t, band("trigger a 14 15 2x5: SOUND ding\n"), options)
	p.Holds(20, input.Right)
	levels := p.levels()
	if math.Abs(levels["calm"]/full-0.25) > 0.01 || levels["ding"] > 10 {
		t.Errorf("the next game has %v, where full is %v", levels, full)
	}
}

func TestSoundMenuFitsInEveryLanguage(t *testing.T) {
	for _, language := range packtest.Load(t, nil).Catalog.Languages() {
		p := newPlayer(t, band(""), player.Options{SkipTitle: true, Language: language.Tag})
		catalog := p.game.Catalog()
		p.Presses(input.KeyEsc)
		p.clicks(catalog.Text("sound.title"))
		for _, key := range catalog.Keys() {
			if strings.HasPrefix(key, "sound.") {
				p.Sees(catalog.Text(key))
			}
		}
	}
}

func TestUnknownSoundsAreErrorsAtLoad(t *testing.T) {
	for lines, want := range map[string]string{
		"music clam":                     `hall.level:6:7: no song "clam"; did you mean "calm"?`,
		"music ding":                     `"ding" is an effect, not a song`,
		"trigger t 1 1 1x1: SOUND dign":  `hall.level:6:26: no sound effect "dign"; did you mean "ding"?`,
		"trigger t 1 1 1x1: SOUND tada":  `"tada" is a jingle, not an effect`,
		"trigger t 1 1 1x1: JINGLE boss": `"boss" is a song that loops, not a jingle`,
		"trigger t 1 1 1x1: MUSIC bos":   `no song "bos"; did you mean "boss"?`,
	} {
		loaded := packtest.Load(t, band(""))
		files := maps.Clone(loaded.Files)
		files["levels/hall.level"] = pack.File{Path: "hall.level", Data: []byte(band(lines)["levels/hall.level"])}
		_, err := pack.Load(files, sim.Extensions{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", lines, err, want)
		}
	}
}

func TestEffectsComeFromTheirSideOnlyIfTheirFileAsks(t *testing.T) {
	// rightOverLeft returns the ratio of the two sides' peaks, for bells that ring together. The hero is at 10.5.
	rightOverLeft := func(statement string, columns ...string) float64 {
		bells := ""
		for _, column := range columns {
			bells += "actor bell " + column + " 20\n"
		}
		files := band("", "actors/bell.actor", "halfcell actor 1\nstate ring\n  after 2t: SOUND ding\n")
		files["levels/hall.level"] = packtest.HallLevel + bells
		files["sound/all.effects"] += statement
		p := newPlayer(t, files, player.Options{SkipTitle: true})
		p.Holds(5)
		left, right := listenInStereo(p.Host(), audio.Rate/4)
		return float64(slices.Max(right)) / float64(slices.Max(left))
	}
	for _, c := range []struct {
		statement string
		columns   []string
		pan       float64
	}{
		{"", []string{"30.5"}, 0},
		{"pan\n", []string{"10.5"}, 0},
		{"pan\n", []string{"30.5"}, 0.45},
		{"pan\n", []string{"2.5"}, -0.18},
		{"pan\n", []string{"60.5"}, 0.9},
		{"pan\n", []string{"60.5", "2.5", "30.5"}, -0.18},
	} {
		got, want := rightOverLeft(c.statement, c.columns...), math.Sqrt((1+c.pan)/(1-c.pan))
		if !(math.Abs(got/want-1) < 0.005) {
			t.Errorf("with %q, bells at %v are %.3f times as loud on the right, want %.3f", c.statement, c.columns, got, want)
		}
	}
}

func TestARecordingAndAModulePlayLikeAnyOtherSound(t *testing.T) {
	tone := soundtest.Module{Patterns: []string{"A-3 i1,,,"}, Instruments: []soundtest.Instrument{soundtest.Tone()}}
	p := newPlayer(t, map[string]string{
		"levels/hall.level": packtest.HallLevel + "music tone\nactor bell 30.5 20\n",
		"actors/bell.actor": "halfcell actor 1\nstate ring\n  after 9t: SOUND bell\n",
		"sound/tone.xm":     string(tone.XM()),
		"sound/bell.wav":    string(soundtest.WAV(22050, soundtest.Sine(22050, 22050/bandHertz["ding"]))),
	}, player.Options{SkipTitle: true})
	p.Holds(5)
	p.hears("dong")
	p.Holds(5)
	left, right := listenInStereo(p.Host(), audio.Rate/4)
	if slices.Max(right) < slices.Max(left)+5000 {
		t.Errorf("a recording to the hero's right peaks at %d and %d", slices.Max(left), slices.Max(right))
	}
	p.hears("ding dong")
}

// listenInStereo returns the next n samples of each speaker.
func listenInStereo(h *halfcell.Host, n int) (left, right []int16) {
	frames := make([]audio.Frame, n)
	hatch.OfHost(h).Mixer.Read(frames)
	for _, frame := range frames {
		left = append(left, frame.Left)
		right = append(right, frame.Right)
	}
	return left, right
}
