package halfcell_test

import (
	"os/exec"
	"path"
	"strings"
	"testing"
)

func TestTheReleasedExamplesBuildAndPass(t *testing.T) {
	t.Parallel()
	const folder = "testdata/released"
	examples := []string{"embedded", "hello", "parallax", "topdown"}
	arguments := []string{"test", "-vet=off"}
	for _, name := range examples {
		arguments = append(arguments, "./"+path.Join(folder, name))
	}
	command := exec.Command("go", arguments...)
	output, err := command.CombinedOutput()
	passed := strings.Count("\n"+string(output), "\nok ")
	if err != nil || passed != len(examples) {
		t.Errorf("%d of %d pass (%v):\n%s", passed, len(examples), err, output)
	}
}
