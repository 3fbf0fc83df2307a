package song

// This file has what an editor needs to play a part of a song, or to write one.

// FromScore returns a sound that is in no file. The caller must not change the score afterwards.
func FromScore(score Score) *Sound { return &Sound{score: score} }

// ParseEvent reads a word of a track, such as "~C4*2@50". Its error has no place.
func ParseEvent(word string) (Event, error) {
	event, problem := parseEvent(word)
	if problem != nil {
		return event, problem
	}
	return event, nil
}

// MaxSteps is the length of the longest pattern.
const MaxSteps = maxSteps

// The pitches of C0 and B8, between which PitchName has a name.
const LowestPitch, HighestPitch = 12, 119

// PitchName returns a pitch as a track has it, such as "F#3". One out of range is moved in by octaves.
func PitchName(pitch int) string {
	names := [...]string{"C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B"}
	semitone := (pitch%12 + 12) % 12
	octave := min(max(pitch, LowestPitch), HighestPitch)/12 - 1
	return names[semitone] + string(rune('0'+octave))
}
