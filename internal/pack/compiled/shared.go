package compiled

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/dialect"
)

// MaxArrays bounds the arrays, tables and columns that the rules declare, together.
const MaxArrays = 4096

// Shared is the arrays, tables and constants that the rules declare for every script.
// docs/state.md describes them.
type Shared struct {
	Arrays    []dialect.Array // all of them: the lists, and those of each table
	Notations []Notation      // for each of Arrays
	Lists     NamedList[int]  // the index in Arrays of each that an "array" statement declares
	Tables    NamedList[*Table]
	Names     map[string]SharedName // by the $name, without the $
}

// Table is a set of arrays of one length, whose elements have names.
type Table struct {
	Rows    NamedList[struct{}]
	Columns NamedList[int] // the index in Shared.Arrays of each that the author wrote
}

// Notation is how the rules write the elements of an array, so that tools can show them the same way.
type Notation struct {
	Kind  NotationKind
	Table int // of a RowName: its index in Shared.Tables
}

// NotationKind is a way of writing a number.
type NotationKind uint8

// The kinds of Notation.
const (
	Decimal     NotationKind = iota
	Hexadecimal              // 0xc0c0c0
	Character                // '/'
	RowName                  // slot.hand
)

// SharedName is what a $name stands for: a constant, or else an array.
type SharedName struct {
	IsArray bool
	Value   int64 // the constant, or the index in Shared.Arrays
}

// SharedVariable returns the $variable with a name in lower case, and whether there is one.
func SharedVariable[C any](s *Shared, name string) (duhasm.Variable[C], bool) {
	meaning, found := s.Names[name]
	v := duhasm.Variable[C]{Value: meaning.Value}
	if meaning.IsArray {
		dialect.Of(&v).Array = &s.Arrays[meaning.Value]
	}
	return v, found
}
