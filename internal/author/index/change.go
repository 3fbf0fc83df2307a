package index

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
)

// Change is what must be done to the files of a pack.
type Change struct {
	Edits map[string][]Edit // by the path that the file has before any move; none overlap
	Moves []Move

	Renamed []Symbol // by their old names; the first is the one that was asked for
	// Stored are those of them that saves or replays may know by name.
	Stored []Symbol
}

// Edit replaces a stretch of a file. Its lines end in "\n".
type Edit struct {
	From, To Position
	Text     string
}

// Position is a place in a file, as in a syntax.Span. One past the end of a line or of the file is that end.
type Position struct{ Line, Col int }

// Move gives a file another path.
type Move struct {
	From, To     string
	key, nextKey string
}

func replacing(at syntax.Span, text string) Edit {
	return Edit{From: Position{at.Line, at.Col}, To: Position{at.Line, at.EndCol}, Text: text}
}

// addingAfter returns the edit that puts a line after another.
func addingAfter(number int, line string) Edit {
	end := Position{number, math.MaxInt32}
	return Edit{From: end, To: end, Text: "\n" + line}
}

func (c *Change) add(f *file, edit Edit) { c.Edits[f.Path] = append(c.Edits[f.Path], edit) }

// storedKinds are those whose names are in saves or replays, or seed a level.
var storedKinds = []Kind{
	Actor, ActorName, State, Level, Place, Counter, Array, Table, Column, Row, Action, Material, Swap, Board,
}

func (ix *Index) changeFor(all []renaming) (*Change, error) {
	c := &Change{Edits: map[string][]Edit{}}
	names := map[Symbol]string{}
	isDone := map[*Word]bool{} // one word can stand for several things
	for _, r := range all {
		names[r.Symbol] = r.to
		c.Renamed = append(c.Renamed, r.Symbol)
		if ix.isStored(r.Symbol) {
			c.Stored = append(c.Stored, r.Symbol)
		}
		for _, w := range ix.Mentions(r.Symbol) {
			if !isDone[w] {
				isDone[w] = true
				c.renameWord(w, r)
			}
		}
	}
	for _, key := range ix.keys {
		f := ix.files[key]
		ix.keepSubject(c, f, names)
		err := renameKeys(c, f, names)
		if err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (ix *Index) isStored(s Symbol) bool {
	isKept := func(w *Word) bool { return w.isLoose && strings.HasPrefix(w.Sign, "@") }
	isActorsVar := s.Kind == Variable && !ix.files[s.Scope].isProgram()
	return isActorsVar || slices.Contains(storedKinds, s.Kind) || slices.ContainsFunc(ix.Mentions(s), isKept)
}

func (c *Change) renameWord(w *Word, r renaming) {
	needsQuotes := func(part string) bool { return !scriptName().MatchString(part) }
	switch {
	case w == w.file.self:
		c.move(w.file, r.to)
	case !w.IsWritten() || w.Defines && r.Kind == Text: // keepSubject and renameKeys see to these
	case w.Sign == "@" && slices.ContainsFunc(strings.Split(r.to, "."), needsQuotes):
		c.add(w.file, replacing(w.At, `"`+r.to+`"`))
	default:
		c.add(w.file, replacing(w.At, r.to))
	}
}

// move renames the file that a thing has its name from. That name can have folders in it.
func (c *Change) move(f *file, name string) {
	folder, keyFolder := f.Path, f.key
	for range 1 + strings.Count(f.self.Text, "/") {
		folder, keyFolder = filepath.Dir(folder), path.Dir(keyFolder)
	}
	c.Moves = append(c.Moves, Move{
		From:    f.Path,
		To:      filepath.Join(folder, filepath.FromSlash(name)+filepath.Ext(f.Path)),
		key:     f.key,
		nextKey: path.Join(keyFolder, name+path.Ext(f.key)),
	})
}

// keepSubject adds a line to say which sprite a behaviour has, or which hero a pack, once the name that
// is taken for granted would be the wrong one.
func (ix *Index) keepSubject(c *Change, f *file, names map[Symbol]string) {
	subject := f.subject
	if subject == nil || !subject.IsImplied || ix.Meanings(subject) == nil {
		return
	}
	granted := subject.Text
	if f.self != nil {
		granted = cmp.Or(names[f.self.symbol()], granted)
	}
	wanted := cmp.Or(names[ix.Meanings(subject)[0]], subject.Text)
	if !strings.EqualFold(granted, wanted) {
		c.add(f, addingAfter(subject.At.Line, fmt.Sprintf(subject.spelling, wanted)))
	}
}

// Apply returns some files as they are after the change. Those that it edits come out as syntax.Decode gives them.
func (c *Change) Apply(files pack.Files) pack.Files {
	changed := maps.Clone(files)
	for key, file := range files {
		if c.Edits[file.Path] != nil {
			file.Data = []byte(edited(syntax.Decode(file.Data), c.Edits[file.Path]))
			changed[key] = file
		}
	}
	for _, move := range c.Moves {
		file := changed[move.key]
		delete(changed, move.key)
		changed[move.nextKey] = pack.File{Path: move.To, Data: file.Data}
	}
	return changed
}

func edited(text string, edits []Edit) string {
	starts := []int{0} // of the lines, and of one past the last
	for line := range strings.SplitSeq(text, "\n") {
		starts = append(starts, starts[len(starts)-1]+len(line)+1)
	}
	offsetOf := func(p Position) int {
		if p.Line >= len(starts) {
			return len(text)
		}
		line := []rune(text[starts[p.Line-1] : starts[p.Line]-1])
		return starts[p.Line-1] + len(string(line[:min(p.Col-1, len(line))]))
	}
	inOrder := func(a, b Edit) int { return cmp.Or(a.From.Line-b.From.Line, cmp.Compare(a.From.Col, b.From.Col)) }
	var result strings.Builder
	done := 0
	for _, edit := range slices.SortedStableFunc(slices.Values(edits), inOrder) {
		result.WriteString(text[done:offsetOf(edit.From)])
		result.WriteString(edit.Text)
		done = offsetOf(edit.To)
	}
	return result.String() + text[done:]
}
