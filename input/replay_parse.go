package input

import (
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// maxReplayLines bounds a replay's memory. Busy play records some ten lines a second.
const maxReplayLines = 1_000_000

// ParseReplay reads a replay file. actions names each Action, as Bindings.Names does.
func ParseReplay(file string, data []byte, actions []string) (*Replay, error) {
	err := syntax.CheckEncoding(file, data)
	if err != nil {
		return nil, err
	}
	r := &Replay{}
	meanings := syntax.Meanings{
		replayTable.Other.Word: func(st *syntax.Statement) { r.readStep(st, actions) },
	}
	for _, setting := range replayTable.Rules {
		meanings[setting.Word] = r.readSettings
	}

	text := syntax.Decode(data)
	reader := replayTable.NewReader(file, text).ReuseMemory()
	r.Steps = slices.Grow(r.Steps, min(strings.Count(text, "\n"), maxReplayLines)) // nearly every line is a step
	for range maxReplayLines {
		found := reader.ReadOne(meanings)
		if !found {
			break
		}
	}
	extra := reader.Peek()
	if extra != nil {
		const problem = "the replay is past the limit of %d lines"
		reader.Report(extra.Whole().Errorf(syntax.OverLimit, problem, maxReplayLines))
	}
	if reader.Failed() {
		return nil, reader.Err()
	}
	if len(r.Steps) == 0 {
		r.Steps = nil
	}
	return r, nil
}

// readSettings reads a line of one setting or more.
func (r *Replay) readSettings(st *syntax.Statement) {
	for _, value := range st.Values {
		switch value.Field.Name {
		case "seed":
			r.Seed, _ = strconv.ParseUint(value.Word(), 10, 64) // its type has checked it
		case "level":
			r.Level = value.Word()
		case "lang":
			r.Language = value.Word()
		case "content":
			r.Content = value.Word()
		case "engine":
			r.Engine = value.Int()
		case "start":
			r.Start = value.Word()
		}
	}
}

// readStep reads a line that starts with no setting, and so must start with a tick.
func (r *Replay) readStep(st *syntax.Statement, actions []string) {
	if !st.Has("tick") {
		failUnknownOption(st.Rest().Read(anyWord), replayTable.Words())
		return
	}
	tick := st.Get("tick").Int()
	lastTick := r.Ticks() - 1
	if tick < lastTick {
		st.Fail(syntax.Misplaced, "tick %d comes after tick %d", tick, lastTick).Advise("put the lines in order")
		return
	}
	if tick > lastTick {
		r.Steps = append(r.Steps, r.StepAt(tick))
	}

	step := &r.Steps[len(r.Steps)-1]
	words := st.Rest()
	for words.More() {
		word := words.Read(anyWord)
		switch word.Word() {
		case "speed":
			step.Inferred = uint8(words.Read(speedType).Int())
		case "hash":
			hash := words.Read(hashType)
			step.Hash, _ = strconv.ParseUint(hash.Word(), 16, 64) // its type has checked it
		case "tap":
			step.readTap(st, actions)
		case "mouse":
			step.Pointer = readPointer(st)
		case "press", "release", "move", "scroll":
			step.Events = append(step.Events, readMouseEvent(st, word.Word()))
		case "view":
			step.View.X = words.Read(viewSideType).Int()
			step.View.Y = words.Read(viewSideType).Int()
		case "lang":
			step.Language = words.Read(languageType).Word()
		case "held":
			step.Down = readHeldKeys(st)
		case "key":
			step.Events = append(step.Events, readKeyPress(st))
		case "paste":
			step.Events = append(step.Events, readPaste(st))
		default:
			step.readAction(word, actions)
		}
	}
}

// readAction reads a word such as +jump or -jump.
func (s *Step) readAction(word syntax.Value, actions []string) {
	name := strings.TrimLeft(word.Word(), "+-")
	index := slices.Index(actions, name)
	switch {
	case index < 0:
		word.Fail(syntax.UnknownName, "no action %s", syntax.Quote(name)).Offer(name, actions)
	case word.Word() == "+"+name:
		s.Held |= SetOf(Action(index))
	case word.Word() == "-"+name:
		s.Held &^= SetOf(Action(index))
	default:
		word.Fail(syntax.BadValue, "write +%s to press it, or -%s to release it", name, name).About(name)
	}
}

// readTap reads the rest of a line as the actions of one tap. With none, the tick has no tap.
func (s *Step) readTap(st *syntax.Statement, actions []string) {
	var tap Actions
	for st.Rest().More() {
		word := st.Rest().Read(anyWord)
		index := slices.Index(actions, word.Word())
		if index < 0 {
			word.Fail(syntax.UnknownName, "no action %s", syntax.Quote(word.Word())).Offer(word.Word(), actions)
			return
		}
		tap |= SetOf(Action(index))
	}
	if s.Taps == nil {
		s.Taps = []Actions{}
	}
	if tap != 0 {
		s.Taps = append(s.Taps, tap)
	}
}

// readPointer reads the rest of a line as "X Y [out] [still] [buttons N] [wheel N]".
func readPointer(st *syntax.Statement) Pointer {
	words := st.Rest()
	pointer := Pointer{Inside: true, Moved: true}
	pointer.At.X = words.Read(columnType).Int()
	pointer.At.Y = words.Read(rowType).Int()
	for words.More() {
		option := words.Read(anyWord)
		switch option.Word() {
		case "out":
			pointer.Inside = false
		case "still":
			pointer.Moved = false
		case "buttons":
			pointer.Buttons = uint8(words.Read(buttonsType).Int())
		case "wheel":
			pointer.Scroll = words.Read(wheelType).Int()
		default:
			failUnknownOption(option, []string{"out", "still", "buttons", "wheel"})
		}
	}
	return pointer
}

// readHeldKeys reads the rest of a line as keys.
func readHeldKeys(st *syntax.Statement) []Key {
	var keys []Key
	for st.Rest().More() {
		key, _ := readKey(st)
		keys = append(keys, key)
	}
	return keys
}

// readKeyPress reads the rest of a line as "KEY [base KEY] [repeat]".
func readKeyPress(st *syntax.Statement) Event {
	key, mod := readKey(st)
	press := Press(key, mod)
	for st.Rest().More() {
		option := st.Rest().Read(anyWord)
		switch option.Word() {
		case "base":
			press.Base, _ = readKey(st)
		case "repeat":
			press.Repeat = true
		default:
			failUnknownOption(option, []string{"base", "repeat"})
		}
	}
	return press
}

// readKey reads a word such as Ctrl+s.
func readKey(st *syntax.Statement) (Key, Mod) {
	word := st.Rest().Read(keyType)
	mod, name := cutMod(word.Word())
	key, err := ParseKey(name)
	if err != nil {
		problem := syntax.DiagnosticOf(err)
		problem.Span = word.Span()
		st.Report(problem)
	}
	return key, mod
}

// readPaste reads the rest of a line as text in Go's double quotes.
func readPaste(st *syntax.Statement) Event {
	quoted := st.Rest().Read(pasteType)
	text, err := strconv.Unquote(quoted.Word())
	if err != nil {
		quoted.Fail(syntax.BadValue, "pasted text must be in double quotes")
	}
	return Event{Kind: Paste, Text: text}
}

func failUnknownOption(word syntax.Value, known []string) {
	word.Fail(syntax.UnknownOption, "unknown option %s", syntax.Quote(word.Word())).Offer(word.Word(), known)
}
