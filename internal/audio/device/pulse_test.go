//go:build unix && !darwin

package device

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jfreymuth/pulse/proto"

	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/song"
)

// humming returns a mixer that never falls silent.
func humming(t testing.TB) *audio.Mixer {
	bank := song.Bank{}
	err := bank.Add("hum.song", []byte("halfcell song 1\nvoice v triangle\npattern p\nv A4\nplay p\n"))
	if err != nil {
		t.Fatal(err)
	}
	mixer := audio.NewMixer()
	mixer.SetMusic(bank["hum"])
	return mixer
}

// server is the far end of a connection, which a test plays by hand.
type server struct{ net.Conn }

// frame returns the bytes of a message.
func frame(op, tag uint32, f fields) []byte {
	body := append(numbers(op, tag), f...)
	header, _ := binary.Append(nil, binary.BigEndian, []uint32{uint32(len(body)), messageChannel, 0, 0, 0})
	return append(header, body...)
}

func (s server) tell(event uint32, f fields) { s.Write(frame(event, proto.Undefined, f)) }

// take returns the body of the next frame, or nil if the client has gone.
func (s server) take() fields {
	var header [5]uint32
	err := binary.Read(s, binary.BigEndian, &header)
	if err != nil {
		return nil
	}
	body := make(fields, header[0])
	io.ReadFull(s, body)
	return body
}

// answer takes a request, gives it a reply or an error, and returns it.
func (s server) answer(op uint32, f fields) (request message) {
	request.fields, _ = s.take().scan(&request.op, &request.tag)
	s.Write(frame(op, request.tag, f))
	return request
}

// greet answers all that comes before the first sample.
func (s server) greet() {
	s.answer(proto.OpReply, numbers(35))
	s.answer(proto.OpReply, numbers(1))
	s.answer(proto.OpReply, numbers(0, 0, 0))
	s.answer(proto.OpReply, nil)
}

// listen asks for some samples, and reports whether they are a sound.
func (s server) listen() bool {
	s.tell(proto.OpRequest, numbers(0, 1000))
	samples := s.take()
	return len(samples) == 1000 && slices.Max(samples) > 0
}

// ignore reads until the client has gone.
func (s server) ignore() { io.Copy(io.Discard, s) }

// serve runs a script for the first client of a new socket, and returns the socket's path.
func serve(t *testing.T, script func(server)) string {
	dir, err := os.MkdirTemp("", "sound") // t.TempDir can be too long for a socket
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	t.Setenv("PULSE_COOKIE", filepath.Join(dir, "no-cookie"))
	listener, err := net.Listen("unix", filepath.Join(dir, "native"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func() {
		conn, err := listener.Accept()
		if err == nil {
			defer conn.Close()
			script(server{conn})
		}
	}()
	return listener.Addr().String()
}

// playTo plays to a script in memory, on a simulated clock. It returns the log and the final error.
func playTo(t *testing.T, script func(server)) (log string, err error) {
	t.Setenv("PULSE_COOKIE", filepath.Join(t.TempDir(), "no-cookie"))
	var written bytes.Buffer
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		done := make(chan struct{})
		go func() {
			defer close(done)
			defer far.Close()
			script(server{far})
		}()
		client := &pulseClient{wire: newWire(near)}
		err = client.open()
		if err == nil {
			logger := slog.New(slog.NewTextHandler(&written, nil))
			err = playback{client: client, stream: &stream{mixer: humming(t)}, log: logger}.run(t.Context())
		}
		near.Close()
		<-done
	})
	return written.String(), err
}

func TestServerStrings(t *testing.T) {
	for servers, want := range map[string][]address{
		"/a unix:/b":                    {{"unix", "/a"}, {"unix", "/b"}},
		"{me}unix:/a {you}unix:/b {me}": {{"unix", "/a"}},
		"{you}unix:/a tcp:box:1":        {{"tcp", "box:1"}},
		"box tcp4:box box:1":            {{"tcp", "box:4713"}, {"tcp4", "box:4713"}, {"tcp", "box:1"}},
		"tcp6:[::1] [::1]:1":            {{"tcp6", "[::1]:4713"}, {"tcp", "[::1]:1"}},
		"{you}unix:/a":                  nil,
		"{me { {}":                      nil,
		"":                              nil,
	} {
		got, err := parseServers(servers, []string{"me"})
		if !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%q gives %v (%v), want %v", servers, got, err, want)
		}
	}
}

