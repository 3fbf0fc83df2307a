package songview

import (
	"math"

	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/song"
)

// scope has the samples that the pictures of an instrument are drawn from. The mixer makes them,
// so the pictures show what is heard.
type scope struct {
	subject scopeSubject
	cycles  []int16 // a few of the wave's, with the filters but with no envelope or change of pitch
	sound   []int16 // the whole of a note or an effect
}

// scopeSubject is all that a scope depends on.
type scopeSubject struct {
	version, instrument int
	note                songdoc.Step
	isHit               bool
}

func (s *scope) isOf(subject scopeSubject) bool { return s.cycles != nil && s.subject == subject }

func newScope(subject scopeSubject, voice song.Voice, note song.Event, sound *song.Sound) scope {
	const cycles, settling = 2, 0.1 * song.Rate // the filters have that many samples to settle
	steady := song.Voice{
		Wave: voice.Wave, Duty: voice.Duty, Lowpass: voice.Lowpass, Highpass: voice.Highpass,
		Volume: 1, Attack: 1, Decay: 200 * song.Millisecond, Sustain: 1, Release: 1, Glide: 1,
	}
	if note.Kind == song.Hit {
		note.Pitch = voice.Pitch
	}
	period := song.Rate / (440 * math.Exp2((note.Pitch-song.PitchOfA4)/12))
	wave := audio.Mono(audio.Render(sampleOf(steady, song.Event{Kind: song.Strike, Pitch: note.Pitch, Volume: 1})))
	start := int(math.Ceil(settling/period) * period)
	end := min(start+int(cycles*period)+1, len(wave))
	return scope{subject: subject, cycles: wave[start:end], sound: audio.Mono(audio.Render(sound))}
}

// peakOf returns the size of the largest sample, or 1 if they are all 0.
func peakOf(samples []int16) float64 {
	peak := 1
	for _, sample := range samples {
		peak = max(peak, int(sample), -int(sample))
	}
	return float64(peak)
}

// drawWave draws the cycles as a line that fills g.
func (s *scope) drawWave(g grid.Grid) {
	const thirds = "'-." // of a cell, from its top
	chrome.Clear(g, g.Bounds(), chrome.DeskColor)
	size, peak := g.Size(), peakOf(s.cycles)
	lastRow := 0
	for x := range size.X {
		sample := float64(s.cycles[(2*x+1)*len(s.cycles)/(2*size.X)])
		third := int(math.Round((1 - sample/peak) / 2 * float64(3*size.Y-1)))
		row := third / 3
		for y := min(row, lastRow) + 1; x > 0 && y < max(row, lastRow); y++ {
			g.Print(x, y, "|", voiceColor(0), chrome.DeskColor)
		}
		g.Print(x, row, thirds[third%3:][:1], voiceColor(0), chrome.DeskColor)
		lastRow = row
	}
}

// drawLoudness draws a column for the peak of each stretch of the sound. The loudest fills g.
func (s *scope) drawLoudness(g grid.Grid) {
	const thirds = " .:#" // of a cell, that are full
	chrome.Clear(g, g.Bounds(), chrome.DeskColor)
	size, peak := g.Size(), peakOf(s.sound)
	for x := range size.X {
		stretch := s.sound[x*len(s.sound)/size.X : (x+1)*len(s.sound)/size.X]
		height := int(math.Ceil((peakOf(stretch) - 1) / peak * float64(3*size.Y)))
		for y := range size.Y {
			full := min(max(height-3*y, 0), 3)
			g.Print(x, size.Y-1-y, thirds[full:][:1], voiceColor(1), chrome.DeskColor)
		}
	}
}
