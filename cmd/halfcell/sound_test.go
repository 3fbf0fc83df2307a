//go:build linux

package main

import (
	"bufio"
	"encoding/binary"
	"io"
	"math"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/soundtest"
)

// startHumming plays a pack whose music is an A, or none, and whose hero beeps an octave higher.
func startHumming(t *testing.T, music string, env []string, flags ...string) *ptytest.Terminal {
	t.Helper()
	files, dir := packtest.Hall(), t.TempDir()
	files["levels/hall.level"] += "music " + music + "\n"
	files["actors/hero.actor"] += "  enter: SOUND beep\n"
	files["sound/hum.song"] = "halfcell song 1\nvoice v triangle\npattern start\nv A4\npattern p\nv -\nplay start\nloop\nplay p\n"
	files["sound/left.xm"] = string(soundtest.Module{
		Patterns: []string{"A-3 i1 800", strings.Repeat(",", 200)}, Instruments: []soundtest.Instrument{soundtest.Tone()},
	}.XM())
	files["sound/all.effects"] = "halfcell effects 1\neffect beep 800ms A5 triangle\n"
	for name, text := range files {
		err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777)
		if err != nil {
			t.Fatal(err)
		}
		err = os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666)
		if err != nil {
			t.Fatal(err)
		}
	}
	p := ptytest.Start(t, ptytest.Config{Env: env}, ptytest.Halfcell(t), append([]string{dir, "--level", "hall", "--log", "log"}, flags...)...)
	p.WaitFor("@")
	return p
}

func waitForLog(p *ptytest.Terminal, text string) {
	p.WaitUntil("the log has "+text, func() bool {
		log, _ := os.ReadFile(filepath.Join(p.Dir, "log"))
		return strings.Contains(string(log), text)
	})
}

// quitQuietly checks that the game still takes keys, and leaves nothing on the screen.
func quitQuietly(t *testing.T, p *ptytest.Terminal) {
	t.Helper()
	p.Send(ptytest.Ctrl('c'))
	code := p.Wait()
	if code != 0 || strings.TrimSpace(p.Screen()) != "" {
		t.Errorf("exit code %d:\n%s", code, p.Screen())
	}
}

// socketDir returns a private folder whose path is short enough for a socket.
func socketDir(t *testing.T) string {
	dir, err := os.MkdirTemp("", "sound")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

func TestWithNoSoundServerTheGameIsSilent(t *testing.T) {
	t.Parallel()
	p := startHumming(t, "hum", nil)
	waitForLog(p, "no-sound-server")
	quitQuietly(t, p)
}

func TestAnotherMachinesSoundServerLeavesTheGameSilent(t *testing.T) {
	t.Parallel()
	server := "{0123456789abcdef0123456789abcdef}unix:" + filepath.Join(socketDir(t), "native")
	p := startHumming(t, "hum", []string{"PULSE_SERVER=" + server})
	waitForLog(p, "no server for this machine")
	quitQuietly(t, p)
}

func TestWhenTheSoundServerIsCalled(t *testing.T) {
	for _, c := range []struct {
		name, music, env, flag string
		called                 bool
	}{
		{"music", "hum", "A=", "--safe", true},
		{"nothing to play", "none", "A=", "--safe", false},
		{"mute", "hum", "A=", "--mute", false},
		{"ssh", "hum", "SSH_CONNECTION=a 1 b 2", "--safe", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			// This server never answers, and the game must not wait for it.
			socket := filepath.Join(socketDir(t), "native")
			server, err := net.ListenUnix("unix", &net.UnixAddr{Name: socket})
			if err != nil {
				t.Fatal(err)
			}
			defer server.Close()
			p := startHumming(t, c.music, []string{"PULSE_SERVER=unix:" + socket, c.env}, c.flag)
			if c.called {
				waitForLog(p, "no sound")
			}
			quitQuietly(t, p)
			server.SetDeadline(time.Now().Add(200 * time.Millisecond))
			_, err = server.Accept()
			if (err == nil) != c.called {
				t.Errorf("accepting gives %v", err)
			}
		})
	}
}

