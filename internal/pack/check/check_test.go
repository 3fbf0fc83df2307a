package check

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

type texts = map[string]string

const (
	hall    = "levels/hall.level"
	level   = packtest.HallLevel // four lines
	actor   = "halfcell actor 1\n"
	unicode = "format = 1\nid = \"hall\"\nstart = \"hall\"\ncharset = \"unicode\"\n"
)

// cases has the start of each problem, in order. A case that lists none must have none.
var cases = map[string]struct {
	files texts
	want  string
}{
	"nothing wrong": {},
	"bad references": {texts{
		hall:                   level + "layer a\nstamp her 1 1\nactor ghost 3 3\nfill 0 0 1x1 solid lava\nmusic waltz\nmesh cube 1 1 10 ffffff\n",
		"game.rules":           "halfcell rules 1\non zero health: RESPAWN\n",
		"actors/bat.actor":     actor + "sprite hero\nanim flap\non wall -> perch\n",
		"dialogue/a.talk":      "halfcell talk 1\ntalk a\n  goto b\n",
		"sprites/robot.sprite": "halfcell sprite 1\nsize 1x1\npart arm 0 0\nframe\n|R|\n",
	}, `actors/bat.actor:3:6: no animation "flap"
actors/bat.actor:4:12: no state "perch"
dialogue/a.talk:3:8: no talk "b"
game.rules:2:9: no counter "health"
levels/hall.level:6:7: no sprite "her"; did you mean "hero"?
levels/hall.level:7:7: no actor "ghost"
levels/hall.level:8:20: no material "lava"
levels/hall.level:9:7: no song "waltz"
levels/hall.level:10:6: no mesh "cube"
sprites/robot.sprite:3:6: no sprite "arm"`},
	"doors to nowhere": {texts{hall: level + "door a 1 1 2x2 to hal\ndoor b 5 1 2x2 to hall at attic\ntrigger c 9 1 2x2: GOTO hall cellar\n"},
		`levels/hall.level:5:19: no level "hal"; did you mean "hall"?
levels/hall.level:6:27: no place in level hall called "attic"
levels/hall.level:7:30: no place in level hall called "cellar"`},
	"states never reached": {texts{"actors/bat.actor": actor + "state a\nstate b\n  after 1s -> c\nstate c\n"},
		`actors/bat.actor:3:7: state "b" is never reached
actors/bat.actor:5:7: state "c" is never reached`},
	"a start inside a wall": {texts{hall: level + "fill 9 18 3x2 solid\n"}, `levels/hall.level:3:1: "start" is inside a wall`},
	"no start, beside another problem": {texts{hall: "halfcell level 1\nsize 80x25\nplace a 1 1\nactor ghost 1 1\n"},
		`levels/hall.level:4:7: no actor "ghost"
pack.toml:4:1: level hall has no "start"; add a line such as "start 5 20" to levels/hall.level`},
	"things outside the level": {texts{hall: level + "place a 10 40\nactor gem 401 3\nactor gem 5 -9\ntrigger pit 0 26 400x2: RESPAWN\n"},
		`levels/hall.level:5:7: "a" is outside the level, which is 400x25
levels/hall.level:6:7: "gem" is outside`},
	"boxes that never meet": {texts{
		"actors/bat.actor":  actor + "body 1x1\ntakes shots\non hit shots: TURN\non hurt shot: TURN\n",
		"actors/dart.actor": actor + "body 1x1\nhits shot\non land touching Shot: TURN\n",
	}, `actors/bat.actor:3:7: no actor hits "shots"; did you mean "shot"?
actors/bat.actor:4:8: this never happens, as the actor has no box that hits "shots"; its takes box raises "hurt"
actors/bat.actor:5:9: this never happens, as the actor has no box that takes "shot"; did you mean "shots"?
actors/dart.actor:3:6: no actor takes "shot"; did you mean "shots"?`},
	"a sprite under another name": {texts{"actors/fish.actor": actor + "hits touch\n", "sprites/fsh.txt": "><>", "actors/timer.actor": actor},
		`actors/fish.actor:1: this actor cannot be seen`},
	"no hero": {texts{"pack.toml": "format = 1\nid = \"hall\"\nstart = \"hall.level\"\nhero = \"diver\"\n"},
		`pack.toml:3:1: no level "hall.level"; did you mean "hall"?
pack.toml:4:1: no actor "diver" for the player to control; add it`},
	"misnamed files": {texts{
		"actors/a.actor.txt": "", "b.level": "", "levels/c.lvl": "", "sound/d.effect": "", "sounds/e.song": "", "sprites/f.actor": "", "sprites/g.Spirte": "",
		"README.txt": "", "drafts/h.level": "", "levels/notes.txt": "", "sprites/i.xp": "", "sprites/j.sprite.old-1": "", "test/k.go": "", "meshes/l.mtl": "", "levels/hall.level~": "",
	}, `actors/a.actor.txt: the game does not read this file; did you mean "actors/a.actor"?
b.level: the game does not read this file; did you mean "levels/b.level"?
levels/c.lvl: the game does not read this file; did you mean "levels/c.level"?
sound/d.effect: the game does not read this file; did you mean "sound/d.effects"?
sounds/e.song: the game does not read this file; did you mean "sound/e.song"?
sprites/f.actor: the game does not read this file; did you mean "actors/f.actor"?
sprites/g.Spirte: the game does not read this file; did you mean "sprites/g.sprite"?`},
	"a beginner's scripts": {texts{
		"game.rules":       "halfcell rules 1\ncounter gems\n",
		"actors/a.actor":   actor + "on wall: DEC gems\n",
		"actors/bat.actor": actor + "on wall: TURN # back\non land: FINISH the.end\non apex: LAUNCH 4.5 0\non fall if gems: TURN\n",
	}, `actors/a.actor:2:14: "gems" is never read; did you mean "$gems"?
actors/bat.actor:2:15: a comment in DUHASM starts with ";"
actors/bat.actor:3:17: "the.end" is not an operand; text, or a name with a dot or a hyphen, goes in double quotes
actors/bat.actor:4:17: "4.5" is not an operand; numbers are whole
actors/bat.actor:5:12: unknown name "gems"; did you mean "$gems"?`},
	"text in the place of its key": {texts{
		hall: level + "title The Reef\n", "game.rules": "halfcell rules 1\ncounter gems\nhud 0 0 text \"Gems: {gems}\"\nhud 0 1 text a\n",
		"text/en.toml": "format = 1\na = \"{$gems}\"\n", "text/fr.toml": "format = 1\na = Joyaux\n", "text/ru.toml": "format = 1\na = fine\n",
	}, `game.rules:3:14: text does not go here
game.rules:4:14: the string "a" has the placeholder {$gems}, which is no counter; did you mean "gems"?
levels/hall.level:5:7: text does not go here
text/fr.toml:2:5: this is not a value; text goes in double quotes
text/ru.toml:2:5: this is not a value; text goes in double quotes`},
	"art outside ASCII": {texts{
		hall: level + "layer a\nart 0 0 2x1\n|-é|\n", "sprites/a.txt": "ab\ncé", "sprites/b.sprite": "halfcell sprite 1\n# café\nsize 1x1\nframe\n|é|\n",
	}, `levels/hall.level:7:3: art is ASCII only
sprites/a.txt:2:2: art is ASCII only
sprites/b.sprite:5:2: art is ASCII only`},
	"glyphs that the font lacks": {texts{"pack.toml": unicode, "sprites/a.txt": "é─Я\n🦊", "text/en.toml": "format = 1\n# 🐈\nx = \"中 🐕\"\n"},
		`sprites/a.txt:2:1: the font of the pixel displays has no '🦊' (U+1F98A)
text/en.toml:3:8: the font of the pixel displays has no '🐕'`},
	"translations and placeholders": {texts{
		"game.rules":   "halfcell rules 1\ncounter gems\nhud 0 0 text a\nhud 0 1 text b\n",
		"text/en.toml": "format = 1\na = \"{gems}\"\nb = \"{gem}\"\n", "text/fr.toml": "format = 1\na = \"{joyaux}\"\n",
	}, `game.rules:4:14: the string "b" has the placeholder {gem}, which is no counter; did you mean "gems"?
text/en.toml:3:1: "b" has no translation in text/fr.toml
text/fr.toml:2:1: "a" lacks the placeholder {gems}
text/fr.toml:2:1: "a" has the unknown placeholder {joyaux}`},
	"a language that the engine lacks": {texts{"text/de.toml": "format = 1\n"}, `text/de.toml:1: de lacks`},
	"a broken translation hides nothing else": {texts{hall: level + "title lost\n", "text/fr.toml": "format = 1\na = \n"},
		`levels/hall.level:5:7: no string "lost"
text/fr.toml:2:`},
	"every faulty string": {texts{"text/en.toml": "format = 1\na = 1\nb = \"B\"\nb = \"C\"\n"}, `text/en.toml:2:1: "a" must be text
text/en.toml:4:1: "b" is already on line 3`},
	"broken English is one problem": {texts{hall: level + "title a\n", "text/en.toml": "format = 1\na = \"A\n"}, `text/en.toml:2:`},
	"strings that scripts show": {texts{
		hall: level + "trigger a 1 1 2x2: NOTE \"helo\"\n", "text/en.toml": "format = 1\nhello = \"Hi\"\n",
		"actors/bat.actor": actor + "CONST last \"the.end\"\non wall:\n  NOTE \"hello\"\n  FINISH last\n",
	}, `actors/bat.actor:5:10: no string "the.end"
levels/hall.level:5:25: no string "helo" in the text folder; did you mean "hello"?`},
	"every faulty line of script": {texts{
		"actors/bat.actor": actor + "on wall: TRUN\non land if $helth > 0:\n  SPAWN ghost\n  SET $helth 1\n  LAUNCH speed 0\non apex:\n  IF 1\n",
	}, `actors/bat.actor:2:10: unknown instruction "TRUN"; did you mean "TURN"?
actors/bat.actor:3:12: no counter or variable "helth"
actors/bat.actor:4:9: no actor "ghost"
actors/bat.actor:5:7: no counter or variable "helth"
actors/bat.actor:6:10: unknown name "speed"
actors/bat.actor:8:3: this IF is not closed`},
	"what follows from a faulty line of script is no problem": {texts{
		"programs/a.duhasm": "SETT x 1\nPRINT x\nFI x\n  PRINT 1\nEND\n", "programs/b.duhasm": "ARRR cells 9\nPRINT cells[1]\nPRINT y\n",
	}, `programs/a.duhasm:1:1: unknown instruction "SETT"
programs/a.duhasm:3:1: unknown instruction "FI"
programs/b.duhasm:1:1: unknown instruction "ARRR"
programs/b.duhasm:3:7: unknown name "y"`},
	"what follows from the rules' first line is no problem": {texts{
		"game.rules": "halfcell rulez 1\ncounter lives\n", "actors/bat.actor": actor + "on wall: INC $lives\n",
	}, `game.rules:1:1: the first line must be "halfcell rules 1"`},
	"a console's program": {texts{hall: level + "console a 1 1 2x2 program gat\nconsole b 5 1 2x2 program gate\n", "programs/gate.duhasm": "SET x 1\n"},
		`levels/hall.level:5:27: in the programs folder: no file "gat.duhasm"; did you mean "gate.duhasm"?
programs/gate.duhasm:1:5: "x" is never read`},
	"a line that cannot be read hides no other": {texts{
		hall:               level + "layer a\nart 0 0 2x2\n|ab|\n|abc|\nplace attic 1\ndoor d 1 1 2x2 to hall at attic\nactor ghost 1 1\n",
		"actors/bat.actor": actor + "state a\n  mvoe fly\n  on wall -> b\n  on land -> d\nstate b lik a\n  on wall -> c\nstate c\n",
	}, `actors/bat.actor:3:3: unknown key "mvoe"
actors/bat.actor:5:14: no state "d"
actors/bat.actor:6:9:
levels/hall.level:8:
levels/hall.level:9:
levels/hall.level:11:7: no actor "ghost"`},
	"a faulty rule hides no other, and causes none": {texts{
		"game.rules": "halfcell rules 1\ncounter gems many\nhud 0 0 sprite hero if $gems\non zero gems: TRUN\n", hall: level + "trigger a 1 1 2x2: INC $gems\n",
	}, `game.rules:2:14:
game.rules:4:15: unknown instruction "TRUN"`},
	"a faulty manifest hides nothing else": {texts{"pack.toml": "format = 1\nid = \"hall\nstart = \"hall\"\n", hall: level + "actor ghost 1 1\n"},
		`levels/hall.level:5:7: no actor "ghost"
pack.toml:2:`},
	"text from a word processor": {texts{"pack.toml": "format = 1\nid =\u00a0\"hall\"\n", "text/en.toml": "format = 1\na = “A”\n", "text/fr.toml": "format = \"1\"\n"},
		`pack.toml:2:5: a character outside ASCII
text/en.toml:2:5: a character outside ASCII
text/fr.toml:1:1: the format is a number`},
	"a faulty sprite or sound is one problem": {texts{
		hall: level + "layer a\nstamp lamp 1 1 anim on\nmusic air\ntrigger a 1 1 2x2: SOUND ding\n", "sprites/lamp.sprite": "halfcell sprite 1\nsize 1x1\nframe\n|a|\n|b|\n|c|\n",
		"sound/air.song": "halfcell song 1\ntempo fast\nvoice a triangle\npattern p\na C4\nplay p\n", "sound/all.effects": "halfcell effects 1\neffect dong 1s H9 pulse\neffect ding 1s C4 pulse\n",
	}, `sound/air.song:2:7:
sound/all.effects:2:16:
sprites/lamp.sprite:5:1: this row of art belongs to nothing`},
	"a misspelt key in the manifest": {texts{"pack.toml": "format = 1\nid = \"Hall\"\nstart = \"hal\"\nnmae = \"x\"\n"},
		`pack.toml:2:1: the pack needs an id
pack.toml:3:1: no level "hal"
pack.toml:4:1: unknown key "nmae"`},
}

