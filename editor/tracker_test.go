package editor

import (
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/desk"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/songview"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/popup"
)

// A step of this song lasts a quarter of a second.
const droneSong = `halfcell song 1
tempo 60 # slow
steps 4
beats 2
voice low triangle
voice high triangle volume 30

pattern a
# The drone.
low A3*4 A3*4 |
high .*8 |

pattern b like a
high E5*2 .*2

play a b
`

const tapEffects = "halfcell effects 1\n# Soft.\neffect tap 400ms A4 triangle # one\n"

const songFile, effectsFile = "pack/sound/drone.song", "pack/sound/game.effects"

// The pitches that these tests listen for, in hertz.
const a3, c4, a4, e5 = 220, 261.63, 440, 659.26

func newSoundSession(t *testing.T, rules string) *session {
	return newSession(t, map[string]string{
		"sound/drone.song":   droneSong,
		"sound/game.effects": tapEffects,
		"game.rules":         caveFiles()["game.rules"] + rules,
		"levels/cave.level": "halfcell level 1\nsize 100x25\nmusic drone\nstart 10.5 20\nfill 0 20 100x5 solid\n" +
			"trigger tap 13 0 60x25:\n  SOUND tap\n",
	})
}

func (s *session) tracker() *songview.Tracker {
	s.t.Helper()
	tracker, ok := s.editor.Top().(*songview.Tracker)
	if !ok {
		s.t.Fatalf("the tracker is not open:\n%s", s.Screen())
	}
	return tracker
}

// scores checks that the text that would be saved has each of the parts.
func (s *session) scores(parts ...string) *session {
	s.t.Helper()
	for _, part := range parts {
		if text := string(s.tracker().File.Source()); !strings.Contains(text, part) {
			s.t.Fatalf("no %q in\n%s\nThe screen:\n%s", part, text, s.Screen())
		}
	}
	return s
}

// listen runs the game and its sound together.
func (s *session) listen(seconds float64) (samples []int16) {
	for range int(seconds * grid.TickRate) {
		samples = append(samples, s.Listen(44100/grid.TickRate)...)
		s.check(s.Hold(1))
	}
	return samples
}

// hears listens for a fifth of a second, and checks that just the given ones of the tests' pitches sound.
func (s *session) hears(pitches ...float64) *session {
	s.t.Helper()
	samples := s.listen(0.2)[1500:]
	for _, hertz := range []float64{a3, c4, a4, e5} {
		var sine, cosine float64
		for i, sample := range samples {
			angle := 2 * math.Pi * hertz * float64(i) / 44100
			sine += float64(sample) * math.Sin(angle)
			cosine += float64(sample) * math.Cos(angle)
		}
		strength := 2 * math.Hypot(sine, cosine) / float64(len(samples))
		if strength > 900 != slices.Contains(pitches, hertz) {
			s.t.Fatalf("%v Hz has a strength of %.0f, when %v should sound:\n%s", hertz, strength, pitches, s.Screen())
		}
	}
	return s
}

func TestPianoKeysWriteNotesByTheirPlace(t *testing.T) {
	s := newSoundSession(t, "").edit(songFile).keys("Right z").hears(c4)
	russian := input.Event{Kind: input.KeyPress, Key: 'у', Base: 'e'}
	s.send(russian).keys("Down 1 [ n Up = Ctrl+D ' \\").scores("high C4 E5*2 . ~Bb3@90+4+7*4 |")
	s.keys("Ctrl+S").holds(songFile, strings.Replace(droneSong, ".*8", "C4 E5*2 . ~Bb3@90+4+7*4", 1))
	s.keys("PgDn Ctrl+Z*8").scores(droneSong).shows("drone.song*").keys("Ctrl+Y").scores("high C4*8 |")
	s.keys("Ctrl+E x").scores("high C4*8 |")
}

func TestSelectionsRepeatsAndBorrowedTracks(t *testing.T) {
	s := newSoundSession(t, "").edit(songFile).keys("PgDn").shows("comes from the pattern a")
	s.keys("Ctrl+A F9 =").scores("low A3*4 A3*4 |", "E5*2 .*2\nlow A4*4 A4*4 |")
	s.keys("Ctrl+C Esc Right").shows("Steps: 4").keys("Down*6 z").scores("high E5*2 C4*2\n")
	s.keys("Home Ctrl+V").scores("high A4*4 A4*4 |")
	s.keys("Insert").scores("high . A4*4 A4*3 |").keys("Backspace Delete").scores("high .*4 A4*4 |")
	s.paste("D4*2 | . F4").scores("high D4*2 . F4 A4*4 |")
	s.paste("D4 oops").shows(`"oops" is not a note`)
	s.keys("Ctrl+T").choose("2").scores("high D4*2\n")
	s.drag(s.find("A4"), s.find("D4").Add(grid.Pt(0, 1))).keys("Ctrl+X").scores("low .*4 A4*4 |", "high .*2\n")
}

