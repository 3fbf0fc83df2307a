package deflate

import "math/bits"

const (
	endOfBlock      = 256 // the symbol after the 256 bytes, and before those of lengths
	literalSymbols  = 286
	distanceSymbols = 30

	// blockTokens is how many tokens are gathered before they are written, with codes of their own.
	blockTokens = 1 << 14
)

// token is a byte or a copy. From its lowest bit, it has a head, the symbol of a distance, and the
// extra bits of that. The head is a byte, or firstLength and up for the length of a copy.
type token uint32

const (
	headBits, distanceBits = 9, 5

	firstLength = 256
	// noDistance stands for the distance of a byte, so that both kinds of token are written by the same steps.
	noDistance = distanceSymbols
)

// block gathers tokens.
type block struct {
	tokens []token
}

func (b *block) reset() { b.tokens = b.tokens[:0] }

func byteToken(value byte) token { return token(value) | noDistance<<headBits }

// from returns a copy from that far back, which has no length yet.
func from(distance int) token {
	// Past the first four, two symbols share each power of two.
	n := uint32(distance - 1)
	extraBits := uint32(bits.Len32(n|2)-2) & 31
	symbol := 2*extraBits + n>>extraBits
	return token(symbol<<headBits | n&(1<<extraBits-1)<<(headBits+distanceBits))
}

// withLength completes a copy.
func (t token) withLength(length int) token { return t | token(length-minLength+firstLength) }

// lengthSymbol returns the symbol of a copy's length, and the bits that follow it.
func lengthSymbol(length int) (symbol int, extra code) {
	if length == maxLength {
		return literalSymbols - 1, code{}
	}
	// Past the first eight, four symbols share each power of two.
	n := uint32(length - minLength)
	size := bits.Len32(n|4) - 3
	return endOfBlock + 1 + 4*size + int(n>>size), code{bits: n & (1<<size - 1), size: uint8(size)}
}

// flush writes the tokens as one block, and forgets them.
func (b *block) flush(w *bitWriter, isLast bool) {
	var headCounts [1 << headBits]uint32
	var distanceCounts [1 << distanceBits]uint32
	for _, t := range b.tokens {
		headCounts[t%(1<<headBits)]++
		distanceCounts[t>>headBits%(1<<distanceBits)]++
	}
	var counts [literalSymbols]uint32
	copy(counts[:], headCounts[:firstLength])
	counts[endOfBlock] = 1
	for i, count := range headCounts[firstLength:] {
		symbol, _ := lengthSymbol(minLength + i)
		counts[symbol] += count
	}
	var literals [literalSymbols]code
	var distances [1 << distanceBits]code
	makeCodes(literals[:], counts[:], maxCodeBits)
	makeCodes(distances[:distanceSymbols], distanceCounts[:distanceSymbols], maxCodeBits)

	w.writeHeader(isLast, literals[:], distances[:distanceSymbols])
	w.writeTokens(b.tokens, &literals, &distances)
	w.write(literals[endOfBlock])
	b.reset()
}