// hallWith returns the hall with the given files added or replaced.
func hallWith(changes texts) fstest.MapFS {
	files := fstest.MapFS{}
	for name, file := range packtest.Files(changes) {
		files[name] = &fstest.MapFile{Data: file.Data}
	}
	return files
}

func TestEveryProblemIsReportedAtItsLine(t *testing.T) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			problems := Pack(hallWith(c.files), "", sim.Extensions{}).Problems
			want := strings.FieldsFunc(c.want, func(r rune) bool { return r == '\n' })
			same := len(problems) == len(want)
			for i := 0; same && i < len(want); i++ {
				same = strings.HasPrefix(filepath.ToSlash(problems[i].Error()), want[i])
			}
			if !same {
				t.Errorf("got\n%v\nwant\n%s", errors.Join(problems...), c.want)
			}
		})
	}
}

// Each line in turn is spoilt in some way, which must never crash the check or go without a place.
func TestSpoiltLinesHaveAPlace(t *testing.T) {
	for _, c := range cases {
		files := hallWith(c.files)
		for key := range c.files {
			whole := files[key]
			lines := strings.SplitAfter(string(whole.Data), "\n")
			for i, line := range lines {
				for _, spoilt := range []string{"", line[:len(line)/2] + "\n", "x" + line} {
					files[key] = &fstest.MapFile{Data: fmt.Append(nil, strings.Join(lines[:i], ""), spoilt, strings.Join(lines[i+1:], ""))}
					problems := Pack(files, "", sim.Extensions{}).Problems
					for _, problem := range problems {
						if syntax.DiagnosticOf(problem).File == "" {
							t.Errorf("%s with line %d as %q: %v", key, i+1, spoilt, problem)
						}
					}
				}
			}
			files[key] = whole
		}
	}
}

func TestTheBuiltInGamePasses(t *testing.T) {
	problems := Pack(nightshift.FS(), "nightshift", sim.Extensions{}).Problems
	if len(problems) > 0 {
		t.Error(errors.Join(problems...))
	}
}
