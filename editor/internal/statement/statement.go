// Package statement takes a line of a level or a sprite apart into named values and puts it
// together again, so that an editor can show it as a form. The file's own parser checks it.
package statement

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Field is one value of a statement.
type Field struct {
	Name string
	// Words are what the value is made of, such as "X Y", or "" for an option that is only on
	// or off. After "+" more numbers may follow, and after "," the option may be repeated.
	Words  string
	Option bool // its name is written before it, and it can be left out
}

// On is the value of an option that has no words and is there.
const On = "on"

// The fields that hold DUHASM.
const (
	Guard  = "if"
	Action = "action"
)

const (
	zone    = "name NAME|at X Y|size WxH"
	zoneEnd = "use|once|as KEY|if GUARD|action ACTION"
)

// grammar gives each kind's fields: those in fixed places, and after "/" the options.
var grammar = map[string]string{
	"anchor":     "at X Y",
	"box":        "name NAME|at X Y|size WxH",
	"point":      "name NAME|at X Y",
	"part":       "sprite SPRITE|at X Y/anim ANIM|swap SWAP|mirror|behind",
	"light":      "at X Y|colour RRGGBB|radius COLUMNS/power 1|cone DIRECTION SPREAD|flicker 0..1|shadows|if GUARD",
	"emit":       "at X Y|what THING/every TIME|count N|speed VX VY|spread VX VY|gravity G|life TIME|if GUARD",
	"layer":      "name NAME/depth N|parallax 0..3+|light 0..1|repeat W H|drift VX VY|offset X Y",
	"art":        "at X Y|size WxH/ink KEY",
	"tiles":      "at X Y|size WxH",
	"fill":       "at X Y|size WxH",
	"stamp":      "sprite SPRITE|at X Y/anim ANIM|swap SWAP|mirror|times NxM|ahead TIME|solid|if GUARD",
	"mesh":       "mesh MESH|at X Y|width COLUMNS|colour RRGGBB/turn YAW PITCH ROLL|spin YAW PITCH ROLL|glow|if GUARD",
	"water":      "at X Y|size WxH/current VX VY|material MATERIAL|rises COUNTER|speed N|color RRGGBB|depth N",
	"start":      "at X Y",
	"place":      "name NAME|at X Y",
	"actor":      "actor ACTOR|at X Y/name NAME|left|swap SWAP|set VAR VALUE,|path X Y+",
	"trigger":    zone + "/" + zoneEnd,
	"checkpoint": zone + "/" + zoneEnd,
	"door":       zone + "/to LEVEL|at PLACE|" + zoneEnd,
	"console":    zone + "/program PROGRAM|sense COUNTER,|signal COUNTER,|" + zoneEnd,
}

func fieldsOf(kind string) (fields []Field) {
	fixed, options, _ := strings.Cut(grammar[kind], "/")
	for i, part := range []string{fixed, options} {
		for _, text := range strings.FieldsFunc(part, func(r rune) bool { return r == '|' }) {
			name, words, _ := strings.Cut(text, " ")
			fields = append(fields, Field{Name: name, Words: words, Option: i == 1})
		}
	}
	return fields
}

// Statement is a line in its parts. A kind that has no grammar has no fields.
type Statement struct {
	Kind   string
	Fields []Field
	Values []string // one for each field; "" is left out

	indent, rest string // rest is what no field took, such as a comment
}

// Parse takes a line apart. It accepts anything.
func Parse(line string) Statement {
	st := syntax.NewPlainScanner("", line).Next()
	if st == nil {
		return Statement{rest: line}
	}
	s := Statement{Kind: st.Word(""), indent: line[:len(line)-len(strings.TrimLeft(line, " \t"))]}
	s.Fields = fieldsOf(s.Kind)
	s.Values = make([]string, len(s.Fields))
	for i, f := range s.Fields {
		if !f.Option {
			s.Values[i] = f.read(st)
		}
	}
	for {
		i := slices.IndexFunc(s.Fields, func(f Field) bool { return f.Option && f.keyword() == st.Peek() })
		if i < 0 {
			break
		}
		st.Word("")
		s.Values[i] = strings.TrimPrefix(s.Values[i]+", "+s.Fields[i].read(st), ", ")
	}
	s.rest, _ = st.Rest()
	return s
}

func (f Field) keyword() string {
	if f.Name == Action {
		return ":"
	}
	return f.Name
}

func (f Field) read(st *syntax.OldStatement) (value string) {
	switch {
	case f.Name == Guard:
		value, _ = st.Until(":")
	case f.Name == Action:
		value, _ = st.Rest()
	case f.Words == "":
		value = On
	default:
		for range strings.Fields(f.Words) {
			value += " " + st.Word("")
		}
		for strings.HasSuffix(f.Words, "+") && st.AtNumber() {
			value += " " + st.Word("")
		}
	}
	return strings.TrimSpace(value)
}

// String returns the line.
func (s Statement) String() string {
	line := s.indent + s.Kind
	for i, f := range s.Fields {
		value := s.Values[i]
		switch {
		case value == "":
		case !f.Option:
			line += " " + value
		case f.Name == Action:
			return line + ": " + value
		case f.Words == "":
			line += " " + f.Name
		case strings.HasSuffix(f.Words, ","):
			for part := range strings.SplitSeq(value, ",") {
				line += " " + f.Name + " " + strings.TrimSpace(part)
			}
		default:
			line += " " + f.Name + " " + value
		}
	}
	return strings.TrimRight(line+" "+s.rest, " ")
}

func (s Statement) index(name string) int {
	return slices.IndexFunc(s.Fields, func(f Field) bool { return f.Name == name })
}

// Get returns the value of the first field with the given name, or "".
func (s Statement) Get(name string) string {
	i := s.index(name)
	if i >= 0 {
		return s.Values[i]
	}
	return ""
}

// With returns the statement with a new value in the first field of the given name, if it has one.
func (s Statement) With(name, value string) Statement {
	i := s.index(name)
	if i >= 0 {
		s.Values = slices.Clone(s.Values)
		s.Values[i] = value
	}
	return s
}

// Rest returns what follows the fields.
func (s Statement) Rest() string { return s.rest }

func (s Statement) reader(name string) *syntax.OldStatement {
	st := syntax.NewPlainScanner("", "value "+s.Get(name)).Next()
	st.Word("")
	return st
}

// Vec returns a field that is a position.
func (s Statement) Vec(name string) grid.Vec {
	if s.Get(name) == "" {
		return grid.Vec{}
	}
	return s.reader(name).Vec("")
}

// Extent returns a field that is a size, or 1x1.
func (s Statement) Extent(name string) grid.Vec {
	return s.reader(name).Extent(grid.Pt(syntax.MaxCoordinate, syntax.MaxCoordinate))
}

// Moved returns the statement with its position, and any path, moved.
func (s Statement) Moved(by grid.Point) Statement {
	for _, name := range []string{"at", "path"} {
		var moved []string
		for st := s.reader(name); st.More(); {
			moved = append(moved, art.FormatVec(st.Vec("").Add(grid.At(by.X, by.Y))))
		}
		s = s.With(name, strings.Join(moved, " "))
	}
	return s
}
