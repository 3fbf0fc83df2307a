//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// TestNoCommandPrintsAStrangersEscapeSequence puts one in the names and the text of each kind of
// file that people pass round.
func TestNoCommandPrintsAStrangersEscapeSequence(t *testing.T) {
	const escape = "\x1b]0;owned\a\u009b31m"
	pack := writeHall(t, nil)
	t.Chdir(packtest.Save(t, packtest.Save(t, t.TempDir(), packtest.Hall()), map[string]string{
		"sprites/" + escape + ".txt":                 "a",
		"sprites/b" + escape + ".sprite":             escape,
		"home/mods/hall/sprites/" + escape + ".txt":  "a",
		"home/mods/hall/levels/" + escape + ".level": escape,
		"home/disks/hall/" + escape + ".duhasm":      escape,
		"level.replay":                               "halfcell replay 1\nlevel " + escape,
		"save.replay":                                "halfcell replay 1\nstart {" + escape,
		"key.replay":                                 "halfcell replay 1\n0 +" + escape,
		"in/" + escape + ".txt":                      "a",
		"in/" + escape + ".duhasm":                   "SET unread 1\nPRINT \"a\"",
		"in/" + escape + ".hex":                      escape,
		"in/credit.sprite":                           "halfcell sprite 1\nsize 1x1\ncredit " + escape + "\nanim " + escape + "\nframe\n",
	}))
	t.Setenv("HALFCELL_HOME", "home")
	for _, line := range []string{
		"check .", "pack . -o a.zip", "mod list --pack PACK", "mod export -o a.zip --pack PACK", "mod revert none --pack PACK", "mod revert --all --pack PACK",
		"render PACK -o a.txt --mod .", "render PACK -o a.txt --mode in/ESC.hex",
		"render PACK -o a.txt --replay level.replay", "render PACK -o a.txt --replay save.replay", "render PACK -o a.txt --replay key.replay",
		"convert in/ESC.txt in/ESC.sprite", "convert in/credit.sprite credit.txt", "duhasm check in/ESC.duhasm", "duhasm dis in/ESC.duhasm",
	} {
		var out strings.Builder
		code := run(t.Context(), strings.Fields(strings.NewReplacer("PACK", pack, "ESC", escape).Replace(line)), &out, &out)
		if code == exitUsage || strings.ContainsAny(out.String(), "\x1b\a\u009b") {
			t.Errorf("%s: exit code %d, with %q", line, code, &out)
		}
	}
}
