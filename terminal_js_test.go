package halfcell_test

import (
	"testing"

	"github.com/halfcell/halfcell"
)

func TestRunWithNoBackEnd(t *testing.T) {
	err := halfcell.Run(t.Context(), &counter{}, halfcell.Options{})
	if err != halfcell.ErrNoTerminal {
		t.Errorf("Run returned %v", err)
	}
}
