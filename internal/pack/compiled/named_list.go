package compiled

import (
	"maps"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// NamedList is a list of named things, which a world refers to by index. Names match in any case.
type NamedList[T any] struct {
	Items []T
	Names []string // of each item, in lower case
	index map[string]int
}

// Add appends an item and returns its index. It is for the compiler only.
func (t *NamedList[T]) Add(name string, item T) int {
	if t.index == nil {
		t.index = map[string]int{}
	}
	name = strings.ToLower(name)
	t.index[name] = len(t.Items)
	t.Items = append(t.Items, item)
	t.Names = append(t.Names, name)
	return len(t.Items) - 1
}

// Clone returns a list that can be changed without changing t. It is for the compiler only.
func (t *NamedList[T]) Clone() NamedList[T] {
	return NamedList[T]{Items: slices.Clone(t.Items), Names: slices.Clone(t.Names), index: maps.Clone(t.index)}
}

// Find returns the index of the item with a name, and whether there is one.
func (t *NamedList[T]) Find(name string) (int, bool) {
	i, ok := t.index[strings.ToLower(name)]
	return i, ok
}

// Lookup is Find with the error that Unknown makes. An item is called what in it.
func (t *NamedList[T]) Lookup(what, name string) (int, error) {
	i, ok := t.Find(name)
	if !ok {
		return 0, Unknown(what, name, t.Names)
	}
	return i, nil
}

// Unknown returns the error for a name that refers to nothing, where the caller does not know the
// name's place in a file.
func Unknown(what, name string, known []string) error {
	return syntax.Name{Text: name}.Unknown(what, known)
}
