package songview

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/song"
)

// transport plays the work through the game's mixer, and knows where a song has got to.
type transport struct {
	doc   *songdoc.Doc
	mixer *audio.Mixer // nil until the tracker's first tick

	isPlaying bool
	follows   bool // the cursor goes with the song
	at        audio.Place
	samples   float64 // into the step, while the ticks are the clock

	muted map[string]bool // by the voice's name
	solo  string          // the only voice that is heard, or ""
	// loopsPattern has the entry at loopEntry repeat.
	loopsPattern bool
	loopEntry    int

	arranged *song.Sound // the version of the song that the mixer's music was made from; nil if that is stale
}

// takeOver carries on with the mixer's music if that is the song, and otherwise stops it.
func (t *transport) takeOver(mixer *audio.Mixer) {
	follows := t.follows || t.mixer == nil // on a return from the game, the cursor stays as it was
	t.mixer = mixer
	mixer.SetStandIns(nil)
	progress := mixer.Progress()
	if progress.Music == nil || !song.Same(progress.Music, t.doc.Song()) {
		t.stop()
		return
	}
	t.begin(progress.Place)
	t.follows = follows
	t.loopsPattern = false
	t.arranged = nil
}

// handOver has the game play the work's sounds in place of those that it has saved. A song that
// loops also takes the place of the game's present music.
func (t *transport) handOver(saved song.Bank, music *song.Sound) {
	standIns := map[*song.Sound]*song.Sound{}
	for name, sound := range t.doc.Sounds() {
		standIns[saved[name]] = sound
		if song.Loops(sound) {
			standIns[music] = sound
		}
	}
	delete(standIns, nil)
	t.mixer.SetStandIns(standIns)
	t.finish(t.doc.Song())
}

// finish leaves the song playing on as another version of it, if there is one that loops.
func (t *transport) finish(version *song.Sound) {
	if t.isPlaying && version != nil && song.Loops(version) && song.MediaOf(version) == nil {
		t.mixer.ReviseMusic(version)
		t.isPlaying = false
	} else {
		t.stop()
	}
}

func (t *transport) begin(at audio.Place) {
	t.isPlaying = true
	t.follows = true
	t.at = at
	t.samples = 0
}

func (t *transport) play(from audio.Place) {
	t.begin(from)
	t.loopEntry = from.Entry
	t.arranged = t.doc.Song()
	t.mixer.StartMusic(t.arrange(), from)
}

func (t *transport) stop() {
	t.isPlaying = false
	t.mixer.StartMusic(nil, audio.Place{})
}

// catchUp gives the mixer any change, without starting the song again.
func (t *transport) catchUp() {
	if t.isPlaying && t.arranged != t.doc.Song() {
		t.arranged = t.doc.Song()
		t.mixer.ReviseMusic(t.arrange())
	}
}

// arrange returns the song as it is to be heard: less the voices that are silenced, and with any pattern looped.
func (t *transport) arrange() *song.Sound {
	score := *song.ScoreOf(t.doc.Song())
	score.Voices = slices.Clone(score.Voices)
	for i, voice := range t.doc.Instruments() {
		if t.isSilenced(voice.Name) {
			score.Voices[i].Volume = 0
		}
	}
	if t.loopsPattern {
		score.Kind = song.Music
		score.Loop = min(t.loopEntry, len(score.Order)-1)
		score.Order = score.Order[:score.Loop+1]
	}
	return song.FromScore(score)
}

func (t *transport) isSilenced(voice string) bool {
	isSolo := func(i songdoc.Instrument) bool { return i.Name == t.solo }
	if slices.ContainsFunc(t.doc.Instruments(), isSolo) {
		return voice != t.solo
	}
	return t.muted[voice]
}

func (t *transport) toggleMute(voice string) {
	t.muted[voice] = !t.muted[voice]
	t.solo = ""
	t.arranged = nil
}

func (t *transport) toggleSolo(voice string) {
	if t.solo == voice {
		voice = ""
	}
	t.solo = voice
	t.arranged = nil
}

// toggleLoop has the pattern that is playing repeat, or lets the song go on.
func (t *transport) toggleLoop() {
	t.loopsPattern = !t.loopsPattern
	t.loopEntry = t.at.Entry
	t.arranged = nil
}

// tick finds where the song has got to. With no sound device, as over SSH, it counts the time itself.
func (t *transport) tick() {
	if !t.isPlaying {
		return
	}
	progress := t.mixer.Progress()
	switch {
	case progress.Music == nil:
		t.isPlaying = false
	case progress.IsHeard:
		t.at = progress.Place
	default:
		t.countTick(song.ScoreOf(progress.Music))
	}
}

func (t *transport) countTick(score *song.Score) {
	t.samples += float64(song.Rate) / grid.TickRate
	for ; t.samples >= score.StepLength; t.samples -= score.StepLength {
		t.at.Step++
	}
	if t.at.Entry < len(score.Order) && t.at.Step >= score.Order[t.at.Entry].Steps {
		t.at = audio.Place{Entry: t.at.Entry + 1}
	}
	if t.at.Entry < len(score.Order) {
		return
	}
	t.at = audio.Place{Entry: score.Loop}
	if score.Kind != song.Music {
		t.stop()
	}
}

// sampleOf returns one note of a voice, which lasts long enough to show its attack and its decay.
func sampleOf(voice song.Voice, note song.Event) *song.Sound {
	const shortest, longest, held = 250, 3000, 150 // milliseconds
	note.Steps = min(max(int((voice.Attack+voice.Decay)/song.Millisecond)+held, shortest), longest)
	pattern := &song.Pattern{Steps: note.Steps}
	pattern.Tracks[0] = song.Track{Steps: note.Steps, Events: []song.Event{note}}
	order := []song.Entry{{Pattern: pattern}}
	return song.FromScore(song.Score{StepLength: song.Millisecond, Voices: []song.Voice{voice}, Order: order})
}
