package input

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

const replayVersion = 1

// Replay is the input of a run, tick by tick, with what is needed to start it again.
// docs/replays.md describes its text form.
type Replay struct {
	Seed     uint64
	Level    string // "" is the game's first
	Language string
	Content  string // a hash of the pack that it was recorded with, or ""
	Engine   int    // the version of the simulation whose state its hashes are of; 0 is taken for 1
	Start    string // the saved progress that it starts from, as one line of text, or ""
	Steps    []Step // in the order of their ticks, one at most for each
}

// Step is the input from one tick on. Ticks count from 0.
type Step struct {
	Tick     int
	Held     Actions // until the next step
	Inferred uint8   // as in Buttons; until the next step
	Events   []Event // key presses and pastes, on this tick only
	Down     []Key   // as in State; until the next step
	Hash     uint64  // of the game's state after this tick, or 0 if it is not to be checked
}

// Record adds one tick's input to the replay, if it differs from the last. Ticks must rise.
// Mouse events are left out.
func (r *Replay) Record(tick int, in State, hash uint64) {
	step := Step{Tick: tick, Held: in.Held, Inferred: in.Inferred, Down: slices.Clone(in.Down), Hash: hash}
	for _, e := range in.Events {
		if e.Kind == KeyPress || e.Kind == Paste {
			step.Events = append(step.Events, e)
		}
	}
	last := r.StepAt(tick)
	if step.Held != last.Held || step.Inferred != last.Inferred || !slices.Equal(step.Down, last.Down) || step.Events != nil || hash != 0 {
		r.Steps = append(r.Steps, step)
	}
}

// StepAt returns the step for a tick: the one in force, less an earlier tick's events and hash.
func (r *Replay) StepAt(tick int) Step {
	i, exact := slices.BinarySearchFunc(r.Steps, tick, func(s Step, tick int) int { return s.Tick - tick })
	switch {
	case exact:
		return r.Steps[i]
	case i == 0:
		return Step{Tick: tick}
	}
	last := r.Steps[i-1]
	return Step{Tick: tick, Held: last.Held, Inferred: last.Inferred, Down: last.Down}
}

// State returns the input of a tick.
func (r *Replay) State(tick int) State {
	step := r.StepAt(tick)
	before := Buttons{Held: r.StepAt(tick - 1).Held, Inferred: step.Inferred}
	return State{Buttons: before.Next(step.Held), Events: step.Events, Down: step.Down}
}

// Ticks returns the number of ticks up to and including the last step.
func (r *Replay) Ticks() int {
	if len(r.Steps) == 0 {
		return 0
	}
	return r.Steps[len(r.Steps)-1].Tick + 1
}

// Format returns the replay as text. actions names each Action, as Bindings.Names does.
func (r *Replay) Format(actions []string) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "halfcell replay %d\nseed %d\n", replayVersion, r.Seed)
	if r.Engine != 0 {
		fmt.Fprintf(&b, "engine %d\n", r.Engine)
	}
	for _, field := range [][2]string{{"level", r.Level}, {"lang", r.Language}, {"content", r.Content}, {"start", r.Start}} {
		if field[1] != "" {
			fmt.Fprintf(&b, "%s %s\n", field[0], field[1])
		}
	}
	var last Step
	for _, step := range r.Steps {
		step.format(&b, last, actions)
		last = step
	}
	return b.Bytes()
}

func (s Step) format(b *bytes.Buffer, last Step, actions []string) {
	if s.Inferred != last.Inferred {
		fmt.Fprintf(b, "%d speed %d\n", s.Tick, s.Inferred)
	}
	if changed := s.Held ^ last.Held; changed != 0 {
		fmt.Fprint(b, s.Tick)
		for a, name := range actions {
			if changed.Has(Action(a)) && s.Held.Has(Action(a)) {
				b.WriteString(" +" + name)
			} else if changed.Has(Action(a)) {
				b.WriteString(" -" + name)
			}
		}
		b.WriteByte('\n')
	}
	if !slices.Equal(s.Down, last.Down) {
		fmt.Fprintf(b, "%d held", s.Tick)
		for _, key := range s.Down {
			b.WriteString(" " + key.String())
		}
		b.WriteByte('\n')
	}
	for _, e := range s.Events {
		if e.Kind == Paste {
			fmt.Fprintf(b, "%d paste %s\n", s.Tick, strconv.Quote(e.Text))
			continue
		}
		fmt.Fprintf(b, "%d key %s%s", s.Tick, e.Mod, e.Key)
		if e.Base != Press(e.Key, e.Mod).Base {
			b.WriteString(" base " + e.Base.String())
		}
		if e.Repeat {
			b.WriteString(" repeat")
		}
		b.WriteByte('\n')
	}
	if s.Hash != 0 {
		fmt.Fprintf(b, "%d hash %016x\n", s.Tick, s.Hash)
	}
}

