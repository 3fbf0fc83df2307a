package console

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/logs/scriptlog"
)

// What slow instructions take from the budget, so that a loop of them cannot stall the game.
const (
	clearCost      = 200
	glyphCost      = 20 // to look up the width of a character outside ASCII
	scrollCost     = 20
	soundCost      = 20_000
	logCost        = TickBudget / scriptlog.MaxWaiting
	lookupCost     = 500             // to find a string, or word a failure
	readCost       = TickBudget / 50 // to open a file
	writeCost      = TickBudget      // to list or change the disk
	sourceByteCost = 10              // to compile
)

type (
	instruction = duhasm.Instruction[*Session]
	variable    = duhasm.Variable[*Session]
	// action is what an instruction does.
	action = func(*Session, *duhasm.Call) error
)

// Help describes every instruction that a console program can use.
func Help() []duhasm.Help { return newHost().Help() }

func newHost() *duhasm.Host[*Session] {
	return &duhasm.Host[*Session]{Instructions: instructions(), Variable: findVariable}
}

// instructions returns the table of what a console adds to DUHASM, in the order of the manual.
func instructions() []instruction {
	num, text, array, dest := duhasm.Num, duhasm.Text, duhasm.Array, duhasm.Dest
	a := array("a")
	d := dest("d")
	x, y := num("x"), num("y")
	name := text("name")
	address := text("address")
	items := duhasm.Item("item").Repeated()

	return []instruction{
		plain("CLS", (*Session).cls, "Clears the screen to the background, and homes the cursor."),
		plain("AT", (*Session).at, "Moves the cursor: x is 0 to 71, and y is 0 to 19.", x, y),
		plain("COLOR", (*Session).color, "Sets the colours, each from 0 to 15.", num("fg"), num("bg").Optional()),
		plain("PRINT", (*Session).print, "Prints numbers in decimal and arrays as text.", items),
		plain("PUT", (*Session).put, "Puts a character in one cell; the cursor stays.", x, y, num("ch")),
		plain("GET", (*Session).get, "d = the character in a cell, or 0 outside the screen.", d, x, y),
		plain("WAIT", (*Session).wait, "Shows the screen and sleeps; 60 ticks make a second.", num("ticks").Optional()),
		plain("TICKS", (*Session).ticks, "d = the ticks since the program started.", d),
		plain("KEY", (*Session).key, "d = the next key that was typed, or 0.", d),
		plain("HELD", (*Session).keyHeld, "d = 1 while the key is down, or else 0.", d, num("key")),
		plain("MOUSE", (*Session).readMouse, "The mouse's cell, or -1 -1. Buttons: 1 left, 2 right, 4 middle.",
			dest("x"), dest("y"), dest("buttons").Optional(), dest("wheel").Optional()),

		plain("FILES", (*Session).files, "a = the names of this program's files, a line each.", a),
		fallible("READ", (*Session).read, "a = the contents of a file.", a, name),
		fallible("WRITE", (*Session).write, "Saves a as a file.", name, text("a")),
		fallible("KEEP", (*Session).keep, "A quick WRITE, which reaches the disk within two seconds.", name, text("a")),
		fallible("ERASE", (*Session).erase, "Removes a file.", name),

		plain("PROGRAMS", private((*Session).programs), "a = the names of the programs, a line each.", a),
		fallible("INFO", private((*Session).info), "Compiles a program; a = its title.", a, name),
		plain("RUN", private((*Session).run), "Runs a program. d: 1 ended, 2 Ctrl+C, 0 did not start, -1 crashed.",
			d, name, text("argument").Optional()),
		plain("TRY", (*Session).try, "RUN for text that is not saved. Only for system programs.",
			d, name, text("source")),
		plain("ARGUMENT", (*Session).argument, "a = the argument that RUN gave this program.", a),
		plain("ERROR", (*Session).lastError, "a = why the last RUN, or the last instruction with ok, failed.",
			a, dest("line").Optional(), dest("column").Optional(), array("file").Optional()),
		plain("KEYWORDS", (*Session).keywords, "a = the names of the instructions, a line each.", a),
		plain("HELP", (*Session).help, "Describes an instruction; both are empty if there is none.",
			array("usage"), array("about"), name),

		fallible("SENSE", private((*Session).sense), "d = a counter that this console may read.",
			d, text("counter")),
		fallible("SIGNAL", private((*Session).signal), "Sets a counter that this console may set.",
			text("counter"), num("v")),
		plain("TEXT", (*Session).text, "a = a translation, with the items in place of {1}, {2} and so on.",
			a, text("key"), items),
		plain("SOUND", (*Session).sound, "Plays one of the game's sound effects.", text("effect")),
		scriptlog.Instruction((*Session).log),

		plain("SCORE", (*Session).score, "Enters points in this program's score table, if they are your best.",
			num("points")),
		plain("SCORES", (*Session).readScores, "The ten best: a line in names for each of points, and your own rank.",
			array("names"), array("points"), dest("rank").Optional()),
		plain("LOWSCORES", (*Session).rankLowestFirst, "Has SCORE and SCORES rank the lowest first, as for times."),
		plain("LIBRARY", (*Session).strayLibrary, "Makes the lines below a library, which USE finds by this name.",
			name),

		fallible("SHELF", onShelf((*Session).listShelf), "Lists shared programs. Only for system programs.",
			a, dest("total"), num("order"), text("search"), num("skip"), num("count")),
		fallible("FETCH", onShelf((*Session).fetch), "a = a shared program's source. Only for system programs.",
			a, address),
		plain("PLAY", onShelf((*Session).play), "RUN for a shared program. Only for system programs.", d, address),
		fallible("FORGET", onShelf((*Session).forget), "Erases a shared program's files. Only for system programs.",
			address),
		fallible("PUBLISH", onShelf((*Session).publish), "Shares a program; a = its address. Only for system programs.",
			a, name),
		fallible("WITHDRAW", onShelf((*Session).withdraw), "Stops sharing a program. Only for system programs.", name),
	}
}

