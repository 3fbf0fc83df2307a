//go:build unix && !darwin

package device

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/jfreymuth/pulse/proto"

	"github.com/halfcell/halfcell/internal/audio"
)

// pulseDevice is a stream to a PulseAudio or PipeWire server. It uses the library's protocol
// layer, since its PlaybackStream hangs on resuming, and panics if it is closed, or loses the
// server, at the wrong moment.
type pulseDevice struct {
	client *proto.Client
	index  uint32
	owed   atomic.Int64  // bytes that the server has asked for
	asked  chan struct{} // signalled when that grows
}

// output plays through the server that PULSE_SERVER names, or else the usual one.
func output(ctx context.Context, s *stream) error {
	client, conn, err := proto.Connect("")
	if err != nil {
		return err
	}
	defer conn.Close()
	playing, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	context.AfterFunc(playing, func() { conn.Close() }) // frees a write that is stuck

	d := &pulseDevice{client: client, asked: make(chan struct{}, 1)}
	client.Callback = func(message any) {
		switch message := message.(type) {
		case *proto.Request:
			d.ask(message.Length)
		case *proto.ConnectionClosed, *proto.PlaybackStreamKilled:
			fail(errors.New("the sound server ended the stream"))
		}
	}
	err = d.open()
	for err == nil {
		audible := s.mixer.Await(playing)
		if !audible {
			break
		}
		err = d.play(playing, s)
	}
	fail(err)
	if ctx.Err() != nil {
		return nil
	}
	return context.Cause(playing)
}

// ask records that the server wants more bytes.
func (d *pulseDevice) ask(bytes uint32) {
	d.owed.Add(int64(bytes))
	select {
	case d.asked <- struct{}{}:
	default:
	}
}

// open creates the stream, paused.
func (d *pulseDevice) open() error {
	name := proto.PropListString("Halfcell")
	introduction := &proto.SetClientName{Props: proto.PropList{"application.name": name}}
	err := d.client.Request(introduction, &proto.SetClientNameReply{})
	if err != nil {
		return err
	}
	request := &proto.CreatePlaybackStream{
		SampleSpec:            proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 1, Rate: audio.Rate},
		ChannelMap:            proto.ChannelMap{proto.ChannelMono},
		ChannelVolumes:        proto.ChannelVolumes{proto.VolumeNorm},
		SinkIndex:             proto.Undefined,
		Corked:                true,
		AdjustLatency:         true,
		BufferTargetLength:    uint32(bytesIn(latency)),
		BufferMaxLength:       proto.Undefined,
		BufferPrebufferLength: proto.Undefined,
		BufferMinimumRequest:  proto.Undefined,
		Properties:            proto.PropList{"media.name": name, "media.role": proto.PropListString("game")},
	}
	var reply proto.CreatePlaybackStreamReply
	err = d.client.Request(request, &reply)
	d.index = reply.StreamIndex
	d.ask(reply.Missing)
	return err
}

func (d *pulseDevice) setPaused(paused bool) error {
	return d.client.Request(&proto.CorkPlaybackStream{StreamIndex: d.index, Corked: paused}, nil)
}

// play runs the stream until the mix has been silent for a while, or ctx ends.
func (d *pulseDevice) play(ctx context.Context, s *stream) error {
	err := d.setPaused(false)
	if err != nil {
		return err
	}
	buffer := make([]byte, bytesIn(latency))
	silentBytes := 0
	for silentBytes < bytesIn(linger) {
		size := int(min(d.owed.Load(), int64(len(buffer))))
		if size < audio.SampleSize {
			select {
			case <-d.asked:
				continue
			case <-ctx.Done():
				return nil
			}
		}
		silentBytes += size
		if s.mixer.Audible() {
			silentBytes = 0
		}
		size, _ = s.Read(buffer[:size])
		d.owed.Add(-int64(size))
		err = d.client.Send(d.index, buffer[:size])
		if err != nil {
			return err
		}
	}
	return d.setPaused(true)
}