// maxReplayLines bounds a replay's memory. Busy play records some ten lines a second.
const maxReplayLines = 1_000_000

// ParseReplay reads a replay file. actions names each Action, as Bindings.Names does.
func ParseReplay(file string, data []byte, actions []string) (*Replay, error) {
	r := &Replay{}
	scanner := syntax.NewScanner(file, syntax.Decode(data), "replay", replayVersion)
	for st, lines := scanner.Next(), 1; st != nil; st, lines = scanner.Next(), lines+1 {
		if lines > maxReplayLines {
			st.FailAt(0, "the replay is past the limit of %d lines", maxReplayLines)
			break
		} else if st.AtNumber() {
			r.readStep(st, actions)
			continue
		}
		st.Options(syntax.Options{
			"seed":    func() { r.Seed = readUint(st, "a seed", 10) },
			"level":   func() { r.Level = st.Word("a level") },
			"lang":    func() { r.Language = st.Word("a language") },
			"content": func() { r.Content = st.Word("a hash") },
			"engine":  func() { r.Engine = st.Int("a version", 1, 1<<30) },
			"start":   func() { r.Start, _ = st.Rest() },
		})
	}
	if err := scanner.Err(); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Replay) readStep(st *syntax.OldStatement, actions []string) {
	tick := st.Int("a tick", 0, 1<<31-2)
	if last := r.Ticks() - 1; tick < last {
		st.Fail("tick %d comes after tick %d; put the lines in order", tick, last)
		return
	} else if tick > last {
		r.Steps = append(r.Steps, r.StepAt(tick))
	}
	step := &r.Steps[len(r.Steps)-1]
	for st.More() {
		switch word := st.Word(""); word {
		case "speed":
			step.Inferred = uint8(st.Int("a speed", 0, 100))
		case "hash":
			step.Hash = readUint(st, "a hash", 16)
		case "held":
			for step.Down = nil; st.More(); {
				step.Down = append(step.Down, readKey(st).Key)
			}
		case "key":
			e := readKey(st)
			st.Options(syntax.Options{"base": func() { e.Base = readKey(st).Key }, "repeat": func() { e.Repeat = true }})
			step.Events = append(step.Events, e)
		case "paste":
			quoted, _ := st.Rest()
			text, err := strconv.Unquote(quoted)
			if err != nil {
				st.Fail("pasted text must be in double quotes")
			}
			step.Events = append(step.Events, Event{Kind: Paste, Text: text})
		default:
			step.readAction(st, word, actions)
		}
	}
}

func (s *Step) readAction(st *syntax.OldStatement, word string, actions []string) {
	name := strings.TrimLeft(word, "+-")
	a := slices.Index(actions, name)
	switch {
	case a < 0:
		st.Fail("no action %s%s", syntax.Quote(name), syntax.Choices(name, actions))
	case word == "+"+name:
		s.Held |= SetOf(Action(a))
	case word == "-"+name:
		s.Held &^= SetOf(Action(a))
	default:
		st.Fail("write +%s to press it, or -%s to release it", name, name)
	}
}

func readUint(st *syntax.OldStatement, what string, base int) uint64 {
	word := st.Word(what)
	n, err := strconv.ParseUint(word, base, 64)
	if err != nil {
		st.Fail("%s is not %s", syntax.Quote(word), what)
	}
	return n
}

func readKey(st *syntax.OldStatement) Event {
	name, mod := st.Word("a key"), Mod(0)
	for _, m := range modOrder {
		if rest, ok := strings.CutPrefix(name, m.String()); ok {
			name, mod = rest, mod|m
		}
	}
	key, err := ParseKey(name)
	if err != nil {
		st.Fail("%v", err)
	}
	return Press(key, mod)
}
