package sim

import (
	"fmt"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file names the things that a world knows by index, so that an exact save can find them again
// after the pack has been edited.

// labels holds a different name for each item of a list.
type labels struct {
	names   []string
	indexes map[string]int32
}

// labelsOf labels each item by its name. The second with one name is "name#2", and so on.
func labelsOf[T any](items []T, nameOf func(T) string) labels {
	l := labels{indexes: map[string]int32{}}
	uses := map[string]int{}
	for i, item := range items {
		name := nameOf(item)
		uses[name]++
		if uses[name] > 1 {
			name = fmt.Sprintf("%s#%d", name, uses[name])
		}
		l.names = append(l.names, name)
		l.indexes[name] = int32(i)
	}
	return l
}

// kindLabels labels the parts of a behaviour that have no unique names.
type kindLabels struct{ anims, costumes, transitions labels }

// labeller labels the things of a pack and of one of its levels.
type labeller struct {
	pack                       *compiled.Pack
	actions, placements, zones labels
	kinds                      map[*compiled.Kind]*kindLabels
}

func newLabeller(pack *compiled.Pack, in *compiled.Level) *labeller {
	return &labeller{
		pack:       pack,
		actions:    labelsOf(pack.Rules.Bindings, func(b input.Binding) string { return b.Name }),
		placements: labelsOf(in.Placements, placementName),
		zones:      labelsOf(in.Zones, func(z compiled.Zone) string { return z.Source.Name.Text }),
		kinds:      map[*compiled.Kind]*kindLabels{},
	}
}

func placementName(p compiled.Placement) string {
	if p.Memory != "" {
		return p.Memory
	}
	return fmt.Sprint(p.Source.Kind.Text, " ", p.Source.At.X, " ", p.Source.At.Y)
}

func (l *labeller) of(kind *compiled.Kind) *kindLabels {
	if l.kinds[kind] != nil {
		return l.kinds[kind]
	}
	animName := func(set compiled.AnimSet) string {
		if set.Plain == nil || set.Plain == kind.Anims[0].Plain {
			return ""
		}
		return set.Plain.Name
	}
	l.kinds[kind] = &kindLabels{
		anims:       labelsOf(kind.Anims, animName),
		costumes:    labelsOf(kind.Costumes, func(c compiled.Costume) string { return c.Name }),
		transitions: labelsOf(kind.Transitions, func(t *compiled.Transition) string { return t.Cause }),
	}
	return l.kinds[kind]
}

// name returns the label of an index, or "" if the list has no such item.
func (l labels) name(index int32) string {
	if index < 0 || int(index) >= len(l.names) {
		return ""
	}
	return l.names[index]
}

// namesIn returns the labels of a set that has a bit for each item.
func (l labels) namesIn(set uint64) (names []string) {
	for i, name := range l.names {
		if set>>i&1 != 0 {
			names = append(names, name)
		}
	}
	return names
}

// setOf is the reverse of namesIn. It passes over a label that the list lacks.
func (l labels) setOf(names []string) (set uint64) {
	for _, name := range names {
		index, ok := l.indexes[name]
		if ok {
			set |= 1 << index
		}
	}
	return set
}

func (l *labeller) actionNames(set input.Actions) []string { return l.actions.namesIn(uint64(set)) }

func (l *labeller) actionSet(names []string) input.Actions {
	return input.Actions(l.actions.setOf(names))
}

// indexOr0 returns the index of a name in a list, or that of its first item if it lacks the name.
func indexOr0[T any](list *compiled.NamedList[T], name string) int32 {
	index, _ := list.Find(name)
	return int32(index)
}
