package song_test

import (
	_ "embed"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/testkit"
)

//go:embed testdata/good.song
var goodSong string

//go:embed testdata/good.effects
var goodEffects string

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for file, text := range map[string]string{"sound/Tune.SONG": goodSong, "a.effects": goodEffects} {
		clean, saved := song.Bank{}, song.Bank{}
		err := clean.Add(file, []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		err = saved.Add(file, []byte("\ufeff"+strings.ReplaceAll(strings.TrimSpace(text), "\n", " \r\n")))
		if err != nil {
			t.Fatal(err)
		}
		if clean["tune"] == nil && clean["jump"] == nil {
			t.Errorf("%s has %v", file, clean.Names(song.Effect, song.Jingle, song.Music))
		}
		for name := range clean {
			if !slices.Equal(audio.Render(clean[name]), audio.Render(saved[name])) {
				t.Errorf("%s sounds different", name)
			}
		}
	}
}

func TestBadSongs(t *testing.T) {
	const start = "voice v pulse\npattern p\n"
	for text, want := range map[string]string{
		"":                                                `a.song: the song plays nothing`,
		"voice v pluse":                                   `2:9: "pluse" is not a wave; did you mean "pulse"?`,
		"voice v pulse atack 1s":                          `2:15: unknown option "atack"; did you mean "attack"?`,
		"voice v pulse release 11s":                       `2:23: the release is past the limit of 10s`,
		"voice v noise note H4":                           `2:20: "H4" is not a note`,
		"voice loop pulse":                                `2:7: the name "loop" is taken`,
		"voice v pulse\nv C4":                             `3:1: notes belong after a "pattern" line`,
		"voice lead pulse\npattern p\nlaed C4":            `4:1: unknown key "laed"; did you mean "lead"?`,
		start + "v C4 c4":                                 `4:6: "c4" is not a note`,
		start + "v C9":                                    `4:3: "C9" is not a note`,
		start + "v ~x":                                    `4:3: "~x" is not a note`,
		start + "v C4*0":                                  `4:3: "C4*0" has a bad mark`,
		start + "v .@50":                                  `4:3: ".@50" has a bad mark`,
		start + "v C4+1+2+3+4+5+6+7+8":                    `has a bad mark`,
		start + "v C4*15 | C4":                            `4:9: this bar line comes after step 15 of a bar of 16`,
		start + "v C4*4096 C4":                            `4:11: the pattern is past the limit of 4096 steps`,
		start + "v C4\nsteps 3":                           `5:1: this belongs before the first pattern`,
		start + "v C4\npattern p":                         `5:9: pattern "p" is declared twice`,
		start + "v C4\nplay q":                            `5:6: no pattern "q" above this line`,
		start + "play p":                                  `4:6: this pattern has no notes`,
		start + "v C4\nplay p\nloop":                      `6:1: a "play" line has to follow`,
		start + "v C4\nonce\nloop\nplay p":                `6:1: a song that plays once has no loop point`,
		start + "v C4*4096\nplay p p":                     `past the limit of 10 minutes`,
		"echo 64 0\n" + start + "v C4\nplay p":            `2:1: the echo is past the limit of 2 seconds`,
		"voice w pulse\n" + start + "v .*3\nw .*4":        `5:1: "v" has 3 steps and "w" has 4`,
		"voice w pulse echo 5\n" + start + "v C4\nplay p": `a voice has an echo`,
		testkit.Numbered(17, "voice v%d pulse\n"):         `18:7: the song is past the limit of 16 voices`,
		testkit.Numbered(257, "pattern p%d\n"):            `258:9: the song is past the limit of 256 patterns`,
		start + "v C4\nplay" + strings.Repeat(" p", 1025): `past the limit of 1024 patterns played`,
		strings.Repeat("#", 1<<20):                        `a.song: larger than the limit of 1 MiB`,
	} {
		bank := song.Bank{}
		err := bank.Add("a.song", []byte("halfcell song 1\n"+text))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.60q: got %v, want only %s", text, err, want)
		}
		if len(audio.Render(bank["a"])) > 0 {
			t.Errorf("%.60q is not silent", text)
		}
	}
}

func TestBadEffects(t *testing.T) {
	for text, want := range map[string]string{
		"and 1s C4 pulse":                            `2:1: this belongs after an "effect" line`,
		"effect e C4 pulse":                          `2:10: the effect's length must be from 1ms`,
		"effect e 11s C4 pulse":                      `2:10: the effect's length is past the limit of 10s`,
		"effect e 1s pulse":                          `2:13: "pulse" is not a note`,
		"effect e 1s C4":                             `2:15: a wave is missing here`,
		"effect e 1s C4 nois":                        `2:16: "nois" is not a wave; did you mean "noise"?`,
		"effect e 1s x noise":                        `2:13: x is for songs`,
		"effect e 1ms C4 C4 noise":                   `1ms is too short for these notes`,
		"effect none 1s C4 pulse":                    `2:8: the name "none" stands for silence`,
		"effect e 1s C4 pulse\neffect E 1s C4 pulse": `3:8: the name "e" is already that of a.effects:2:8`,
		"effect e 1s C4 pulse" + strings.Repeat("\nand 1s C4 pulse", 4): `6:1: the effect is past the limit of 4 layers`,
		"effect e 1s" + strings.Repeat(" C4", 33) + " pulse":            `past the limit of 32 notes`,
		testkit.Numbered(1025, "effect e%d 1s C4 pulse\n"):              `past the limit of 1024 effects`,
	} {
		err := song.Bank{}.Add("a.effects", []byte("halfcell effects 1\n"+text))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.60q: got %v, want only %s", text, err, want)
		}
	}
}

func TestTheManualsExamples(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/sound.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range []string{"song", "effects"} {
		_, example, _ := strings.Cut(syntax.Decode(manual), "```\nhalfcell "+kind)
		example, _, _ = strings.Cut(example, "```")
		err := (song.Bank{}).Add("example."+kind, []byte("halfcell "+kind+example))
		if err != nil {
			t.Error(err)
		}
	}
}

func TestProblemsHaveCodesAndSubjects(t *testing.T) {
	for text, want := range map[string]string{
		"voice lead pulse\npattern p\nlaed C4": `unknown-statement "laed" 1-5`,
		"pattern p\npattern p":                 `duplicate "p" 9-10`,
		"play verse":                           `unknown-name "verse" 6-11`,
		"voice v pulse\npattern p\nv C4 H4":    `bad-value "" 6-8`,
		"voice v pulse release 11s":            `over-limit "" 23-26`,
	} {
		_, err := song.Parse("a.song", []byte("halfcell song 1\n"+text))
		d := syntax.Diagnostics(err)[0]
		got := fmt.Sprintf("%s %q %d-%d", d.Code, d.Subject, d.Col, d.EndCol)
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
