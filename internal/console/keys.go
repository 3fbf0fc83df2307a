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

// enqueue turns an event into keys for KEY.
func (s *Session) enqueue(e input.Event) {
	switch {
	case e.Kind == input.Paste:
		for _, r := range e.Text {
			// Other control characters would act as commands.
			if (r == '\n' || r == '\t' || !unicode.IsControl(r)) && !s.addKey(queuedKey{code: input.Key(r), pasted: true}) {
				s.notify(s.catalog().Text("console.pastecut"))
				return
			}
		}
	case e.Kind != input.KeyPress || e.Mod&input.Alt != 0:
	case e.Mod&input.Ctrl != 0 && e.Base >= 'a' && e.Base <= 'z':
		s.addKey(queuedKey{code: e.Base - 'a' + 1, base: e.Base - 'a' + 1})
	case e.Key >= input.KeyDelete && e.Key != 0 && (e.Mod&input.Ctrl == 0 || e.Key < ' '):
		s.addKey(queuedKey{code: e.Key, base: e.Base})
	}
}

func (s *Session) addKey(key queuedKey) bool {
	if len(s.keys) == queueSize {
		return false
	}
	s.keys = append(s.keys, key)
	return true
}

func (s *Session) nextKey() int64 {
	var key queuedKey
	if len(s.keys) > 0 {
		key, s.keys = s.keys[0], s.keys[1:]
	}
	s.lastKey = key
	return int64(key.code)
}

// isHeld reports whether a key is down. The case of a letter does not count.
func (s *Session) isHeld(code int64) bool {
	return slices.ContainsFunc(s.held, func(k input.Key) bool {
		return int64(k) == code || int64(unicode.ToUpper(rune(k))) == code
	})
}
