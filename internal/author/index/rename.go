package index

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
)

// This file decides what a renaming takes in, and whether it is safe. change.go makes its edits.

// Rename returns the change that gives a thing a new name, along with whatever must keep the same name as
// it. The error is a diagnostic. It refuses whatever would give the pack a new problem, or would make any
// word stand for something else.
func (ix *Index) Rename(s Symbol, name string) (*Change, error) {
	err := ix.CanRename(s)
	if err != nil {
		return nil, err
	}
	all := ix.allTiedTo(renaming{s, name})
	for _, r := range all {
		problem := ix.checkRenaming(r)
		if problem != nil && r.Symbol != s {
			problem.Advise("%v must keep a name that matches", s)
		}
		if problem != nil {
			return nil, problem
		}
	}
	change, err := ix.changeFor(all)
	if err != nil {
		return nil, err
	}
	err = ix.checkOutcome(change.Apply(ix.sources()), name)
	if err != nil {
		return nil, err
	}
	return change, nil
}

func refusal(code syntax.Code, format string, args ...any) *syntax.Diagnostic {
	return syntax.Span{}.Errorf(code, format, args...)
}

// CanRename returns the reason why a thing can have no other name at all, or nil.
func (ix *Index) CanRename(s Symbol) error {
	source, isDerived := ix.sourceOf(s)
	if isDerived {
		return refusal(syntax.WrongKind, "%v is named after %v", s, source).Advise("rename that")
	}
	if ix.isEngines(s) {
		return knownToEngine(s)
	}
	return nil
}

func knownToEngine(s Symbol) *syntax.Diagnostic {
	return refusal(syntax.WrongKind, "the engine knows %v by that name", s)
}

// isEngines reports whether the engine gives a meaning to the name of a thing, which need not exist.
func (ix *Index) isEngines(s Symbol) bool {
	isBuiltIn := func(w *Word) bool { return slices.Contains(ix.system, w.file) }
	if slices.ContainsFunc(ix.definitions[s], isBuiltIn) {
		return true
	}
	switch s.Kind {
	case Action:
		return slices.Contains(input.DefaultBindings().Names(), s.Name)
	case Animation: // a bar of the HUD shows two
		return slices.ContainsFunc(ix.Mentions(s), func(w *Word) bool { return w.IsImplied })
	case Box:
		return slices.Contains(level.ShapeNames()[:level.Rise], s.Name)
	case Point:
		return s.Name == "hand" || s.Name == "seat"
	case Place:
		return s.Name == level.Start
	case Program:
		return strings.HasPrefix(s.Name, "system/")
	case Text:
		return i18n.Engine().Has(s.Name) || slices.Contains(gameKeys, s.Name)
	}
	return false
}

// gameKeys are the strings that the engine shows if a pack has them.
var gameKeys = []string{"game.name", "game.about", "game.goal", "game.help"}

// allTiedTo returns a renaming, and then all that follow from it for things that the pack has.
func (ix *Index) allTiedTo(first renaming) []renaming {
	all := []renaming{first}
	isTaken := map[Symbol]bool{first.Symbol: true}
	for i := 0; i < len(all); i++ {
		for _, r := range ix.tiedTo(all[i]) {
			if !isTaken[r.Symbol] && ix.Mentions(r.Symbol) != nil {
				isTaken[r.Symbol] = true
				all = append(all, r)
			}
		}
	}
	return all
}

// The forms of a new name. Some kinds allow less, which checking the outcome finds.
var (
	plainName  = lazyPattern(`^[\pL\pN_][\pL\pM\pN_-]*$`)
	dottedName = lazyPattern(`^[\pL\pN_][\pL\pM\pN_-]*(\.[\pL\pM\pN_-]+)*$`)
	pathName   = lazyPattern(`^[\pL\pN_][\pL\pM\pN_-]*(/[\pL\pN_][\pL\pM\pN_-]*)*$`)
	quotedName = lazyPattern(`^[^"\\\pC]+$`)
	scriptName = lazyPattern(`^[\pL_][\pL\p{Nd}_]*$`)
)

