// Package songdoc is a .song or .effects file that is being edited, with its commands and undo.
//
// The document is the file's own text. An edit rewrites only the words that it changes, and the
// format's parser judges the result, so a Doc always holds a file that plays.
package songdoc

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The extensions of the two kinds of file.
const SongExt, EffectsExt = ".song", ".effects"

// ErrName is the refusal of a name that is not one word.
var ErrName = errors.New("a name is one word")

// Doc is a song, or a file of effects.
type Doc struct {
	History canvas.History

	name     string // of the file
	original original
	text     string
	sounds   song.Bank
	source   *source // the text, taken apart

	patterns    []Pattern
	instruments []Instrument

	turning turning
}

// turning is the last edit, if that was the turn of a knob. More turns of it join the same step of the history.
type turning struct {
	instrument int
	knob       string
	version    int
}

// Handles reports whether a file's name is that of a song or of effects.
func Handles(file string) bool {
	ext := strings.ToLower(filepath.Ext(file))
	return ext == SongExt || ext == EffectsExt
}

// New returns the document of a file for which Handles is true, or says what is wrong with it.
func New(file string, data []byte) (*Doc, error) {
	d := &Doc{name: file, original: newOriginal(data)}
	sounds := song.Bank{}
	err := sounds.Add(file, data)
	if err != nil {
		return nil, err
	}
	err = d.checkSize(d.original.text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	d.take(d.original.text, sounds)
	return d, nil
}

// IsSong tells a song from a file of effects.
func (d *Doc) IsSong() bool { return strings.EqualFold(filepath.Ext(d.name), SongExt) }

// Bytes returns the file as it is to be saved.
func (d *Doc) Bytes() []byte { return d.original.encode(d.text) }

// Sounds returns the file's sounds, by their names. Every edit makes new ones.
func (d *Doc) Sounds() song.Bank { return d.sounds }

// Song returns the sound of a song, or nil for a file of effects.
func (d *Doc) Song() *song.Sound {
	if !d.IsSong() {
		return nil
	}
	return d.sounds[song.NameOf(d.name)]
}

// Replace puts another version of the file in place of all the text, as one step.
func (d *Doc) Replace(data []byte) error {
	err := song.Bank{}.Add(d.name, data)
	if err != nil {
		return err
	}
	other := newOriginal(data)
	err = d.commit(other.text)
	if err == nil {
		d.original = other
	}
	return err
}

func (d *Doc) table() *syntax.Table {
	if d.IsSong() {
		return song.SongTable
	}
	return song.EffectsTable
}

func (d *Doc) take(text string, sounds song.Bank) {
	d.text = text
	d.sounds = sounds
	d.source = readSource(d.table(), text)
	d.patterns = d.source.patterns()
	d.instruments = d.source.nameInstruments()
}

// parse returns the sounds of a text, or else its first problem, without a place.
func (d *Doc) parse(text string) (song.Bank, error) {
	sounds := song.Bank{}
	err := sounds.Add(d.name, []byte(text))
	if err != nil {
		return nil, errors.New(syntax.DiagnosticOf(syntax.Flatten(err)[0]).Message())
	}
	return sounds, d.checkSize(text)
}

// maxSteps bounds the steps of all the tracks that a song writes out, since each takes memory here.
const maxSteps = 1 << 17

// checkSize refuses a text that has no problems, if it is past maxSteps.
func (d *Doc) checkSize(text string) error {
	steps := 0
	for _, l := range readSource(d.table(), text).of(trackKind) {
		for _, word := range l.texts(1) {
			steps += Step(word).Event().Steps
		}
	}
	if steps > maxSteps {
		return fmt.Errorf("the song is past the tracker's limit of %d steps in all its tracks", maxSteps)
	}
	return nil
}

// rewritten returns the text as a change would leave it.
func (d *Doc) rewritten(change func(*source)) string {
	s := readSource(d.table(), d.text)
	change(s)
	return s.String()
}

// edit makes a change as one step, unless the file would then be wrong.
func (d *Doc) edit(change func(*source)) error { return d.commit(d.rewritten(change)) }

// commit makes text the file's text as one step, unless it is wrong. The history keeps only what differs.
func (d *Doc) commit(text string) error {
	if text == d.text {
		return nil
	}
	_, err := d.parse(text)
	if err != nil {
		return err
	}
	head, tail := commonEnds([]byte(d.text), []byte(text))
	putBetweenEnds := func(middle string) func() {
		middle = strings.Clone(middle)
		return func() {
			whole := d.text[:head] + middle + d.text[len(d.text)-tail:]
			sounds, _ := d.parse(whole) // each text in the history has been parsed before
			d.take(whole, sounds)
		}
	}
	d.History.Do(putBetweenEnds(text[head:len(text)-tail]), putBetweenEnds(d.text[head:len(d.text)-tail]))
	return nil
}

// commonEnds returns how many elements two slices share at their start, and then how many at their end.
func commonEnds[E comparable](a, b []E) (head, tail int) {
	most := min(len(a), len(b))
	for head < most && a[head] == b[head] {
		head++
	}
	for head+tail < most && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}

// checkWords refuses any text that a line would not read back as one word.
func checkWords(words ...string) error {
	for _, word := range words {
		fields := strings.Fields(word)
		if len(fields) != 1 || fields[0] != word || strings.ContainsAny(word[:1], "#|") {
			return ErrName
		}
	}
	return nil
}

// Blank returns what a new file starts with, for which Handles is true. A file of effects has none.
func Blank(file string) []byte {
	if !strings.EqualFold(filepath.Ext(file), SongExt) {
		return []byte("halfcell effects 1\n")
	}
	return []byte(`halfcell song 1
tempo 120

voice lead pulse duty 25 decay 300ms 50 lowpass 5000
voice bass triangle volume 60
voice kick triangle note C3 sweep -20 60ms volume 70 decay 130ms
voice snare noise note A5 volume 40 decay 140ms highpass 500
voice hat noise note C8 volume 30 decay 40ms highpass 6000

pattern a
lead .*16 | .*16 |

play a
`)
}
