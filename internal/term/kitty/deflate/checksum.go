package deflate

import "encoding/binary"

// modulus is that of Adler-32.
const modulus = 65521

// checksum is Adler-32. It takes a row by its sums, so a row that comes again is not read again.
type checksum struct{ low, high uint64 }

var emptyChecksum = checksum{low: 1}

// sums are all that the checksum needs to know of some bytes.
type sums struct {
	length   uint64
	plain    uint64 // of the bytes
	weighted uint64 // of each byte times its place from the end, where the last has place 1
}

func (c *checksum) add(s sums) {
	c.high = (c.high + s.length*c.low + s.weighted) % modulus
	c.low = (c.low + s.plain) % modulus
}

func (c *checksum) value() uint32 { return uint32(c.high<<16 | c.low) }

// chunkBytes is as many bytes as can be summed in lanes of 16 bits.
const chunkBytes = 8 * wordBytes

// sumsOf returns the sums of a row.
func sumsOf(row []byte) sums {
	length := uint64(len(row))
	var plain, weighted uint64
	for ; len(row) >= chunkBytes; row = row[chunkBytes:] {
		// A word's even bytes, and its odd ones, are spread over four lanes of 16 bits.
		const lowBytes = 0x00ff00ff00ff00ff
		chunk := (*[chunkBytes]byte)(row)
		var even, both, before uint64 // before sums, for each word, the bytes of those before it
		add := func(at int) {
			word := binary.LittleEndian.Uint64(chunk[at:])
			before += both
			even += word & lowBytes
			both += word&lowBytes + word>>8&lowBytes
		}
		add(0)
		add(8)
		add(16)
		add(24)
		add(32)
		add(40)
		add(48)
		add(56)
		// A product's top lane is the sum of the lanes, each times a weight.
		const ones, places = 0x0001000100010001, 0x0007000500030001
		withinWords := both*places>>48 + even*ones>>48
		weighted += plain*chunkBytes + wordBytes*(before*ones>>48) + withinWords
		plain += both * ones >> 48
	}
	for _, b := range row {
		plain += uint64(b)
		weighted += plain
	}
	return sums{length: length, plain: plain, weighted: weighted}
}
