package console

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// What slow instructions take from the budget, so that a loop of them cannot stall the game.
const (
	clearCost      = 200
	glyphCost      = 20 // to look up the width of a character outside ASCII
	scrollCost     = 20
	soundCost      = 20_000
	lookupCost     = 500             // to find a string, or word a failure
	readCost       = TickBudget / 50 // to open a file
	writeCost      = TickBudget      // to list or change the disk
	sourceByteCost = 10              // to compile
)

// Help describes every instruction that a console program can use.
func Help() []duhasm.Help { return newHost().Help() }

func newHost() *duhasm.Host[*Session] {
	type instruction = duhasm.Instruction[*Session]
	row := func(name string, run func(*Session, *duhasm.Call) error, help string, operands ...duhasm.Operand) instruction {
		return instruction{Name: name, Operands: operands, Help: help, Run: run}
	}
	num, text, array, dest := duhasm.Num, duhasm.Text, duhasm.Array, duhasm.Dest
	d, x, y, name, ok := dest("d"), num("x"), num("y"), text("name"), dest("ok").Optional()

	return &duhasm.Host[*Session]{Variable: variable, Instructions: []instruction{
		row("CLS", (*Session).cls, "Clears the screen to the background, and homes the cursor."),
		row("AT", (*Session).at, "Moves the cursor: x is 0 to 71, and y is 0 to 19.", x, y),
		row("COLOR", (*Session).color, "Sets the colours, each from 0 to 15.", num("fg"), num("bg").Optional()),
		row("PRINT", (*Session).print, "Prints numbers in decimal and arrays as text.", duhasm.Item("item").Repeated()),
		row("PUT", (*Session).put, "Puts a character in one cell; the cursor stays.", x, y, num("ch")),
		row("GET", (*Session).get, "d = the character in a cell, or 0 outside the screen.", d, x, y),
		row("WAIT", (*Session).wait, "Shows the screen and sleeps; 60 ticks make a second.", num("ticks").Optional()),
		row("TICKS", (*Session).ticks, "d = the ticks since the program started.", d),
		row("KEY", (*Session).key, "d = the next key that was typed, or 0.", d),
		row("HELD", (*Session).keyHeld, "d = 1 while the key is down, or else 0.", d, num("key")),

		row("FILES", (*Session).files, "a = the names of this program's files, a line each.", array("a")),
		row("READ", fallible(2, (*Session).read), "a = the contents of a file.", array("a"), name, ok),
		row("WRITE", fallible(2, (*Session).write), "Saves a as a file.", name, text("a"), ok),
		row("KEEP", fallible(2, (*Session).keep), "A quick WRITE, which reaches the disk within two seconds.", name, text("a"), ok),
		row("ERASE", fallible(1, (*Session).erase), "Removes a file.", name, ok),

		row("PROGRAMS", (*Session).programs, "a = the names of the programs, a line each.", array("a")),
		row("INFO", fallible(2, (*Session).info), "Compiles a program; a = its title.", array("a"), name, ok),
		row("RUN", (*Session).run, "Runs a program. d: 1 ended, 2 Ctrl+C, 0 did not start, -1 crashed.", d, name, text("argument").Optional()),
		row("TRY", (*Session).try, "RUN for text that is not saved. Only for system programs.", d, name, text("source")),
		row("ARGUMENT", (*Session).argument, "a = the argument that RUN gave this program.", array("a")),
		row("ERROR", (*Session).lastError, "a = why the last RUN, or the last instruction with ok, failed.", array("a"), dest("line").Optional(), dest("column").Optional(), array("file").Optional()),
		row("KEYWORDS", (*Session).keywords, "a = the names of the instructions, a line each.", array("a")),
		row("HELP", (*Session).help, "Describes an instruction; both are empty if there is none.", array("usage"), array("about"), name),

		row("SENSE", fallible(2, (*Session).sense), "d = a counter that this console may read.", d, text("counter"), ok),
		row("SIGNAL", fallible(2, (*Session).signal), "Sets a counter that this console may set.", text("counter"), num("v"), ok),
		row("TEXT", (*Session).text, "a = a translation, with the items in place of {1}, {2} and so on.", array("a"), text("key"), duhasm.Item("item").Repeated()),
		row("SOUND", (*Session).sound, "Plays one of the game's sound effects.", text("effect")),
	}}
}

