// Package status holds an editor's message: what has just happened, or what has gone wrong.
package status

import "github.com/halfcell/halfcell/editor/internal/studio"

// Line is the message that shows under the work until the next key or click.
type Line struct {
	studio    *studio.Studio
	message   string
	isProblem bool
}

// New returns a line with no message.
func New(s *studio.Studio) *Line { return &Line{studio: s} }

// Message returns the message, or "".
func (l *Line) Message() string { return l.message }

// IsProblem reports whether the message tells of something that went wrong.
func (l *Line) IsProblem() bool { return l.isProblem }

// Show makes text the message.
func (l *Line) Show(text string) {
	l.message = text
	l.isProblem = false
}

// Say shows one of the editors' strings.
func (l *Line) Say(key string, pairs ...string) { l.Show(l.studio.Text(key, pairs...)) }

// Clear takes the message away.
func (l *Line) Clear() { l.Show("") }

// Report shows err as a problem. If err is nil the message stays as it is.
func (l *Line) Report(err error) {
	if err == nil {
		return
	}
	l.message = l.studio.Describe(err).Error()
	l.isProblem = true
}
