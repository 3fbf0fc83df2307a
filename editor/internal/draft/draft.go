// Package draft takes a line of a level or a sprite apart into named values and puts it
// together again, so that an editor can show it as a form. The format's table says what the
// values are, and the format's own parser checks the result.
package draft

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Field is one value of a statement.
type Field struct {
	Name string
	// Hint is what the value is made of, such as "X Y", or "" for an option that is only on or off.
	Hint   string
	Help   string // the manual's line on it, in English
	Option bool   // it can be left out

	rule *syntax.Field
}

// On is the value of an option that has no words and is there.
const On = "on"

// The fields that hold DUHASM.
const (
	Guard  = syntax.GuardField
	Action = syntax.ActionField
)

func fieldOf(rule *syntax.Field) Field {
	f := Field{Name: rule.Name, Hint: rule.Hint, Help: rule.Help, rule: rule}
	f.Option = rule.Role != syntax.ArgumentRole || rule.If != nil
	if rule.Role == syntax.OptionRole {
		f.Name = rule.Keyword
	}
	if f.Hint == "" {
		f.Hint = strings.ReplaceAll(rule.Labels(), "COLOUR", "RRGGBB")
	}
	return f
}

// Draft is a statement as text in its parts, which need not be valid yet.
// One that the table does not have has no fields.
type Draft struct {
	Kind   string
	Rule   *syntax.Rule // may be nil
	Fields []Field
	Values []string // one for each field; "" is left out

	indent, rest string // rest is what no field took, such as a comment
}

// Parse takes apart a line of a level, or else of a sprite. It accepts anything.
func Parse(line string) Draft {
	st := level.Table.Statement(line)
	if st != nil && st.Rule == nil {
		st = art.SpriteTable.Statement(line)
	}
	if st == nil {
		return Draft{rest: line}
	}
	return Of(st)
}

// New returns a statement of a kind, from pairs of the names of fields and their values.
func New(kind string, pairs ...string) Draft {
	s := Parse(kind)
	for pair := range slices.Chunk(pairs, 2) {
		s = s.With(pair[0], pair[1])
	}
	return s
}

// Of returns the parts of a node of the syntax tree.
func Of(st *syntax.Statement) Draft {
	s := Draft{Kind: st.Word, Rule: st.Rule, rest: strings.TrimSpace(st.Trailer())}
	s.indent, _, _ = strings.Cut(st.Text, st.Word)
	if st.Rule == nil {
		return s
	}
	for i := range st.Rule.Fields {
		field := &st.Rule.Fields[i]
		s.Fields = append(s.Fields, fieldOf(field))
		s.Values = append(s.Values, textOf(st, field))
	}
	return s
}

// textOf returns what a form shows for a field. Commas part the values of a repeated option.
func textOf(st *syntax.Statement, field *syntax.Field) string {
	var texts []string
	for value := range st.All(field.Name) {
		texts = append(texts, value.String())
	}
	switch {
	case texts == nil:
		return ""
	case len(field.Types) == 0:
		return On
	case field.Repeats:
		return strings.Join(texts, ", ")
	case field.While != nil:
		return strings.Join(texts, " ")
	}
	return texts[len(texts)-1]
}

// String returns the line.
func (s Draft) String() string { return s.line("") }

// OpeningBlock returns the line with a colon and no action, for an action that is on the lines below.
func (s Draft) OpeningBlock() string { return s.With(Action, "").line(":") }

// line returns the fields, then ending, and then any comment.
func (s Draft) line(ending string) string {
	line := s.indent + s.Kind
	for i, f := range s.Fields {
		value := s.Values[i]
		switch {
		case value == "":
		case f.rule.Role == syntax.ArgumentRole:
			line += " " + value
		case f.Name == Action:
			return line + ": " + value
		case len(f.rule.Types) == 0:
			line += " " + f.rule.Keyword
		case f.rule.Repeats:
			for part := range strings.SplitSeq(value, ",") {
				line += " " + f.rule.Keyword + " " + strings.TrimSpace(part)
			}
		default:
			line += " " + f.rule.Keyword + " " + value
		}
	}
	return strings.TrimRight(line+ending+" "+s.rest, " ")
}

func (s Draft) index(name string) int {
	return slices.IndexFunc(s.Fields, func(f Field) bool { return f.Name == name })
}

// Get returns the value of the first field with the given name, or "".
func (s Draft) Get(name string) string {
	i := s.index(name)
	if i < 0 {
		return ""
	}
	return s.Values[i]
}

// With returns the statement with a new value in the first field of the given name, if it has one.
func (s Draft) With(name, value string) Draft {
	i := s.index(name)
	if i >= 0 {
		s.Values = slices.Clone(s.Values)
		s.Values[i] = value
	}
	return s
}

// positions returns a field as a series of positions.
func (s Draft) positions(name string) []grid.Vec {
	text := s.Get(name)
	if text == "" {
		return nil
	}
	field := syntax.Arg(name, syntax.Position()).AndMore(syntax.AnyWord)
	var positions []grid.Vec
	for position := range field.Read(text).Each(2) {
		positions = append(positions, position.Vec())
	}
	return positions
}

// Vec returns a field that is a position, or zero.
func (s Draft) Vec(name string) grid.Vec {
	positions := s.positions(name)
	if positions == nil {
		return grid.Vec{}
	}
	return positions[0]
}

// Extent returns a field that is a size, or 1x1.
func (s Draft) Extent(name string) grid.Vec {
	field := syntax.Arg(name, syntax.Extent("WxH", grid.Pt(syntax.MaxCoordinate, syntax.MaxCoordinate)))
	return field.Read(s.Get(name)).Extent()
}

// Moved returns the statement with its position, and any path, moved.
func (s Draft) Moved(by grid.Point) Draft {
	for _, name := range []string{"at", "path"} {
		var moved []string
		for _, position := range s.positions(name) {
			moved = append(moved, art.FormatVec(position.Add(grid.At(by.X, by.Y))))
		}
		s = s.With(name, strings.Join(moved, " "))
	}
	return s
}
