package duhasm

// interpret is the inner loop. It runs until the fuel is low or it meets bytecode that it
// cannot do, and returns the last bytecode that it looked at. In the first case that one is
// done. In the second it is not, and m.pc is just past it.
//
// The loop calls no function, so that Go keeps its variables in machine registers.
func (m *vm) interpret() (in *code, done bool) {
	program, pc, fuel := m.code, m.pc, m.fuel
	r := (*frame)(m.stack[m.base:])
	for {
		in = &program[pc]
		pc++
		switch in.op {
		case opMove:
			r[in.a] = r[in.b]
		case opMoveK:
			r[in.a] = in.k
		case opGetGlobal:
			r[in.a] = m.vars[in.n]
		case opSetGlobal:
			m.vars[in.n] = r[in.b]
		case opAddGlobal:
			m.vars[in.n] += in.k

		case opAdd:
			r[in.a] = r[in.b] + r[in.c]
		case opAddK:
			r[in.a] = r[in.b] + in.k
		case opSub:
			r[in.a] = r[in.b] - r[in.c]
		case opSubK:
			r[in.a] = r[in.b] - in.k
		case opMul:
			r[in.a] = r[in.b] * r[in.c]
		case opMulK:
			r[in.a] = r[in.b] * in.k
		case opDiv:
			divisor := r[in.c]
			if divisor == 0 {
				goto stop
			}
			r[in.a] = r[in.b] / divisor
		case opDivK:
			r[in.a] = r[in.b] / in.k
		case opMod:
			divisor := r[in.c]
			if divisor == 0 {
				goto stop
			}
			r[in.a] = r[in.b] % divisor
		case opModK:
			r[in.a] = r[in.b] % in.k
		case opAnd:
			r[in.a] = r[in.b] & r[in.c]
		case opAndK:
			r[in.a] = r[in.b] & in.k
		case opOr:
			r[in.a] = r[in.b] | r[in.c]
		case opOrK:
			r[in.a] = r[in.b] | in.k
		case opXor:
			r[in.a] = r[in.b] ^ r[in.c]
		case opXorK:
			r[in.a] = r[in.b] ^ in.k
		case opShl:
			r[in.a] = r[in.b] << (r[in.c] & 63)
		case opShlK:
			r[in.a] = r[in.b] << (in.k & 63)
		case opShr:
			r[in.a] = r[in.b] >> (r[in.c] & 63)
		case opShrK:
			r[in.a] = r[in.b] >> (in.k & 63)
		case opMin:
			r[in.a] = min(r[in.b], r[in.c])
		case opMinK:
			r[in.a] = min(r[in.b], in.k)
		case opMax:
			r[in.a] = max(r[in.b], r[in.c])
		case opMaxK:
			r[in.a] = max(r[in.b], in.k)
		case opNeg:
			r[in.a] = -r[in.b]
		case opAbs:
			r[in.a] = max(r[in.b], -r[in.b])

		case opLen:
			r[in.a] = int64(len(m.arrays[r[in.b]]))
		case opLenG:
			r[in.a] = int64(len(m.arrays[in.b]))
		case opLoad:
			array, i := m.arrays[r[in.b]], uint64(r[in.c]+int64(in.n))
			if i >= uint64(len(array)) {
				goto stop
			}
			r[in.a] = array[i]
		case opLoadG:
			array, i := m.arrays[in.b], uint64(r[in.c]+int64(in.n))
			if i >= uint64(len(array)) {
				goto stop
			}
			r[in.a] = array[i]
		case opStore:
			array, i := m.arrays[r[in.b]], uint64(r[in.c]+int64(in.n))
			if i >= uint64(len(array)) {
				goto stop
			}
			array[i] = r[in.a]
		case opStoreK:
			array, i := m.arrays[r[in.b]], uint64(r[in.c]+int64(in.n))
			if i >= uint64(len(array)) {
				goto stop
			}
			array[i] = in.k
		case opStoreG:
			array, i := m.arrays[in.b], uint64(r[in.c]+int64(in.n))
			if i >= uint64(len(array)) {
				goto stop
			}
			array[i] = r[in.a]
		case opStoreGK:
			array, i := m.arrays[in.b], uint64(r[in.c]+int64(in.n))
			if i >= uint64(len(array)) {
				goto stop
			}
			array[i] = in.k

		case opJump:
			goto jump
		case opIfEq:
			if r[in.a] == r[in.b] {
				goto jump
			}
		case opIfEqK:
			if r[in.a] == in.k {
				goto jump
			}
		case opIfNe:
			if r[in.a] != r[in.b] {
				goto jump
			}
		case opIfNeK:
			if r[in.a] != in.k {
				goto jump
			}
		case opIfLt:
			if r[in.a] < r[in.b] {
				goto jump
			}
		case opIfLtK:
			if r[in.a] < in.k {
				goto jump
			}
		case opIfGe:
			if r[in.a] >= r[in.b] {
				goto jump
			}
		case opIfGeK:
			if r[in.a] >= in.k {
				goto jump
			}
		case opIfLe:
			if r[in.a] <= r[in.b] {
				goto jump
			}
		case opIfLeK:
			if r[in.a] <= in.k {
				goto jump
			}
		case opIfGt:
			if r[in.a] > r[in.b] {
				goto jump
			}
		case opIfGtK:
			if r[in.a] > in.k {
				goto jump
			}

		case opCall:
			base := m.base + int(in.b)
			if base > m.baseLimit || m.depth == MaxCallDepth {
				goto stop
			}
			m.base = base
			m.depth++
			r = (*frame)(m.stack[base:])
			r[0] = int64(pc)
			goto jump
		case opReturn:
			result := r[in.b]
			pc = int(r[0])
			call := &program[pc-1]
			m.base -= int(call.b)
			m.depth--
			r = (*frame)(m.stack[m.base:])
			r[call.a] = result
			if fuel += int(call.cost - in.cost); fuel <= 0 {
				goto lowFuel
			}
		default:
			goto stop
		}
		continue
	jump:
		pc = int(in.to)
		if fuel -= int(in.cost); fuel <= 0 {
			goto lowFuel
		}
	}
lowFuel:
	done = true
stop:
	m.pc, m.fuel = pc, fuel
	return in, done
}
