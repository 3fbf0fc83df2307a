package trial

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/sim"
)

// This file has the facts that conditions are made of.

// finding is what a look at the game has shown.
type finding struct {
	holds bool
	found string // the value that was there, or "" if the screen shows it
}

// probe looks at the game. Its error is the reason why it cannot.
type probe func(*sitting) (finding, error)

// fact is a part of a condition.
type fact struct {
	written   string
	at        syntax.Span
	isNegated bool
	probe     probe
}

// condition holds when all its facts do.
type condition []fact

// String returns the condition as it is written.
func (c condition) String() string {
	written := make([]string, len(c))
	for i, f := range c {
		written[i] = f.written
	}
	return strings.Join(written, " and ")
}

// miss is a fact that does not hold, with what was found in its place.
type miss struct {
	*fact
	found string
}

// firstMiss returns the first of the facts that does not hold, or nil.
func (c condition) firstMiss(s *sitting) (*miss, error) {
	for i := range c {
		f := &c[i]
		seen, err := f.probe(s)
		if err != nil {
			return nil, syntax.DiagnosticOf(err).At(f.at)
		}
		if seen.holds == f.isNegated {
			return &miss{fact: f, found: seen.found}, nil
		}
	}
	return nil, nil
}

// condition reads the facts among a statement's options. There must be one.
func (n names) condition(st *syntax.Statement) condition {
	n.suggestCounter(st.Problem)
	adviseOnNot(st)
	var all condition
	var next fact
	isJoined := true // a fact may come next
	for _, option := range st.Values {
		word := option.Field.Keyword
		if word == "and" && isJoined {
			st.Report(option.KeywordSpan().Errorf(syntax.Unexpected, "%s is not expected here", syntax.Quote(word)))
		}
		if word == "and" {
			isJoined = true
			continue
		}
		look := n.probe(option)
		if look == nil && word != "not" {
			continue
		}
		if !isJoined {
			st.Report(option.KeywordSpan().Errorf(syntax.Missing, `write "and" between two facts`))
		}
		next.at = cmp.Or(next.at, option.KeywordSpan())
		next.written = strings.TrimSpace(next.written + " " + word + " " + option.String())
		if word == "not" {
			next.isNegated = !next.isNegated
			continue
		}
		next.probe = look
		all = append(all, next)
		next = fact{}
		isJoined = false
	}
	if isJoined {
		problem := st.FailLast(syntax.Missing, "a fact is missing here")
		problem.Advise("write one such as: counter coins is 3")
	}
	return all
}

// suggestCounter improves the problem, which may be nil, of a counter that has no word "counter" before it.
func (n names) suggestCounter(problem *syntax.Diagnostic) {
	if problem == nil || problem.Code != syntax.UnknownOption || !n.hasWorld() {
		return
	}
	name := strings.TrimPrefix(problem.Subject, "$")
	_, isCounter := n.pack.Compiled.Rules.Counters.Find(name)
	if isCounter {
		problem.Suggestion = "counter " + name
	}
}

// adviseOnNot improves the problem of a fact such as "state is not run", whose last word is left over.
func adviseOnNot(st *syntax.Statement) {
	if st.Problem == nil || st.Problem.Code != syntax.UnknownOption || len(st.Values) == 0 {
		return
	}
	last := st.Values[len(st.Values)-1]
	start, endsInNot := strings.CutSuffix(last.String(), "is not")
	if endsInNot {
		meant := "not " + last.Field.Keyword + " " + start + "is " + st.Problem.Subject
		st.Problem.Suggestion = ""
		st.Problem.Choices = nil
		st.Problem.Advise("write %s", meant)
	}
}

