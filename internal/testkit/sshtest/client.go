//go:build unix

package sshtest

import (
	"cmp"
	"crypto/ed25519"
	"errors"
	"io"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

// Client is a session of x/crypto/ssh that has a terminal.
type Client struct {
	*ptytest.Window
	Key        gossh.Signer // nil for a guest
	Connection *gossh.Client
	Session    *gossh.Session

	t      testing.TB
	stderr strings.Builder
}

// NewKey returns a key that no server has seen.
func NewKey(t testing.TB) gossh.Signer {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	key, err := gossh.NewSignerFromKey(private)
	check(t, err)
	return key
}

// Dial logs in by the first of some methods that works. The end of the test closes the connection.
func (h Host) Dial(methods ...gossh.AuthMethod) (*gossh.Client, error) {
	config := &gossh.ClientConfig{User: "tester", Auth: methods, HostKeyCallback: gossh.FixedHostKey(h.HostKey)}
	connection, err := gossh.Dial("tcp", h.Address, config)
	if err == nil {
		h.T.Cleanup(func() { connection.Close() })
	}
	return connection, err
}

// Connect logs in with a key or, if that is nil, as a guest.
func (h Host) Connect(key gossh.Signer) *gossh.Client {
	h.T.Helper()
	method := gossh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil })
	if key != nil {
		method = gossh.PublicKeys(key)
	}
	connection, err := h.Dial(method)
	check(h.T, err)
	return connection
}

// Play is "ssh -t host COMMAND", where the command may be "". The terminal's Env is sent, and may set TERM.
func (h Host) Play(key gossh.Signer, terminal ptytest.Config, command string) *Client {
	h.T.Helper()
	c := h.PlayOn(h.Connect(key), terminal, command)
	c.Key = key
	return c
}

// PlayOn is Play on a connection that has been made.
func (h Host) PlayOn(connection *gossh.Client, terminal ptytest.Config, command string) *Client {
	t := h.T
	t.Helper()
	session, err := connection.NewSession()
	check(t, err)
	c := &Client{Connection: connection, Session: session, t: t}
	terminal.Size = cmp.Or(terminal.Size, grid.Pt(80, 24))
	c.askForTerminal(terminal)
	output, err := session.StdoutPipe()
	check(t, err)
	keys, err := session.StdinPipe()
	check(t, err)
	session.Stderr = &c.stderr
	c.Window = ptytest.Attach(t, terminal, duplex{output, keys})
	if command == "" {
		check(t, session.Shell())
	} else {
		check(t, session.Start(command))
	}
	return c
}

type duplex struct {
	io.Reader
	io.Writer
}

// windowSize is a window as SSH sends it.
type windowSize struct{ Columns, Rows, Width, Height uint32 }

func marshalWindow(cells, cell grid.Point) []byte {
	pixels := grid.Pt(cells.X*cell.X, cells.Y*cell.Y)
	return gossh.Marshal(windowSize{uint32(cells.X), uint32(cells.Y), uint32(pixels.X), uint32(pixels.Y)})
}

func (c *Client) askForTerminal(terminal ptytest.Config) {
	c.t.Helper()
	term := "xterm-256color"
	for _, variable := range terminal.Env {
		name, value, _ := strings.Cut(variable, "=")
		if name == "TERM" {
			term = value
		} else {
			_ = c.Session.Setenv(name, value) // ssh too goes on if it is refused
		}
	}
	request := gossh.Marshal(struct{ Term string }{term})
	request = append(request, marshalWindow(terminal.Size, terminal.Cell)...)
	request = append(request, gossh.Marshal(struct{ Modes string }{"\x00"})...)
	_, err := c.Session.SendRequest("pty-req", true, request)
	check(c.t, err)
}

// Join plays with a new key, and picks a name for it.
func (h Host) Join(name, command string) *Client {
	h.T.Helper()
	c := h.Play(NewKey(h.T), ptytest.Config{}, command)
	PickName(c.Window, name)
	return c
}

// PickName answers the screen that asks a new player for a name, in English.
func PickName(window *ptytest.Window, name string) {
	window.WaitFor("Pick a name")
	window.Send(name, ptytest.Enter)
	window.WaitForNo("Pick a name")
}

// Command is "ssh host COMMAND" with no terminal. It returns the two outputs and the exit code.
func (h Host) Command(key gossh.Signer, stdin, command string) (stdout, stderr string, code int) {
	h.T.Helper()
	connection := h.Connect(key)
	defer connection.Close()
	session, err := connection.NewSession()
	check(h.T, err)
	var out, errs strings.Builder
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(stdin), &out, &errs
	code = exitCode(h.T, session.Run(command))
	return out.String(), errs.String(), code
}

// exitCode returns the code in what a session's Wait has returned, or -1 if the server has sent none.
func exitCode(t testing.TB, err error) int {
	t.Helper()
	exit, hasCode := errors.AsType[*gossh.ExitError](err)
	_, isCutOff := errors.AsType[*gossh.ExitMissingError](err)
	switch {
	case hasCode:
		return exit.ExitStatus()
	case isCutOff:
		return -1
	case errors.Is(err, io.EOF): // the command has ended well without reading all its input
		return 0
	}
	check(t, err)
	return 0
}

// Resize changes the size of the window.
func (c *Client) Resize(columns, rows int) {
	c.t.Helper()
	c.Window.Resize(columns, rows)
	_, err := c.Session.SendRequest("window-change", false, marshalWindow(c.Size, c.Cell))
	check(c.t, err)
}

// Wait waits for the session to end. It returns what the server said last, and the exit code. Call it once.
func (c *Client) Wait() (lastWords string, code int) {
	c.t.Helper()
	c.WaitForClose()
	code = exitCode(c.t, c.Session.Wait())
	return c.stderr.String(), code
}

// Leave presses Ctrl+C, and returns once the session has saved and ended.
func (c *Client) Leave() {
	c.t.Helper()
	c.Send(ptytest.Ctrl('c'))
	c.Wait()
}

// HangUp drops the connection.
func (c *Client) HangUp() { c.Connection.Close() }
