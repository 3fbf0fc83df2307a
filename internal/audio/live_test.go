package audio

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/internal/format/song"
)

const duet = `echo 1 30
voice v triangle decay 400ms 50 lowpass 3000 echo 40
voice w pulse
pattern p
v A2*3 ~E3*2 . C3*2
w C5 .*3
pattern q
v -*2 E3
play q
loop
play p q +2`

func TestRevisingToTheSameSongChangesNoSample(t *testing.T) {
	plain, revised := NewMixer(), NewMixer()
	plain.SetMusic(parsed(t, duet))
	revised.SetMusic(parsed(t, duet))
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		revised.ReviseMusic(parsed(t, duet))
		seconds := []float64{0.25, random.Float64() / 4}[random.IntN(2)] // a whole step, or a part of one
		if !slices.Equal(listen(plain, seconds), listen(revised, seconds)) {
			t.Fatalf("the two differ at %+v", plain.Progress().Place)
		}
	}
}

func TestARevisionIsHeardFromWhereTheSongIs(t *testing.T) {
	m := NewMixer()
	m.SetMusic(tune(t, "triangle", "A2*4 A2*4"))
	full := strength(listen(m, 0.6), a2)
	m.ReviseMusic(tune(t, "triangle volume 25", "C3*4 E3*4"))
	after := listen(m, 1)
	near(t, "the held note", strength(between(after, 0.1, 0.4), a2)/full, 0.5, 0.03)
	near(t, "the steepest step", steepest(after)/full, 0, 0.04)
	near(t, "the next note", frequency(between(after, 0.45, 1)), e3, 0.2)
}

func TestAChangeOfTempoKeepsThePlace(t *testing.T) {
	const rest = "voice v triangle\npattern p\nv A2*64\nplay p"
	m := NewMixer()
	m.SetMusic(parsed(t, "echo 2 50\n"+rest))
	listen(m, 2.625) // ten steps and a half
	m.ReviseMusic(parsed(t, "tempo 120\necho 3 50\n"+rest))
	for _, c := range []struct {
		seconds float64
		step    int
	}{{0.06, 10}, {0.005, 11}, {1, 19}} {
		listen(m, c.seconds)
		if got := m.Progress(); got.Step != c.step || !got.IsHeard {
			t.Errorf("the song is at %+v, not step %d", got.Place, c.step)
		}
	}
}

func TestAVoiceCanBeSilencedAndBroughtBackWithinANote(t *testing.T) {
	m := NewMixer()
	m.SetMusic(tune(t, "triangle", "A2*64"))
	all := listen(m, 0.302)
	full := strength(all, a2)
	m.ReviseMusic(tune(t, "triangle volume 0", "A2*64"))
	silenced := listen(m, 0.3)
	m.ReviseMusic(tune(t, "triangle", "A2*64"))
	back := listen(m, 0.4)
	near(t, "the silence", peak(between(silenced, 0.01, 0.3)), 0, 0)
	near(t, "the note", strength(between(back, 0.1, 0.4), a2)/full, 1, 0.03)
	near(t, "the steepest step", steepest(slices.Concat(all, silenced, back))/full, 0, 0.04)
}

func TestStartingInTheMiddleAndLosingWhatIsPlaying(t *testing.T) {
	m := NewMixer()
	m.StartMusic(parsed(t, duet), Place{1, 7})
	near(t, "the note that is held there", frequency(listen(m, 0.2)), c3, 0.5)
	m.ReviseMusic(tune(t, "triangle", "E3*2")) // which has neither that entry nor the second voice
	listen(m, 0.1)
	near(t, "the song's start", frequency(listen(m, 0.3)), e3, 0.5)
	m.StartMusic(nil, Place{})
	listen(m, 0.01)
	if m.Audible() || m.Progress().Music != nil {
		t.Error("the music has not stopped")
	}
}

func TestStandInsAndAuditions(t *testing.T) {
	m := NewMixer()
	saved, edited := effect(t, "1s A2 triangle"), effect(t, "1s E3 triangle")
	m.SetStandIns(map[*song.Sound]*song.Sound{saved: edited})
	m.Play(saved, 1)
	near(t, "the stand-in", frequency(listen(m, 0.3)), e3, 0.5)
	m.Audition(effect(t, "1s C3 triangle"))
	near(t, "the audition alone", frequency(between(listen(m, 0.3), 0.01, 0.3)), c3, 0.5)
}
