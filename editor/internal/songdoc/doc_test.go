package songdoc

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/song"
)

const waltz = `halfcell song 1
# A waltz.
tempo 90 # slow
steps 2
beats 3

voice lead   pulse duty 25   decay 300ms 60 # the tune
voice hat noise note C8

pattern a
# C | G
lead C4*2  E4@70*2 . . |   G4*6 | # first
lead - - ~A4*4 | .*6 |
hat x . x@50

# The answer.
pattern b like a
lead D4*24

play a # once
loop
play b a +2
# The end.
`

const effects = `halfcell effects 1
# Loud ones.
effect boom 900ms A4 noise sweep -30 900ms decay 1s # big
and 450ms A2 triangle # thud
effect blip 40ms A5 C6*2 pulse volume 20 volume 75`

func open(t testing.TB, name, text string) *Doc {
	t.Helper()
	d, err := New(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func knob(d *Doc, name string) Knob {
	return d.Knobs()[slices.IndexFunc(d.Knobs(), func(k Knob) bool { return k.Name == name })]
}

func put(d *Doc, pattern, voice, at int, step Step) error {
	return d.EditTracks(pattern, voice, voice, func(_ int, steps []Step) { steps[at] = step })
}

func settings(d *Doc, change func(*Settings)) error {
	s := d.Settings()
	change(&s)
	return d.SetSettings(s)
}

// Each case gives pairs of old and new text. Nothing else may change.
func TestAnEditRewritesOnlyWhatItChanges(t *testing.T) {
	for name, c := range map[string]struct {
		edit  func(d *Doc) error
		pairs []string
	}{
		"a note":       {func(d *Doc) error { return put(d, 0, 0, 0, "D4") }, []string{"lead C4*2 ", "lead D4*2 "}},
		"in a note":    {func(d *Doc) error { return put(d, 0, 0, 9, "B4") }, []string{"   G4*6", " G4*3 B4*3"}},
		"in silence":   {func(d *Doc) error { return put(d, 0, 0, 4, "F4") }, []string{". . |", "F4*2 |"}},
		"erased":       {func(d *Doc) error { return put(d, 0, 0, 2, Empty) }, []string{"C4*2  E4@70*2", "C4*4"}},
		"over a bar":   {func(d *Doc) error { return put(d, 0, 0, 6, Empty) }, []string{"   G4*6", " .*6", "- - ~", ".*2 ~"}},
		"borrowed":     {func(d *Doc) error { return put(d, 1, 1, 1, Hit) }, []string{"D4*24\n", "D4*24\nhat x x x@50\n"}},
		"track length": {func(d *Doc) error { return d.SetTrackLength(0, 1, 6) }, []string{"x@50\n", "x@50 x . x@50 |\n"}},
		"shorter": {func(d *Doc) error { return d.EditPattern(0, "tune", 12) },
			[]string{"lead - - ~A4*4 | .*6 |\n", "", "pattern a", "pattern tune", "like a", "like tune", "play a", "play tune", "b a +2", "b tune +2"}},
		"longer":     {func(d *Doc) error { return d.EditPattern(1, "b", 30) }, []string{"D4*24", "D4*24 .*6 |"}},
		"new":        {func(d *Doc) error { return d.AddPattern(1, false) }, []string{"D4*24\n", "D4*24\n\npattern c\nlead .*6 | .*6 | .*6 | .*6 |\n", "play b a", "play b c a"}},
		"entry":      {func(d *Doc) error { return d.SetOrder(d.Order().Without(1)) }, []string{"play b a", "play a"}},
		"first gone": {func(d *Doc) error { return d.SetOrder(d.Order().Without(0)) }, []string{"play a # once", "# once"}},
		"loop point": {func(d *Doc) error { return d.SetOrder(Order{d.Order().Entries, 2}) }, []string{"loop\nplay b a +2", "play b\nloop\nplay a +2"}},
		"tempo":      {func(d *Doc) error { return settings(d, func(s *Settings) { s.Tempo = "140" }) }, []string{"tempo 90", "tempo 140"}},
		"bars": {func(d *Doc) error { return settings(d, func(s *Settings) { s.Beats = "6" }) },
			[]string{"beats 3", "beats 6", ". . |", ". .", "~A4*4 |", "~A4*4"}},
		"once":    {func(d *Doc) error { return settings(d, func(s *Settings) { s.Once = true }) }, []string{"beats 3\n", "beats 3\nonce\n", "loop\n", ""}},
		"knob":    {func(d *Doc) error { return d.Set(0, knob(d, "decay"), "1s") }, []string{"300ms 60", "1s 60"}},
		"default": {func(d *Doc) error { return d.Set(0, knob(d, "duty"), "50") }, []string{" duty 25", ""}},
		"added":   {func(d *Doc) error { return d.Set(0, knob(d, "vibrato_delay"), "80ms") }, []string{"60 #", "60 vibrato 0.2 6 80ms #"}},
		"echo":    {func(d *Doc) error { return d.Set(1, knob(d, "echo"), "20") }, []string{"C8", "C8 echo 20", "beats 3\n", "beats 3\necho 1 30\n"}},
		"renamed": {func(d *Doc) error { return d.Rename(1, "tick") }, []string{"hat", "tick"}},
		"deleted": {func(d *Doc) error { return d.Delete(1) }, []string{"voice hat noise note C8\n", "", "hat x . x@50\n", ""}},
	} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			saved := func(text string) string {
				if lineEnd == "\n" {
					return text
				}
				return "\ufeff" + strings.NewReplacer("\n", lineEnd, "A waltz", "A w\xe4ltz").Replace(text)
			}
			d := open(t, "a.song", saved(waltz))
			err := c.edit(d)
			want := saved(strings.NewReplacer(c.pairs...).Replace(waltz))
			if err != nil || string(d.Bytes()) != want {
				t.Errorf("%s (%v) gives\n%s\nand not\n%s", name, err, d.Bytes(), want)
			}
			d.History.Undo()
			if string(d.Bytes()) != saved(waltz) {
				t.Errorf("%s is not undone in one step:\n%s", name, d.Bytes())
			}
		}
	}
}

