package term

import (
	"fmt"
	"strings"
)

// screenType is the first number in GNU screen's answer to askVersion. The second is its version.
const screenType = 'S'

// multiplexers holds the signs that tmux or GNU screen lies between the game and the terminal. No
// one sign is enough: SSH passes on only TERM, tmux often sets that to screen's, and a terminal
// that was started from inside screen inherits STY.
type multiplexers struct {
	term            string // TERM
	hasTMUX, hasSTY bool   // the variables that each of them sets

	name          string // the answer to askName, which screen never gives
	screenAnswers bool
}

func newMultiplexers(getenv func(string) string) multiplexers {
	return multiplexers{term: getenv("TERM"), hasTMUX: getenv("TMUX") != "", hasSTY: getenv("STY") != ""}
}

// inTmux reports whether the game is inside tmux, at any depth.
func (m multiplexers) inTmux() bool {
	return m.hasTMUX || strings.HasPrefix(m.term, "tmux") || strings.HasPrefix(m.name, "tmux")
}

// inScreen reports whether the game is inside GNU screen, at any depth.
func (m multiplexers) inScreen() bool {
	termIsScreen := strings.HasPrefix(m.term, "screen")
	switch {
	case m.screenAnswers:
		return true
	case m.inTmux():
		return m.hasSTY
	}
	return termIsScreen || m.hasSTY && m.name == ""
}

// screenName returns the name and version of GNU screen, if reply is its answer to askVersion.
func screenName(reply string) (name string, isScreen bool) {
	fields := numbers(reply, "[>", "c")
	if len(fields) < 2 || fields[0] != screenType {
		return "", false
	}
	version := fields[1] // two digits for each part
	return fmt.Sprintf("GNU screen %d.%d.%d", version/10000, version/100%100, version%100), true
}
