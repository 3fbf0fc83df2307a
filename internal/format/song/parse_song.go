package song

import (
	"cmp"
	"math"
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The limits on one song.
const (
	maxVoices      = 16
	maxPatterns    = 256
	maxSteps       = 4096 // in a pattern
	maxOrder       = 1024 // patterns played
	maxMinutes     = 10
	maxEchoSeconds = 2
)

// songReader builds the score of a .song file.
type songReader struct {
	*syntax.Reader
	file     syntax.Span
	score    Score
	voices   []string // the name of each of the score's voices
	patterns map[string]*Pattern

	tempo          float64 // beats a minute
	stepsInBeat    int
	beatsInBar     int
	loopAt, echoAt syntax.Span // where those statements are, if the song has them

	playedAt    []syntax.Span // where each entry of the score's order is
	voiceEchoAt syntax.Span   // the last echo of a voice, if one has any

	open      *Pattern               // the pattern that is being read, or nil
	writtenAt [maxVoices]syntax.Span // where each of its tracks starts, unless it came with "like"
}

// Parse reads a .song file. The error joins a diagnostic for each problem, and the song is then silent.
func Parse(file string, data []byte) (*Sound, error) {
	whole := syntax.Span{File: file}
	if len(data) > maxFileSize {
		return &Sound{score: Score{Kind: Music}, at: whole}, tooLarge(file)
	}
	text := syntax.Decode(data)
	r := &songReader{
		Reader:      SongTable.NewReader(file, text),
		file:        whole,
		score:       Score{Kind: Music},
		patterns:    map[string]*Pattern{},
		tempo:       SongTable.Default("tempo").Fixed().Float(),
		stepsInBeat: SongTable.Default("steps").Int(),
		beatsInBar:  SongTable.Default("beats").Int(),
	}
	r.Read(r.meanings())
	r.closePattern()
	r.score.StepLength = 60 * Rate / r.tempo / float64(r.stepsInBeat)
	if !r.Failed() {
		r.checkWhole()
	}
	if r.Failed() {
		return &Sound{score: Score{Kind: r.score.Kind}, at: whole}, syntax.BlameEncoding(file, data, r.Err())
	}
	return &Sound{score: r.score, at: whole, text: text}, nil
}

func (r *songReader) meanings() syntax.Meanings {
	return syntax.Meanings{
		"tempo":   r.setTempo,
		"steps":   func(st *syntax.Statement) { r.stepsInBeat = r.barCount(st, "steps") },
		"beats":   func(st *syntax.Statement) { r.beatsInBar = r.barCount(st, "beats") },
		"echo":    r.echo,
		"voice":   r.voice,
		"pattern": r.pattern,
		"play":    r.play,
		"loop":    r.loop,
		"once":    func(*syntax.Statement) { r.score.Kind = Jingle },
		"":        r.track,
	}
}

// checkWhole reports the first problem that only the whole song shows.
func (r *songReader) checkWhole() {
	score := &r.score
	tooLate := r.firstPastTheLimit()
	echoLength := math.Round(float64(score.EchoSteps) * score.StepLength)
	switch {
	case len(score.Order) == 0:
		r.Report(r.file.Errorf(syntax.Missing, "the song plays nothing").Advise(`add a line such as "play verse"`))
	case score.Loop == len(score.Order):
		r.Report(r.loopAt.Errorf(syntax.Missing, `a "play" line has to follow the loop point`))
	case score.Kind == Jingle && r.loopAt.Line > 0:
		r.Report(r.loopAt.Errorf(syntax.Misplaced, "a song that plays once has no loop point"))
	case tooLate >= 0:
		r.Report(r.playedAt[tooLate].Errorf(syntax.OverLimit, "the song is past the limit of %d minutes", maxMinutes))
	case echoLength > maxEchoSeconds*Rate:
		r.Report(r.echoAt.Errorf(syntax.OverLimit, "the echo is past the limit of %d seconds", maxEchoSeconds))
	case r.voiceEchoAt.Line > 0 && score.EchoSteps == 0:
		const problem = `a voice has an echo, so the song needs a line such as "echo 3 30"`
		r.Report(r.voiceEchoAt.Errorf(syntax.Missing, problem))
	}
}

// firstPastTheLimit returns the index of the first entry of the order that ends too late, or -1.
func (r *songReader) firstPastTheLimit() int {
	steps := 0
	for i, entry := range r.score.Order {
		steps += entry.Steps
		if float64(steps)*r.score.StepLength > maxMinutes*60*Rate {
			return i
		}
	}
	return -1
}

// checkBeforePatterns checks the place of a statement that the patterns depend on.
func (r *songReader) checkBeforePatterns(st *syntax.Statement) {
	if len(r.patterns) > 0 {
		st.Fail(syntax.Misplaced, "this belongs before the first pattern")
	}
}

func (r *songReader) setTempo(st *syntax.Statement) {
	r.checkBeforePatterns(st)
	r.tempo = st.Get("tempo").Fixed().Float()
}

// barCount returns a number by which the length of a bar is multiplied. After a problem it is 1, so
// that the bar lines are not blamed too.
func (r *songReader) barCount(st *syntax.Statement, field string) int {
	r.checkBeforePatterns(st)
	if st.Failed() {
		return 1
	}
	return st.Get(field).Int()
}

func (r *songReader) echo(st *syntax.Statement) {
	r.echoAt = st.At()
	r.score.EchoSteps = st.Get("delay").Int()
	r.score.Feedback = share(st.Get("feedback"))
}

// voice declares a voice, whose name then starts the lines of its tracks.
func (r *songReader) voice(st *syntax.Statement) {
	name := st.Get("name")
	word := name.Word()
	if !name.Valid() {
		return
	}
	if SongTable.Rule(word) != nil || slices.Contains(r.voices, word) {
		name.Fail(syntax.Duplicate, "the name %s is taken", syntax.Quote(word)).About(word)
		return
	}
	if len(r.voices) == maxVoices {
		name.Fail(syntax.OverLimit, "the song is past the limit of %d voices", maxVoices)
		r.Stop()
		return
	}
	voice := readVoice(st)
	voice.Echo = share(st.Get("echo"))
	if voice.Echo > 0 {
		r.voiceEchoAt = st.Get("echo").Span()
	}
	voice.Pitch, _, _ = cutPitch(st.Get("note").Word())
	r.voices = append(r.voices, word)
	r.score.Voices = append(r.score.Voices, voice)
}

func (r *songReader) pattern(st *syntax.Statement) {
	r.closePattern()
	name := st.Get("name")
	word := name.Word()
	if r.patterns[word] != nil {
		name.Fail(syntax.Duplicate, "pattern %s is declared twice", syntax.Quote(word)).About(word)
	} else if len(r.patterns) == maxPatterns {
		name.Fail(syntax.OverLimit, "the song is past the limit of %d patterns", maxPatterns)
		r.Stop()
	}
	r.open = &Pattern{}
	like := st.Get("like")
	if like.Given() && !st.Failed() {
		*r.open = *r.findPattern(like)
	}
	r.patterns[word] = r.open
}

// findPattern returns the pattern that a word names. If there is none, the line has a problem and
// the pattern is an empty one.
func (r *songReader) findPattern(name syntax.Value) *Pattern {
	word := name.Word()
	pattern := r.patterns[word]
	if pattern != nil {
		return pattern
	}
	problem := name.Fail(syntax.UnknownName, "no pattern %s above this line", syntax.Quote(word))
	problem.Suggest(word, syntax.Names(r.patterns))
	return &Pattern{}
}

// track adds a line of notes to a voice's track in the open pattern.
func (r *songReader) track(st *syntax.Statement) {
	voice := slices.Index(r.voices, st.Word)
	if voice < 0 {
		known := append(SongTable.Words(), r.voices...)
		slices.Sort(known)
		st.FailUnknown(known)
		return
	}
	if r.open == nil {
		st.Fail(syntax.Misplaced, `notes belong after a "pattern" line`)
		return
	}
	track := &r.open.Tracks[voice]
	if r.writtenAt[voice].Line == 0 {
		r.writtenAt[voice] = st.At()
		*track = Track{} // in place of one that came with "like"
	}
	notes := st.Get("notes")
	for i := range notes.Len() {
		r.addToTrack(track, notes.From(i))
		if st.Failed() {
			*track = Track{} // so that the lines after this one are not blamed too
			return
		}
	}
}

// addToTrack takes in one word of a track: an event, or a bar line.
func (r *songReader) addToTrack(track *Track, word syntax.Value) {
	if word.Word() == "|" {
		bar := r.stepsInBeat * r.beatsInBar
		if track.Steps%bar != 0 {
			word.Fail(syntax.Misplaced, "this bar line comes after step %d of a bar of %d", track.Steps%bar, bar)
		}
		return
	}
	event, problem := parseEvent(word.Word())
	if problem != nil {
		word.Fail(problem.Code, "%s", problem.Problem).Advise("%s", problem.Remedy)
		return
	}
	track.add(event)
	if track.Steps > maxSteps {
		word.Fail(syntax.OverLimit, "the pattern is past the limit of %d steps", maxSteps)
	}
}

// closePattern ends the open pattern, if there is one, and gives it the length of its longest track.
func (r *songReader) closePattern() {
	pattern := r.open
	if pattern == nil {
		return
	}
	longest := 0
	for i, track := range pattern.Tracks {
		if track.Steps > pattern.Tracks[longest].Steps {
			longest = i
		}
	}
	pattern.Steps = pattern.Tracks[longest].Steps
	for i, track := range pattern.Tracks {
		fits := track.Steps == 0 || pattern.Steps%track.Steps == 0
		if fits || r.Failed() { // an earlier problem may have cut a track short
			continue
		}
		at := cmp.Or(r.writtenAt[i], r.writtenAt[longest], r.file)
		problem := at.Errorf(syntax.BadValue, "%s has %d steps and %s has %d",
			syntax.Quote(r.voices[i]), track.Steps, syntax.Quote(r.voices[longest]), pattern.Steps)
		r.Report(problem.Advise("a shorter track must fit the longest a whole number of times"))
	}
	r.open = nil
	r.writtenAt = [maxVoices]syntax.Span{}
}

// play adds patterns to the order. Each name may be followed by a transposition.
func (r *songReader) play(st *syntax.Statement) {
	r.closePattern()
	words := st.Get("order")
	for words.Len() > 0 && !st.Failed() {
		entry := Entry{Pattern: r.findPattern(words)}
		r.playedAt = append(r.playedAt, words.Span())
		if entry.Steps == 0 && !r.Failed() {
			words.Fail(syntax.Missing, "this pattern has no notes").About(words.Word())
		}
		if words.Len() > 1 && isTransposition(words.From(1).Word()) {
			words = words.From(1)
			entry.Transpose = float64(words.Int())
		}
		r.score.Order = append(r.score.Order, entry)
		if len(r.score.Order) > maxOrder {
			words.Fail(syntax.OverLimit, "the song is past the limit of %d patterns played", maxOrder)
			r.Stop()
		}
		words = words.From(1)
	}
}

func (r *songReader) loop(st *syntax.Statement) {
	if r.loopAt.Line > 0 {
		st.Fail(syntax.Duplicate, "the loop point is already on line %d", r.loopAt.Line)
	}
	r.loopAt = st.At()
	r.score.Loop = len(r.score.Order)
}
