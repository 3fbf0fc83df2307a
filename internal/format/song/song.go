package song

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

const formatVersion = 1

// The limits on one song.
const (
	maxVoices   = 16
	maxPatterns = 256
	maxSteps    = 4096 // in a pattern
	maxOrder    = 1024
	maxMinutes  = 10
	maxEcho     = 2 * Rate // samples
)

type songReader struct {
	*syntax.Scanner
	song     *Sound
	handlers syntax.Handlers
	voices   []string
	patterns map[string]*Pattern

	tempo          float64 // beats a minute
	beat, bar      int     // steps in a beat, and beats in a bar
	loopAt, echoAt syntax.Span

	open      *Pattern               // the one that is being read
	writtenAt [maxVoices]syntax.Span // where each of its own tracks starts
}

// Parse reads a .song file. The error lists every problem, each as "file:line:col: problem";
// the song is then silent.
func Parse(file string, data []byte) (*Sound, error) {
	song := &Sound{score: Score{Kind: Music}, at: syntax.Span{File: file}}
	if len(data) > maxFileSize {
		return song, tooLarge(file)
	}
	song.text = syntax.Decode(data)
	r := &songReader{song: song, patterns: map[string]*Pattern{}, tempo: 120, beat: 4, bar: 4}
	r.Scanner = syntax.NewScanner(file, song.text, "song", formatVersion)
	r.handlers = syntax.Handlers{
		"tempo":   r.early(func(st *syntax.OldStatement) { r.tempo = st.Fixed("the tempo", 20, 400).Float() }),
		"steps":   r.early(func(st *syntax.OldStatement) { r.beat = st.Int("the number of steps in a beat", 1, 12) }),
		"beats":   r.early(func(st *syntax.OldStatement) { r.bar = st.Int("the number of beats in a bar", 1, 16) }),
		"echo":    r.echo,
		"voice":   r.voice,
		"pattern": r.pattern,
		"play":    r.play,
		"loop":    r.loop,
		"once":    func(*syntax.OldStatement) { song.score.Kind = Jingle },
	}
	r.Dispatch(r.handlers)
	r.closePattern()
	if song.score.StepLength = 60 * Rate / r.tempo / float64(r.beat); r.Err() == nil {
		r.check()
	}
	if err := r.Err(); err != nil {
		return &Sound{score: Score{Kind: song.score.Kind}, at: song.at}, err
	}
	return song, nil
}

func (r *songReader) check() {
	switch song := r.song; {
	case len(song.score.Order) == 0:
		r.OldErrorf(song.at, "the song plays nothing; add a line such as \"play verse\"")
	case song.score.Loop == len(song.score.Order):
		r.OldErrorf(r.loopAt, "a \"play\" line has to follow the loop point")
	case song.score.Kind == Jingle && r.loopAt.Line > 0:
		r.OldErrorf(r.loopAt, "a song that plays once has no loop point")
	case float64(song.score.Steps())*song.score.StepLength > maxMinutes*60*Rate:
		r.OldErrorf(song.at, "the song is past the limit of %d minutes", maxMinutes)
	case math.Round(float64(song.score.EchoSteps)*song.score.StepLength) > maxEcho:
		r.OldErrorf(r.echoAt, "the echo is past the limit of %d seconds", maxEcho/Rate)
	case song.score.EchoSteps == 0 && slices.ContainsFunc(song.score.Voices, func(v Voice) bool { return v.Echo > 0 }):
		r.OldErrorf(song.at, "a voice has an echo, so the song needs a line such as \"echo 3 30\"")
	}
}

// early is for a statement that the patterns depend on.
func (r *songReader) early(read func(*syntax.OldStatement)) func(*syntax.OldStatement) {
	return func(st *syntax.OldStatement) {
		if len(r.patterns) > 0 {
			st.Fail("this belongs before the first pattern")
		}
		read(st)
	}
}

func (r *songReader) echo(st *syntax.OldStatement) {
	r.echoAt = st.Pos()
	r.song.score.EchoSteps, r.song.score.Feedback = st.Int("the echo's delay in steps", 1, 64), readPercent(st, "the echo's feedback", 0, 70)
}

