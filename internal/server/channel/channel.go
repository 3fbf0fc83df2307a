// Package channel is the server's end of an SSH session channel (RFC 4254, section 6): a stream of
// bytes, with the client's terminal, environment and command. It grants no other request, so there is
// no subsystem, agent, X11 or signal.
//
// It takes the place of the session of gliderlabs/ssh, which drops the window's size in pixels, rewrites
// every frame to mend its line ends, keeps any number of variables, and says yes to an agent.
package channel

import (
	"fmt"
	"io"
	"sync"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/grid"
)

// Channel is a session's channel. Its methods may be called from any goroutine.
type Channel struct {
	gossh.Channel
	largest grid.Point    // the window that is reported at most, in cells
	started chan struct{} // closed once the client has asked for a shell or a command
	closed  chan struct{}

	// These do not change once it has started.
	command     string
	environment map[string]string
	hasTerminal bool

	mu       sync.Mutex
	window   window
	onResize func()
}

// New returns a channel that has been accepted. Nothing happens on it until Answer is called.
// A window that is larger than largest is reported as no larger.
func New(accepted gossh.Channel, largest grid.Point) *Channel {
	return &Channel{
		Channel:     accepted,
		largest:     largest,
		started:     make(chan struct{}),
		closed:      make(chan struct{}),
		environment: map[string]string{},
	}
}

// AwaitStart waits until the client has said what it wants. It reports false if the channel closes first.
func (c *Channel) AwaitStart() bool {
	select {
	case <-c.started:
		return true
	case <-c.closed:
		return false
	}
}

// Command returns what the client has asked to run, or "" if it has asked for a shell.
func (c *Channel) Command() string { return c.command }

// HasTerminal reports whether the client has asked for a terminal, and so has its own in raw mode.
func (c *Channel) HasTerminal() bool { return c.hasTerminal }

// Getenv returns a variable that the client has sent, or "".
func (c *Channel) Getenv(name string) string { return c.environment[name] }

// Read reads what the client sends. A terminal reads and writes on goroutines of its own, where a
// panic would end the whole process, so that is returned as an error.
func (c *Channel) Read(buffer []byte) (n int, err error) {
	defer catch(&err)
	return c.Channel.Read(buffer)
}

// Write writes to the client's standard output, and returns a panic as Read does.
func (c *Channel) Write(data []byte) (n int, err error) {
	defer catch(&err)
	return c.Channel.Write(data)
}

func catch(err *error) {
	value := recover()
	if value != nil {
		*err = fmt.Errorf("panic: %v", value)
	}
}

// Say writes a line of text to the client's standard error. The text must be safe for a terminal.
func (c *Channel) Say(text string) {
	_, _ = io.WriteString(c.ForLines(c.Stderr()), text+"\n") // a client that has gone needs no telling
}

// Exit gives the client an exit code, and closes the channel.
func (c *Channel) Exit(code int) {
	status := struct{ Code uint32 }{uint32(code)}
	// These fail only if the client has gone.
	_ = c.CloseWrite()
	_, _ = c.SendRequest("exit-status", false, gossh.Marshal(status))
	_ = c.Close()
}

// AwaitClose waits until the client has closed the channel too, and so has all that was written to it.
func (c *Channel) AwaitClose() { <-c.closed }
