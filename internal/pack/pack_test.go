package pack_test

import (
	"runtime"
	"testing"
	"weak"

	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// An author saves hundreds of times in one run, and each save is a new build.
func TestABuildDoesNotHoldOnToTheOneBefore(t *testing.T) {
	pack := packtest.Load(t, everyFormat())
	before := weak.Make(pack.Compiled)
	pack, err := pack.With(pack.Files)
	if err != nil {
		t.Fatal(err)
	}
	runtime.GC()
	if before.Value() != nil {
		t.Error("the old build is still in memory")
	}
	runtime.KeepAlive(pack)
}
