package sim

import (
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// savedArrays is the stored form of a world's arrays and tables. It holds only what differs from
// the rules, so that an edit to the rules takes effect in a game that is under way.
type savedArrays struct {
	Lists  map[string]savedList  `json:"arrays,omitempty"`
	Tables map[string]savedTable `json:"tables,omitempty"`
}

// savedList is an array that differs from the rules: all of it if its length does, and otherwise
// the runs of elements that do.
type savedList struct {
	Whole *[]int64   `json:"whole,omitempty"`
	Runs  []savedRun `json:"runs,omitempty"`
}

type savedRun struct {
	At     int     `json:"at"`
	Values []int64 `json:"values"`
}

// savedTable holds the cells that differ from the rules, by the names of their row and then their column.
type savedTable map[string]map[string]int64

// save returns the stored form of the arrays, which shares nothing with them.
func (a *arrays) save() savedArrays {
	saved := savedArrays{Lists: map[string]savedList{}, Tables: map[string]savedTable{}}
	for i, index := range a.declared.Lists.Items {
		start, now := a.declared.Arrays[index].Start, a.contents.Get(index)
		if !slices.Equal(start, now) {
			saved.Lists[a.declared.Lists.Names[i]] = saveList(start, now)
		}
	}
	for i, table := range a.declared.Tables.Items {
		cells := a.saveTable(table)
		if len(cells) > 0 {
			saved.Tables[a.declared.Tables.Names[i]] = cells
		}
	}
	return saved
}

func saveList(start, now []int64) savedList {
	if len(now) != len(start) {
		whole := append([]int64{}, now...) // never nil, which would be stored as nothing
		return savedList{Whole: &whole}
	}
	var runs []savedRun
	for i, value := range now {
		if value == start[i] {
			continue
		}
		if i == 0 || now[i-1] == start[i-1] {
			runs = append(runs, savedRun{At: i})
		}
		run := &runs[len(runs)-1]
		run.Values = append(run.Values, value)
	}
	return savedList{Runs: runs}
}

func (a *arrays) saveTable(table *compiled.Table) savedTable {
	cells := savedTable{}
	for column, index := range table.Columns.Items {
		for row, value := range a.contents.Get(index) {
			if value == a.declared.Arrays[index].Start[row] {
				continue
			}
			name := table.Rows.Names[row]
			if cells[name] == nil {
				cells[name] = map[string]int64{}
			}
			cells[name][table.Columns.Names[column]] = value
		}
	}
	return cells
}

// restore lays a save over arrays that are as the rules have them. What they no longer have is left
// out, and so is an array that no longer fits within the limit.
func (a *arrays) restore(saved savedArrays) {
	var growing []int // these go last, since the others may make room for them
	lists := &a.declared.Lists
	for i, name := range lists.Names {
		list := saved.Lists[name]
		if list.Whole != nil && len(*list.Whole) > len(a.contents.Get(lists.Items[i])) {
			growing = append(growing, i)
		} else {
			a.restoreList(lists.Items[i], list)
		}
	}
	for _, i := range growing {
		a.restoreList(lists.Items[i], saved.Lists[lists.Names[i]])
	}
	for i, table := range a.declared.Tables.Items {
		a.restoreTable(table, saved.Tables[a.declared.Tables.Names[i]])
	}
}

func (a *arrays) restoreList(index int, saved savedList) {
	if saved.Whole != nil {
		_ = a.contents.Set(index, *saved.Whole) // see restore
		return
	}
	if len(saved.Runs) == 0 {
		return
	}
	values := slices.Clone(a.contents.Get(index))
	for _, run := range saved.Runs {
		if run.At >= 0 && run.At < len(values) {
			copy(values[run.At:], run.Values)
		}
	}
	_ = a.contents.Set(index, values) // it has the same length, so it fits
}

func (a *arrays) restoreTable(table *compiled.Table, saved savedTable) {
	if len(saved) == 0 {
		return
	}
	rows := syntax.Names(saved)
	for column, index := range table.Columns.Items {
		values := slices.Clone(a.contents.Get(index))
		for _, name := range rows {
			row, isRow := table.Rows.Find(name)
			value, differs := saved[name][table.Columns.Names[column]]
			if isRow && differs {
				values[row] = value
			}
		}
		_ = a.contents.Set(index, values) // it has the same length, so it fits
	}
}
