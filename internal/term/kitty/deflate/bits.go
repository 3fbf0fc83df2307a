package deflate

import (
	"encoding/binary"
	"slices"
)

// bitWriter packs bits into bytes, from the lowest.
type bitWriter struct {
	bytes   []byte
	pending uint64 // the bits that do not fill a byte yet
	count   uint8  // of those
}

func (w *bitWriter) write(c code) {
	w.pending |= uint64(c.bits) << w.count
	for w.count += c.size; w.count >= 8; w.count -= 8 {
		w.bytes = append(w.bytes, byte(w.pending))
		w.pending >>= 8
	}
}

// finish fills the last byte.
func (w *bitWriter) finish() { w.write(code{size: -w.count % 8}) }

// writeHeader starts a block that has codes of its own.
func (w *bitWriter) writeHeader(isLast bool, literals, distances []code) {
	const ownCodes, maxSizeBits = 2, 7
	last := code{size: 1}
	if isLast {
		last.bits = 1
	}
	w.write(last)
	w.write(code{ownCodes, 2})
	w.write(code{literalSymbols - 257, 5})
	w.write(code{distanceSymbols - 1, 5})
	// The sizes of the codes have a code too, whose own sizes are given in this order.
	order := [...]uint8{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}
	w.write(code{uint32(len(order) - 4), 4})

	// Its three symbols for runs of sizes go unused, as they would save little.
	var counts [len(order)]uint32
	var sizes [len(order)]code
	for _, codes := range [...][]code{literals, distances} {
		for _, c := range codes {
			counts[c.size]++
		}
	}
	makeCodes(sizes[:], counts[:], maxSizeBits)
	for _, symbol := range order {
		w.write(code{uint32(sizes[symbol].size), 3})
	}
	for _, codes := range [...][]code{literals, distances} {
		for _, c := range codes {
			w.write(sizes[c.size])
		}
	}
}

// writeTokens takes no branch on what a token is, since that cannot be predicted.
func (w *bitWriter) writeTokens(tokens []token, literals *[literalSymbols]code, distances *[1 << distanceBits]code) {
	const mostTokenBytes = 6
	var heads [1 << headBits]code
	copy(heads[:firstLength], literals[:])
	for i := range heads[firstLength:] {
		symbol, extra := lengthSymbol(minLength + i)
		c := literals[symbol]
		heads[firstLength+i] = code{c.bits | extra.bits<<c.size, c.size + extra.size}
	}
	var wholeSizes [1 << distanceBits]uint8 // of a distance's code and its extra bits
	for symbol := range distanceSymbols {
		wholeSizes[symbol] = distances[symbol].size + uint8(max(symbol/2-1, 0))
	}

	at, pending, count := len(w.bytes), w.pending, uint(w.count)
	out := slices.Grow(w.bytes, len(tokens)*mostTokenBytes+wordBytes)
	out = out[:cap(out)]
	for _, t := range tokens {
		head, symbol := heads[t%(1<<headBits)], t>>headBits%(1<<distanceBits)
		distance := uint64(distances[symbol].bits) | uint64(t>>(headBits+distanceBits))<<(distances[symbol].size%64)
		pending |= (uint64(head.bits) | distance<<(head.size%64)) << (count % 64)
		count += uint(head.size + wholeSizes[symbol])
		binary.LittleEndian.PutUint64(out[at:at+wordBytes], pending)
		at += int(count / 8)
		pending >>= count &^ 7 % 64
		count %= 8
	}
	w.bytes, w.pending, w.count = out[:at], pending, uint8(count)
}