func TestTheOrder(t *testing.T) {
	s := newSoundSession(t, "").edit(songFile).keys("Left Insert = = Down Ctrl+L").scores("play a a +2\nloop\nplay b\n")
	s.shows("|: b").keys("Up Enter").choose("b").keys("F9 , Down Delete").scores("play b +2\nloop\nplay b\n")
	s.keys("Ctrl+N z Ctrl+R").write("coda").keys("Down Right Enter").scores("pattern coda\nlow C4*8 | .*8 |", "b coda")
	s.keys("Ctrl+U Backspace*2").write("999\n").shows("the tempo").keys("Esc F9 0").scores("tempo 62 # slow")
}

func TestChangesAreHeardWithoutTheSongStartingAgain(t *testing.T) {
	s := newSoundSession(t, "").edit(songFile).hears().keys("Space").hears(a3)
	s.listen(1.3)
	s.keys("PgDn Right q").scores("high C5*2 .*2").keys("Ctrl+Z")
	s.listen(0.55) // to the second pattern, which a song that had started again would not have reached
	s.hears(a3, e5).keys("F3").hears(e5).keys("F3 Left F2 F8 F9 F").shows("(low)")
	s.listen(1.6)
	s.hears(e5).shows("> 1.1").keys("Space").hears()
}

func TestTheCursorFollowsWithNoSoundDevice(t *testing.T) {
	s := newSoundSession(t, "").edit(songFile).keys("F5")
	s.check(s.Hold(3*grid.TickRate + 2))
	s.shows(">b").shows("> 1.2").shows("0:03/0:04")
	s.check(s.Hold(grid.TickRate))
	s.shows(">a").keys("Ctrl+U Down*4 Right Enter").scores("once")
	s.check(s.Hold(4 * grid.TickRate))
	s.shows("Space play")
}

func TestSliders(t *testing.T) {
	s := newSoundSession(t, "").edit(songFile).keys("Tab Down Right*3").scores("low triangle volume 56\n").hears(a3)
	s.keys("z").hears(c4).keys("Ctrl+Z").scores(droneSong)
	left := s.find("Low-pass").Add(grid.Pt(16, 0))
	s.drag(left.Add(grid.Pt(9, 0)), left.Add(grid.Pt(3, 1)), left.Sub(grid.Pt(9, 0))).scores("lowpass 20\n")
	s.keys("Enter").write("2000\n").scores("lowpass 2000\n").keys("Delete").scores(droneSong)
	s.keys("PgDn F9 R").write("higher\n").scores("voice higher ", "higher E5").keys("F9 D").scores("voice higher2 triangle volume 30")
	s.keys("Up*20 Left").scores("higher2 pulse")
}

func TestEffectsAtRandom(t *testing.T) {
	s := newSoundSession(t, "").edit(effectsFile).hears().keys("Space").hears(a4).keys("z").hears(c4)
	seen := map[string]bool{}
	for _, keys := range []string{"Ctrl+N Down Enter", "Ctrl+G", "Ctrl+W", "F9 N"} {
		s.keys(keys).scores(tapEffects + "effect coin ")
		seen[string(s.tracker().File.Source())] = true
	}
	if len(seen) != 4 {
		t.Errorf("the effect has had only these forms: %v", seen)
	}
	s.keys("Ctrl+N Down Enter").scores("effect coin2 ").keys("Ctrl+F").choose("tap")
	s.keys("Down q").scores("tap 400ms C5 triangle # one")

	s.edit("fresh.effects").shows("New effect at random").keys("Esc Ctrl+W Right z Delete").shows("no effects yet")
	s.keys("Ctrl+N Enter Ctrl+S")
	if !strings.Contains(s.file("fresh.effects"), "effect jump ") {
		t.Errorf("the new file is %q", s.file("fresh.effects"))
	}
}

