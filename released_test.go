package halfcell_test

import (
	"os/exec"
	"strings"
	"testing"
)

func TestTheReleasedExamplesBuildAndPass(t *testing.T) {
	t.Parallel()
	examples := []string{
		"released/embedded", "released/hello", "released/parallax", "released/topdown",
		"release2/go/dungeon", "release2/go/extended", "release2/go/lantern",
	}
	arguments := []string{"test", "-vet=off"}
	for _, name := range examples {
		arguments = append(arguments, "./testdata/"+name)
	}
	command := exec.Command("go", arguments...)
	output, err := command.CombinedOutput()
	passed := strings.Count("\n"+string(output), "\nok ")
	if err != nil || passed != len(examples) {
		t.Errorf("%d of %d pass (%v):\n%s", passed, len(examples), err, output)
	}
}
