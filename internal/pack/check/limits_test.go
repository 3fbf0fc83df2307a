package check

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
)

// numbered returns count lines, each made from a format with its number.
func numbered(format string, count int) string {
	var lines strings.Builder
	for i := range count {
		fmt.Fprintf(&lines, format, i)
	}
	return lines.String()
}

// wantOne checks that the hall with some changes has one problem, which starts with want, or has
// none if that is "". It reports whether the pack can be played.
func wantOne(t *testing.T, changes texts, want string) (plays bool) {
	t.Helper()
	report := Pack(hallWith(changes), "", sim.Extensions{})
	files, problems := report.Files, report.Problems
	got := filepath.ToSlash(fmt.Sprint(errors.Join(problems...)))
	if len(problems) != min(len(want), 1) || !strings.HasPrefix(got, want) {
		t.Errorf("got\n%.400s\nwant\n%s", got, want)
	}
	_, err := pack.Load(files, sim.Extensions{})
	return err == nil
}

func TestTheWordToBlameIsFound(t *testing.T) {
	const (
		sprite = "halfcell sprite 1\nsize 1x1\n"
		frame  = "frame\n|x|\n"
		song   = "halfcell song 1\ntempo 30\nsteps 1\nvoice a triangle%s\npattern p\na C4 C4 C4 C4\nplay%s\n"
	)
	vars := numbered("VAR v%d 0\n", compiled.MaxVars+2)
	chain := texts{"sprites/e.txt": "x"}
	for i := range 4 {
		chain[fmt.Sprintf("sprites/%c.sprite", 'a'+i)] = fmt.Sprintf("%spart hero 0 0\npart %c 0 0\n%s", sprite, 'b'+i, frame)
	}
	huge := texts{}
	for i := range 8 {
		huge[fmt.Sprintf("levels/z%d.level", i)] = "halfcell level 1\nsize 8192x1024\nstart 1 1\n"
	}
	for want, changes := range map[string]texts{
		"actors/a.actor:258:5: past the limit of 256 VARs": {"actors/a.actor": actor + vars},
		"actors/a.actor:3:5: past the limit of 256 VARs in one behaviour; it has 259, of which its libraries declare 258": {
			"actors/a.actor": actor + "VAR a 0\nUSE \"lib\"\n", "actors/lib.duhasm": vars,
		},
		"sprites/a.sprite:19:6: past the limit of 16 parts": {
			"sprites/a.sprite": sprite + strings.Repeat("part hero 0 0\n", 17) + frame,
		},
		"sprites/a.sprite:4:6: its parts nest past":        chain,
		`sprites/a.sprite:3:20: no animation "x"`:          {"sprites/a.sprite": sprite + "part hero 0 0 anim x\n" + frame},
		`sprites/a.sprite:3:20: no palette swap "x"`:       {"sprites/a.sprite": sprite + "part hero 0 0 swap x\n" + frame},
		`sprites/a.sprite:3:10: no actor or sprite "x"`:    {"sprites/a.sprite": sprite + "emit 0 0 x\n" + frame},
		`levels/hall.level:6:10: no actor or sprite "x"`:   {hall: level + "layer a\nemit 0 0 x\n"},
		"levels/z7.level:2:6: the pack's levels together":  huge,
		"sound/a.song:7:156: the song is past the limit":   {"sound/a.song": fmt.Sprintf(song, "", strings.Repeat(" p", 99))},
		"sound/a.song:4:23: a voice has an echo":           {"sound/a.song": fmt.Sprintf(song, " echo 30", " p")},
		`pack.toml:3:2: no level "x"`:                      {"pack.toml": "format = 1\nid = \"a\"\n\"Start\" = \"x\"\n"},
		`programs/a:b.duhasm: "a:b.duhasm" is not a file`:  {"programs/a:b.duhasm": "PRINT 1\n"},
		"text/en.toml:2:3: a key longer than the limit of": {"text/en.toml": "format = 1\n  " + strings.Repeat("k", 201) + "=''"},
	} {
		wantOne(t, changes, want)
	}
}

func TestWhatCheckRefusesAndYetPlays(t *testing.T) {
	const rules = "halfcell rules 1\n"
	long := "sprites/" + strings.Repeat("folder/", 150) + "a.txt"
	for want, changes := range map[string]texts{
		`game.rules:2:14: "f2" is the engine's own key, and opens the sprite editor`: {
			"game.rules": rules + "action a > G f2 F5\n",
		},
		`levels/hall.level:100004:7: this "gem" is past the limit of 100000 live actors`: {
			hall: level + strings.Repeat("actor gem 1 1\n", compiled.MaxActors),
		},
		"programs/a.duhasm:2:7: this array is past the limit of 4 million": {
			"programs/a.duhasm": "CONST n 4000001\nARR a n\nARR b 4000000\nARR c\n",
		},
		long + ": the path is past the limit": {long: "x"},
	} {
		if !wantOne(t, changes, want) {
			t.Errorf("the pack cannot be played with %s", want)
		}
	}
}

func TestEveryFormatSaysThatItIsNotUTF8(t *testing.T) {
	const mesh = "v 0 0 0\nv 1 1 1\nl 1 2\n"
	for _, c := range []struct {
		key, text string // with a * for the letter
		at        string
		plays     bool
	}{
		{"pack.toml", unicode + "name = \"caf*\"\n", "5:12", true},
		{"text/en.toml", "format = 1\na = \"caf*\"\n", "2:9", true},
		{"text/en.toml", "format = 1\ncaf* = \"a\"\n", "2:4", false},
		{"programs/a.duhasm", "PRINT \"caf*\"\n", "1:11", true},
		{"programs/a.duhasm", "PRINT caf*\n", "1:10", true},
		{"actors/lib.duhasm", "CONST a \"caf*\"\n", "1:13", true},
		{"actors/a.actor", actor + "sprite caf*\n", "2:11", false},
		{"game.rules", "halfcell rules 1\naction a *\n", "2:10", true},
		{"dialogue/a.talk", "halfcell talk 1\ntalk caf*\n", "2:9", true},
		{hall, level + "place caf* 1 1\n", "5:10", true},
		{hall, level + "layer a\nart 0 0 2x1\n|#*|\n", "7:3", false},
		{hall, level + "# caf*\n", "5:6", true},
		{"sprites/a.txt", "caf*", "1:4", false},
		{"sprites/a.sprite", "halfcell sprite 1\ncredit Ren*\nsize 1x1\nframe\n|x|\n", "2:11", true},
		{"sound/a.song", "halfcell song 1\ntempo *\n", "2:7", false},
		{"sound/a.effects", "halfcell effects 1\neffect a 1s * pulse\n", "2:13", false},
		{"meshes/a.obj", mesh + "v 1 * 1\n", "4:5", false},
	} {
		want := c.key + ":" + c.at + ": this is not UTF-8 text; save the file as UTF-8"
		plays := wantOne(t, texts{c.key: strings.Replace(c.text, "*", "\xe9", 1)}, want)
		if plays != c.plays {
			t.Errorf("%q plays: %v", c.text, plays)
		}
		problems := Pack(hallWith(texts{c.key: strings.Replace(c.text, "*", "\ufffd", 1)}), "", sim.Extensions{}).Problems
		for _, problem := range problems {
			if syntax.DiagnosticOf(problem).Code == syntax.BadEncoding {
				t.Errorf("a U+FFFD in %q gives %v", c.text, problem)
			}
		}
	}
	wantOne(t, texts{"meshes/a.obj": "# caf\xe9\no caf\xe9\nusemtl caf\xe9\n" + mesh}, "")
}
