package audio

import (
	"context"
	"math"
	"slices"
	"testing"
)

func listen(m *Mixer, seconds float64) []int16 {
	frames := make([]Frame, int(seconds*Rate))
	m.Read(frames)
	return Mono(frames)
}

// The notes of these tests, none of which is a harmonic of another.
const a2, e3, c3 = 110, 164.814, 130.813

func TestCrossFade(t *testing.T) {
	m := NewMixer()
	m.SetMusic(tune(t, "triangle", "A2*64"))
	before := listen(m, 0.5)
	full := strength(before, a2)
	m.SetMusic(tune(t, "triangle", "E3*64"))
	after := listen(m, 1.5)
	for _, at := range []float64{0.25, 0.5, 0.75, 1.25} {
		part, turn := between(after, at-0.05, at+0.05), min(at, 1)*math.Pi/2
		near(t, "the old song", strength(part, a2)/full, math.Cos(turn), 0.02)
		near(t, "the new song", strength(part, e3)/full, math.Sin(turn), 0.02)
	}
	near(t, "the steepest step", steepest(slices.Concat(before, after))/full, 0, 0.04)

	m.SetMusic(nil)
	listen(m, 1.01)
	if m.Audible() || peak(listen(m, 0.1)) != 0 {
		t.Error("the music has not faded to silence")
	}
}

func TestTheSameSongCarriesOn(t *testing.T) {
	m := NewMixer()
	m.SetMusic(tune(t, "triangle", "A2*2 E3*62"))
	listen(m, 0.6)
	m.SetMusic(tune(t, "triangle", "A2*2 E3*62")) // as after a reload
	near(t, "the note", frequency(listen(m, 0.2)), e3, 0.1)

	m.SetMusic(nil) // out of a door and straight back
	listen(m, 0.3)
	m.SetMusic(tune(t, "triangle", "A2*2 E3*62"))
	near(t, "the note", frequency(listen(m, 0.2)), e3, 0.1)
}

func TestJingleDucksTheMusicAndAnEffectDoesNot(t *testing.T) {
	m := NewMixer()
	m.SetMusic(tune(t, "triangle", "A2*64"))
	full := strength(listen(m, 0.5), a2)
	m.Play(effect(t, "500ms C3 triangle"), 1)
	near(t, "the music under an effect", strength(listen(m, 0.5), a2)/full, 1, 0.01)

	m.Play(parsed(t, "once\nvoice v triangle\npattern p\nv E3*4\nplay p"), 1)
	samples := listen(m, 2.2)
	near(t, "the music under a jingle", strength(between(samples, 0.2, 1), a2)/full, ducked, 0.01)
	near(t, "the jingle", strength(between(samples, 0.2, 1), e3)/full, 1/musicLevel, 0.01)
	near(t, "the music after it", strength(between(samples, 1.7, 2.2), a2)/full, 1, 0.01)
	near(t, "the steepest step", steepest(samples)/full, 0, 0.06)
}

func TestVolumes(t *testing.T) {
	hear := func(music, effects, volume float64) (song, sound float64) {
		m := NewMixer()
		m.SetMusic(tune(t, "triangle", "A2*64"))
		m.SetVolume(music, effects)
		m.Play(effect(t, "1s C3 triangle"), volume)
		samples := listen(m, 0.5)
		return strength(samples, a2), strength(samples, c3)
	}
	fullSong, fullSound := hear(1, 1, 1)
	for _, c := range [][5]float64{{0.5, 1, 1, 0.25, 1}, {1, 0.5, 0.5, 1, 0.125}, {0, 7, 7, 0, 1}, {1, math.NaN(), 1, 1, 0}} {
		song, sound := hear(c[0], c[1], c[2])
		near(t, "the music", song/fullSong, c[3], 0.01)
		near(t, "the effect", sound/fullSound, c[4], 0.01)
	}
}

func TestAnEffectStartsAgainAndNeverPilesUp(t *testing.T) {
	m, hum := NewMixer(), effect(t, "1s A2 triangle")
	var samples []int16
	for range 20 {
		m.Play(hum, 1)
		m.Play(hum, 1)
		m.Play(hum, 0.1)
		samples = append(samples, listen(m, 0.0137)...)
	}
	alone := peak(rendered(hum))
	near(t, "the peak", peak(samples)/alone, 1.25, 0.3)
	near(t, "the steepest step", steepest(samples)/alone, 0, 0.04)
}

func TestLoudMixBendsAndNeverWraps(t *testing.T) {
	m := NewMixer()
	for range 40 {
		m.Play(effect(t, "1s A2 triangle volume 100"), 1)
	}
	samples := listen(m, 0.5)
	near(t, "the pitch", frequency(samples), a2, 0.1)
	near(t, "the peak", peak(samples), math.MaxInt16, 10)
}

func TestAMixerThatNobodyReadsStaysSmall(t *testing.T) {
	m := NewMixer()
	for i := range 200 {
		m.SetMusic(tune(t, "triangle", []string{"A2", "B2", "C2", "D2", "E2"}[i%5]))
		m.Play(effect(t, "1s A2 triangle"), 1)
	}
	if len(m.songs) != 1 || len(m.sounds) > maxSounds {
		t.Errorf("%d songs and %d sounds", len(m.songs), len(m.sounds))
	}
}

func TestTheDeviceSleepsUntilThereIsSomethingToHear(t *testing.T) {
	m := NewMixer()
	m.SetVolume(0, 0)
	m.SetMusic(tune(t, "triangle", "A2"))
	m.Play(effect(t, "1s A2 triangle"), 1)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	woken := make(chan bool)
	go func() { woken <- m.Await(ctx) }()
	if m.Audible() {
		t.Error("it is audible at no volume")
	}
	m.SetVolume(1, 0)
	if !<-woken {
		t.Error("the music did not wake the device")
	}
}

func TestPanKeepsThePowerAndTheMiddleIsTheSoundItself(t *testing.T) {
	hum := effect(t, "200ms A2 triangle")
	alone := Render(hum)
	for pan, want := range map[float64][2]float64{0: {1, 1}, -1: {2, 0}, 0.5: {0.5, 1.5}, 7: {0, 2}, math.NaN(): {1, 1}} {
		m := NewMixer()
		m.PlayPanned(hum, 1, pan)
		frames := make([]Frame, len(alone))
		m.Read(frames)
		left, right := sides(frames)
		near(t, "the power on the left", math.Pow(peak(left)/peak(Mono(alone)), 2), want[0], 0.002)
		near(t, "the power on the right", math.Pow(peak(right)/peak(Mono(alone)), 2), want[1], 0.002)
		if pan == 0 && !slices.Equal(frames, alone) {
			t.Error("the middle has changed the sound")
		}
	}
}

func sides(frames []Frame) (left, right []int16) {
	for _, f := range frames {
		left, right = append(left, f.Left), append(right, f.Right)
	}
	return left, right
}
