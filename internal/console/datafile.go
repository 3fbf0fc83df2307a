package console

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// encodeNumbers writes a data file: decimal numbers, so that any array comes back as it was.
// It stops early once the file is larger than any disk will take.
func encodeNumbers(values []int64) []byte {
	const perLine = 16
	var data []byte
	for line := range slices.Chunk(values, perLine) {
		for _, v := range line {
			data = strconv.AppendInt(data, v, 10)
			data = append(data, ' ')
		}
		data[len(data)-1] = '\n'
		if len(data) > DiskSize {
			break
		}
	}
	return data
}

// decodeNumbers reads a data file.
func decodeNumbers(data []byte) ([]int64, error) {
	if len(data) > DiskSize {
		return nil, errors.New("it is larger than the disk")
	}
	var values []int64
	for field := range strings.FieldsSeq(syntax.Decode(data)) {
		v, err := strconv.ParseInt(field, 10, 64)
		if err != nil {
			return nil, fmt.Errorf("%s is not a number", syntax.Quote(field))
		}
		values = append(values, v)
	}
	return values, nil
}