// nullSink is a PulseAudio server of the test's own, and a recording of what it plays.
type nullSink struct {
	t         *testing.T
	bin       string
	env       []string
	server    *exec.Cmd
	recording io.Reader
}

func (s *nullSink) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.t.Context(), filepath.Join(s.bin, name), args...)
	cmd.Env = s.env
	return cmd
}

func (s *nullSink) start(cmd *exec.Cmd) io.Reader {
	out, err := cmd.StdoutPipe()
	cmd.Stderr = cmd.Stdout
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		s.t.Fatal(err)
	}
	watchdog := time.AfterFunc(time.Minute, func() { cmd.Process.Kill() })
	s.t.Cleanup(func() {
		watchdog.Stop()
		cmd.Wait()
	})
	return out
}

func startNullSink(t *testing.T) *nullSink {
	s, dir := &nullSink{t: t, bin: os.Getenv("HALFCELL_TEST_PULSE")}, socketDir(t)
	if s.bin == "" {
		t.Skip("set HALFCELL_TEST_PULSE to the folder of pulseaudio, pactl and parec")
	}
	s.env = []string{"PULSE_SERVER=unix:" + dir + "/native", "HOME=" + dir, "XDG_RUNTIME_DIR=" + dir, "DBUS_SESSION_BUS_ADDRESS=disabled:"}
	s.server = s.command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no", "--log-level=info", "--log-target=stderr",
		"-L", "module-null-sink sink_name=test rate=44100 channels=2 format=s16le", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+dir+"/native")
	log := bufio.NewScanner(s.start(s.server))
	for !strings.Contains(log.Text(), "startup complete") {
		if !log.Scan() {
			t.Fatal("the server did not start")
		}
	}
	go func() {
		for log.Scan() {
		}
	}()
	s.recording = s.start(s.command("parec", "-d", "test.monitor", "--raw", "--format=s16le", "--rate=44100", "--channels=2", "--latency-msec=30"))
	s.record(1)
	return s
}

func (s *nullSink) record(n int) []int16 { return audio.Mono(s.recordStereo(n)) }

func (s *nullSink) recordStereo(n int) []audio.Frame {
	samples := make([]audio.Frame, n)
	err := binary.Read(s.recording, binary.LittleEndian, samples)
	if err != nil {
		s.t.Fatal("nothing was heard: ", err)
	}
	return samples
}

// hears waits for a sound, and checks its pitch over half a second. A gap would lower it.
func (s *nullSink) hears(hertz float64) {
	s.t.Helper()
	for slices.Max(s.record(audio.Rate/100)) == 0 {
	}
	s.record(audio.Rate / 10)
	samples, cycles := s.record(audio.Rate/2), 0.0
	for i := range samples[1:] {
		if samples[i] < 0 && samples[i+1] >= 0 {
			cycles++
		}
	}
	if math.Abs(2*cycles-hertz) > 2 {
		s.t.Errorf("heard %v Hz, want %v", 2*cycles, hertz)
	}
}

func TestNullSinkPlaysMusicAndMayDie(t *testing.T) {
	sink := startNullSink(t)
	p := startHumming(t, "hum", sink.env[:1])
	sink.hears(440)
	sink.server.Process.Kill()
	waitForLog(p, "no sound")
	quitQuietly(t, p)
}

func TestNullSinkKeepsLeftAndRightApart(t *testing.T) {
	sink := startNullSink(t)
	p := startHumming(t, "left", sink.env[:1])
	sink.hears(440)
	if slices.ContainsFunc(sink.recordStereo(audio.Rate/10), func(f audio.Frame) bool { return f.Right != 0 }) {
		t.Error("music that is wholly on the left is heard on the right")
	}
	quitQuietly(t, p)
}

func TestNullSinkSleepsBetweenEffects(t *testing.T) {
	sink := startNullSink(t)
	p := startHumming(t, "none", sink.env[:1])
	for range 2 {
		p.Send(" ")
		sink.hears(880)
		sink.record(4 * audio.Rate)
		streams, err := sink.command("pactl", "list", "sink-inputs").Output()
		if !strings.Contains(string(streams), "Corked: yes") {
			t.Errorf("the stream is still running (%v):\n%s", err, streams)
		}
	}
	quitQuietly(t, p)
}
