package tidy_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/author/tidy"
	"github.com/halfcell/halfcell/internal/testkit"
	"golang.org/x/text/encoding/unicode"
)

// example is a file before and after, each less its first line end. With no after, it is tidy as it is.
type example struct{ what, name, before, after string }

var examples = []example{
	{"blocks of a program", "a.duhasm", `
func  f a,b
	if a   >  b
	ret 1
		elif (a  ==  b)
ret   "a  ;  b" ';';why
else
    for i 1 3
    each v , list
    Honk   v
    loop
    loop
end
  end`, `
FUNC f a,b
  IF a > b
    RET 1
  ELIF (a  ==  b)
    RET "a  ;  b" ';' ;why
  ELSE
    FOR i 1 3
      EACH v , list
        Honk v
      LOOP
    LOOP
  END
END
`},
	{"blank lines", "a.duhasm", "\n\n \nCLS  \n\n\t\n\nCLS\n\n\n", "\nCLS\n\nCLS\n"},
	{"nothing", "a.duhasm", "\n \n", "\n"},
	{"comments on lines of their own", "a.duhasm", `
    ; first
IF 1
; of the next line
    CLS
    ; the end of the block
; of the ELSE
ELSE
        ; nothing to do
END
      ; last
`, `
; first
IF 1
  ; of the next line
  CLS
  ; the end of the block
; of the ELSE
ELSE
  ; nothing to do
END
; last
`},
	{"comments after code", "a.duhasm", `
VAR a ; ragged
VAR longer ; comments
           ; that go on

VAR b       ; one has
VAR renamed      ; been moved
VAR c       ; by a new name

VAR d              ; far off

IF 1
    PRINT "门门" ; by cells
    CLS          ; and not by bytes
END
`, `
VAR a       ; ragged
VAR longer  ; comments
            ; that go on

VAR b       ; one has
VAR renamed ; been moved
VAR c       ; by a new name

VAR d              ; far off

IF 1
  PRINT "门门" ; by cells
  CLS          ; and not by bytes
END
`},
	{"words that are lined up", "a.duhasm", `
CONST A     1
CONST WIDER 2

CONST FEW    5
CONST MANY 500
DATA wall 1 1 1   1 0 1   1 1 1
`, ""},
	{"a stray gap after words that are lined up", "a.level", `
halfcell level 1
stamp lamp    1 2   mirror
stamp barrels 3 4
stamp  sign 5 6
`, `
halfcell level 1
stamp lamp    1 2 mirror
stamp barrels 3 4
stamp sign 5 6
`},
	{"tabs that line words up", "a.duhasm", "\nSET a\t\t1\nSET wide\t2\n", "\nSET a       1\nSET wide    2\n"},
	{"a behaviour", "a.actor", `
halfcell   actor 1
  body 2x2
var    n
func f
    inc n
    end
# Waiting.
state   idle
move   hover  lift   4 # a game's own
when    $dx  <  3   ->  run :  if n
      # why
      sound  "a"
     else
     ; how
      anim idle
     end
enter : ; at once
 call f
    # the last word on idle

# Running.
state run
`, `
halfcell actor 1
body 2x2
VAR n
FUNC f
  INC n
END
# Waiting.
state idle
  move hover lift 4 # a game's own
  when $dx < 3 -> run: IF n
      # why
      SOUND "a"
    ELSE
      ; how
      anim idle
    END
  enter: ; at once
    CALL f
    # the last word on idle

# Running.
state run
`},
	{"what only its indent keeps in a function", "a.actor", `
halfcell actor 1
FUNC f
END
  ; a statement could not start so
`, ""},
	{"art", "a.sprite", "\nhalfcell sprite 1\nsize  3x2\ncredit  A  # B\nink  :  ffffff\nink  #  ff0000  # red\n" +
		"  frame\n\t| a |   |:#:|  # top  \n\n\n   # between\n  |  b|",
		"\nhalfcell sprite 1\nsize 3x2\ncredit A  # B\nink  :  ffffff\nink  #  ff0000  # red\n" +
			"frame\n\t| a |   |:#:|  # top  \n\n\n   # between\n  |  b|\n"},
	{"tables and arrays", "game.rules", `
halfcell rules 1
table  foe glyph hp
    rat 'r' 4 # small
    # Those below are rare.
    门神 ' ' (2 * 20)
table price  gold
  nail          1
  crown       500
array  wall 6 = 1 1  0 0
     1,1 ; more
`, `
halfcell rules 1
table foe  glyph  hp
  rat      'r'    4 # small
  # Those below are rare.
  门神     ' '    (2 * 20)
table price  gold
  nail          1
  crown       500
array wall 6 = 1 1  0 0
  1,1 ; more
`},
	{"a talk", "a.talk", `
halfcell talk 1
talk  hello
say  a.hello
choice a.bye ->  bye : inc $met
USE    "lib"
talk bye
`, `
halfcell talk 1
talk hello
  say a.hello
  choice a.bye -> bye: INC $met
USE "lib"
talk bye
`},
	{"a second colon", "a.talk", "\nhalfcell talk 1\ntalk a\n  do :: inc $met\n", ""},
	{"a song", "a.song", `
halfcell song 1
tempo  90
pattern a
  lead C4 D4   E4 F4 |
`, `
halfcell song 1
tempo 90
pattern a
lead C4 D4   E4 F4 |
`},
	{"effects", "a.effects", `
halfcell effects 1
 effect  pop 1s  C4 pulse
`, `
halfcell effects 1
effect pop 1s C4 pulse
`},
	{"tests", "A.PLAYTEST", `
halfcell playtest 1
  seed 1
test  "it  starts"
expect  text "a  # b"
screen
|  @ |
`, `
halfcell playtest 1
seed 1
test "it  starts"
  expect text "a  # b"
  screen
|  @ |
`},
	{"another kind of file", "en.toml", "\n  a   =  1\n\n\n", ""},
}

