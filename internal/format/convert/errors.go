package convert

import (
	"errors"
	"fmt"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// limitError says that a file is past a stated limit.
type limitError string

func (e limitError) Error() string { return string(e) }

func limitErrorf(format string, args ...any) error { return limitError(fmt.Sprintf(format, args...)) }

const million = 1_000_000

var (
	errCutShort      = errors.New("the file is cut short")
	errSideTooLong   = limitErrorf("the art is past the limit of %d cells a side", sprites.MaxSide)
	errTooManyFrames = limitErrorf("the art is past the limit of %d frames", sprites.MaxFrames)
	errTooManyCells  = limitErrorf("the art is past the limit of %d million cells", sprites.MaxCells/million)
)

// diagnose gives a place and a code to an error that says that a file is past a limit, or damaged.
func diagnose(at syntax.Span, err error) *syntax.Diagnostic {
	_, pastLimit := errors.AsType[limitError](err)
	if pastLimit || errors.Is(err, syntax.ErrTooLarge) {
		return at.Errorf(syntax.OverLimit, "%v", err)
	}
	return at.Errorf(syntax.Unreadable, "%v", err)
}

// unknownKind refuses to read or to write, as verb says, a file that has none of the extensions.
func unknownKind(file syntax.Span, verb string, extensions []string) *syntax.Diagnostic {
	refusal := file.Errorf(syntax.WrongKind, "cannot %s this kind of file", verb)
	return refusal.Advise("its name must end in one of %s", strings.Join(extensions, " "))
}

// checkSize refuses a number of sheets of one size if a sprite could not hold them. Readers call
// it before they take the memory.
func checkSize(size grid.Point, sheetCount int) error {
	switch {
	case size.X < 1 || size.Y < 1:
		return fmt.Errorf("art cannot be %dx%d cells", size.X, size.Y)
	case size.X > sprites.MaxSide || size.Y > sprites.MaxSide:
		return errSideTooLong
	case sheetCount > sprites.MaxCells/(size.X*size.Y):
		return errTooManyCells
	}
	return nil
}
