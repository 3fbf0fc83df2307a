package compiled

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/dialect"
)

// Vocabulary is the words that act on a running world: controllers, and the instructions and
// $variables of scripts. The simulation supplies it and the compiler asks it for each word, so
// that neither imports the other.
type Vocabulary interface {
	// ControllerMakers returns a constructor for each name that "move" can take. The controllers
	// that they make have the defaults for a behaviour whose "speed" is the one given.
	ControllerMakers(speed grid.Fixed) map[string]func() Controller
	// HasVariable reports whether a name in lower case is that of a built-in $variable.
	HasVariable(name string) bool
	// Help describes every instruction, with the labels that a scope gives its operands.
	Help(scope Scope) []duhasm.Help
	// ScriptCompiler returns the compiler for all the scripts of a pack.
	ScriptCompiler(scope Scope) ScriptCompiler
}

// ScriptCompiler compiles the DUHASM of one file. noVars is as in dialect.Host. With an error the script is nil.
type ScriptCompiler func(source *duhasm.Source, noVars bool) (Script, error)

// Script is the compiled DUHASM of one file. Only the Vocabulary that made it can run it.
type Script interface {
	// Vars returns the names of its VARs, in lower case. They must not be changed.
	Vars() []string
	Warnings() []duhasm.Error
}

// Controller is a way of moving. Only the Vocabulary that made it can run it.
type Controller interface {
	// Params lists the words that may follow the controller's name, and where each goes.
	Params() []Param
}

// Param is an optional word of a controller. Exactly one of its pointers is set.
type Param struct {
	Name   string
	Number *grid.Fixed // takes a number from -10000 to 10000
	Ticks  *int        // takes a time, such as 400ms
	Flag   *bool       // takes nothing
}

// Scope is what the scripts of a pack can refer to. Each operand checks a name as a script is
// compiled, and gives the running instruction the number that is described here.
type Scope struct {
	Rules   *Rules                                                        // whose counters and actions are $variables
	Library func(name, from string) (path string, text []byte, err error) // as in duhasm.Host
	Dialect dialect.Host

	Kind      duhasm.Operand // an index in Pack.Kinds
	Level     duhasm.Operand // an index in Pack.LevelTable
	Room      duhasm.Operand // the same, of a level to copy from
	Place     duhasm.Operand // the Symbol of a place in the level that the operand before it names
	Talk      duhasm.Operand // an index in Pack.Talks
	Menu      duhasm.Operand // an index in Rules.Menus
	Material  duhasm.Operand // an index in Rules.Materials
	Swap      duhasm.Operand // an index in Rules.Swaps
	Animation duhasm.Operand // an index in the Anims of the behaviour that the script is part of
	FlatShape duhasm.Operand // a TileChoice
	Effect    duhasm.Operand // an index in Pack.Sounds
	Jingle    duhasm.Operand // an index in Pack.Sounds
	Song      duhasm.Operand // an index in Pack.Sounds: of a song, a jingle or silence
	Text      duhasm.Operand // an Item: a key of the catalogue, as a text or as a name value
	Sprite    duhasm.Operand // the name value of one of Pack.Sprites
	Anim      duhasm.Operand // the name value of an animation
	Action    duhasm.Operand // an input.Action

	// Tile returns an operand that gives a TileChoice. Help shows it as label.
	Tile func(label string) duhasm.Operand
	// Symbol returns an operand that takes any name and gives its Symbol. Help shows it as label.
	Symbol func(label string) duhasm.Operand
	// Var is the Symbol of a VAR that some actor may have.
	Var duhasm.Operand
	// NeedsVar notes a word that should be the name of some actor's VAR, or else is a $variable.
	NeedsVar func(word string, at duhasm.Pos)
	// SymbolOf returns the Symbol of any name.
	SymbolOf func(name string) Symbol
	// UnknownVariable returns the error for a $name that is neither the pack's own nor built in.
	UnknownVariable func(name string, builtIn func() []string) error
}