func (e example) texts() (before, after string) {
	if e.after == "" {
		return e.before[1:], e.before[1:]
	}
	return e.before[1:], e.after[1:]
}

func TestExamples(t *testing.T) {
	for _, e := range examples {
		before, after := e.texts()
		for _, text := range []string{before, after} {
			got, err := tidy.Format(e.name, []byte(text))
			if err != nil || string(got) != after {
				t.Errorf("%s: got %v\n%s\nwant\n%s", e.what, err, got, after)
			}
		}
	}
}

func TestAFileKeepsItsEncodingAndLineEnds(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	savers := map[string]func(string) string{
		"CRLF":   func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"CR":     func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"BOM":    func(text string) string { return "\ufeff" + text },
		"UTF-16": func(text string) string { return testkit.Must(utf16.String(strings.ReplaceAll(text, "\n", "\r\n"))) },
	}
	for way, save := range savers {
		for _, e := range examples {
			before, after := e.texts()
			got, err := tidy.Format(e.name, []byte(save(before)))
			if after != "" && (err != nil || !bytes.Equal(got, []byte(save(after)))) {
				t.Errorf("%s, with %s: got %q, %v", e.what, way, got, err)
			}
		}
	}
}

func TestAFileWhoseStructureIsInDoubtIsRefused(t *testing.T) {
	const actor = "halfcell actor 1\nstate a\n"
	for _, c := range []struct{ name, text, want string }{
		{"a.level", "size  3x3\n", `a.level:1:1: the first line must be "halfcell level 1"`},
		{"a.level", "halfcell level 99\n", "a.level:1:16: level format 99 is newer"},
		{"a.actor", actor + "enter:\nINC n\n", "a.actor:3:6: an instruction is missing"},
		{"a.actor", actor + "anmi  idle\n", `a.actor:3:1: unknown key "anmi"; did you mean "anim"?`},
		{"a.actor", actor + "    enter: CLS\n  |a|\n", "a.actor:4:1: this row of art belongs to nothing"},
		{"a.actor", actor + "enter: IF 1\n  CLS\n", "a.actor:3:1: this IF is not closed"},
		{"a.actor", "halfcell actor 1\nFUNC f\nEND\n  state a\n", "a.actor:4:1: this line is indented under a function"},
		{"a.duhasm", "FUNC f\nIF 1\nEND\n", "a.duhasm:1:1: this FUNC is not closed"},
		{"a.duhasm", "CLS\nELSE\n", "a.duhasm:2:1: ELSE has no IF before it"},
		{"a.duhasm", "SET a (1 + 2\n", "a.duhasm:1:1: this ( is not closed"},
		{"a.duhasm", "CLS # it's   a note\n", `a.duhasm:1:1: a comment in DUHASM starts with ";"`},
		{"a.duhasm", strings.Repeat("IF 1\n", 5000), "blocks are nested past the limit"},
		{"a.duhasm", "CLS  ; caf\xe9\n", "a.duhasm:1:11: this is not UTF-8 text"},
		{"a.duhasm", "\xff\xfe;\x00\x00\xd8\n\x00", "a.duhasm: this is not UTF-8 text"},
	} {
		got, err := tidy.Format(c.name, []byte(c.text))
		if got != nil || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %q, %v; want %s", c.text, got, err, c.want)
		}
	}
}
