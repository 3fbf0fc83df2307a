package song

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"golang.org/x/text/unicode/norm"
)

// Silence is the name that stands for no music. No sound can take it.
const Silence = "none"

// maxFileSize is in bytes.
const maxFileSize = 1 << 20

func tooLarge(file string) error {
	whole := syntax.Span{File: file}
	return whole.Errorf(syntax.OverLimit, "larger than the limit of %d MiB for a sound file", maxFileSize>>20)
}

// Bank holds sounds by their names, which are in lower case.
type Bank map[string]*Sound

// Add reads an .effects file, or a song or media file, whose sound takes the file's name. The error joins
// a diagnostic for each problem. A sound that has a problem still takes its name, as a silent
// sound, so that the files which refer to it are not blamed too.
func (b Bank) Add(file string, data []byte) error {
	if IsMedia(file) {
		sound, err := ParseMedia(file, data)
		return errors.Join(err, b.declare(NameOf(file), sound))
	}
	switch strings.ToLower(filepath.Ext(file)) {
	case ".song":
		sound, err := Parse(file, data)
		clash := b.declare(NameOf(file), sound)
		return errors.Join(err, clash)
	case ".effects":
		return syntax.BlameEncoding(file, data, b.addEffects(file, data))
	}
	const problem = "a sound file's name ends in .song, .effects, .wav, .xm or .mod"
	return syntax.Span{File: file}.Errorf(syntax.IgnoredFile, problem)
}

// AddLate is Add, but reads a song only when it is first played. One that has a problem is then silent.
func (b Bank) AddLate(file string, data []byte) error {
	if !strings.EqualFold(filepath.Ext(file), ".song") || len(data) > maxFileSize {
		return b.Add(file, data)
	}
	sound := &Sound{score: Score{Kind: Music}, at: syntax.Span{File: file}, text: syntax.Decode(data)}
	once := SongTable.Rule("once")
	for _, rule := range SongTable.Skim(file, sound.text) {
		if rule == once {
			sound.score.Kind = Jingle
		}
	}
	sound.late = sync.OnceValue(func() *Sound {
		read, _ := Parse(file, data)
		return read
	})
	return b.declare(NameOf(file), sound)
}

// NameOf returns the name that the sound of a song or media file takes.
func NameOf(file string) string {
	name := strings.ToLower(norm.NFC.String(filepath.Base(file)))
	return strings.TrimSuffix(name, filepath.Ext(name))
}

// declare gives a sound a name, unless the name is taken.
func (b Bank) declare(name string, sound *Sound) error {
	other, taken := b[name]
	if taken {
		const format = "the name %s is already that of %v"
		return sound.at.Errorf(syntax.Duplicate, format, syntax.Quote(name), other.at).About(name)
	}
	if name == Silence {
		return sound.at.Errorf(syntax.BadValue, "the name %q stands for silence", Silence).About(name)
	}
	b[name] = sound
	return nil
}

// Names returns the names of the sounds of the given kinds, sorted.
func (b Bank) Names(kinds ...Kind) []string {
	isOtherKind := func(name string) bool { return !slices.Contains(kinds, b[name].score.Kind) }
	return slices.DeleteFunc(syntax.Names(b), isOtherKind)
}

// Find is Resolve for a name whose place is not known. Its error is only the message.
func (b Bank) Find(name string, kinds ...Kind) (*Sound, error) {
	known := syntax.NewDictionary(func() []string { return b.Names(kinds...) })
	sound, problem := Resolve(b, syntax.Name{Text: name}, known, kinds...)
	if problem != nil {
		return nil, errors.New(problem.Message())
	}
	return sound, nil
}

// Resolve returns the sound that a name refers to, in upper or lower case. If there is none of
// the given kinds, the diagnostic says that one of the first kind was wanted, and suggests one
// of the known names.
func Resolve(b Bank, name syntax.Name, known *syntax.Dictionary, kinds ...Kind) (*Sound, *syntax.Diagnostic) {
	wanted := kinds[0]
	sound := b[strings.ToLower(name.Text)]
	if sound == nil {
		nouns := [...]string{Effect: "sound effect", Jingle: "jingle", Music: "song"}
		return nil, name.NotIn(nouns[wanted], known)
	}
	found := sound.score.Kind
	playsOnce := wanted == Jingle && found == Music && sound.media != nil // a module cannot say that it is a jingle
	if !slices.Contains(kinds, found) && !playsOnce {
		phrases := [...]string{Effect: "an effect", Jingle: "a jingle", Music: "a song that loops"}
		quoted := syntax.Quote(name.Text)
		problem := name.At.Errorf(syntax.WrongKind, "%s is %s, not %s", quoted, phrases[found], phrases[wanted])
		return nil, problem.About(name.Text)
	}
	fault := FaultOf(sound)
	if fault != nil {
		problem := name.At.Errorf(fault.Code, "%s cannot be played: %v", syntax.Quote(name.Text), fault)
		return nil, problem.About(name.Text)
	}
	return sound, nil
}
