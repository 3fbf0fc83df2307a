package console

import (
	"slices"
	"unicode"

	"github.com/halfcell/halfcell/input"
)

// queueSize is the most keys that can wait for KEY. Later ones are dropped.
const queueSize = 4096

type queuedKey struct {
	code   input.Key
	base   input.Key // see input.Event.Base; 0 in a paste
	pasted bool
}

// controlCode returns what KEY gives for Ctrl with a lower-case letter: 1 for 'a', up to 26.
func controlCode(letter input.Key) input.Key { return letter - 'a' + 1 }

// enqueue turns an event into keys for KEY.
func (s *Session) enqueue(e input.Event) {
	if e.Kind == input.Paste {
		s.enqueuePaste(e.Text)
		return
	}
	if e.Kind != input.KeyPress || e.Mod&input.Alt != 0 {
		return
	}
	withCtrl := e.Mod&input.Ctrl != 0
	if withCtrl && e.Base >= 'a' && e.Base <= 'z' {
		code := controlCode(e.Base)
		s.addKey(queuedKey{code: code, base: code})
		return
	}
	hasCode := e.Key >= input.KeyDelete && e.Key != 0 // Insert and the function keys have none
	isPrintable := e.Key >= ' '
	if hasCode && !(withCtrl && isPrintable) {
		s.addKey(queuedKey{code: e.Key, base: e.Base})
	}
}

func (s *Session) enqueuePaste(text string) {
	for _, r := range text {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			continue // it would act as a command
		}
		added := s.addKey(queuedKey{code: input.Key(r), pasted: true})
		if !added {
			s.notify(s.catalog().Text("console.pastecut"))
			return
		}
	}
}

// addKey queues a key, unless the queue is full.
func (s *Session) addKey(key queuedKey) (added bool) {
	if len(s.keys) == queueSize {
		return false
	}
	s.keys = append(s.keys, key)
	return true
}

// nextKey takes the oldest key from the queue, and returns its code, or 0 if there is none.
func (s *Session) nextKey() int64 {
	s.lastKey = queuedKey{}
	if len(s.keys) > 0 {
		s.lastKey = s.keys[0]
		s.keys = s.keys[1:]
	}
	return int64(s.lastKey.code)
}

// isHeld reports whether a key is down. The case of a letter does not count.
func (s *Session) isHeld(code int64) bool {
	return slices.ContainsFunc(s.held, func(k input.Key) bool {
		return int64(k) == code || int64(unicode.ToUpper(rune(k))) == code
	})
}
