package duhasm

// interpret is the inner loop. It stops for one of two reasons, and returns the last bytecode
// that it looked at:
//
//   - The fuel is low. That bytecode is done, and m.pc is the address of the next to run.
//   - It cannot do that bytecode, which is then not done. m.pc is just past it.
//
// Every function that the loop calls is inlined, so Go keeps its variables in machine registers.
// That is why its cases repeat each other, and jump to shared endings with goto.
func (m *vm) interpret() (last *code, done bool) {
	in := &m.code[m.pc]
	for { // once for each change of frame
		r := (*frame)(m.stack[m.base : m.base+frameLimit])
		r[zeroRegister] = 0
		for {
			switch in.quick {
			case opAdd:
				in = in.add(r)
			case opSub:
				in = in.set(r, r[in.b]-in.x(r))
			case opMul:
				in = in.set(r, r[in.b]*in.x(r))
			case opDiv, opMod:
				goto divide
			case opAnd:
				in = in.set(r, r[in.b]&in.x(r))
			case opOr:
				in = in.set(r, r[in.b]|in.x(r))
			case opXor:
				in = in.set(r, r[in.b]^in.x(r))
			case opShl:
				in = in.set(r, r[in.b]<<(in.x(r)&63))
			case opShr:
				in = in.set(r, r[in.b]>>(in.x(r)&63))
			case opMin:
				in = in.set(r, min(r[in.b], in.x(r)))
			case opMax:
				in = in.set(r, max(r[in.b], in.x(r)))
			case opNeg:
				in = in.set(r, -in.x(r))
			case opAbs:
				in = in.set(r, max(in.x(r), -in.x(r)))
			case opGetGlobal:
				in = in.set(r, m.vars[in.n])
			case opSetGlobal:
				m.vars[in.n] = in.x(r)
				in = in.next
			case opAddGlobal:
				m.vars[in.n] += in.x(r)
				in = in.next
			case opLen:
				in = in.set(r, int64(len(in.array(m, r))))
			case opLoad:
				if !in.load(m, r) {
					return m.refuse(in)
				}
				in = in.next
			case opStore:
				if !in.store(m, r) {
					return m.refuse(in)
				}
				in = in.next
			case opCall:
				goto call
			case opReturn:
				goto leave

			case opInRange:
				if in.inRange(r) {
					goto jump
				}
				in = in.next
			case opEqual:
				if r[in.a] == r[in.c] {
					goto jump
				}
				in = in.next
			case opUnequal:
				if r[in.a] != r[in.c] {
					goto jump
				}
				in = in.next
			case opLess:
				if r[in.a] < r[in.c] {
					goto jump
				}
				in = in.next
			case opAtMost:
				if r[in.a] <= r[in.c] {
					goto jump
				}
				in = in.next

			case opAddAdd:
				in = in.add(r)
				in = in.add(r)
			case opAddInRange:
				in = in.add(r)
				if in.inRange(r) {
					goto jump
				}
				in = in.next
			case opAddLess:
				in = in.add(r)
				if r[in.a] < r[in.c] {
					goto jump
				}
				in = in.next
			case opAddAtMost:
				in = in.add(r)
				if r[in.a] <= r[in.c] {
					goto jump
				}
				in = in.next
			case opAddCall:
				in = in.add(r)
				goto call
			case opAddReturn:
				in = in.add(r)
				goto leave
			case opLoadAdd:
				if !in.load(m, r) {
					return m.refuse(in)
				}
				in = in.next
				in = in.add(r)
			case opLoadInRange:
				if !in.load(m, r) {
					return m.refuse(in)
				}
				in = in.next
				if in.inRange(r) {
					goto jump
				}
				in = in.next
			case opLoadLess:
				if !in.load(m, r) {
					return m.refuse(in)
				}
				in = in.next
				if r[in.a] < r[in.c] {
					goto jump
				}
				in = in.next
			case opLoadAtMost:
				if !in.load(m, r) {
					return m.refuse(in)
				}
				in = in.next
				if r[in.a] <= r[in.c] {
					goto jump
				}
				in = in.next
			case opLoadStore:
				if !in.load(m, r) {
					return m.refuse(in)
				}
				in = in.next
				if !in.store(m, r) {
					return m.refuse(in)
				}
				in = in.next
			case opStoreAdd:
				if !in.store(m, r) {
					return m.refuse(in)
				}
				in = in.next
				in = in.add(r)
			case opStoreAddLess:
				if !in.store(m, r) {
					return m.refuse(in)
				}
				in = in.next
				in = in.add(r)
				if r[in.a] < r[in.c] {
					goto jump
				}
				in = in.next
			case opStoreStore:
				if !in.store(m, r) {
					return m.refuse(in)
				}
				in = in.next
				if !in.store(m, r) {
					return m.refuse(in)
				}
				in = in.next
			case opLenLess:
				in = in.set(r, int64(len(in.array(m, r))))
				if r[in.a] < r[in.c] {
					goto jump
				}
				in = in.next
			default:
				return m.refuse(in)
			}
			continue
		jump:
			m.fuel -= int(in.cost)
			if m.fuel <= 0 {
				return m.lowFuel(in, in.target)
			}
			in = in.target
		}

	divide: // out here because it needs particular machine registers, which upsets every other case
		if in.x(r) == 0 {
			return m.refuse(in)
		}
		if in.op == opDiv {
			in = in.set(r, r[in.b]/in.x(r))
		} else {
			in = in.set(r, r[in.b]%in.x(r))
		}
		continue

	call:
		if m.base+int(in.b) > m.baseLimit || m.depth == MaxCallDepth {
			return m.refuse(in)
		}
		m.base += int(in.b)
		m.depth++
		r[in.b+callerRegister] = int64(in.address)
		m.fuel -= int(in.cost)
		if m.fuel <= 0 {
			return m.lowFuel(in, in.target)
		}
		in = in.target
		continue

	leave:
		caller := &m.code[r[callerRegister]]
		m.base -= int(caller.b)
		m.depth--
		*m.register(caller.a) = in.x(r)
		m.fuel += int(caller.cost - in.cost)
		if m.fuel <= 0 {
			return m.lowFuel(in, caller.next)
		}
		in = caller.next
	}
}

