//go:build unix && !darwin

package device

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jfreymuth/pulse/proto"

	"github.com/halfcell/halfcell/internal/audio"
)

const (
	// patience is how long a server may take over anything. One that starts on demand takes seconds.
	patience = 5 * time.Second
	// protocolVersion decides which fields each message has. This is that of PulseAudio 1.0, which
	// every later server speaks too.
	protocolVersion = 21
)

var errKilled = errors.New("the sound server has ended the stream")

// pulseClient is a connection to a PulseAudio or PipeWire server, with one stream to play on.
type pulseClient struct {
	wire     *wire
	lastTag  uint32
	index    uint32        // of the stream
	buffered time.Duration // how much sound the server has been asked to hold

	// What the server's events have said.
	owed   int64 // bytes that it has asked for
	ranDry bool  // it has had nothing to play since the buffer was last set
}

// request sends a request, and reads the numbers that its reply starts with.
func (c *pulseClient) request(op uint32, arguments fields, results ...*uint32) error {
	deadline := time.Now().Add(patience)
	c.lastTag++
	err := c.wire.send(message{op: op, tag: c.lastTag, fields: arguments}, deadline)
	if err != nil {
		return err
	}
	for {
		m, err := c.hear(deadline)
		switch {
		case err != nil:
			return err
		case m.op == proto.OpError:
			return fmt.Errorf("the sound server refuses: %w", m.refusal())
		case m.op == proto.OpReply && m.tag == c.lastTag:
			_, err = m.fields.scan(results...)
			return err
		}
	}
}

// hear returns the next message, having taken note of it if it is an event that matters.
func (c *pulseClient) hear(deadline time.Time) (message, error) {
	m, err := c.wire.receive(deadline)
	if err != nil {
		return m, err
	}
	switch m.op {
	case proto.OpRequest:
		var index, size uint32
		_, err = m.fields.scan(&index, &size)
		c.owe(size)
	case proto.OpUnderflow:
		c.ranDry = true
	case proto.OpPlaybackStreamKilled:
		err = errKilled
	}
	return m, err
}

// owe records that the server wants more bytes. No server has room for more than a few seconds.
func (c *pulseClient) owe(size uint32) {
	c.owed = min(c.owed+int64(size), int64(bytesIn(10*time.Second)))
}

// open introduces the client and creates its stream, paused.
func (c *pulseClient) open() error {
	var version uint32
	err := c.request(proto.OpAuth, slices.Concat(numbers(protocolVersion), blob(readCookie())), &version)
	if err != nil {
		return err
	}
	if proto.Version(version).Version() < protocolVersion {
		return errors.New("the sound server is older than PulseAudio 1.0")
	}
	err = c.request(proto.OpSetClientName, properties("application.name", "Halfcell"))
	if err != nil {
		return err
	}
	var sinkInput, missing uint32
	c.buffered = latency
	err = c.request(proto.OpCreatePlaybackStream, streamDescription(), &c.index, &sinkInput, &missing)
	c.owe(missing)
	return err
}

// streamDescription returns the fields of the request that creates the stream.
func streamDescription() fields {
	const channels, usual = 2, proto.Undefined
	sampleFormat := binary.BigEndian.AppendUint32(fields{'a', proto.FormatInt16LE, channels}, audio.Rate)
	channelMap := fields{'m', channels, proto.ChannelLeft, proto.ChannelRight}
	fullVolume := binary.BigEndian.AppendUint32(nil, uint32(proto.VolumeNorm))
	return slices.Concat(
		sampleFormat,
		channelMap,
		numbers(usual), fields{'N'}, // the sink's index and name
		numbers(usual), // the most that the buffer can hold
		flags(true),    // paused
		numbers(uint32(bytesIn(latency)), usual, usual), // what it should hold, start at, and ask for
		numbers(0), // the group of streams to keep in step with
		fields{'v', channels}, fullVolume, fullVolume,
		flags(make([]bool, 8)...), // seven limits on converting and moving the stream, and muting
		flags(true),               // the latency includes the sink's own
		properties("media.name", "Halfcell", "media.role", "game"),
		flags(make([]bool, 7)...), // options that later versions added
		fields{'B', 0},            // no other formats
	)
}

func (c *pulseClient) setPaused(paused bool) error {
	return c.request(proto.OpCorkPlaybackStream, slices.Concat(numbers(c.index), flags(paused)))
}

// setBuffer asks the server to hold a length of sound, its sink's share included.
func (c *pulseClient) setBuffer(length time.Duration) error {
	const usual, includesSink, asksEarly = proto.Undefined, true, false
	sizes := numbers(c.index, usual, uint32(bytesIn(length)), usual, usual)
	err := c.request(proto.OpSetPlaybackStreamBufferAttr, slices.Concat(sizes, flags(includesSink, asksEarly)))
	c.buffered = length
	c.ranDry = false
	return err
}

// write sends samples that the server has asked for.
func (c *pulseClient) write(samples []byte) error {
	c.owed -= int64(len(samples))
	return c.wire.write(c.index, samples, time.Now().Add(patience))
}
