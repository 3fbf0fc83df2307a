package index_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
)

// yard is a small pack with one of each way in which things can refer to each other.
var yard = map[string]string{
	"pack.toml": "format = 1\nid = \"yard\"\nstart = \"yard\"\n",
	"game.rules": `halfcell rules 1
CONST PRICE 5
counter coins max 9 # what has been found
counter keys
counter lock
action dash d
table beast  look  strength
  rat        @rat  PRICE
  bat        @bat  2
array foes = beast.rat beast.bat
list bag
item keys
hud 1 0 bar coins pip
hud 1 1 text hud.coins color #FF8000
draw screen: SPRITE 0 5 $beast.look[$beast.rat]
`,
	"sprites/hero.sprite": `halfcell sprite 1
size 1x1
part hat 0 -1
anim run
frame
|@|
anim run.wet
frame
|~|
anim jump
frame
|^|
`,
	"sprites/hat.sprite": "halfcell sprite 1\nsize 1x1\nanim run\nframe\n|n|\n",
	"sprites/pip.sprite": "halfcell sprite 1\nsize 1x1\nanim full\nframe\n|*|\n",
	"sprites/rat.txt":    "r",
	"sprites/ui/bat.txt": "b",
	"actors/hero.actor": `halfcell actor 1
USE "moves.duhasm"
VAR hp 3
costume wet if $wet
state idle
  anim run
  on press dash if ($coins > $PRICE AND hp) -> leap:
    SET gain (twice(hp) + count(rat))
    ADD hp gain
state leap like idle
  enter: CALL hop 0xff0000 ; in red
  on land if $state == @leap -> idle: GOTO cave mouth
`,
	"actors/rat.actor": "halfcell actor 1\nVAR hp\nstate idle\n  on signal squeak: POKE $hero hp 0\n",
	"scripts/moves.duhasm": `FUNC hop tint
  PLAY jump
  SHOUT squeak tint
  NOTE "note.hop" @beast.rat
END
FUNC twice n
  RET (n * 2)
END
`,
	"levels/yard.level": `halfcell level 1
size 40x9
start 2.5 5
actor rat 9.5 5 set hp 2
door out 5 2 2x3 at mouth to cave
console pc 9 2 2x3 program door/pick signal lock
`,
	"levels/cave.level": "halfcell level 1\nsize 40x9\nplace mouth 2.5 5\nstart 4.5 5\n",
	"programs/door/pick.duhasm": `USE "system/ui"
CONST DONE "note.open"
ARR a
TEXT a DONE
SIGNAL "lock" 1
PRINT "lock"
`,
	"text/en.toml": `format = 1
hud.coins = "币 {coins}"
hint = "Type SIGNAL \"lock\" 1 to pick the lock."
[item]
keys = { one = "a key", other = "{count} keys" }
[note]
hop = "Mind {1:the}!" # said aloud
open = "Open"
[beast]
rat = "rat"
rat_the = "the rat"
bat = "bat"
[action]
dash = "Dash"
`,
	"tests/yard.playtest": `halfcell playtest 1
test "a dash"
  tap dash
  expect counter coins is $PRICE and actor rat is idle and state is leap and var hp is 3
`,
}

// fixture is yard with some changes, and its index.
type fixture struct {
	*testing.T
	*index.Index
	files pack.Files
}

// open indexes yard, after replacing pieces of it. Each change is a key, a piece and its replacement.
func open(t *testing.T, changes ...[3]string) fixture {
	files := pack.Files{}
	for key, text := range yard {
		files[key] = pack.File{Path: key, Data: []byte(text)}
	}
	for _, change := range changes {
		key := change[0]
		files[key] = pack.File{Path: key, Data: []byte(strings.Replace(string(files[key].Data), change[1], change[2], 1))}
	}
	return fixture{t, index.New(files, sim.Extensions{}), files}
}

// word returns the word at the caret in the first occurrence of a piece of a file.
func (f fixture) word(key, piece string) *index.Word {
	f.Helper()
	text := syntax.Decode(f.files[key].Data)
	offset := strings.Index(text, strings.Replace(piece, "‸", "", 1))
	if offset < 0 {
		f.Fatalf("%s has no %q", key, piece)
	}
	lines := strings.Split(text[:offset+max(strings.Index(piece, "‸"), 0)], "\n")
	w := f.At(syntax.Span{File: key, Line: len(lines), Col: 1 + utf8.RuneCountInString(lines[len(lines)-1])})
	if w == nil {
		f.Fatalf("%s has no word at %q", key, piece)
	}
	return w
}