func TestTheFirstServerThatWorksOnThisMachineIsHeard(t *testing.T) {
	for _, name := range machineNames() {
		ctx, quit := context.WithCancel(t.Context())
		foreign := serve(t, func(server) { t.Error("another machine's server was called") })
		broken := serve(t, func(server) {})
		good := serve(t, func(s server) {
			s.greet()
			if !s.listen() {
				t.Error("nothing was heard")
			}
			quit()
			s.ignore()
		})
		t.Setenv("PULSE_SERVER", "{0123}unix:"+foreign+" "+good+"-absent "+broken+" {"+name+"}unix:"+good)
		err := Play(ctx, humming(t), slog.New(slog.DiscardHandler))
		quit()
		if err != nil {
			t.Error(err)
		}
	}
}

func TestAFaultyServerEndsTheSoundWithItsReason(t *testing.T) {
	replying := func(op uint32, f fields) func(server) {
		return func(s server) {
			s.answer(op, f)
			s.ignore()
		}
	}
	halfway := func(last []byte) func(server) {
		return func(s server) {
			s.greet()
			s.listen()
			s.Write(last)
		}
	}
	for name, test := range map[string]struct {
		script func(server)
		want   error
	}{
		"hangs up":              {func(server) {}, errGone},
		"refuses":               {replying(proto.OpError, numbers(1)), proto.ErrAccessDenied},
		"replies with nothing":  {replying(proto.OpReply, nil), errNonsense},
		"replies with a string": {replying(proto.OpReply, fields("thello\x00")), errNonsense},
		"goes halfway":          {halfway(nil), errGone},
		"goes inside a frame":   {halfway(frame(proto.OpRequest, 0, numbers(0, 2))[:25]), errGone},
		"goes, wanting a lot":   {halfway(frame(proto.OpRequest, 0, numbers(0, 1<<32-1))), errGone},
		"kills the stream":      {halfway(frame(proto.OpPlaybackStreamKilled, 0, numbers(0))), errKilled},
		"asks with a flag":      {halfway(frame(proto.OpRequest, 0, flags(true))), errNonsense},
		"speaks of the web":     {halfway([]byte("HTTP/1.1 400 Bad Request\r\n\r\n")), errNonsense},
		"promises 4 GB":         {halfway(bytes.Repeat([]byte{0xFF}, headerSize)), errNonsense},
	} {
		t.Setenv("PULSE_SERVER", serve(t, test.script))
		err := Play(t.Context(), humming(t), slog.New(slog.DiscardHandler))
		if !errors.Is(err, test.want) {
			t.Errorf("a server that %s gives %v, want %v", name, err, test.want)
		}
	}
}

func TestQuittingFreesAClientThatWaits(t *testing.T) {
	for _, before := range []func(server){func(s server) { s.take() }, server.greet} {
		ctx, quit := context.WithCancel(t.Context())
		further := make(chan fields)
		t.Setenv("PULSE_SERVER", serve(t, func(s server) {
			before(s)
			quit()
			further <- s.take()
		}))
		err := Play(ctx, humming(t), slog.New(slog.DiscardHandler))
		if err != nil || <-further != nil {
			t.Errorf("it did not leave quietly: %v", err)
		}
	}
}

