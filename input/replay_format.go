package input

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
)

// Format returns the replay as text. actions names each Action, as Bindings.Names does.
func (r *Replay) Format(actions []string) []byte {
	var b bytes.Buffer
	fmt.Fprintln(&b, replayTable.Header())
	fmt.Fprintln(&b, "seed", r.Seed)
	if r.Engine != 0 {
		fmt.Fprintln(&b, "engine", r.Engine)
	}
	writeSetting(&b, "level", r.Level)
	writeSetting(&b, "lang", r.Language)
	writeSetting(&b, "content", r.Content)
	writeSetting(&b, "start", r.Start)
	var last Step
	for _, step := range r.Steps {
		step.write(&b, last, actions)
		last = step
	}
	return b.Bytes()
}

// writeSetting writes a line for a setting, unless its value is empty.
func writeSetting(b *bytes.Buffer, word, value string) {
	if value != "" {
		fmt.Fprintln(b, word, value)
	}
}

// write writes a line for each way in which s differs from the step before it.
func (s Step) write(b *bytes.Buffer, last Step, actions []string) {
	if s.View != last.View && s.View.X > 0 {
		fmt.Fprintf(b, "%d view %d %d\n", s.Tick, s.View.X, s.View.Y)
	}
	if s.Language != "" {
		fmt.Fprintf(b, "%d lang %s\n", s.Tick, s.Language)
	}
	if s.Inferred != last.Inferred {
		fmt.Fprintf(b, "%d speed %d\n", s.Tick, s.Inferred)
	}
	if s.Held != last.Held {
		s.writeActions(b, s.Held^last.Held, actions)
	}
	s.writeTaps(b, actions)
	if s.Pointer != last.Pointer.atRest() {
		s.writePointer(b)
	}
	if !slices.Equal(s.Down, last.Down) {
		fmt.Fprintf(b, "%d held", s.Tick)
		for _, key := range s.Down {
			b.WriteString(" " + key.String())
		}
		b.WriteByte('\n')
	}
	for _, e := range s.Events {
		s.writeEvent(b, e)
	}
	if s.Hash != 0 {
		fmt.Fprintf(b, "%d hash %016x\n", s.Tick, s.Hash)
	}
}

func (s Step) writeActions(b *bytes.Buffer, changed Actions, actions []string) {
	fmt.Fprint(b, s.Tick)
	for i, name := range actions {
		action := Action(i)
		if !changed.Has(action) {
			continue
		}
		if s.Held.Has(action) {
			b.WriteString(" +" + name)
		} else {
			b.WriteString(" -" + name)
		}
	}
	b.WriteByte('\n')
}

// writeTaps writes a line for each tap, or one empty one to say that the tick's presses are no taps.
func (s Step) writeTaps(b *bytes.Buffer, actions []string) {
	if s.Taps != nil && len(s.Taps) == 0 {
		fmt.Fprintf(b, "%d tap\n", s.Tick)
	}
	for _, tap := range s.Taps {
		fmt.Fprintf(b, "%d tap", s.Tick)
		for i, name := range actions {
			if tap.Has(Action(i)) {
				b.WriteString(" " + name)
			}
		}
		b.WriteByte('\n')
	}
}

func (s Step) writePointer(b *bytes.Buffer) {
	p := s.Pointer
	fmt.Fprintf(b, "%d mouse %d %d", s.Tick, p.At.X, p.At.Y)
	if !p.Inside {
		b.WriteString(" out")
	}
	if !p.Moved {
		b.WriteString(" still")
	}
	if p.Buttons != 0 {
		fmt.Fprintf(b, " buttons %d", p.Buttons)
	}
	if p.Scroll != 0 {
		fmt.Fprintf(b, " wheel %d", p.Scroll)
	}
	b.WriteByte('\n')
}

func (s Step) writeEvent(b *bytes.Buffer, e Event) {
	if e.Kind >= MouseDown && e.Kind <= Wheel {
		s.writeMouseEvent(b, e)
		return
	}
	if e.Kind == Paste {
		fmt.Fprintf(b, "%d paste %s\n", s.Tick, strconv.Quote(e.Text))
		return
	}
	fmt.Fprintf(b, "%d key %s%s", s.Tick, e.Mod, e.Key)
	usualBase := Press(e.Key, e.Mod).Base
	if e.Base != usualBase {
		b.WriteString(" base " + e.Base.String())
	}
	if e.Repeat {
		b.WriteString(" repeat")
	}
	b.WriteByte('\n')
}
