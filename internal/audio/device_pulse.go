//go:build !darwin && !windows

package audio

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/jfreymuth/pulse/proto"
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

func output(ctx context.Context, s *stream) error {
	client, conn, err := proto.Connect("")
	if err != nil {
		return err
	}
	defer conn.Close()
	playing, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	context.AfterFunc(playing, func() { conn.Close() }) // a write may be stuck

	d := &pulseDevice{client: client, asked: make(chan struct{}, 1)}
	client.Callback = func(message any) {
		switch message := message.(type) {
		case *proto.Request:
			d.ask(message.Length)
		case *proto.ConnectionClosed, *proto.PlaybackStreamKilled:
			fail(errors.New("the sound server ended the stream"))
		}
	}
	for err = d.open(); err == nil && s.mixer.await(playing); {
		err = d.play(playing, s)
	}
	if fail(err); ctx.Err() != nil {
		return nil
	}
	return context.Cause(playing)
}

func (d *pulseDevice) ask(bytes uint32) {
	d.owed.Add(int64(bytes))
	select {
	case d.asked <- struct{}{}:
	default:
	}
}

func (d *pulseDevice) open() error {
	name := proto.PropListString("Halfcell")
	if err := d.client.Request(&proto.SetClientName{Props: proto.PropList{"application.name": name}}, &proto.SetClientNameReply{}); err != nil {
		return err
	}
	var reply proto.CreatePlaybackStreamReply
	err := d.client.Request(&proto.CreatePlaybackStream{
		SampleSpec: proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 1, Rate: Rate},
		ChannelMap: proto.ChannelMap{proto.ChannelMono}, ChannelVolumes: proto.ChannelVolumes{proto.VolumeNorm},
		SinkIndex: proto.Undefined, Corked: true, AdjustLatency: true, BufferTargetLength: uint32(bytesIn(latency)),
		BufferMaxLength: proto.Undefined, BufferPrebufferLength: proto.Undefined, BufferMinimumRequest: proto.Undefined,
		Properties: proto.PropList{"media.name": name, "media.role": proto.PropListString("game")},
	}, &reply)
	d.index = reply.StreamIndex
	d.ask(reply.Missing)
	return err
}

// play runs the stream until the mix has been silent for a while, or ctx ends.
func (d *pulseDevice) play(ctx context.Context, s *stream) error {
	if err := d.client.Request(&proto.CorkPlaybackStream{StreamIndex: d.index, Corked: false}, nil); err != nil {
		return err
	}
	buffer := make([]byte, bytesIn(latency))
	for quiet := 0; quiet < bytesIn(linger); {
		size := int(min(d.owed.Load(), int64(len(buffer))))
		if size < sampleSize {
			select {
			case <-d.asked:
				continue
			case <-ctx.Done():
				return nil
			}
		}
		if quiet += size; s.mixer.Audible() {
			quiet = 0
		}
		size, _ = s.Read(buffer[:size])
		d.owed.Add(-int64(size))
		if err := d.client.Send(d.index, buffer[:size]); err != nil {
			return err
		}
	}
	return d.client.Request(&proto.CorkPlaybackStream{StreamIndex: d.index, Corked: true}, nil)
}
