//go:build unix && !darwin

package device

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"os"
	"slices"
	"syscall"
	"time"

	"github.com/jfreymuth/pulse/proto"
)

// PulseAudio's protocol is a series of frames. Each is a header and then either a stream's samples
// or a message. The header is five numbers, of which the first is the size of the rest and the
// second is the stream or messageChannel.
//
// Package proto supplies only the protocol's constants. Its Client reads on a goroutine of its own,
// where a reply with a field of the wrong type panics, and an unknown message prints on the screen.
const (
	headerSize     = 20
	messageChannel = 0xFFFFFFFF
	maxFrameSize   = 64 << 10 // far more than any message about a playback stream
)

// The ways in which a server lets its client down, besides refusing with a proto.Error.
var (
	errGone     = errors.New("the sound server has closed the connection")
	errSilent   = errors.New("the sound server does not answer")
	errNonsense = errors.New("the sound server's answer makes no sense")
)

// fields is the values in a message. Each is a letter that gives its type, and then its bytes.
type fields []byte

// numbers returns a field for each of the values.
func numbers(values ...uint32) (f fields) {
	for _, value := range values {
		f = binary.BigEndian.AppendUint32(append(f, 'L'), value)
	}
	return f
}

// flags returns a field for each of the values.
func flags(values ...bool) (f fields) {
	for _, value := range values {
		letter := byte('0')
		if value {
			letter = '1'
		}
		f = append(f, letter)
	}
	return f
}

// blob returns the field for some bytes.
func blob(data []byte) fields {
	return append(binary.BigEndian.AppendUint32(fields{'x'}, uint32(len(data))), data...)
}

// properties returns the field for a list of properties. Names and their values alternate in pairs.
func properties(pairs ...string) fields {
	f := fields{'P'}
	for pair := range slices.Chunk(pairs, 2) {
		value := []byte(pair[1] + "\x00")
		f = slices.Concat(f, fields("t"+pair[0]+"\x00"), numbers(uint32(len(value))), blob(value))
	}
	return append(f, 'N')
}

// scan reads the numbers that f starts with, and returns the fields after them.
func (f fields) scan(into ...*uint32) (rest fields, err error) {
	const numberSize = 5
	for _, number := range into {
		if len(f) < numberSize || f[0] != 'L' {
			return nil, errNonsense
		}
		*number = binary.BigEndian.Uint32(f[1:])
		f = f[numberSize:]
	}
	return f, nil
}

// message is a request, a reply or an event.
type message struct {
	op     uint32 // one of proto's Op constants
	tag    uint32 // a reply has that of its request
	fields fields
}

// wire carries frames to and from a server. It is for one goroutine.
type wire struct {
	conn   net.Conn
	input  *bufio.Reader
	output []byte // the last frame, kept for its memory
}

func newWire(conn net.Conn) *wire {
	return &wire{conn: conn, input: bufio.NewReaderSize(conn, headerSize+maxFrameSize)}
}

// send writes a message.
func (w *wire) send(m message, deadline time.Time) error {
	return w.write(messageChannel, append(numbers(m.op, m.tag), m.fields...), deadline)
}

// write writes a frame.
func (w *wire) write(channel uint32, body []byte, deadline time.Time) error {
	w.output = w.output[:0]
	for _, number := range [...]uint32{uint32(len(body)), channel, 0, 0, 0} {
		w.output = binary.BigEndian.AppendUint32(w.output, number)
	}
	w.output = append(w.output, body...)
	_ = w.conn.SetWriteDeadline(deadline) // if the connection is closed, the write says so
	_, err := w.conn.Write(w.output)
	return explain(err)
}

// receive reads a message, whose fields last until the next call. After errSilent it can be called
// again, since it takes a frame only once the whole has come.
func (w *wire) receive(deadline time.Time) (message, error) {
	_ = w.conn.SetReadDeadline(deadline) // if the connection is closed, the read says so
	header, err := w.input.Peek(headerSize)
	if err != nil {
		return message{}, explain(err)
	}
	size := binary.BigEndian.Uint32(header)
	channel := binary.BigEndian.Uint32(header[4:])
	if size > maxFrameSize || channel != messageChannel {
		return message{}, errNonsense
	}
	frame, err := w.input.Peek(headerSize + int(size))
	if err != nil {
		return message{}, explain(err)
	}
	_, _ = w.input.Discard(len(frame)) // it is all in the buffer
	var m message
	m.fields, err = fields(frame[headerSize:]).scan(&m.op, &m.tag)
	return m, err
}

// refusal returns the error in a message whose op is proto.OpError.
func (m message) refusal() error {
	var code uint32
	_, err := m.fields.scan(&code)
	if err != nil {
		return err
	}
	return proto.Error(code)
}

// explain returns what an error of the connection says about the server. Nil stays nil.
func explain(err error) error {
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return errSilent
	case errors.Is(err, io.EOF), errors.Is(err, syscall.EPIPE), errors.Is(err, syscall.ECONNRESET):
		return errGone
	}
	return err
}
