package song

import (
	"slices"
	"strings"
	"time"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// SongTable is the grammar of a .song file. The meaning of each statement is in songReader.meanings.
var SongTable = &syntax.Table{
	Kind:    "song",
	Version: 1,
	Rules:   songRules(),
	// The words are not checked here, since the first may be a misspelt statement and no voice.
	Other: &syntax.Rule{
		Help: "Adds to that voice's track in the pattern. " +
			"A shorter track repeats, and must fit the longest a whole number of times",
		Fields: []syntax.Field{
			syntax.Arg("voice", syntax.Word("VOICE", "a voice")),
			syntax.Arg("notes", syntax.Word("NOTE", "a note")).OnlyIf(syntax.AnyWord).AndMore(syntax.AnyWord),
		},
	},
}

// EffectsTable is the grammar of an .effects file. The meaning of each statement is in Bank.addEffects.
var EffectsTable = &syntax.Table{
	Kind:    "effects",
	Version: 1,
	Rules: []syntax.Rule{
		{
			Word:   "effect",
			Help:   "An effect, whose notes share the time",
			Fields: slices.Insert(layerFields(), 0, syntax.Arg("name", syntax.Word("NAME", "the effect's name"))),
		},
		{Word: "and", Help: "Another layer of the effect above", Fields: layerFields()},
		{Word: "pan", Help: "Every effect in this file is [heard from where it is made](#stereo)"},
	},
}

func songRules() []syntax.Rule {
	tempo := syntax.Arg("tempo", syntax.Number("N", "the tempo", 20, 400))
	steps := syntax.Arg("steps", syntax.Int("N", "the number of steps in a beat", 1, 12))
	beats := syntax.Arg("beats", syntax.Int("N", "the number of beats in a bar", 1, 16))
	pattern := syntax.Word("PATTERN", "a pattern")
	transposition := syntax.Int("+N", "the transposition", -24, 24).OnlyIf(isTransposition)
	return []syntax.Rule{
		{
			Word:   "tempo",
			Help:   "Beats a minute, from 20 to 400. It comes before the patterns",
			Fields: []syntax.Field{tempo.Or("120")},
		},
		{
			Word:   "steps",
			Help:   "Steps in a beat, up to 12. It comes before the patterns",
			Fields: []syntax.Field{steps.Or("4")},
		},
		{
			Word:   "beats",
			Help:   "Beats in a bar, up to 16. It comes before the patterns",
			Fields: []syntax.Field{beats.Or("4")},
		},
		{
			Word: "echo",
			Help: "The echo's delay, and the percentage of it that goes round again, up to 70",
			Fields: []syntax.Field{
				syntax.Arg("delay", syntax.Int("STEPS", "the echo's delay in steps", 1, 64)),
				syntax.Arg("feedback", syntax.Int("FEEDBACK", "the echo's feedback", 0, 70)),
			},
		},
		{Word: "voice", Help: "A [voice](#voices), which plays one note at a time", Fields: songVoiceFields()},
		{
			Word: "pattern",
			Help: "Starts a pattern. With `like`, it has the other's tracks for the voices that it leaves out",
			Fields: []syntax.Field{
				syntax.Arg("name", syntax.Word("NAME", "the pattern's name")),
				syntax.Clause("like", "like", syntax.Word("OTHER", "a pattern")),
			},
		},
		{
			Word:   "play",
			Help:   "Adds patterns to the song, each moved up or down by semitones",
			Fields: []syntax.Field{syntax.Arg("order", pattern, transposition).AndMore(syntax.AnyWord)},
		},
		{Word: "loop", Help: "The song comes back to the next `play` line, and not to its start"},
		{Word: "once", Help: "The song does not loop: it is a jingle"},
	}
}

// isTransposition tells a number with a sign from the name of a pattern.
func isTransposition(word string) bool {
	return syntax.IsNumber(word) && (word[0] == '+' || word[0] == '-')
}

// songVoiceFields returns the fields of a song's voice, which has two options that an effect lacks.
func songVoiceFields() []syntax.Field {
	name := syntax.Arg("name", syntax.Word("NAME", "the voice's name"))
	songOnly := []syntax.Field{
		syntax.Option("note", "What `x` plays", syntax.Word("NOTE", "a note").Checked(checkPitch)).Or("A4"),
		syntax.Option("echo", "The percentage that goes to the song's echo",
			syntax.Int("N", "the share that is echoed", 0, 100)).Or("0"),
	}
	return slices.Concat([]syntax.Field{name}, voiceFields(), songOnly)
}

// layerFields returns the fields of one layer of an effect.
func layerFields() []syntax.Field {
	fields := []syntax.Field{
		syntax.Arg("length", timeType("the effect's length")),
		syntax.Arg("notes", syntax.Word("NOTE", "a note").Checked(checkEffectNote)).AndMore(mayBeNote),
	}
	return append(fields, voiceFields()...)
}

// mayBeNote tells a note from a wave, even if either is misspelt.
func mayBeNote(word string) bool { return len(word) == 1 || strings.ContainsAny(word, "0123456789") }

// voiceFields returns a wave and its options. Their meaning is in readVoice.
func voiceFields() []syntax.Field {
	waves := []string{Pulse: "pulse", Triangle: "triangle", Noise: "noise"}
	cutoff := syntax.Int("HERTZ", "the cutoff in hertz", 20, 20000)
	return []syntax.Field{
		syntax.Arg("wave", syntax.Choice("WAVE", "a wave", waves...)),
		syntax.Option("volume", "From 0 to 100", syntax.Int("N", "the volume", 0, 100)).Or("50"),
		syntax.Option("duty", "The percentage of a pulse's cycle that is high, from 5 to 95",
			syntax.Int("N", "the duty", 5, 95)).Or("50"),
		syntax.Option("attack", "The rise to full level", timeType("the attack")).Or("2ms"),
		syntax.Option("decay", "The fall from there to a percentage, or to silence",
			timeType("the decay"),
			syntax.Int("LEVEL", "the level after the decay", 0, 100).OnlyIf(syntax.IsNumber)),
		syntax.Option("release", "The fall after the note's end", timeType("the release")).Or("20ms"),
		syntax.Option("vibrato", "Its depth and rate, and the time before it starts",
			syntax.Number("SEMITONES", "the vibrato's depth in semitones", 0, 24),
			syntax.Number("HERTZ", "the vibrato's rate in hertz", 0, 100),
			timeType("the vibrato's delay").OnlyIf(syntax.IsNumber)),
		syntax.Option("sweep", "Each note moves up or down by that much",
			syntax.Number("SEMITONES", "the sweep in semitones", -96, 96),
			timeType("the sweep's time")),
		syntax.Option("glide", "How long a slide takes", timeType("the glide")).Or("60ms"),
		syntax.Option("arpeggio", "The length of each note in an arpeggio",
			timeType("the time of an arpeggio's note")).Or("40ms"),
		syntax.Option("lowpass", "Softens the sound", cutoff),
		syntax.Option("highpass", "Thins the sound", cutoff),
	}
}

// maxTime bounds every time in a voice or an effect.
const maxTime = 10 * time.Second

// timeType returns the type of a time up to maxTime.
func timeType(what string) syntax.Type {
	anyTime := syntax.Arg("time", syntax.Duration(what))
	return syntax.Duration(what).Checked(func(word string) *syntax.Diagnostic {
		if anyTime.Read(word).Duration() > maxTime {
			return syntax.Span{}.Errorf(syntax.OverLimit, "%s is past the limit of %v", what, maxTime)
		}
		return nil
	})
}
