package audio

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
	patterns map[string]*pattern

	tempo          float64 // beats a minute
	beat, bar      int     // steps in a beat, and beats in a bar
	loopAt, echoAt syntax.Span

	open      *pattern               // the one that is being read
	writtenAt [maxVoices]syntax.Span // where each of its own tracks starts
}

// ParseSong reads a .song file. The error lists every problem, each as "file:line:col: problem";
// the song is then silent.
func ParseSong(file string, data []byte) (*Sound, error) {
	song := &Sound{kind: Music, at: syntax.Span{File: file}}
	if len(data) > maxFileSize {
		return song, tooLarge(file)
	}
	song.text = syntax.Decode(data)
	r := &songReader{song: song, patterns: map[string]*pattern{}, tempo: 120, beat: 4, bar: 4}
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
		"once":    func(*syntax.OldStatement) { song.kind = Jingle },
	}
	r.Dispatch(r.handlers)
	r.closePattern()
	if song.step = 60 * Rate / r.tempo / float64(r.beat); r.Err() == nil {
		r.check()
	}
	if err := r.Err(); err != nil {
		return &Sound{kind: song.kind, at: song.at}, err
	}
	return song, nil
}

func (r *songReader) check() {
	switch song := r.song; {
	case len(song.order) == 0:
		r.OldErrorf(song.at, "the song plays nothing; add a line such as \"play verse\"")
	case song.loop == len(song.order):
		r.OldErrorf(r.loopAt, "a \"play\" line has to follow the loop point")
	case song.kind == Jingle && r.loopAt.Line > 0:
		r.OldErrorf(r.loopAt, "a song that plays once has no loop point")
	case float64(song.steps())*song.step > maxMinutes*60*Rate:
		r.OldErrorf(song.at, "the song is past the limit of %d minutes", maxMinutes)
	case math.Round(float64(song.echoSteps)*song.step) > maxEcho:
		r.OldErrorf(r.echoAt, "the echo is past the limit of %d seconds", maxEcho/Rate)
	case song.echoSteps == 0 && slices.ContainsFunc(song.voices, func(v voice) bool { return v.echo > 0 }):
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
	r.song.echoSteps, r.song.feedback = st.Int("the echo's delay in steps", 1, 64), readPercent(st, "the echo's feedback", 0, 70)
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
	v.echo, v.pitch = echo, pitch
	r.voices, r.song.voices = append(r.voices, name), append(r.song.voices, v)
	r.handlers[name] = func(st *syntax.OldStatement) { r.track(st, index) }
}

// pattern reads "pattern NAME [like OTHER]".
func (r *songReader) pattern(st *syntax.OldStatement) {
	r.closePattern()
	r.open = &pattern{}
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

func (r *songReader) findPattern(st *syntax.OldStatement) *pattern {
	name := st.Word("a pattern")
	if p := r.patterns[name]; p != nil {
		return p
	}
	st.Fail("no pattern %s above this line%s", syntax.Quote(name), syntax.Hint(name, syntax.Names(r.patterns)))
	return &pattern{}
}

// track adds a line of notes to a voice's track in the open pattern.
func (r *songReader) track(st *syntax.OldStatement, voice int) {
	if r.open == nil {
		st.Fail("notes belong after a \"pattern\" line")
		return
	}
	t, bar := &r.open.tracks[voice], r.beat*r.bar
	if r.writtenAt[voice].Line == 0 {
		*t, r.writtenAt[voice] = track{}, st.Pos() // in place of one that came with "like"
	}
	for st.More() {
		if !st.Accept("|") {
			t.add(readEvent(st))
		} else if t.steps%bar != 0 {
			st.Fail("this bar line is %d steps into a bar of %d", t.steps%bar, bar)
		}
		if t.steps > maxSteps {
			st.Fail("the pattern is past the limit of %d steps", maxSteps)
		}
	}
	if st.Failed() {
		*t = track{} // so that the lines after it are not blamed too
	}
}

// closePattern gives the open pattern the length of its longest track.
func (r *songReader) closePattern() {
	p, writtenAt := r.open, r.writtenAt
	if r.open, r.writtenAt = nil, [maxVoices]syntax.Span{}; p == nil {
		return
	}
	longest := 0
	for i, t := range p.tracks {
		if t.steps > p.tracks[longest].steps {
			longest = i
		}
	}
	p.steps = p.tracks[longest].steps
	for i, t := range p.tracks {
		if t.steps > 0 && p.steps%t.steps != 0 && r.Err() == nil {
			r.OldErrorf(cmp.Or(writtenAt[i], writtenAt[longest], r.song.at), "%s has %d steps and %s has %d; a shorter track must fit the longest a whole number of times",
				syntax.Quote(r.voices[i]), t.steps, syntax.Quote(r.voices[longest]), p.steps)
		}
	}
}

// play reads "play PATTERN [+N|-N] ...".
func (r *songReader) play(st *syntax.OldStatement) {
	r.closePattern()
	for first := true; first || st.More(); first = false {
		e := entry{pattern: r.findPattern(st)}
		if e.steps == 0 && r.Err() == nil {
			st.Fail("this pattern has no notes")
		}
		if st.AtNumber() && strings.ContainsAny(st.Peek()[:1], "+-") {
			e.transpose = float64(st.Int("the transposition", -24, 24))
		}
		if r.song.order = append(r.song.order, e); len(r.song.order) > maxOrder {
			st.Fail("the song is past the limit of %d patterns played", maxOrder)
			r.Stop()
		}
	}
}

func (r *songReader) loop(st *syntax.OldStatement) {
	if r.loopAt.Line > 0 {
		st.Fail("the loop point is already on line %d", r.loopAt.Line)
	}
	r.song.loop, r.loopAt = len(r.song.order), st.Pos()
}
