package page

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"html"
	"maps"
	"slices"
)

const (
	runtimePart = "runtime"
	// chunkSize is the most bytes in one element. The loading bar counts elements as they arrive.
	chunkSize = 96 << 10
)

// encodeParts returns the runtime and the other parts as the elements that script/parts.js reads.
func encodeParts(contents Contents) ([]string, error) {
	parts := map[string][]byte{runtimePart: contents.Runtime}
	maps.Copy(parts, contents.Parts)
	var elements []string
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		packed, err := compress(parts[name])
		if err != nil {
			return nil, err
		}
		for chunk := range slices.Chunk(packed, chunkSize) {
			const element = `<script type="application/octet-stream" data-part="%s">%s</script>`
			text := base64.StdEncoding.EncodeToString(chunk)
			elements = append(elements, fmt.Sprintf(element, html.EscapeString(name), text))
		}
	}
	return elements, nil
}

func compress(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(data)
	if err != nil {
		return nil, err
	}
	err = writer.Close()
	return packed.Bytes(), err
}