// voice reads "voice NAME WAVE [OPTIONS]". The name then starts the lines of its tracks.
func (r *songReader) voice(st *syntax.OldStatement) {
	name, index := st.Word("the voice's name"), len(r.voices)
	switch {
	case st.Failed():
		return
	case r.handlers[name] != nil:
		st.Fail("the name %s is taken", syntax.Quote(name))
		return
	case index == maxVoices:
		st.Fail("the song is past the limit of %d voices", maxVoices)
		r.Stop()
		return
	}
	echo, pitch := 0.0, 69.0
	v := readVoice(st, syntax.Options{
		"echo": func() { echo = readPercent(st, "the share that is echoed", 0, 100) },
		"note": func() {
			word := st.Word("a note")
			var marks string
			if pitch, marks, _ = cutPitch(word); marks != "" {
				st.Fail("%s is not a note such as C4", syntax.Quote(word))
			}
		},
	})
	v.Echo, v.Pitch = echo, pitch
	r.voices, r.song.score.Voices = append(r.voices, name), append(r.song.score.Voices, v)
	r.handlers[name] = func(st *syntax.OldStatement) { r.track(st, index) }
}

// pattern reads "pattern NAME [like OTHER]".
func (r *songReader) pattern(st *syntax.OldStatement) {
	r.closePattern()
	r.open = &Pattern{}
	name := st.Word("the pattern's name")
	if r.patterns[name] != nil {
		st.Fail("pattern %s is declared twice", syntax.Quote(name))
	} else if len(r.patterns) == maxPatterns {
		st.Fail("the song is past the limit of %d patterns", maxPatterns)
		r.Stop()
	}
	if st.Accept("like") {
		*r.open = *r.findPattern(st)
	}
	r.patterns[name] = r.open
}

func (r *songReader) findPattern(st *syntax.OldStatement) *Pattern {
	name := st.Word("a pattern")
	if p := r.patterns[name]; p != nil {
		return p
	}
	st.Fail("no pattern %s above this line%s", syntax.Quote(name), syntax.Hint(name, syntax.Names(r.patterns)))
	return &Pattern{}
}

// track adds a line of notes to a voice's track in the open pattern.
func (r *songReader) track(st *syntax.OldStatement, voice int) {
	if r.open == nil {
		st.Fail("notes belong after a \"pattern\" line")
		return
	}
	t, bar := &r.open.Tracks[voice], r.beat*r.bar
	if r.writtenAt[voice].Line == 0 {
		*t, r.writtenAt[voice] = Track{}, st.Pos() // in place of one that came with "like"
	}
	for st.More() {
		if !st.Accept("|") {
			t.add(readEvent(st))
		} else if t.Steps%bar != 0 {
			st.Fail("this bar line is %d steps into a bar of %d", t.Steps%bar, bar)
		}
		if t.Steps > maxSteps {
			st.Fail("the pattern is past the limit of %d steps", maxSteps)
		}
	}
	if st.Failed() {
		*t = Track{} // so that the lines after it are not blamed too
	}
}

// closePattern gives the open pattern the length of its longest track.
func (r *songReader) closePattern() {
	p, writtenAt := r.open, r.writtenAt
	if r.open, r.writtenAt = nil, [maxVoices]syntax.Span{}; p == nil {
		return
	}
	longest := 0
	for i, t := range p.Tracks {
		if t.Steps > p.Tracks[longest].Steps {
			longest = i
		}
	}
	p.Steps = p.Tracks[longest].Steps
	for i, t := range p.Tracks {
		if t.Steps > 0 && p.Steps%t.Steps != 0 && r.Err() == nil {
			r.OldErrorf(cmp.Or(writtenAt[i], writtenAt[longest], r.song.at), "%s has %d steps and %s has %d; a shorter track must fit the longest a whole number of times",
				syntax.Quote(r.voices[i]), t.Steps, syntax.Quote(r.voices[longest]), p.Steps)
		}
	}
}

// play reads "play PATTERN [+N|-N] ...".
func (r *songReader) play(st *syntax.OldStatement) {
	r.closePattern()
	for first := true; first || st.More(); first = false {
		e := Entry{Pattern: r.findPattern(st)}
		if e.Steps == 0 && r.Err() == nil {
			st.Fail("this pattern has no notes")
		}
		if st.AtNumber() && strings.ContainsAny(st.Peek()[:1], "+-") {
			e.Transpose = float64(st.Int("the transposition", -24, 24))
		}
		if r.song.score.Order = append(r.song.score.Order, e); len(r.song.score.Order) > maxOrder {
			st.Fail("the song is past the limit of %d patterns played", maxOrder)
			r.Stop()
		}
	}
}

func (r *songReader) loop(st *syntax.OldStatement) {
	if r.loopAt.Line > 0 {
		st.Fail("the loop point is already on line %d", r.loopAt.Line)
	}
	r.song.score.Loop, r.loopAt = len(r.song.score.Order), st.Pos()
}
