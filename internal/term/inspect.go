package term

import "os"

// Inspect takes over the process's terminal for a moment, and returns what it can do.
// If there is none it returns the error, and the little that the environment tells.
func Inspect() (Features, error) {
	s, err := Open(nil)
	if err != nil {
		return newProbe(os.Getenv, terminfoFor(os.Getenv("TERM")).Colors).Features, err
	}
	defer s.Close()
	return s.Features(), nil
}
