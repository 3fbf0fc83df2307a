package zones

import (
	"os"
	"testing"
)

func TestTheReplayIsFoundOnlyInsideACheckout(t *testing.T) {
	path, err := NightShift.findReplay()
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	_, err = os.Stat(path)
	if err != nil {
		t.Errorf("the path does not hold in another folder: %v", err)
	}
	path, err = NightShift.findReplay()
	if err == nil {
		t.Errorf("found %s from outside the checkout", path)
	}
}
