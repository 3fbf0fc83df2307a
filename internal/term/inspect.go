package term

import (
	"os"
	"time"
)

// inspectWait is longer than a game's wait, since a report cannot use answers that come after it.
const inspectWait = 2 * time.Second

// Inspect takes over the process's terminal for a moment, and returns what it can do.
// If there is none it returns the error, and the little that the environment tells.
func Inspect() (Features, error) {
	s, err := Open(Config{})
	if err != nil {
		info := describeTerminal(os.Getenv("TERM"), true)
		return newProbe(os.Getenv, info.Colors).Features, err
	}
	defer s.Close()
	s.await(inspectWait, s.probe.done)
	return s.Features(), nil
}
