package console

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

func FuzzDataFile(f *testing.F) {
	f.Add([]byte("\ufeff1 -2\r\n9223372036854775807 +0\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		values, err := decodeNumbers(data)
		if err != nil {
			if err.Error() != syntax.Printable(err.Error()) {
				t.Fatalf("an unsafe error: %q", err)
			}
		} else if again, err := decodeNumbers(encodeNumbers(values)); err != nil || !slices.Equal(again, values) {
			t.Fatalf("%v came back as %v: %v", values, again, err)
		}
	})
}