func variable(name string) (duhasm.Variable[*Session], error) {
	type v = duhasm.Variable[*Session]
	key := func(k input.Key) v { return v{Value: int64(k)} }
	variables := map[string]v{
		"up": key(input.KeyUp), "down": key(input.KeyDown), "left": key(input.KeyLeft), "right": key(input.KeyRight),
		"home": key(input.KeyHome), "end": key(input.KeyEnd), "pgup": key(input.KeyPageUp), "pgdn": key(input.KeyPageDown),
		"delete":   key(input.KeyDelete),
		"pasted":   {Get: func(s *Session) int64 { return truth(s.lastKey.pasted) }},
		"base":     {Get: func(s *Session) int64 { return int64(s.lastKey.base) }},
		"returns":  {Get: func(s *Session) int64 { return s.returns }},
		"releases": {Get: func(s *Session) int64 { return truth(!s.inferred) }},
	}
	found, ok := variables[name]
	if !ok {
		var known []string
		for name := range maps.Keys(variables) {
			known = append(known, "$"+strings.ToUpper(name))
		}
		slices.Sort(known)
		return v{}, fmt.Errorf("unknown name %s%s", syntax.Quote("$"+name), syntax.Choices("$"+name, known))
	}
	return found, nil
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// fallible wraps an instruction whose operand number ok is an optional destination. With that
// operand a failure sets it to 0 and is kept for ERROR. Without it a failure stops the program.
func fallible(ok int, run func(*Session, *duhasm.Call) error) func(*Session, *duhasm.Call) error {
	return func(s *Session, call *duhasm.Call) error {
		err := run(s, call)
		if call.Len() <= ok {
			return err
		}
		if s.running().failure = err; err != nil {
			call.Charge(lookupCost)
		}
		call.Set(ok, truth(err == nil))
		return nil
	}
}

func (s *Session) cls(call *duhasm.Call) error {
	call.Charge(clearCost)
	s.screen.clear()
	return nil
}

func (s *Session) at(call *duhasm.Call) error {
	s.screen.x, s.screen.y = int(min(max(call.Num(0), 0), Width-1)), int(min(max(call.Num(1), 0), Height-1))
	return nil
}

func (s *Session) color(call *duhasm.Call) error {
	if s.screen.pen.FG = dosColor(call.Num(0)); call.Len() == 2 {
		s.screen.pen.BG = dosColor(call.Num(1))
	}
	return nil
}

func (s *Session) print(call *duhasm.Call) error {
	chars, err := call.Format(0)
	scrolled := s.screen.scroll
	for _, ch := range chars {
		chargeForGlyph(call, ch)
		s.screen.print(rune(ch))
	}
	call.Charge((s.screen.scroll - scrolled) * scrollCost)
	return err
}

func chargeForGlyph(call *duhasm.Call, ch int64) {
	if ch < 0 || ch > unicode.MaxASCII {
		call.Charge(glyphCost)
	}
}

func (s *Session) put(call *duhasm.Call) error {
	chargeForGlyph(call, call.Num(2))
	s.screen.put(call.Num(0), call.Num(1), call.Num(2))
	return nil
}

func (s *Session) get(call *duhasm.Call) error {
	call.Set(0, s.screen.get(call.Num(1), call.Num(2)))
	return nil
}

func (s *Session) wait(call *duhasm.Call) error {
	s.running().wakes = s.now + min(max(call.NumOr(0, 1), 1), math.MaxInt64-s.now)
	call.Suspend()
	return nil
}

func (s *Session) ticks(call *duhasm.Call) error {
	call.Set(0, s.now-s.running().started)
	return nil
}

func (s *Session) key(call *duhasm.Call) error {
	call.Set(0, s.nextKey())
	return nil
}

func (s *Session) keyHeld(call *duhasm.Call) error {
	call.Set(0, truth(s.isHeld(call.Num(1))))
	return nil
}

// setLines gives operand 0 the names, each with a line end.
func setLines(call *duhasm.Call, names []string) error {
	return call.SetText(0, strings.Join(append(names, ""), "\n"))
}

func (s *Session) programs(call *duhasm.Call) error {
	call.Charge(writeCost)
	names, err := s.library.names()
	if err != nil {
		s.notify(err.Error()) // the pack's programs are still worth listing
	}
	return setLines(call, names)
}

func (s *Session) loadFor(call *duhasm.Call, name string) (*duhasm.Program[*Session], error) {
	program, size, err := s.library.load(name)
	call.Charge(readCost + size*sourceByteCost)
	if err != nil {
		call.Charge(writeCost) // a hint may have listed the disk
	}
	return program, firstOf(err)
}

func (s *Session) info(call *duhasm.Call) error {
	name := withExtension(call.Text(1))
	program, err := s.loadFor(call, name)
	if err != nil {
		return errors.Join(err, call.SetText(0, ""))
	}
	return call.SetText(0, s.translated("programs."+name, program.Title()))
}

func (s *Session) run(call *duhasm.Call) error {
	name, argument := withExtension(call.Text(1)), ""
	if call.Len() == 3 {
		argument = call.Text(2)
	}
	program, err := s.loadFor(call, name)
	s.runChild(call, name, program, argument, err)
	return nil
}

// try is for system programs only, since the name that it takes decides whose data the text can reach.
func (s *Session) try(call *duhasm.Call) error {
	if !isSystem(s.running().name) {
		return errors.New("only a system program can use TRY")
	}
	name := withExtension(call.Text(1))
	if err := checkName(name); err != nil {
		s.runChild(call, name, nil, "", err)
		return nil
	}
	program, size, err := s.library.compile(name, name, []byte(call.Text(2)))
	call.Charge(readCost + size*sourceByteCost)
	s.runChild(call, name, program, "", err)
	return nil
}

func (s *Session) argument(call *duhasm.Call) error { return call.SetText(0, s.running().argument) }

func (s *Session) lastError(call *duhasm.Call) error {
	var message string
	var pos duhasm.Pos
	if failure := s.running().failure; failure != nil {
		message = failure.Error()
		if placed, ok := errors.AsType[*duhasm.Error](failure); ok {
			pos = placed.Pos
		}
	}
	for i, n := range []int{pos.Line, pos.Col}[:min(call.Len()-1, 2)] {
		call.Set(1+i, int64(n))
	}
	if call.Len() == 4 {
		if err := call.SetText(3, strings.TrimPrefix(pos.File, s.library.prefix)); err != nil {
			return err
		}
	}
	return call.SetText(0, message)
}

func (s *Session) keywords(call *duhasm.Call) error {
	call.Charge(lookupCost)
	var names []string
	for _, help := range s.manual {
		names = append(names, help.Name)
	}
	return setLines(call, names)
}

func (s *Session) help(call *duhasm.Call) error {
	call.Charge(lookupCost)
	name := strings.ToUpper(call.Text(2))
	var help duhasm.Help
	if i := slices.IndexFunc(s.manual, func(h duhasm.Help) bool { return h.Name == name }); i >= 0 {
		help = s.manual[i]
		help.Text = s.translated("console.help."+name, help.Text)
	}
	return errors.Join(call.SetText(0, help.Usage), call.SetText(1, help.Text))
}

func (s *Session) sense(call *duhasm.Call) error {
	counter := call.Text(1)
	if s.config.Sense != nil {
		if value, ok := s.config.Sense(counter); ok {
			call.Set(0, value)
			return nil
		}
	}
	return fmt.Errorf("this console cannot read a counter %s", syntax.Quote(counter))
}

func (s *Session) signal(call *duhasm.Call) error {
	call.Charge(lookupCost)
	counter := call.Text(0)
	if s.config.Signal == nil || !s.config.Signal(counter, call.Num(1)) {
		return fmt.Errorf("this console cannot set a counter %s", syntax.Quote(counter))
	}
	return nil
}

func (s *Session) text(call *duhasm.Call) error {
	const mostItems, longestItem = 9, 1000
	if call.Len()-2 > mostItems {
		return fmt.Errorf("TEXT takes at most %d items", mostItems)
	}
	call.Charge(lookupCost)
	var pairs []string
	for i := 2; i < call.Len(); i++ {
		var item string
		if !call.IsArray(i) {
			item = strconv.FormatInt(call.Num(i), 10)
		} else if item = call.Text(i); len(call.Array(i)) > longestItem {
			return fmt.Errorf("an item of TEXT is longer than the limit of %d characters", longestItem)
		}
		pairs = append(pairs, strconv.Itoa(i-1), item)
	}
	return call.SetText(0, s.catalog().Format(call.Text(1), pairs...))
}

func (s *Session) sound(call *duhasm.Call) error {
	call.Charge(soundCost)
	if s.config.Sound != nil {
		s.config.Sound(call.Text(0))
	}
	return nil
}