func TestAServerThatFallsSilentIsGivenUp(t *testing.T) {
	for name, before := range map[string]func(server){
		"from the start": func(server) {},
		"halfway":        server.greet,
		"without reading": func(s server) {
			s.greet()
			s.tell(proto.OpRequest, numbers(0, 1000))
			time.Sleep(2 * patience)
		},
		"but for chatter": func(s server) {
			s.take()
			for range 100 {
				s.tell(proto.OpStarted, numbers(0))
				time.Sleep(patience / 10)
			}
			s.Close()
		},
	} {
		_, err := playTo(t, func(s server) {
			before(s)
			s.ignore()
		})
		if !errors.Is(err, errSilent) {
			t.Errorf("silence %s gives %v", name, err)
		}
	}
}

func TestASlowOrSuspendedServerIsWaitedFor(t *testing.T) {
	heard := false
	log, _ := playTo(t, func(s server) {
		time.Sleep(patience * 9 / 10)
		s.greet()
		s.tell(9999, fields("an event of some later version"))
		for range 3 {
			s.answer(proto.OpReply, nil)
		}
		heard = s.listen()
	})
	if !heard || strings.Count(log, "takes none") != 1 {
		t.Errorf("heard: %v, with the log\n%s", heard, log)
	}
}

func TestTheBufferGrowsWhileTheServerRunsOut(t *testing.T) {
	heard := false
	playTo(t, func(s server) {
		s.greet()
		for _, want := range []time.Duration{40 * time.Millisecond, 55 * time.Millisecond, 70 * time.Millisecond} {
			s.tell(proto.OpUnderflow, numbers(0))
			s.listen()
			var index, most, size uint32
			request := s.answer(proto.OpReply, nil)
			request.fields.scan(&index, &most, &size)
			if request.op != proto.OpSetPlaybackStreamBufferAttr || int(size) != bytesIn(want) {
				t.Errorf("request %d asks for %d bytes, want %v", request.op, size, want)
			}
		}
		s.tell(proto.OpUnderflow, numbers(0))
		s.listen()
		heard = s.listen() // and not another request
	})
	if !heard {
		t.Error("the buffer grew past its limit")
	}
}

// The library's own client is the reference for the longest request.
func TestTheStreamIsDescribedAsTheLibraryWouldDescribeIt(t *testing.T) {
	near, far := net.Pipe()
	defer near.Close()
	var reference proto.Client
	reference.Open(near)
	reference.SetVersion(protocolVersion)
	go reference.Request(&proto.CreatePlaybackStream{
		SampleSpec:            proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 2, Rate: audio.Rate},
		ChannelMap:            proto.ChannelMap{proto.ChannelLeft, proto.ChannelRight},
		ChannelVolumes:        proto.ChannelVolumes{proto.VolumeNorm, proto.VolumeNorm},
		SinkIndex:             proto.Undefined,
		Corked:                true,
		AdjustLatency:         true,
		BufferTargetLength:    uint32(bytesIn(25 * time.Millisecond)),
		BufferMaxLength:       proto.Undefined,
		BufferPrebufferLength: proto.Undefined,
		BufferMinimumRequest:  proto.Undefined,
		Properties:            proto.PropList{"media.role": proto.PropListString("game")}, // two would come in any order
	}, nil)
	var op, tag uint32
	want, _ := server{far}.take().scan(&op, &tag)
	both, one := properties("media.name", "Halfcell", "media.role", "game"), properties("media.role", "game")
	got := bytes.Replace(streamDescription(), both, one, 1)
	if !bytes.Equal(got, want) {
		t.Errorf("got\n%q, want\n%q", got, want)
	}
}

func FuzzServer(f *testing.F) {
	greeting := slices.Concat(
		frame(proto.OpReply, 1, numbers(35)), frame(proto.OpReply, 2, nil),
		frame(proto.OpReply, 3, numbers(0, 0, 101)), frame(proto.OpReply, 4, nil),
	)
	f.Add(greeting)
	f.Add(slices.Concat(greeting, frame(proto.OpUnderflow, 0, nil), frame(proto.OpRequest, 0, numbers(0, 9))))
	f.Fuzz(func(t *testing.T, said []byte) {
		_, err := playTo(t, func(s server) {
			go s.ignore()
			s.Write(said)
		})
		if err == nil {
			t.Error("the sound ended for no reason")
		}
	})
}
