package compile

import (
	"errors"
	"regexp"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// libraryUse is what is known of a library that some script uses.
type libraryUse struct {
	isChecked bool // some script has compiled the whole of it
	// mayPlay is set if it may play animations. Those are numbered as a behaviour meets them, and the
	// numbers are part of a world's hash, so every behaviour must compile the whole of it.
	mayPlay bool
}

var playWord = regexp.MustCompile(`(?i)\bplay\b`)

// library finds the file that a USE line names.
func (c *compiler) library(name, from string) (path string, text []byte, err error) {
	if c.parts.Library == nil {
		return "", nil, errors.New("there are no libraries here")
	}
	path, text, err = c.parts.Library(name, from)
	if err == nil && c.libraries[path] == nil {
		c.libraries[path] = &libraryUse{mayPlay: playWord.MatchString(syntax.Decode(text))}
	}
	return path, text, err
}

// isChecked reports whether a script can leave out those of a library's functions that it does not
// call. The first that asks cannot.
func (c *compiler) isChecked(path string) bool {
	use := c.libraries[path]
	wasChecked := use.isChecked
	use.isChecked = true
	return wasChecked && !use.mayPlay
}
