package lsp

import (
	"fmt"
	"math"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// This file shows colours as swatches, and writes those that an author picks.

const colorDigits = 6

func (s *server) swatches(_ *glsp.Context, params *protocol.DocumentColorParams) ([]protocol.ColorInformation, error) {
	all := []protocol.ColorInformation{} // the protocol allows no null here
	doc := s.document(params.TextDocument)
	if doc == nil {
		return all, nil
	}
	for _, w := range shownWords(s.index(doc.project), doc) {
		if w.Class != index.ColorClass {
			continue
		}
		color, _ := grid.ParseColor(w.Text[len(w.Text)-colorDigits:]) // its class says that it is one
		r, g, b := color.RGB()
		shares := protocol.Color{Red: shareOf(r), Green: shareOf(g), Blue: shareOf(b), Alpha: 1}
		all = append(all, protocol.ColorInformation{Range: doc.rangeOf(w.At), Color: shares})
	}
	return all, nil
}

func shareOf(channel uint8) protocol.Decimal { return protocol.Decimal(channel) / math.MaxUint8 }

func channelOf(share protocol.Decimal) int {
	return int(math.Round(float64(min(max(share, 0), 1)) * math.MaxUint8))
}

// writeColor writes a colour in the style of the one that it replaces.
func (s *server) writeColor(
	_ *glsp.Context, params *protocol.ColorPresentationParams,
) ([]protocol.ColorPresentation, error) {
	doc := s.document(params.TextDocument)
	if doc == nil {
		return []protocol.ColorPresentation{}, nil
	}
	color := params.Color
	written := fmt.Sprintf("%02x%02x%02x", channelOf(color.Red), channelOf(color.Green), channelOf(color.Blue))
	old := s.index(doc.project).At(doc.spanAt(params.Range.Start))
	if old != nil && old.Class == index.ColorClass {
		if old.Text != strings.ToLower(old.Text) {
			written = strings.ToUpper(written)
		}
		written = old.Text[:len(old.Text)-colorDigits] + written
	}
	edit := protocol.TextEdit{Range: params.Range, NewText: written}
	return []protocol.ColorPresentation{{Label: written, TextEdit: &edit}}, nil
}