func TestEditsOfEffects(t *testing.T) {
	d := open(t, "a.effects", effects)
	notes := knob(d, NotesKnob)
	for _, err := range []error{
		d.Set(2, knob(d, "volume"), "60"),
		d.Set(2, notes, notes.At(notes.Turned("A5 C6*2", 2), "A5 C6*2")),
		d.AddEffect("thud", d.Layers(1)[1:]),
		d.Delete(0),
		d.SetPans(true),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	const want = `halfcell effects 1
pan
# Loud ones.
# big
effect boom 450ms A2 triangle # thud
effect blip 40ms B5 D6*2 pulse volume 60
effect thud 450ms A2 triangle
`
	if string(d.Bytes()) != want {
		t.Errorf("the file is\n%s", d.Bytes())
	}
}

func TestAnEditThatWouldBreakTheFileIsRefused(t *testing.T) {
	d := open(t, "a.song", waltz)
	for want, err := range map[string]error{
		"is taken":         d.Rename(1, "tempo"),
		"one word":         d.Rename(1, "a\nplay"),
		"a name is":        d.Set(0, knob(d, "volume"), "3 #"),
		"the volume":       d.Set(0, knob(d, "volume"), "101"),
		"declared twice":   d.EditPattern(1, "a", 24),
		"whole number":     d.SetTrackLength(0, 1, 5),
		"the tempo":        settings(d, func(s *Settings) { s.Tempo = "fast" }),
		"plays nothing":    d.SetOrder(Order{Loop: NoLoop}),
		"the transpositio": d.SetOrder(Order{[]Entry{{"a", 25}}, NoLoop}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, which lacks %q", err, want)
		}
	}
	if d.History.Version() != 0 || string(d.Bytes()) != waltz {
		t.Errorf("the file has changed:\n%s", d.Bytes())
	}
	huge := "halfcell song 1\nvoice v pulse\n"
	for i := range 33 {
		huge += fmt.Sprintf("pattern p%d\nv .*4096\n", i)
	}
	_, err := New("huge.song", []byte(huge+"play p0"))
	if err == nil || !strings.Contains(err.Error(), "huge.song: the song is past the tracker's limit") {
		t.Errorf("a huge song gives %v", err)
	}
}

func TestAPlayLineMovesBelowThePatternThatItNeeds(t *testing.T) {
	d := open(t, "a.song", "halfcell song 1\nvoice v pulse\npattern a\nv C4\nplay a # it")
	err := d.AddPattern(0, true)
	if want := "halfcell song 1\nvoice v pulse\npattern a\nv C4\n\npattern b\nv C4\nplay a b # it"; err != nil || string(d.Bytes()) != want {
		t.Errorf("%v:\n%s", err, d.Bytes())
	}
	d = open(t, "a.song", "halfcell song 1\nvoice v pulse\npattern a\nv C4\nplay a\npattern b\nv D4\nplay b\n")
	err = d.SetOrder(Order{[]Entry{{"b", 0}, {"b", 0}}, NoLoop})
	if err != nil || !strings.HasSuffix(string(d.Bytes()), "v D4\nplay b\nplay b\n") {
		t.Errorf("%v:\n%s", err, d.Bytes())
	}
	count, err := d.DeleteUnplayed()
	if count != 1 || err != nil || len(d.Patterns()) != 1 {
		t.Errorf("%d deleted (%v):\n%s", count, err, d.Bytes())
	}
}

func TestTurnsOfOneKnobAreOneStep(t *testing.T) {
	d := open(t, "a.song", waltz)
	duty := knob(d, "duty")
	for _, value := range []string{"30", "35", "25", "20"} {
		_ = d.Set(0, duty, value)
	}
	d.EndTurn()
	_ = d.Set(0, duty, "10")
	for _, want := range []string{"20", "25"} {
		d.History.Undo()
		if got := d.Values(0)[2]; got != want {
			t.Errorf("undoing gives %s, not %s", got, want)
		}
	}
}

func TestEveryStopOfEveryKnobCanBeReached(t *testing.T) {
	for _, d := range []*Doc{open(t, "a.song", waltz), open(t, "a.effects", effects)} {
		for i, k := range d.Knobs() {
			for stop, want := range k.Stops {
				value := d.Values(0)[i]
				to := k.Turned(value, 1)
				if stop == 0 {
					to = k.Turned(value, -1000)
				}
				err := d.Set(0, k, k.At(to, value))
				if got := d.Values(0)[i]; err != nil || got != want {
					t.Fatalf("%s goes from %q to %q (%v), not %q", k.Name, value, got, err, want)
				}
			}
		}
	}
	volume := voiceKnobs[1]
	if up, down := volume.Stops[volume.Turned("75", 1)], volume.Stops[volume.Turned("75", -1)]; up != "76" || down != "74" {
		t.Errorf("from 75 the volume goes to %s and %s", up, down)
	}
}

// heard returns what each step of a track does, as the format's own parser reads it.
func heard(track song.Track, steps int) []string {
	var all []string
	for len(all) < steps && len(track.Events) > 0 {
		for _, event := range track.Events {
			length := event.Steps
			event.Steps = 1
			all = append(all, fmt.Sprint(event))
			all = append(all, slices.Repeat([]string{""}, length-1)...)
		}
	}
	return all
}

// checkAgainstParser compares the grid of each entry with the score. An event that changes nothing counts as none.
func checkAgainstParser(t *testing.T, d *Doc) {
	t.Helper()
	rest, hold := fmt.Sprint(Off.Event()), fmt.Sprint(held.Event())
	score, order := song.ScoreOf(d.Song()), d.Order()
	for i, entry := range order.Entries {
		pattern := d.Patterns()[d.PatternOf(entry)]
		if pattern.Steps != score.Order[i].Steps || float64(entry.Transpose) != score.Order[i].Transpose {
			t.Fatalf("entry %d differs:\n%s", i, d.Bytes())
		}
		for voice, track := range pattern.Tracks {
			last := ""
			for at, got := range heard(score.Order[i].Tracks[voice], len(track.Steps)) {
				if got == hold || got == rest && last == rest {
					got = ""
				}
				want := ""
				if track.Steps[at] != Empty {
					want = fmt.Sprint(track.Steps[at].Event())
					last = want
				}
				if got != want {
					t.Fatalf("step %d of voice %d in %s is %q, not %q:\n%s", at, voice, pattern.Name, got, want, d.Bytes())
				}
			}
		}
	}
}

// editAtRandom makes one edit of a song, and checks that it has done what it was asked.
func editAtRandom(t *testing.T, d *Doc, random *rand.Rand) {
	order := d.Order()
	entry, voice := random.IntN(len(order.Entries)), random.IntN(len(d.Instruments()))
	index := d.PatternOf(order.Entries[entry])
	before := d.Patterns()
	length := before[index].Steps
	var err error
	switch random.IntN(14) {
	case 0:
		length = d.BarSteps() * (1 + random.IntN(4))
		err = d.EditPattern(index, d.Patterns()[index].Name, length)
	case 1:
		err = d.AddPattern(entry, random.IntN(2) == 0)
	case 2, 3:
		order = order.Inserted(random.IntN(len(order.Entries)+1), Entry{order.Entries[entry].Pattern, random.IntN(3)})
		order.Loop = min(order.Loop, random.IntN(len(order.Entries)))
		order = order.Without(random.IntN(len(order.Entries)))
		err = d.SetOrder(order)
		if got := d.Order(); !slices.Equal(got.Entries, order.Entries) || got.Loop != order.Loop {
			t.Fatalf("the order is %v, not %v (%v)", got, order, err)
		}
	case 4:
		err = d.Mutate(voice, random)
	case 5:
		err = d.SetTrackLength(index, voice, length)
	case 6:
		if len(d.Instruments()) > 2 {
			err = d.Delete(voice)
		} else {
			err = d.AddVoice(FreeName("v", d.source.names("voice")), voice)
		}
	default:
		var want []Step
		err = d.EditTracks(index, voice, voice, func(_ int, steps []Step) {
			for range 1 + random.IntN(3) {
				steps[random.IntN(len(steps))] = []Step{Empty, Empty, Off, Hit, "C4", "~E5@30+4"}[random.IntN(6)]
			}
			want = unspell(spell(steps))
		})
		if got := d.Patterns()[index].Tracks[voice].unrolled(len(want)); !slices.Equal(got, want) {
			t.Fatalf("the track is %q, not %q (%v)", got, want, err)
		}
	}
	for i, pattern := range before {
		if i == index {
			pattern.Steps = length
		}
		if err != nil || d.Patterns()[i].Steps != pattern.Steps {
			t.Fatalf("%v; %s has %d steps, not %d:\n%s", err, pattern.Name, d.Patterns()[i].Steps, pattern.Steps, d.Bytes())
		}
	}
}

func comments(data []byte) []string {
	return slices.Sorted(slices.Values(regexp.MustCompile(`(?m)(?:^|\B)#.*$`).FindAllString(string(data), -1)))
}

func TestTheGamesSoundsComeBackWhole(t *testing.T) {
	names, _ := filepath.Glob("../../../content/*/sound/*")
	names = slices.DeleteFunc(names, func(name string) bool { return !Handles(name) })
	if len(names) == 0 {
		t.Fatal("no sounds are found")
	}
	for seed, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		d := open(t, name, string(data))
		rewritten := d.rewritten(func(s *source) {
			for i, pattern := range d.Patterns() {
				for voice, track := range pattern.Tracks {
					if track.lines != nil {
						s.setTrack(i, voice, track.Steps)
					}
				}
			}
			if d.IsSong() {
				s.setOrder(d.Order())
			}
		})
		if rewritten != string(data) {
			t.Errorf("%s is written as\n%s", name, rewritten)
		}
		random := rand.New(rand.NewPCG(1, uint64(seed)))
		for range 12 {
			if d.IsSong() {
				editAtRandom(t, d, random)
				checkAgainstParser(t, d)
			} else if err := d.Mutate(random.IntN(len(d.Instruments())), random); err != nil {
				t.Fatal(err)
			}
		}
		if !slices.Equal(comments(d.Bytes()), comments(data)) || bytes.Equal(d.Bytes(), data) {
			t.Errorf("%s has lost comments, or has not changed:\n%s", name, d.Bytes())
		}
		for d.History.Undo() {
		}
		if d.text != string(data) {
			t.Errorf("%s is undone to\n%s", name, d.text)
		}
	}
}

// Any file that the format takes can be opened, taken apart and put together, and edited without a panic.
func FuzzOpen(f *testing.F) {
	f.Add(waltz, true)
	f.Add(effects, false)
	f.Fuzz(func(t *testing.T, text string, isSong bool) {
		d, err := New(map[bool]string{true: "a.song", false: "a.effects"}[isSong], []byte(text))
		if err != nil {
			return
		}
		if d.source.String() != d.text {
			t.Fatalf("%q is written as %q", d.text, d.source)
		}
		if isSong {
			checkAgainstParser(t, d)
			_ = d.AddPattern(0, true)
			_, _ = d.DeleteUnplayed()
		}
		for i := range slices.Backward(d.Instruments()) {
			d.Voice(i)
			_ = d.Mutate(i, rand.New(rand.NewPCG(1, 2)))
			_ = d.Delete(i)
		}
	})
}
