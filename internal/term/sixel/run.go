package sixel

import (
	"encoding/binary"
	"strconv"
)

// pass is one colour's sixels across a band: those encoded, and then a run that may yet grow.
type pass struct {
	data        []byte
	sixel       byte
	length, end int // of the run; end is the column after it
}

// add puts a sixel in width columns from x on, which are to the right of all before them.
func (p *pass) add(x, width int, sixel byte) {
	if x != p.end || sixel != p.sixel {
		p.data = appendRun(p.data, p.sixel, p.length)
		p.data = appendRun(p.data, 0, x-p.end) // skips the columns between
		p.sixel = sixel
		p.length = 0
	}
	p.length += width
	p.end = x + width
}

// runForm is the text of a run of some length, such as "!12x" or "xx", packed into words. The bytes
// of the run are text + places*x, where x is the sixel's character. Working them out takes no
// branch, which matters because the lengths of runs cannot be predicted.
type runForm struct {
	text   uint64 // the bytes other than x, and in the top byte the number of bytes in all
	places uint64 // 1 in each byte where x goes
}

// runForms holds the form for each length. It never changes.
var runForms = makeRunForms()

func makeRunForms() (forms [1000]runForm) {
	const longestPlain = 3 // a run up to this long is no longer written out than with a count
	for length := range forms {
		var text, places [8]byte
		size := length
		if length <= longestPlain {
			for i := range length {
				places[i] = 1
			}
		} else {
			countSize := copy(text[:], "!"+strconv.Itoa(length))
			places[countSize] = 1
			size = countSize + 1
		}
		text[7] = byte(size)
		forms[length] = runForm{binary.LittleEndian.Uint64(text[:]), binary.LittleEndian.Uint64(places[:])}
	}
	return forms
}

// appendRun appends a sixel, repeated length times.
func appendRun(out []byte, sixel byte, length int) []byte {
	if uint(length) >= uint(len(runForms)) {
		return append(strconv.AppendInt(append(out, '!'), int64(length), 10), '?'+sixel)
	}
	form := &runForms[length]
	// All eight bytes are appended, and those past the run's end are cut off again.
	word := form.text + form.places*uint64('?'+sixel)
	return binary.LittleEndian.AppendUint64(out, word)[:len(out)+int(form.text>>56)]
}