// probe returns the meaning of an option, or nil if that is not a fact.
func (n names) probe(option syntax.Value) probe {
	switch option.Field.Keyword {
	case "counter":
		name := n.counter(option)
		return n.comparison(option.From(1), func(s *sitting) (int64, error) { return s.counter(name) })
	case "x":
		return n.comparison(option, func(s *sitting) (int64, error) {
			hero, err := s.hero()
			return int64(hero.at.X.Floor()), err
		})
	case "y":
		return n.comparison(option, func(s *sitting) (int64, error) {
			hero, err := s.hero()
			return int64(hero.at.Y.Floor()), err
		})
	case "level":
		return isNamed(n.levelName(option.From(1)), func(hero standing) string { return hero.level })
	case "state":
		return isNamed(stateOf(n.hero(), option.From(1)), func(hero standing) string { return hero.state })
	case "array":
		return n.comparison(option.From(2), n.element(option))
	case "var":
		return n.comparison(option.From(1), n.heroVar(option))
	case "count":
		return n.comparison(option.From(1), n.count(option))
	case "actor":
		return n.someActor(option)
	case "text":
		return hasText(option)
	case "ended":
		return func(s *sitting) (finding, error) { return finding{holds: s.hasEnded()}, nil }
	}
	return nil
}

// gauge reads a number from the game.
type gauge func(*sitting) (int64, error)

// orders holds what cmp.Compare may return for each comparison to hold.
var orders = map[string][]int{
	"is": {0}, "==": {0}, "!=": {-1, 1}, "<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1},
}

// comparison returns the probe for words such as ">= 3".
func (n names) comparison(words syntax.Value, read gauge) probe {
	allowed := orders[words.Word()]
	wanted := n.value(words.From(1))
	return func(s *sitting) (finding, error) {
		value, err := read(s)
		found := strconv.FormatInt(value, 10)
		name, isName := n.pack.Compiled.NameOf(value)
		if isName {
			found = "@" + name
		}
		return finding{holds: slices.Contains(allowed, cmp.Compare(value, wanted)), found: found}, err
	}
}

func isNamed(wanted string, nameOf func(standing) string) probe {
	return func(s *sitting) (finding, error) {
		hero, err := s.hero()
		return finding{holds: strings.EqualFold(nameOf(hero), wanted), found: nameOf(hero)}, err
	}
}

// inWorld returns the gauge for an option that only a pack has.
func (n names) inWorld(option syntax.Value, read func(*sim.World) (int64, error)) gauge {
	n.needWorld(option, option.Field.Keyword)
	return func(s *sitting) (int64, error) {
		w, err := s.world()
		if err != nil {
			return 0, err
		}
		return read(w)
	}
}

func (n names) element(option syntax.Value) gauge {
	array := int(n.shared(option, true, "array"))
	index := n.value(option.From(1))
	return n.inWorld(option, func(w *sim.World) (int64, error) {
		elements := w.Array(array)
		if index < 0 || index >= int64(len(elements)) {
			return 0, syntax.Invalid("the array has no element %d, since its length is %d", index, len(elements))
		}
		return elements[index], nil
	})
}

func (n names) heroVar(option syntax.Value) gauge {
	name := n.variable(option)
	return n.inWorld(option, func(w *sim.World) (int64, error) {
		value, exists := w.Var(w.Hero(), name)
		if !exists {
			return 0, syntax.Invalid("only a drawing can read %s", name)
		}
		return value, nil
	})
}

func (n names) count(option syntax.Value) gauge {
	kind := n.kind(option)
	return n.inWorld(option, func(w *sim.World) (int64, error) {
		var count int64
		for range w.ActorsOf(kind) {
			count++
		}
		return count, nil
	})
}

// someActor returns the probe for "actor KIND is STATE". It finds the states that such actors are in.
func (n names) someActor(option syntax.Value) probe {
	n.needWorld(option, option.Field.Keyword)
	kind := n.kind(option)
	wanted := stateOf(kind, option.From(2))
	return func(s *sitting) (finding, error) {
		w, err := s.world()
		if err != nil {
			return finding{}, err
		}
		states := map[string]bool{}
		for actor := range w.ActorsOf(kind) {
			states[w.StateName(actor)] = true
		}
		found := cmp.Or(strings.Join(syntax.Names(states), ", "), "count "+kind.Name+" is 0")
		return finding{holds: states[wanted], found: found}, nil
	}
}

func hasText(option syntax.Value) probe {
	wanted := option.Unquoted()
	if wanted == "" {
		option.Fail(syntax.BadValue, "every screen has an empty text")
	}
	return func(s *sitting) (finding, error) {
		isInRow := func(row string) bool { return strings.Contains(row, wanted) }
		return finding{holds: slices.ContainsFunc(rowsOf(s.screen()), isInRow)}, nil
	}
}
