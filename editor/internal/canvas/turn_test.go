package canvas

import (
	"testing"
)

// A quarter turn must agree with the mirror and the flip: two turns are both of those, and a turn
// seen in a mirror goes the other way.
