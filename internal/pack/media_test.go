package pack_test

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/soundtest"
)

var beepWAV = string(soundtest.WAV(8000, soundtest.Sine(80, 8)))

const humSong = "halfcell song 1\nvoice v pulse\npattern p\nv A4\nplay p\n"

func xmOf(pattern string) string {
	return string(soundtest.Module{Patterns: []string{pattern}}.XM())
}

func TestMediaThatAPackNeverPlayedDoNotBreakItButCheckNamesThem(t *testing.T) {
	files := packtest.Files(map[string]string{
		"sound/a.effects":    "halfcell effects 1\neffect jump 1s A4 pulse\n",
		"sound/raw/jump.wav": beepWAV,
		"sound/none.wav":     beepWAV,
		"sound/take2.wav":    beepWAV[:60],
		"sound/tune.xm":      xmOf("E01"),
	})
	loaded, err := pack.Load(files, sim.Extensions{})
	testkit.Check(t, err)
	if song.MediaOf(loaded.Sounds["jump"]) != nil {
		t.Error("the recording has taken the effect's place")
	}
	got := errors.Join(pack.Check(files, sim.Extensions{})...).Error()
	const want = `sound/none.wav: the game does not play this file: the name "none" stands for silence; rename it
sound/raw/jump.wav: the game does not play this file: the name "jump" is already that of sound/a.effects:2:8; rename or remove one of them
sound/take2.wav: this WAV file is cut short
sound/tune.xm: the effect command E0x (the Amiga's filter) is not played; it is first in pattern 0, row 0, channel 1`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestMediaAreLinkedByKindAndAFaultyOneIsRefusedWhereItIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		"music Tune":                     "",
		"trigger a 1 1 1x1: SOUND beep":  "",
		"trigger a 1 1 1x1: JINGLE tune": "",
		"trigger a 1 1 1x1: SOUND tune":  `"tune" is a song that loops, not an effect`,
		"music beep":                     `"beep" is an effect, not a song`,
		"trigger a 1 1 1x1: SOUND cut":   `"cut" cannot be played: sound/cut.wav: this WAV file is cut short`,
		"music odd":                      `hall.level:5:7: "odd" cannot be played: sound/odd.mod: this is an XM module`,
	} {
		_, err := pack.Load(packtest.Files(map[string]string{
			"levels/hall.level": packtest.HallLevel + line + "\n",
			"sound/Beep.wav":    beepWAV, "sound/cut.wav": beepWAV[:60],
			"sound/tune.xm": xmOf("C-4"), "sound/odd.mod": xmOf("C-4"),
		}), sim.Extensions{})
		if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestAReloadReadsOnlyChangedMediaAndRefusesANewFault(t *testing.T) {
	texts := map[string]string{"sound/beep.wav": beepWAV, "sound/tune.xm": xmOf("C-4"), "sound/junk.wav": "junk"}
	before := packtest.Load(t, texts)
	texts["sound/tune.xm"] = xmOf("D-4")
	after, err := before.With(packtest.Files(texts))
	testkit.Check(t, err)
	if after.Sounds["beep"] != before.Sounds["beep"] || song.Same(after.Sounds["tune"], before.Sounds["tune"]) {
		t.Error("the wrong sound was read again")
	}
	if after.Hash() != before.Hash() {
		t.Error("a replay would no longer fit")
	}
	texts["sound/beep.wav"] = beepWAV[:60]
	_, err = after.With(packtest.Files(texts))
	if fmt.Sprint(err) != "sound/beep.wav: this WAV file is cut short" {
		t.Errorf("got %v", err)
	}
}

func TestReadPassesOverARenderedSongAndMediaThatItCannotTake(t *testing.T) {
	fsys := fstest.MapFS{
		"pack.toml":      {},
		"sound/hum.song": {Data: []byte(humSong)},
		"sound/hum.wav":  {Data: []byte(beepWAV)},
		"sound/beep.WAV": {Data: []byte(beepWAV)},
		"sound/long.wav": {Data: make([]byte, syntax.MaxFileSize+1)},
		"sound/away.xm":  {Data: []byte("../../away.xm"), Mode: fs.ModeSymlink},
	}
	files := testkit.Must(pack.Read(fsys, ""))
	if !slices.Equal(syntax.Names(files), []string{"pack.toml", "sound/beep.wav", "sound/hum.song"}) {
		t.Errorf("it has read %v", syntax.Names(files))
	}
	problems := syntax.Diagnostics(errors.Join(pack.Misnamed(fsys, "")...))
	if len(problems) != 2 || problems[0].Code != syntax.Unreadable || problems[1].Code != syntax.OverLimit {
		t.Errorf("the problems are %v", problems)
	}
}

func TestMediaPastThePacksLimitAreNotRead(t *testing.T) {
	files := packtest.Files(map[string]string{"sound/z.wav": beepWAV})
	large := make([]byte, syntax.MaxFileSize)
	files["sound/a.wav"] = pack.File{Path: "sound/a.wav", Data: large}
	files["sound/b.wav"] = pack.File{Path: "sound/b.wav", Data: large}
	fault := song.FaultOf(testkit.Must(pack.Load(files, sim.Extensions{})).Sounds["z"])
	if fault == nil || !strings.Contains(fault.Error(), "z.wav: here the pack is past the limit of 128 MiB") {
		t.Errorf("got %v", fault)
	}
}
