package store

import (
	"fmt"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Rescue keeps work that problem has stopped from being stored, when the program is about to
// drop it. The work goes to a Spare file whose name ends in name, or else into the error
// itself. The error is problem, followed by lines that say where the work is.
func Rescue(files Store, problem error, name string, data []byte) error {
	spare, err := files.Spare(name, data)
	if err != nil {
		return &rescued{problem: problem, where: fmt.Sprintf("%v\nThis is the work that was not saved:\n%s", err, data)}
	}
	return &rescued{problem: problem, where: "The work that was not saved is in " + spare}
}

// rescued is the error of Rescue.
type rescued struct {
	problem error
	where   string
}

func (r *rescued) Error() string { return fmt.Sprintf("%v\n%s", r.problem, r.where) }
func (r *rescued) Unwrap() error { return r.problem }

// Headline returns the first of the errors that are joined in err, without what Rescue has
// added to it, for a place that has room for only one line.
func Headline(err error) error {
	all := syntax.Flatten(err)
	if len(all) == 0 {
		return nil
	}
	if rescue, ok := all[0].(*rescued); ok {
		return Headline(rescue.problem)
	}
	return all[0]
}

// Note is an error that the user should read, although nothing has failed.
type Note string

func (n Note) Error() string { return string(n) }
