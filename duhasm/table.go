package duhasm

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// builtinsByName holds the language's own instructions. Nothing changes it once it is made.
var builtinsByName = sync.OnceValue(func() map[string]*instruction {
	all := builtins()
	byName := make(map[string]*instruction, len(all))
	for i := range all {
		byName[all[i].name] = &all[i]
	}
	return byName
})

// instructionTable finds the instructions of one compilation by their names in upper case. A pack has
// many short scripts, which each use a few of the host's many instructions, so a row is made for one
// of those only when it is asked for.
type instructionTable struct {
	builtin map[string]*instruction
	added   map[string]int32 // indexes in Host.Instructions
	rows    map[string]*instruction
	makeRow func(index int32) instruction
}

// newTable returns the table of a compilation. It appends each instruction that is asked for to used.
func (h *Host[C]) newTable(used *[]Instruction[C]) *instructionTable {
	t := &instructionTable{
		builtin: builtinsByName(),
		added:   make(map[string]int32, len(h.Instructions)),
		rows:    map[string]*instruction{},
	}
	for i := range h.Instructions {
		name := strings.ToUpper(h.Instructions[i].Name)
		_, isRepeated := t.added[name]
		own := t.builtin[name]
		if isRepeated || own != nil && !own.replaceable {
			panic("duhasm: the instruction " + name + " is defined twice")
		}
		t.added[name] = int32(i)
	}
	t.makeRow = func(index int32) instruction {
		row := h.Instructions[index].row()
		row.hostIndex = len(*used)
		*used = append(*used, h.Instructions[index])
		return row
	}
	return t
}

// row describes a host's instruction as the language's own are described.
func (in *Instruction[C]) row() instruction {
	return instruction{name: strings.ToUpper(in.Name), operands: in.Operands, help: in.Help, effect: in.Effect}
}

// find returns the instruction with a name, or nil.
func (t *instructionTable) find(name string) *instruction {
	index, isAdded := t.added[name]
	if !isAdded {
		return t.builtin[name]
	}
	if t.rows[name] == nil {
		t.rows[name] = new(t.makeRow(index))
	}
	return t.rows[name]
}

// names returns the names of all the instructions, sorted.
func (t *instructionTable) names() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(t.builtin)), maps.Keys(t.added))
	slices.Sort(names)
	return slices.Compact(names)
}
