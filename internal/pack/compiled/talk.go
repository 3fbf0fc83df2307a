package compiled

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/sprites"
)

// Talk is a named run of dialogue. docs/dialogue.md describes its file.
type Talk struct {
	Steps  []*TalkStep
	Script Script // of its file, which may hold other talks too
}

// StepKind says what a TalkStep does.
type StepKind uint8

// The kinds of TalkStep, each named after its statement.
const (
	StepSay StepKind = iota
	StepChoice
	StepSpeaker
	StepDo
	StepGoto
	StepEnd
)

// TalkStep is one statement of a talk.
type TalkStep struct {
	Kind     StepKind
	Key      string // the catalogue key of what is said, what is chosen, or the speaker's name
	Counter  int    // the index in Rules.Counters of the one that picks the plural form, or -1
	Portrait *sprites.Sprite
	Anim     string      // of the portrait
	Choices  []*TalkStep // that follow what is said
	To       *Talk       // where it goes on, or nil for the next step
	Guard    duhasm.Entry
	Action   duhasm.Entry
}