func TestTheGamePlaysOnWithWorkThatIsNotSaved(t *testing.T) {
	s := newSoundSession(t, "").play().hears(a3).keys("F6").hears(a3).shows("drone.song").shows("Space stop")
	s.keys("Home Down*4 z F4").lacks("drone.song").shows("F6 goes back")
	s.listen(0.7)
	s.hears(c4).keys("F6").hears(c4).shows("drone.song*").lacks("goes back")
	s.keys("Ctrl+Q Down Enter").lacks("drone.song").holds(songFile, droneSong)
	s.listen(0.65)
	s.hears(a3, e5) // the saved song, which has never started again

	s.keys("F6 Ctrl+O").choose("game").keys("Tab Down z").hears(c4).keys("F6")
	s.check(s.Hold(15, input.Right))
	s.hears(a3, c4)
	s.check(s.game.Close())
	s.play()
	if notice := desk.RecoveryNotice(s.work, s.game.Catalog()); !strings.Contains(notice, "game.effects") {
		t.Errorf("the notice is %q", notice)
	}
	s.keys("F2 Enter").scores("tap 400ms C4").keys("Ctrl+S Ctrl+Q").lacks("game.effects")
	s.holds(effectsFile, strings.Replace(tapEffects, "A4", "C4", 1))
}

func TestAPackKeepsTheTrackersKey(t *testing.T) {
	s := newSoundSession(t, "action map F6\n").play().keys("F6").lacks("drone.song")
	s.keys("Esc").lacks("F6").click("Tracker")
	s.check(s.Hold(1))
	s.shows("drone.song").keys("F4").shows("Esc goes back")
}

func TestTheTrackerLooksAfterItsFile(t *testing.T) {
	s := newSoundSession(t, "").edit(songFile).keys("z")
	write(t, songFile, droneSong+"# mine\n")
	s.keys("Ctrl+S").shows("holds something else").keys("Down Enter").holds("pack/sound/drone.song.old-1", droneSong+"# mine\n")
	s.keys("x")
	s.check(s.editor.Close())
	s.edit(songFile).shows("was not saved last time").keys("Enter").scores("low C4 D4*3")

	s.edit("pack/sound/tap.song").keys("z Ctrl+S").shows("Not saved").shows(`"tap"`)
	s.edit(effectsFile).keys("F9 F9 N").write("tap\n").shows("cannot be used").keys("Backspace*3").write("taps\n").keys("z Ctrl+S")
	if !strings.Contains(s.file("pack/sound/taps.song"), "lead C4*16") {
		t.Error("the new song is not in the pack")
	}
	write(t, "bad.song", "halfcell song 1\nvoice v square\n")
	if err := s.editor.OpenFile("bad.song"); err == nil || !strings.Contains(err.Error(), "bad.song:2:9") {
		t.Errorf("a broken song gives %v", err)
	}
}

func TestTheTrackerFitsInEveryLanguage(t *testing.T) {
	for _, lang := range []string{"en", "ru", "fr", "zh"} {
		s := newSoundSession(t, "")
		s.lang = lang
		for _, file := range []string{songFile, effectsFile} {
			tracker := s.edit(file).tracker()
			text := s.editor.Studio().Text
			s.whole(text("short.save"), text("short.leave"), text("short.help"), text("short.play"))
			for range 3 {
				s.keys("PgDn").whole(tracker.Hint())
				s.keys("Right").whole(tracker.Hint())
				s.keys("Tab")
			}
			s.edit(file).keys("Tab")
			for _, knob := range s.tracker().Doc().Knobs() {
				s.whole(text("tracker.knob."+knob.Name)+" ", s.tracker().Hint())
				s.keys("Enter").trackerDialogFits()
				s.keys("Down")
			}
			tracker = s.edit(file).tracker()
			for _, keys := range []string{"Esc", "F9", "F9 F9"} {
				s.keys(keys).trackerDialogFits()
			}
			for _, c := range tracker.Commands.All {
				tracker.Status.Clear()
				tracker.Commands.Run(c.Name)
				if c.Name != "leave" {
					s.trackerDialogFits()
					continue
				}
				tracker = s.edit(file).tracker()
			}
		}
	}
}

