package boards

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"io"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// A run's tape is a list of pieces, so that it can be stored as it grows, and played with little memory.
// A leg is the pieces of one sitting: from a new game or a save, until the player leaves.

// Piece is a stretch of a run. Its ticks count from the start of its leg.
type Piece struct {
	IsFirst bool   `json:"first,omitempty"` // of its leg
	Save    []byte `json:"save,omitempty"`  // that the leg starts from, compressed
	End     int    `json:"end"`             // the tick after its last
	Input   string `json:"input"`           // as the text of a replay

	Visits []Visit `json:"visits,omitempty"`
	// Speeches has the ticks that each speech of a talk took to type. They depend on the pack's text,
	// which the operator may mend without making a new edition.
	Speeches []int `json:"speeches,omitempty"`
}

// Visit is what a stay at a console did to the world. It stands for the keys that were typed there,
// which are private, and would do something else without the player's disk.
type Visit struct {
	Signals []Signal      `json:"signals,omitempty"`
	End     int           `json:"end"`            // the tick after its last
	Held    input.Actions `json:"held,omitempty"` // on its last tick
}

// Signal is a counter that a console has set.
type Signal struct {
	Counter string `json:"counter"`
	Value   int64  `json:"value"`
}

func (p Piece) encode() []byte {
	data, _ := json.Marshal(p) // numbers, strings and bytes cannot fail
	return data
}

// ReadTape decodes the pieces that a Keeper has stored.
func ReadTape(encoded [][]byte) ([]Piece, error) {
	pieces := make([]Piece, len(encoded))
	for i, data := range encoded {
		err := json.Unmarshal(data, &pieces[i])
		if err != nil {
			return nil, err
		}
	}
	return pieces, nil
}

// Length returns the ticks of all the legs of a tape.
func Length(tape []Piece) (ticks int) {
	for i, piece := range tape {
		if i == len(tape)-1 || tape[i+1].IsFirst {
			ticks += piece.End
		}
	}
	return ticks
}

// Replay returns the piece's input, with the save that it starts from if it has one.
func (p Piece) Replay(actions []string) (*input.Replay, error) {
	replay, err := input.ParseReplay("replay", []byte(p.Input), actions)
	if err != nil || p.Save == nil {
		return replay, err
	}
	save, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(p.Save)), syntax.MaxFileSize))
	replay.Start = string(save)
	return replay, err
}

// compress returns nil for no data.
func compress(data []byte) []byte {
	if data == nil {
		return nil
	}
	var packed bytes.Buffer
	writer, _ := flate.NewWriter(&packed, flate.DefaultCompression) // the level is valid
	_, _ = writer.Write(data)                                       // a buffer cannot fail
	_ = writer.Close()
	return packed.Bytes()
}
