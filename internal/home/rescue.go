package home

import (
	"errors"
	"fmt"
	"os"
)

// Rescue keeps work that problem has stopped from being stored, when the program is about to
// drop it: in the system's temporary folder under a name that ends in name, or else in the
// error itself. The error is problem, and where the work is.
func Rescue(problem error, name string, data []byte) error {
	spare, err := os.CreateTemp("", "halfcell-*-"+name)
	if err == nil {
		_, err = spare.Write(data)
		if err = errors.Join(err, spare.Close()); err == nil {
			return fmt.Errorf("%w\nThe work that was not saved is in %s", problem, spare.Name())
		}
		_ = os.Remove(spare.Name()) // a part of the work would only mislead
	}
	return fmt.Errorf("%w\n%w\nThis is the work that was not saved:\n%s", problem, err, data)
}

// Note is an error that the user should read, although nothing has failed.
type Note string

func (n Note) Error() string { return string(n) }
