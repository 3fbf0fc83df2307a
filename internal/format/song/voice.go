package song

import "github.com/halfcell/halfcell/internal/format/syntax"

// readVoice returns the voice that the voiceFields of a statement describe.
func readVoice(st *syntax.Statement) Voice {
	voice := Voice{
		Wave:     Wave(st.Get("wave").Int()),
		Duty:     share(st.Get("duty")),
		Volume:   share(st.Get("volume")),
		Attack:   samples(st.Get("attack")),
		Decay:    Millisecond,
		Sustain:  1,
		Release:  samples(st.Get("release")),
		Glide:    samples(st.Get("glide")),
		Arpeggio: samples(st.Get("arpeggio")),
		Lowpass:  float64(st.Get("lowpass").Int()),
		Highpass: float64(st.Get("highpass").Int()),
	}
	decay := st.Get("decay")
	if decay.Given() {
		voice.Decay = samples(decay)
		voice.Sustain = share(decay.From(1))
	}
	// A later vibrato that gives no delay keeps that of an earlier one.
	for vibrato := range st.All("vibrato") {
		voice.Vibrato = vibrato.Fixed().Float()
		voice.VibratoRate = vibrato.From(1).Fixed().Float() / Rate
		delay := vibrato.From(2)
		if delay.Len() > 0 {
			voice.VibratoDelay = samples(delay)
		}
	}
	sweep := st.Get("sweep")
	voice.Sweep = sweep.Fixed().Float()
	voice.SweepTime = samples(sweep.From(1))
	return voice
}

// share returns a percentage as a number from 0 to 1.
func share(percent syntax.Value) float64 { return float64(percent.Int()) / 100 }

// samples returns a time in samples.
func samples(time syntax.Value) float64 { return time.Duration().Seconds() * Rate }