// lazyPattern compiles a pattern when it is first used. Those with Unicode's classes would slow every launch.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func formOfNames(kind Kind) *regexp.Regexp {
	switch kind {
	case Text, Animation:
		return dottedName()
	case Library, Program:
		return pathName()
	case Test:
		return quotedName()
	case Counter, Action, Array, Table, Column, Row, Board, Variable, Constant, Function, Local:
		return scriptName()
	}
	return plainName()
}

// checkRenaming returns what is plainly wrong with one renaming, or nil.
func (ix *Index) checkRenaming(r renaming) *syntax.Diagnostic {
	next := Symbol{Kind: r.Kind, Scope: r.Scope, Name: r.Kind.fold(r.to)}
	isShared := slices.Contains(dollarKinds, r.Kind) && (r.Scope == "" || r.Scope == pack.RulesFile)
	switch {
	case ix.isEngines(r.Symbol):
		return knownToEngine(r.Symbol)
	case !formOfNames(r.Kind).MatchString(r.to):
		problem := refusal(syntax.BadValue, "%s cannot be the name of %v", syntax.Quote(r.to), r.Symbol)
		return problem.Advise("write a letter or _, then letters, digits and _")
	case next == r.Symbol:
	case ix.Mentions(next) != nil:
		return refusal(syntax.Duplicate, "there is already %v", next)
	case ix.isEngines(next), isShared && ix.vocabulary.HasVariable(next.Name):
		return refusal(syntax.Duplicate, "%s has a meaning to the engine", syntax.Quote(r.to))
	}
	return ix.checkAllIsRead(r.Symbol)
}

// checkAllIsRead finds a mistake that may hide a mention of a thing.
func (ix *Index) checkAllIsRead(s Symbol) *syntax.Diagnostic {
	_, last := cutLastKey(path.Base(s.Name))
	const edge = `(^|$|[^\pL\pN_])`
	hasName := regexp.MustCompile("(?i)" + edge + regexp.QuoteMeta(strings.ToValidUTF8(last, "")) + edge)
	for _, key := range ix.keys {
		for _, w := range ix.files[key].words {
			isInReach := s.Kind != Local || s.Scope == w.routine
			if w.Class == UnreadClass && isInReach && hasName.MatchString(w.Text) {
				problem := w.At.Errorf(syntax.Unexpected, "a mistake here may hide a use of %v", s)
				return problem.Advise("mend it first")
			}
		}
	}
	return nil
}

// checkOutcome holds the files after a renaming against those before it.
func (ix *Index) checkOutcome(after pack.Files, name string) error {
	added := ix.newProblem(after)
	if added != nil {
		return refusal(added.Code, "%s will not do: %s", syntax.Quote(name), added.Message())
	}
	if !slices.Equal(ix.census(), ix.Update(after).census()) {
		const problem = "%s is in use already, and some words would stand for the wrong thing"
		return refusal(syntax.Duplicate, problem, syntax.Quote(name))
	}
	return nil
}

// census returns how often each thing is mentioned, sorted. If a word comes to stand for another thing,
// or two things become one, the numbers change.
func (ix *Index) census() []int {
	var counts []int
	for _, mentions := range ix.allMentions() {
		counts = append(counts, len(mentions))
	}
	slices.Sort(counts)
	return counts
}

// newProblem returns a problem that some files have and the index's own do not, or nil. Their wording
// may have the name in it, so it goes by the number of each sort.
func (ix *Index) newProblem(after pack.Files) *syntax.Diagnostic {
	problems := ix.problemsOf(after)
	if len(problems) == 0 {
		return nil
	}
	allowed := map[syntax.Code]int{}
	isOld := map[string]bool{}
	for _, problem := range ix.problemsOf(ix.sources()) {
		allowed[problem.Code]++
		isOld[problem.Problem] = true
	}
	for _, problem := range problems {
		allowed[problem.Code]--
	}
	for _, problem := range problems {
		if allowed[problem.Code] < 0 && !isOld[problem.Problem] {
			return problem
		}
	}
	return nil
}

func (ix *Index) problemsOf(files pack.Files) []*syntax.Diagnostic {
	played := pack.Files{}
	for key, file := range files {
		if pack.KeyOf(key) != "" {
			played[key] = file
		}
	}
	var problems []*syntax.Diagnostic
	for _, err := range pack.Check(played, ix.vocabulary) {
		problems = append(problems, syntax.DiagnosticOf(err))
	}
	return problems
}