func (s *session) trackerDialogFits() {
	s.t.Helper()
	tracker := s.tracker()
	switch d := tracker.Dialogs.Top().(type) {
	case nil:
		if !tracker.Status.IsProblem() && !strings.Contains(tracker.Status.Message(), "pack/") {
			s.whole(tracker.Status.Message())
		}
		return
	case *popup.Finder:
		for range d.Items {
			s.keys("Down").whole(d.Title, d.Items[d.Selected].Label+" ")
		}
	case *command.Card:
		for _, c := range d.Commands() {
			s.whole(tracker.Commands.Label(c) + " ")
		}
	case *popup.Form:
		for _, row := range d.Rows {
			s.whole(d.Title, row.Label, row.Help)
			s.keys("Down")
		}
	case *dialog.Page:
		s.whole(d.Lines...)
	}
	s.keys("Esc")
}

func TestTheTrackersKeysWorkEverywhereAndAreInTheManual(t *testing.T) {
	page, err := os.ReadFile("../docs/tracker.md")
	if err != nil {
		t.Fatal(err)
	}
	_, tables, _ := strings.Cut(string(page), "\n## Keys\n")
	var listed, actual []string
	for _, m := range regexp.MustCompile("\\| `([^`]+)` \\| ([^|]+) ").FindAllStringSubmatch(tables, -1) {
		listed = append(listed, m[1]+" "+m[2])
	}
	s := newSoundSession(t, "")
	for _, name := range []string{"drone", "game"} {
		s.play().keys("F6 Ctrl+O").choose(name)
		commands := s.tracker().Commands
		for i, c := range commands.All {
			ran := 0
			commands.All[i].Do = func() { ran++ }
			c.IsOn = nil
			key := c.Key.WithoutAlt()
			s.keys(key.String())
			if !worksEverywhere(key) || ran != 1 {
				t.Errorf("%s ran %s %d times", key, c.Name, ran)
			}
			actual = append(actual, key.String()+" "+commands.Label(c))
		}
	}
	slices.Sort(listed)
	slices.Sort(actual)
	if actual = slices.Compact(actual); !slices.Equal(listed, actual) {
		t.Errorf("tracker.md lists\n%q\nand the tracker has\n%q", listed, actual)
	}
}

func TestTheTrackerSurvivesAnyInput(t *testing.T) {
	s := newSoundSession(t, "")
	random := rand.New(rand.NewPCG(1, 2))
	keys := strings.Fields("z q 1 a Up Down*3 Left Right Shift+Down*9 Shift+Right Ctrl+Down Home End Enter Esc")
	for _, file := range []string{songFile, effectsFile} {
		s.edit(file)
		for _, c := range s.tracker().Commands.All {
			if c.Group != command.File {
				keys = append(keys, c.Key.String())
			}
		}
		for range 500 {
			point := func() grid.Point { return grid.Pt(random.IntN(90), 1+random.IntN(21)) }
			switch random.IntN(40) {
			case 0:
				s.Resize([]grid.Point{{X: 200, Y: 60}, {X: 71, Y: 24}, {X: 80, Y: 24}}[random.IntN(3)])
			case 1, 2, 3, 4:
				if !s.tracker().Dialogs.IsOpen() {
					s.drag(point(), point())
				}
			case 5, 6:
				s.tracker().Dialogs.CloseAll()
				s.listen(0.05)
				s.Screen()
			default:
				key := keys[random.IntN(len(keys))]
				if key != "Esc" || s.tracker().Dialogs.IsOpen() { // the list of commands could leave
					s.keys(key)
				}
			}
		}
		for s.tracker().Doc().History.Undo() {
		}
		s.holds(file, string(s.tracker().File.Source()))
	}
}

func TestAnEmptySongOpensAsNew(t *testing.T) {
	s := newSession(t, nil)
	write(t, "empty.song", "")
	s.edit("empty.song").shows("lead").keys("Z Ctrl+S")
	if text := s.file("empty.song"); !strings.HasPrefix(text, "halfcell song 1") || !strings.Contains(text, "lead C4") {
		t.Errorf("the song is\n%s", text)
	}
}

func TestNotesGoThroughTheSystemsClipboard(t *testing.T) {
	s := newSoundSession(t, "").edit(songFile).keys("Ctrl+A*2 Ctrl+C")
	copied := s.system().Copied
	if copied != "A3*4 A3*4\n\n.*8" {
		t.Errorf("the clipboard has %q", copied)
	}
	s.edit("other.song").paste(copied).scores("lead A3*4 A3*12")
	s.paste("C4 D4\n\nE2\n").scores("lead C4 D4", "bass E2")
}
