package duhasm

// newArray adds an empty array, and returns its handle. It reuses the memory of a freed one.
func (m *vm) newArray() int {
	handle := len(m.arrays)
	if handle < cap(m.arrays) {
		m.arrays = m.arrays[:handle+1]
	} else {
		m.arrays = append(m.arrays, nil)
	}
	return handle
}

// freeArrays drops the n newest arrays.
func (m *vm) freeArrays(n int) {
	for range n {
		last := len(m.arrays) - 1
		m.setLength(last, 0)
		m.arrays = m.arrays[:last]
	}
}

// checkRoom returns an error unless the arrays can take extra more elements.
func (m *vm) checkRoom(extra int64) error {
	if extra > int64(MaxNumbers-m.elements-m.base) {
		return errMemory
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

// setLength resizes an array, and leaves any new elements for the caller to fill.
// It gives back memory that is mostly unused, so that the limit on numbers bounds the heap.
func (m *vm) setLength(handle, n int) []int64 {
	array := m.arrays[handle]
	m.elements += n - len(array)
	m.setBaseLimit()
	spare := minSpare
	if handle < roomyArrays {
		spare = roomySpare
	}
	isMostlyUnused := cap(array) > 4*n+spare
	if n > cap(array) || isMostlyUnused {
		roomToGrow := min(n/2, len(array)) + minSpare
		kept := array[:min(n, len(array))]
		array = append(make([]int64, 0, n+roomToGrow), kept...)
	}
	m.arrays[handle] = array[:n]
	return array[:n]
}

// replace puts values in the place of n elements of an array from index i, and charges for the
// elements that move. The values must not be a part of that array.
func (m *vm) replace(handle, i, n int, values []int64) error {
	growth := len(values) - n
	err := m.checkRoom(int64(growth))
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
