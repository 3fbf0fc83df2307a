package page

import (
	"bytes"
	"compress/gzip"
	"encoding/ascii85"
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
		if name == runtimePart && contents.PackedRuntime != nil {
			packed = contents.PackedRuntime
		}
		for chunk := range slices.Chunk(packed, chunkSize) {
			const element = `<script type="application/octet-stream" data-part="%s">%s</script>`
			elements = append(elements, fmt.Sprintf(element, html.EscapeString(name), encodeChunk(chunk)))
		}
	}
	return elements, nil
}

// encodeChunk returns bytes in Ascii85, which is a sixteenth shorter than base64. Only "<" could end
// the element, so "~" takes its place.
func encodeChunk(chunk []byte) []byte {
	text := make([]byte, ascii85.MaxEncodedLen(len(chunk)))
	length := ascii85.Encode(text, chunk)
	return bytes.ReplaceAll(text[:length], []byte("<"), []byte("~"))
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