// refuse is the result of interpret for bytecode that it leaves to its caller.
func (m *vm) refuse(in *code) (*code, bool) {
	m.pc = int(in.address) + 1
	return in, false
}

// lowFuel is the result of interpret after in has left the fuel low.
func (m *vm) lowFuel(in, next *code) (*code, bool) {
	m.pc = int(next.address)
	return in, true
}

func (c *code) x(r *frame) int64 { return r[c.c] + c.k }

// set puts v in register a.
func (c *code) set(r *frame, v int64) (next *code) {
	r[c.a] = v
	return c.next
}

func (c *code) add(r *frame) (next *code) { return c.set(r, r[c.b]+c.x(r)) }

// inRange reports whether an opInRange jumps.
func (c *code) inRange(r *frame) bool { return uint64(r[c.a]-c.low) <= c.span }

func (c *code) array(m *vm, r *frame) []int64 { return m.arrays[r[c.b]+int64(c.n)] }

// load does an opLoad, unless its index is out of range.
func (c *code) load(m *vm, r *frame) (ok bool) {
	array, i := c.array(m, r), uint64(c.x(r))
	if i >= uint64(len(array)) {
		return false
	}
	r[c.a] = array[i]
	return true
}

// store does an opStore, unless its index is out of range or its array is shared.
func (c *code) store(m *vm, r *frame) (ok bool) {
	array, i := m.writable[r[c.b]+int64(c.n)], uint64(c.x(r))
	if i >= uint64(len(array)) {
		return false
	}
	array[i] = r[c.a] + int64(c.to)
	return true
}