// plain returns an instruction whose failure stops the program.
func plain(name string, run action, help string, operands ...duhasm.Operand) instruction {
	return instruction{Name: name, Operands: operands, Help: help, Run: run}
}

// fallible returns an instruction that takes an optional destination, ok, after its operands.
// With it, a failure sets ok to 0 and is kept for ERROR. Without it, a failure stops the program.
func fallible(name string, run action, help string, operands ...duhasm.Operand) instruction {
	okIndex := len(operands)
	catching := func(s *Session, call *duhasm.Call) error {
		err := run(s, call)
		if call.Len() <= okIndex {
			return err
		}
		s.running().failure = err
		if err != nil {
			call.Charge(lookupCost)
		}
		call.Set(okIndex, truth(err == nil))
		return nil
	}
	return plain(name, catching, help, append(operands, duhasm.Dest("ok").Optional())...)
}

// findVariable resolves a $name.
func findVariable(name string) (variable, error) {
	key := func(k input.Key) variable { return variable{Value: int64(k)} }
	variables := map[string]variable{
		"up":       key(input.KeyUp),
		"down":     key(input.KeyDown),
		"left":     key(input.KeyLeft),
		"right":    key(input.KeyRight),
		"home":     key(input.KeyHome),
		"end":      key(input.KeyEnd),
		"pgup":     key(input.KeyPageUp),
		"pgdn":     key(input.KeyPageDown),
		"delete":   key(input.KeyDelete),
		"pasted":   {Get: func(s *Session) int64 { return truth(s.lastKey.pasted) }},
		"base":     {Get: func(s *Session) int64 { return int64(s.lastKey.base) }},
		"shelf":    {Get: (*Session).shelfAccess},
		"returns":  {Get: func(s *Session) int64 { return s.returns }},
		"releases": {Get: func(s *Session) int64 { return truth(!s.heldIsGuess) }},
	}
	if found, ok := variables[name]; ok {
		return found, nil
	}
	var known []string
	for name := range variables {
		known = append(known, "$"+strings.ToUpper(name))
	}
	slices.Sort(known)
	problem := syntax.Span{}.Errorf(syntax.UnknownName, "unknown name %s", syntax.Quote("$"+name))
	return variable{}, problem.Offer("$"+name, known) // the compiler gives it its place
}

// truth returns 1 for true and 0 for false.
func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// setLines gives operand 0 the names, each with a line end.
func setLines(call *duhasm.Call, names []string) error {
	return call.SetText(0, strings.Join(append(names, ""), "\n"))
}
