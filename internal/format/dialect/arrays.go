package dialect

import (
	"fmt"
	"slices"
)

// MaxNumbers bounds the numbers in all of a host's arrays together.
const MaxNumbers = 1_000_000

// Array describes an array that a host keeps from one entry to the next, for all its units.
type Array struct {
	Name     string  // for errors, such as "$bag"
	Start    []int64 // what it holds at first; never changed
	Fixed    bool    // its length cannot change
	ReadOnly bool
}

// Arrays holds the contents of a host's arrays, for a duhasm.Runner. The zero Arrays has none.
// It is copied with CopyFrom, never by assignment.
//
// An array is shared with its Start, and with copies, until it is first written. The exported fields
// are for package duhasm alone.
type Arrays struct {
	Declared []Array
	isOwned  []bool // for each that is declared: no one else has its memory
	Numbers  int    // in all that are declared

	// By handle: those that are declared, and after them those of the code that is running.
	All [][]int64
	// The same, but with nil for one that is shared. So the inner loop, which stops at an index that
	// is out of range, needs no other test before it stores.
	Writable [][]int64
	User     Entry // the innermost entry that is running, whose view of those two lists is up to date

	WaivesCharges bool // the debugger is reading a $variable, which must cost those entries nothing
}

// Reset gives a the declared arrays, each with its Start. It keeps the list, which must not change.
func (a *Arrays) Reset(declared []Array) {
	*a = Arrays{
		Declared: declared,
		isOwned:  make([]bool, len(declared)),
		Writable: make([][]int64, len(declared)),
	}
	for _, array := range declared {
		a.All = append(a.All, array.Start)
		a.Numbers += len(array.Start)
	}
}

// Get returns the elements of one of the declared arrays. They must not be changed, and are valid
// until a script runs.
func (a *Arrays) Get(index int) []int64 { return a.All[index] }

// Set makes one of the declared arrays a copy of values. It fails if a script would, and then
// changes nothing.
func (a *Arrays) Set(index int, values []int64) error {
	growth := len(values) - len(a.All[index])
	err := a.checkWrite(index, int64(growth))
	if err != nil {
		return err
	}
	a.Numbers += growth
	a.keep(index, slices.Clone(values))
	return nil
}

// SetElement sets one element of a declared array. It fails if a script would, and then changes nothing.
func (a *Arrays) SetElement(index, element int, value int64) error {
	length := len(a.All[index])
	if element < 0 || element >= length {
		return fmt.Errorf("index %d is outside %s, whose length is %d", element, a.Declared[index].Name, length)
	}
	err := a.PrepareWrite(index, 0)
	if err == nil {
		a.All[index][element] = value
	}
	return err
}

// mostCopied is the longest array that CopyFrom copies at once. For one so short, that is cheaper
// than the new memory that the next write to it would need.
const mostCopied = 1024

// CopyFrom gives a the contents of other arrays, reusing its own memory. A long array is copied
// only when one of the two writes to it. Neither can be in use, here or on another goroutine.
func (a *Arrays) CopyFrom(from *Arrays) {
	if len(a.Declared) != len(from.Declared) {
		a.Reset(from.Declared)
	}
	a.Declared = from.Declared
	a.Numbers = from.Numbers
	for i := range from.Declared {
		values := from.All[i]
		if from.isOwned[i] && len(values) <= mostCopied {
			a.keep(i, append(a.Writable[i][:0], values...))
			continue
		}
		from.share(i, values)
		a.share(i, values)
	}
}

// keep gives a declared array memory that is its own.
func (a *Arrays) keep(index int, values []int64) {
	a.All[index] = values
	a.Writable[index] = values
	a.isOwned[index] = true
}

// share gives a declared array memory that others may read.
func (a *Arrays) share(index int, values []int64) {
	a.All[index] = values
	a.Writable[index] = nil
	a.isOwned[index] = false
}

// checkWrite returns an error unless a declared array can be written, and can grow by some elements.
func (a *Arrays) checkWrite(index int, growth int64) error {
	array := &a.Declared[index]
	switch {
	case array.ReadOnly:
		return fmt.Errorf("cannot write to %s, which can only be read", array.Name)
	case array.Fixed && growth != 0:
		return fmt.Errorf("cannot change the length of %s, which is always %d", array.Name, len(array.Start))
	case growth > int64(MaxNumbers-a.Numbers):
		const problem = "%s cannot grow: the limit is %d numbers in all the arrays that last"
		return fmt.Errorf(problem, array.Name, MaxNumbers)
	}
	return nil
}

// PrepareWrite is checkWrite, and then makes sure that the array's memory is its own.
//
// A copy is not charged to the budget, or a script could tell whether its world had been cloned.
func (a *Arrays) PrepareWrite(index int, growth int64) error {
	err := a.checkWrite(index, growth)
	if err == nil && !a.isOwned[index] {
		a.keep(index, slices.Clone(a.All[index]))
	}
	return err
}

// IsDeclared reports whether a handle is that of one of the host's arrays.
func (a *Arrays) IsDeclared(handle int) bool { return handle < len(a.Declared) }

// Push adds an empty array after the others, and returns its handle. It reuses the memory of the
// one that last had that handle.
func (a *Arrays) Push() int {
	handle := len(a.All)
	a.All = slices.Grow(a.All, 1)[:handle+1]
	a.Writable = append(a.Writable, a.All[handle])
	return handle
}

// Pop drops the newest array.
func (a *Arrays) Pop() {
	last := len(a.All) - 1
	a.All = a.All[:last]
	a.Writable[last] = nil
	a.Writable = a.Writable[:last]
}
