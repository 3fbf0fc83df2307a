package deflate

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// This file turns rows into tokens.
//
// Most of a row is runs of one colour. A run is spelled as the bytes in which it differs from the last,
// which in a glow is often only one, and a copy of the dot before. A copy from further off costs more
// bits, so it is taken only if it does the work of more than that.

const (
	// hashBits is the size of the table that remembers where each pair of pixels last began a run.
	hashBits = 12
	// pairBytes is the length of such a pair, and the least that is copied from afar.
	pairBytes = 2 * pixelBytes
	// reachBytes is how far past a byte of the window may be read.
	reachBytes = maxLength + 4*wordBytes
)

// match adds the tokens for the row at the end of the window.
func (c *Compressor) match(start int) {
	end := len(c.window)
	data := c.window[:end+reachBytes]
	beside, above := c.pitch*pixelBytes, c.pitch*(end-start)
	hasAbove := above <= min(start, maxDistance)
	fromBeside := from(beside)

	// There is at most a token for each byte. They are stored by index, so that some can be taken back.
	count := len(c.block.tokens)
	tokens := slices.Grow(c.block.tokens, end-start+pixelBytes)
	tokens = tokens[:cap(tokens)]
	at := start
	for ; at < min(beside, end); at++ {
		tokens[count] = byteToken(data[at])
		count++
	}
	for at < end {
		word := wordAt(data, at)
		changed := changedBytes(word ^ wordAt(data, at-beside))
		runStart := min(at+changed, end)
		run := min(sameBytes(data, runStart, beside), end-runStart)

		// A far copy must reach the goal. Its first and last bytes are tried before all of it is.
		goal := max(runStart+run+worthwhile[changed], at+pairBytes)
		tail := wordAt(data, goal-pairBytes)
		mayReach := func(distance int) bool {
			return pairOf(word^wordAt(data, at-distance)|tail^wordAt(data, goal-pairBytes-distance)) == 0
		}
		distance := above
		isLikely := hasAbove && mayReach(above)
		if !isLikely {
			distance = c.sinceSeen(pairOf(word), at)
			isLikely = distance > 0 && distance <= min(at, maxDistance) && mayReach(distance)
		}
		if isLikely && run < maxLength {
			length := min(sameBytes(data, at, distance), end-at)
			if at+length >= goal {
				tokens[count] = from(distance).withLength(length)
				count++
				at += length
				continue
			}
		}

		// A whole pixel is written, and only the changed bytes are kept. That takes no branch.
		pixel := (*[pixelBytes]token)(tokens[count:])
		pixel[0], pixel[1], pixel[2] = byteToken(byte(word)), byteToken(byte(word>>8)), byteToken(byte(word>>16))
		count += runStart - at
		at = runStart
		if run >= minLength {
			tokens[count] = fromBeside.withLength(run)
			count++
			at += run
		} else if changed == 0 { // the row ends too soon for a copy
			count++
			at++
		}
	}
	c.block.tokens = tokens[:count]
}

// worthwhile is how far past the end of a run a far copy must reach, by the run's changed bytes.
// Three of those cost more than the copy does, so then it need only reach the run's last pixel.
var worthwhile = [pixelBytes + 1]int{pixelBytes, pixelBytes, pixelBytes, 1 - pixelBytes}

// sinceSeen notes that a pair of pixels is at a place in the window. It returns how far back the pair
// was last noted, which is only a guess: pairs share slots, and a slot has the low bits of a place.
func (c *Compressor) sinceSeen(pair uint64, at int) int {
	const oddGoldenRatio = 0x9e3779b97f4a7c15
	slot := &c.seen[pair*oddGoldenRatio>>(64-hashBits)]
	here := uint16(c.dropped + at)
	distance := here - *slot
	*slot = here
	return int(distance)
}

// repeat adds the tokens for the row at the end of the window, which is the same as the row before.
func (c *Compressor) repeat(start int) {
	end := len(c.window)
	fromAbove, fromBeside := from(end-start), from(pixelBytes)
	for at := start; at < end; {
		length := end - at
		if length > maxLength {
			length = min(maxLength, length-minLength)
		}
		source := fromAbove
		if string(c.window[at:][:length]) == string(c.window[at-pixelBytes:][:length]) {
			source = fromBeside // which takes a quarter of the bits
		}
		c.block.tokens = append(c.block.tokens, source.withLength(length))
		at += length
	}
}

func wordAt(data []byte, at int) uint64 { return binary.LittleEndian.Uint64(data[at : at+wordBytes]) }

// pairOf drops all of a word but its first two pixels.
func pairOf(word uint64) uint64 { return word << (8 * (wordBytes - pairBytes)) }

// changedBytes returns how many bytes of a difference come before three zeros, or a pixel's if that is fewer.
func changedBytes(difference uint64) int {
	const low = 0x7f7f7f7f7f7f7f7f
	zeros := ^(difference&low + low | difference | low) // the top bit of each byte that is zero
	return bits.TrailingZeros64(zeros&(zeros>>8)&(zeros>>16)|1<<(8*pixelBytes)) / 8
}

// sameBytes returns how many bytes from a place on, up to maxLength, are the same as those a distance before.
func sameBytes(data []byte, at, distance int) int {
	const span = maxLength + wordBytes
	these, those := (*[span]byte)(data[at:at+span]), (*[span]byte)(data[at-distance:at-distance+span])
	for i := 0; i < maxLength; i += wordBytes {
		difference := binary.LittleEndian.Uint64(these[i:]) ^ binary.LittleEndian.Uint64(those[i:])
		if difference != 0 {
			return min(i+bits.TrailingZeros64(difference)/8, maxLength)
		}
	}
	return maxLength
}
