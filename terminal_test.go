//go:build !js

package halfcell

import (
	"testing"

	"github.com/halfcell/halfcell/input"
)

func TestPictureKeysAreTheGamesWhenItAsksOrThePlayerIsRemote(t *testing.T) {
	type remote struct{ Terminal }
	for name, c := range map[string]struct {
		options         Options
		captured, taken bool
	}{
		"local":                {taken: true},
		"editor":               {captured: true},
		"remote":               {options: Options{Terminal: remote{}}},
		"remote with a folder": {options: Options{Terminal: remote{}, PictureDir: "shots"}, taken: true},
	} {
		host := newHost(c.options)
		host.recorder.Files = terminalPlatform(host).Pictures
		host.CaptureKeys(c.captured)
		host.Notify("a notice, which a screenshot removes")
		taken := host.takePictureKey(input.Press(input.KeyF9, 0))
		wanted := len(host.notices) == 0
		if taken != c.taken || wanted != c.taken {
			t.Errorf("%s: taken is %v, and wanted is %v", name, taken, wanted)
		}
	}
}
