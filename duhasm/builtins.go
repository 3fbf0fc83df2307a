package duhasm

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// random is RND d n.
func random(c *Call) error {
	n := c.Num(1)
	if n < 1 {
		return fmt.Errorf("RND of %d; it needs at least 1", n)
	}
	c.Set(0, rand.New(c.vm.random).Int64N(n))
	return nil
}

// fillArray is ARR name [size-or-text].
func fillArray(c *Call) error {
	if c.Len() == 2 && c.IsArray(1) {
		return copyArray(c)
	}
	c.vm.setLength(c.handle(0), 0)
	return resize(c)
}

// listArray is DATA name v....
func listArray(c *Call) error {
	values := c.vm.scratch[:0]
	for i := 1; i < c.Len(); i++ {
		values = append(values, c.Num(i))
	}
	c.vm.scratch = values
	return c.SetArray(0, values)
}

func sizeError(n int64) error { return fmt.Errorf("negative size %d", n) }

// resize is RESIZE a n.
func resize(c *Call) error {
	n := c.NumOr(1, 0) // ARR can leave it out
	length := len(c.Array(0))
	if n < 0 {
		return sizeError(n)
	}
	err := c.vm.prepareWrite(c.handle(0), n-int64(length))
	if err != nil {
		return err
	}
	array := c.vm.setLength(c.handle(0), int(n))
	if len(array) > length {
		clear(array[length:])
		c.Charge(len(array) - length)
	}
	return nil
}

// push is PUSH a v.
func push(c *Call) error {
	err := c.vm.prepareWrite(c.handle(0), 1)
	if err != nil {
		return err
	}
	n := len(c.Array(0))
	array := c.vm.setLength(c.handle(0), n+1)
	array[n] = c.Num(1)
	return nil
}

// pop is POP d a.
func pop(c *Call) error {
	array := c.Array(1)
	if len(array) == 0 {
		return errors.New("POP from an empty array")
	}
	err := c.vm.prepareWrite(c.handle(1), -1)
	if err != nil {
		return err
	}
	c.Set(0, array[len(array)-1])
	c.vm.setLength(c.handle(1), len(array)-1)
	return nil
}

// checkSpan returns an error unless an array has n elements from index i.
func checkSpan(array []int64, i, n int64) error {
	length := int64(len(array))
	switch {
	case n < 0:
		return sizeError(n)
	case i < 0 || i > length || i == length && n > 0:
		return indexError(i, len(array))
	case n > length-i:
		return fmt.Errorf("%d elements from index %d are out of range for an array of length %d", n, i, length)
	}
	return nil
}

// replaceSpan puts values in the place of n elements of the first operand, from index i.
func replaceSpan(c *Call, i, n int64, values []int64) error {
	err := checkSpan(c.Array(0), i, n)
	if err != nil {
		return err
	}
	return c.vm.replace(c.handle(0), int(i), int(n), values)
}

// unshared returns part, a piece of operand i. It returns a copy if operand i is the same array as
// the first operand, which is about to change.
func unshared(c *Call, i int, part []int64) []int64 {
	if c.args[i].kind == literalText || c.handle(i) != c.handle(0) {
		return part
	}
	c.vm.scratch = append(c.vm.scratch[:0], part...)
	return c.vm.scratch
}

// insert is INSERT a i v.
func insert(c *Call) error { return replaceSpan(c, c.Num(1), 0, []int64{c.Num(2)}) }

// remove is REMOVE a i.
func remove(c *Call) error { return replaceSpan(c, c.Num(1), 1, nil) }

// splice is SPLICE a i n b.
func splice(c *Call) error { return replaceSpan(c, c.Num(1), c.Num(2), unshared(c, 3, c.Array(3))) }

// copyArray is COPY a b.
func copyArray(c *Call) error { return c.SetArray(0, unshared(c, 1, c.Array(1))) }

// appendArray is APPEND a b.
func appendArray(c *Call) error {
	return replaceSpan(c, int64(len(c.Array(0))), 0, unshared(c, 1, c.Array(1)))
}

// slice is SLICE d a i n.
func slice(c *Call) error {
	array := c.Array(1)
	i := c.Num(2)
	n := c.Num(3)
	err := checkSpan(array, i, n)
	if err != nil {
		return err
	}
	return c.SetArray(0, unshared(c, 1, array[i:i+n]))
}

// find is FIND d a b [from].
func find(c *Call) error {
	array := c.Array(1)
	part := c.Array(2)
	from := c.NumOr(3, 0)
	if from < 0 {
		return indexError(from, len(array))
	}
	c.Set(0, -1)
	if int64(len(part)) > int64(len(array))-from {
		return nil
	}
	c.vm.scratch = slices.Grow(c.vm.scratch[:0], len(part))
	i := search(array[from:], part, c.vm.scratch[:len(part)])
	if i < 0 {
		c.Charge(len(array[from:]))
		return nil
	}
	c.Set(0, from+int64(i))
	c.Charge(i + len(part))
	return nil
}

// search returns the index of part in array, or -1. It is Knuth, Morris and Pratt's method,
// which takes linear time on any input, as the budget assumes.
//
// Border is working memory as long as part. Element i becomes the length of the longest piece
// that both starts and ends part[:i+1], other than the whole.
func search(array, part, border []int64) int {
	if len(part) == 0 {
		return 0
	}
	// extend returns how much of part has matched, once next follows a match of the given length.
	extend := func(matched, next int64) int64 {
		for matched > 0 && part[matched] != next {
			matched = border[matched-1]
		}
		if part[matched] == next {
			matched++
		}
		return matched
	}
	border[0] = 0
	for i := 1; i < len(part); i++ {
		border[i] = extend(border[i-1], part[i])
	}
	var matched int64
	for i := 0; i < len(array); i++ {
		if matched == 0 { // most elements start no match, and are quicker to pass over this way
			skipped := slices.Index(array[i:], part[0])
			if skipped < 0 {
				break
			}
			i += skipped
		}
		matched = extend(matched, array[i])
		if matched == int64(len(part)) {
			return i + 1 - len(part)
		}
	}
	return -1
}

// compare is COMPARE d a b.
func compare(c *Call) error {
	a, b := c.Array(1), c.Array(2)
	c.Charge(min(len(a), len(b)))
	c.Set(0, int64(slices.Compare(a, b)))
	return nil
}

// format is FORMAT a item....
func format(c *Call) error {
	chars, err := c.Format(1)
	if err != nil {
		return err
	}
	c.Charge(-len(chars)) // SetArray charges for them again
	return c.SetArray(0, chars)
}

// parseDecimal is PARSE d a.
func parseDecimal(c *Call) error {
	chars := c.Array(1)
	sign := int64(1)
	if len(chars) > 0 && chars[0] == '-' {
		chars = chars[1:]
		sign = -1
	}
	var n int64
	for _, ch := range chars {
		if ch < '0' || ch > '9' {
			break
		}
		n = n*10 + ch - '0'
		c.Charge(1)
	}
	c.Set(0, sign*n)
	return nil
}

// width is WIDTH d ch.
func width(c *Call) error {
	c.Set(0, int64(grid.GlyphWidth(Glyph(c.Num(1)))))
	return nil
}
