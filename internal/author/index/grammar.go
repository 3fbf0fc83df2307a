package index

import (
	"io/fs"
	"path"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/talk"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/compile"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file turns the labels in the tables of statements and of instructions into kinds.

// Grammar is the tables that files are read by.
type Grammar struct {
	vocabulary compiled.Vocabulary
	tables     map[string]*syntax.Table // by extension
	// These are by the name of each instruction, in capitals.
	ofScripts, ofPrograms map[string]signature

	system []*file // the answer of systemPrograms
}

func newGrammar(vocabulary compiled.Vocabulary) *Grammar {
	g := &Grammar{
		vocabulary: vocabulary,
		tables: map[string]*syntax.Table{
			".sprite":          art.SpriteTable,
			".level":           level.Table,
			".actor":           compile.ActorTable(vocabulary),
			".rules":           rules.Table,
			".talk":            talk.Table,
			".song":            song.SongTable,
			".effects":         song.EffectsTable,
			".obj":             obj.Table,
			scenario.Extension: scenario.Table,
		},
		ofScripts:  signaturesOf(vocabulary.Help(labelledScope()), scriptOperands),
		ofPrograms: signaturesOf(console.Help(), programOperands),
	}
	g.ofScripts["USE"] = signature{{kind: Library, isQuoted: true}}
	program := operand{kind: Program, isQuoted: true}
	g.ofPrograms["USE"] = signature{program}
	g.ofPrograms["RUN"] = signature{{}, program}
	g.ofPrograms["INFO"] = signature{{}, {}, program}
	return g
}

// systemPrograms returns the engine's own programs. Their paths are their keys.
func (g *Grammar) systemPrograms() []*file {
	if g.system != nil {
		return g.system
	}
	names, _ := fs.Glob(console.System(), "*/*") // they are built in, so nothing can fail
	for _, name := range names {
		data, _ := fs.ReadFile(console.System(), name)
		g.system = append(g.system, g.read(programsFolder+name, pack.File{Path: programsFolder + name, Data: data}))
	}
	return g.system
}

// TableOf returns the table of the file with a key, or nil if that is not made of statements.
func (g *Grammar) TableOf(key string) *syntax.Table { return g.tables[strings.ToLower(path.Ext(key))] }

// fileKinds holds the kind of thing that a file is, by its extension.
var fileKinds = map[string]Kind{
	".sprite": Sprite, ".txt": Sprite, ".actor": Actor, ".level": Level, ".obj": Mesh, ".duhasm": Library,
	".song": Sound, ".wav": Sound, ".xm": Sound, ".mod": Sound,
}

// labelledKinds holds what a word of a statement refers to, by the label of its type.
var labelledKinds = map[string][]Kind{
	"SPRITE": {Sprite}, "ANIM": {Animation}, "BOX": {Box}, "MESH": {Mesh}, "THING": {Actor, Sprite},
	"ACTOR": {Actor}, "STATE": {State}, "GROUP": {Group}, "VAR": {Variable},
	"LEVEL": {Level}, "PLACE": {Place}, "SHAPE": {Material}, "MATERIAL": {Material}, "PROGRAM": {Program},
	"COUNTER": {Counter}, "ACTION": {Action}, "SWAP": {Swap}, "LIST": {List}, "TALK": {Talk},
	"SONG": {Sound}, "VOICE": {Voice}, "PATTERN": {Pattern},
}

// definedKinds holds what a word that is labelled NAME gives a name to, by the first word of its statement.
var definedKinds = map[string]Kind{
	"anim": Animation, "box": Box, "point": Point, "layer": Layer,
	"state": State, "shared": State, "costume": Costume, "on": Signal,
	"place": Place, "trigger": Place, "checkpoint": Place, "door": Place, "console": Place, "actor": ActorName,
	"counter": Counter, "action": Action, "array": Array, "table": Table, "material": Material, "tile": Material,
	"swap": Swap, "list": List, "menu": Menu, "board": Board, "talk": Talk,
	"effect": Sound, "voice": Voice, "pattern": Pattern,
}

// operand says what an operand of an instruction names. Its kind is "" if it names nothing.
type operand struct {
	kind      Kind
	isQuoted  bool // a bare word there is a variable that holds the name
	isKeyword bool // it is one of the engine's own words
}

// signature is the operands of an instruction. None that names anything is repeated.
type signature []operand

func (s signature) at(i int) operand {
	if i >= len(s) {
		return operand{}
	}
	return s[i]
}

// scriptOperands holds the operands of a pack's scripts by their labels. labelledScope gives those in
// capitals, so that they differ from the labels of numbers.
var scriptOperands = map[string]operand{
	"ACTOR": {kind: Actor}, "LEVEL": {kind: Level}, "PLACE": {kind: Place}, "TALK": {kind: Talk},
	"MENU": {kind: Menu}, "MATERIAL": {kind: Material}, "SWAP": {kind: Swap}, "SOUND": {kind: Sound},
	"SPRITE": {kind: Sprite}, "ANIM": {kind: Animation}, "ACTION": {kind: Action},
	"SIGNAL": {kind: Signal}, "NAME": {kind: ActorName}, "var": {kind: Variable},
	"KEY": {kind: Text, isQuoted: true}, "queued": {isKeyword: true},
}

// programOperands holds the operands of a console's programs by their labels.
var programOperands = map[string]operand{
	"counter": {kind: Counter, isQuoted: true},
	"key":     {kind: Text, isQuoted: true},
	"effect":  {kind: Sound, isQuoted: true},
}

// labelledScope returns a scope whose operands have the labels in scriptOperands.
func labelledScope() compiled.Scope {
	label := duhasm.Num
	return compiled.Scope{
		Kind: label("ACTOR"), Level: label("LEVEL"), Room: label("LEVEL"), Place: label("PLACE"),
		Talk: label("TALK"), Menu: label("MENU"), Material: label("MATERIAL"), FlatShape: label("MATERIAL"),
		Swap: label("SWAP"), Effect: label("SOUND"), Jingle: label("SOUND"), Song: label("SOUND"),
		Sprite: label("SPRITE"), Anim: label("ANIM"), Animation: label("ANIM"), Action: label("ACTION"),
		Text: label("KEY"), Var: label("var"),
		Tile:   func(string) duhasm.Operand { return label("MATERIAL") },
		Symbol: func(what string) duhasm.Operand { return label(strings.ToUpper(what)) },
	}
}

func signaturesOf(instructions []duhasm.Help, operands map[string]operand) map[string]signature {
	signatures := map[string]signature{}
	for _, help := range instructions {
		s := signature{}
		for _, label := range strings.Fields(help.Usage)[1:] {
			s = append(s, operands[strings.Trim(label, "[].")])
		}
		signatures[help.Name] = s
	}
	return signatures
}
