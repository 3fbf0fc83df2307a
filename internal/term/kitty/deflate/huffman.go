package deflate

import (
	"math/bits"
	"slices"
)

// maxCodeBits is the format's limit on the length of a code.
const maxCodeBits = 15

// code is some bits, to be written from the lowest.
type code struct {
	bits uint32
	size uint8
}

// makeCodes gives each symbol that has a count a Huffman code, of no more than the longest size.
// The first two symbols get one in any case, since decoders want at least two.
func makeCodes(codes []code, counts []uint32, longest uint8) {
	const symbolBits = 16
	var room [literalSymbols]uint64
	ranked := room[:0] // each is a count, above its symbol
	for symbol, count := range counts {
		if count > 0 || symbol < 2 {
			ranked = append(ranked, uint64(count)<<symbolBits|uint64(symbol))
		}
	}
	slices.Sort(ranked)
	var weights [literalSymbols]uint32
	var depths [2 * literalSymbols]uint8
	// Where the tree is too deep, the rarest symbols are taken to be more and more common.
	for least := uint32(1); ; least *= 2 {
		for i, r := range ranked {
			weights[i] = max(uint32(r>>symbolBits), least)
		}
		findDepths(&depths, weights[:len(ranked)])
		if slices.Max(depths[:len(ranked)]) <= longest {
			break
		}
	}
	clear(codes)
	for i, r := range ranked {
		codes[uint16(r)].size = depths[i]
	}
	numberCodes(codes)
}

// findDepths builds Huffman's tree over weights that ascend, and gives the depth of each.
// The leaves are numbered first, and then the forks, which are made in order of weight too.
func findDepths(depths *[2 * literalSymbols]uint8, leaves []uint32) {
	var weights [2 * literalSymbols]uint32
	var parents [2 * literalSymbols]uint16
	copy(weights[:], leaves)
	root := 2*len(leaves) - 2
	leaf, fork := 0, len(leaves) // the lightest of each that has no parent yet
	for parent := len(leaves); parent <= root; parent++ {
		for range 2 {
			child := fork
			if leaf < len(leaves) && (fork == parent || weights[leaf] <= weights[fork]) {
				child = leaf
				leaf++
			} else {
				fork++
			}
			weights[parent] += weights[child]
			parents[child] = uint16(parent)
		}
	}
	depths[root] = 0
	for node := root - 1; node >= 0; node-- {
		depths[node] = depths[parents[node]] + 1
	}
}

// numberCodes gives codes their bits, as a decoder will from their sizes: shortest first, then by symbol.
func numberCodes(codes []code) {
	var ofSize, next [maxCodeBits + 1]uint16
	for _, c := range codes {
		ofSize[c.size]++
	}
	for size := 2; size <= maxCodeBits; size++ {
		next[size] = 2 * (next[size-1] + ofSize[size-1])
	}
	for symbol, c := range codes {
		if c.size > 0 {
			codes[symbol].bits = uint32(bits.Reverse16(next[c.size]) >> (16 - c.size))
			next[c.size]++
		}
	}
}
