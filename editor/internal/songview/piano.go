package songview

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// piano is the keyboard as two rows of piano keys. They go by place, so they are the same on every layout.
type piano struct {
	octave  int  // of the lower row's C
	advance int  // the steps that the cursor moves after a note
	writes  bool // a key writes its note, and does not only sound it
}

// The keys of each row by rising semitones from C, as a US keyboard has them. The upper is an octave higher.
const lowerKeys, upperKeys = "zsxdcvgbhnjm,l.;/", "q2w3er5t6y7ui9o0p"

const highestOctave = 7

func newPiano() piano { return piano{octave: 4, advance: 1, writes: true} }

// pitchOf returns the pitch of the piano key that an event presses, if it presses one.
func (p *piano) pitchOf(e input.Event) (pitch int, isKey bool) {
	if e.Mod&(input.Ctrl|input.Alt) != 0 || e.Base <= ' ' {
		return 0, false
	}
	for row, keys := range [...]string{lowerKeys, upperKeys} {
		semitone := strings.IndexRune(keys, rune(e.Base))
		if semitone >= 0 {
			return song.LowestPitch + 12*(p.octave+row) + semitone, true
		}
	}
	return 0, false
}

func (p *piano) shiftOctave(by int) { p.octave = min(max(p.octave+by, 0), highestOctave) }

// nextAdvance goes round the usual distances between notes.
func (p *piano) nextAdvance() {
	advances := []int{1, 2, 3, 4, 6, 8, 0}
	p.advance = advances[uikit.Cycle(slices.Index(advances, p.advance), 1, len(advances))]
}

// pianoPicture shows which key plays which note.
func pianoPicture() []string {
	return []string{
		"   S D   G H J   L ;         2 3   5 6 7   9 0",
		"  Z X C V B N M , . /       Q W E R T Y U I O P",
		"  c d e f g a b c d e       c d e f g a b c d e",
	}
}
