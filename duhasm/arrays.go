package duhasm

// ViewArrays brings the inner loop's lists of arrays up to date.
func (m *vm) ViewArrays() {
	m.arrays = m.table.All
	m.writable = m.table.Writable
}

// newArray adds an empty array, and returns its handle.
func (m *vm) newArray() int {
	handle := m.table.Push()
	m.ViewArrays()
	return handle
}

// freeArrays drops the n newest arrays.
func (m *vm) freeArrays(n int) {
	for range n {
		m.setLength(len(m.arrays)-1, 0)
		m.table.Pop()
		m.ViewArrays()
	}
}

// prepareWrite returns an error unless an array can be written, and can grow by some elements.
// It must come before any change to an array that may be the host's.
func (m *vm) prepareWrite(handle int, growth int64) error {
	if m.table.IsDeclared(handle) {
		return m.table.PrepareWrite(handle, growth)
	}
	if growth > int64(m.maxNumbers()-m.elements-m.base) {
		return m.outOfMemory()
	}
	return nil
}

// The unused room that an array may always keep, in elements. The first arrays may keep more, so
// that the few of a usual program settle and allocate no more.
const (
	minSpare    = 4
	roomySpare  = 1024
	roomyArrays = 256
)

// keptShare is the part of its limit on numbers that a program may hold on to, however little of that it uses.
// A large array that is emptied and filled again, or is local to a function, then needs no new memory each time.
const keptShare = 8

// setLength resizes an array, and leaves any new elements for the caller to fill.
func (m *vm) setLength(handle, n int) []int64 {
	array := m.arrays[handle]
	if m.table.IsDeclared(handle) {
		m.table.Numbers += n - len(array)
	} else {
		m.elements += n - len(array)
		m.setBaseLimit()
	}
	if n > cap(array) || n < len(array) && m.wastesMemory(handle, n) {
		array = m.reallocate(array, n)
	}
	m.arrays[handle] = array[:n]
	m.writable[handle] = array[:n]
	return array[:n]
}

// wastesMemory reports whether an array that shrinks to a length should give back its memory,
// so that the limit on numbers bounds the heap.
func (m *vm) wastesMemory(handle, n int) bool {
	if m.isProgram && m.capacity <= m.maxNumbers()/keptShare {
		return false
	}
	spare := minSpare
	if handle < len(m.table.Declared)+roomyArrays {
		spare = roomySpare
	}
	return cap(m.arrays[handle]) > 4*n+spare
}

// reallocate returns the elements of an array that fit in a length, in new memory with some room to grow past it.
func (m *vm) reallocate(array []int64, n int) []int64 {
	roomToGrow := min(n/2, len(array)) + minSpare
	m.capacity += n + roomToGrow - cap(array)
	kept := array[:min(n, len(array))]
	return append(make([]int64, 0, n+roomToGrow), kept...)
}

// replace puts values in the place of n elements of an array from index i, and charges for the
// elements that move. The values must not be a part of that array.
func (m *vm) replace(handle, i, n int, values []int64) error {
	growth := len(values) - n
	err := m.prepareWrite(handle, int64(growth))
	if err != nil {
		return err
	}
	array := m.arrays[handle]
	length := len(array)
	if growth > 0 {
		array = m.setLength(handle, length+growth)
	}
	if growth != 0 {
		moved := copy(array[i+len(values):], array[i+n:length])
		m.fuel -= moved
	}
	copy(array[i:], values)
	m.fuel -= len(values)
	if growth < 0 {
		m.setLength(handle, length+growth)
	}
	return nil
}
