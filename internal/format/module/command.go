package module

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Command is what the effect column of a cell does. Each of the groups E and X, whose parameter's
// first digit chooses among them, has a Command for each such digit.
type Command uint8

// The commands that are played. Their numbers are those in a file.
const (
	Arpeggio          Command = 0x0
	SlideUp           Command = 0x1
	SlideDown         Command = 0x2
	SlideToNote       Command = 0x3
	Vibrato           Command = 0x4
	SlideToNoteFading Command = 0x5
	VibratoFading     Command = 0x6
	Tremolo           Command = 0x7
	SetPan            Command = 0x8
	Offset            Command = 0x9
	SlideVolume       Command = 0xa
	Jump              Command = 0xb
	SetVolume         Command = 0xc
	Break             Command = 0xd
	SetSpeed          Command = 0xf

	SetGlobalVolume   Command = 'G' - letterOffset
	SlideGlobalVolume Command = 'H' - letterOffset
	Release           Command = 'K' - letterOffset
	SetEnvelopeTick   Command = 'L' - letterOffset
	SlidePan          Command = 'P' - letterOffset
	RetriggerFading   Command = 'R' - letterOffset
	Tremor            Command = 'T' - letterOffset

	FineSlideUp    Command = groupE + 0x1
	FineSlideDown  Command = groupE + 0x2
	SetGlissando   Command = groupE + 0x3
	SetVibratoWave Command = groupE + 0x4
	SetFinetune    Command = groupE + 0x5
	LoopPattern    Command = groupE + 0x6
	SetTremoloWave Command = groupE + 0x7
	SetCoarsePan   Command = groupE + 0x8
	Retrigger      Command = groupE + 0x9
	FineVolumeUp   Command = groupE + 0xa
	FineVolumeDown Command = groupE + 0xb
	CutNote        Command = groupE + 0xc
	DelayNote      Command = groupE + 0xd
	DelayRow       Command = groupE + 0xe

	FinestSlideUp   Command = groupX + 0x1
	FinestSlideDown Command = groupX + 0x2
)

const (
	letterOffset = 'A' - 10 // after 9, commands are written as letters
	groupE       = 0x40
	groupX       = 0x50
	unlettered   = 'Z' - letterOffset + 1 // stands for every number past the alphabet

	// CommandCount is more than any Command.
	CommandCount = groupX + 16
)

// commandOf reads the two bytes of an effect column.
func commandOf(number, param uint8) (Command, uint8) {
	switch number {
	case 'E' - letterOffset:
		return Command(groupE + param>>4), param & 15
	case 'X' - letterOffset:
		return Command(groupX + param>>4), param & 15
	}
	return Command(min(number, unlettered)), param
}

// String returns the command as trackers' manuals write it, such as 4xx or E9x.
func (c Command) String() string {
	switch {
	case c >= groupX:
		return fmt.Sprintf("X%Xx", uint8(c-groupX))
	case c >= groupE:
		return fmt.Sprintf("E%Xx", uint8(c-groupE))
	case c >= unlettered:
		return "?xx"
	case c >= 10:
		return fmt.Sprintf("%cxx", rune(c)+letterOffset)
	}
	return fmt.Sprintf("%dxx", uint8(c))
}

var playedLetters = []Command{
	SetGlobalVolume, SlideGlobalVolume, Release, SetEnvelopeTick, SlidePan, RetriggerFading, Tremor,
	FinestSlideUp, FinestSlideDown,
}

// IsPlayed reports whether the command is one of those that have a name here.
func (c Command) IsPlayed() bool {
	return c <= Break || c == SetSpeed || c >= FineSlideUp && c <= DelayRow || slices.Contains(playedLetters, c)
}

// unplayedPurposes says what the better known of the other commands are for.
var unplayedPurposes = map[Command]string{
	groupE + 0x0:       "the Amiga's filter",
	groupE + 0xf:       "invert loop, or choose a macro",
	'Y' - letterOffset: "panbrello",
	'Z' - letterOffset: "MIDI macro",
	groupX + 0x5:       "panbrello's wave",
	groupX + 0x6:       "fine pattern delay",
	groupX + 0x9:       "surround, reverb or reverse",
	groupX + 0xa:       "high offset",
}

// Unplayed returns a warning for each command that the music has and that is not played, at its first use.
func (m *Module) Unplayed(file string) []error {
	var warnings []error
	var isNamed [CommandCount]bool
	var isSearched [maxPatterns]bool
	for _, pattern := range m.Order {
		if isSearched[pattern] {
			continue
		}
		isSearched[pattern] = true
		for i, cell := range m.Patterns[pattern].Cells {
			if isNamed[cell.Command] || cell.Command.IsPlayed() {
				continue
			}
			isNamed[cell.Command] = true
			const text = "the effect command %s is not played; it is first in pattern %d, row %d, channel %d"
			at := syntax.Span{File: file}
			warning := at.Warnf(syntax.Unused, text, cell.Command.describe(), pattern, i/m.Channels, i%m.Channels+1)
			warnings = append(warnings, warning.About(cell.Command.String()))
		}
	}
	return warnings
}

func (c Command) describe() string {
	if unplayedPurposes[c] == "" {
		return c.String()
	}
	return fmt.Sprintf("%v (%s)", c, unplayedPurposes[c])
}
