//go:build linux

package main

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/grid"
)

var window = grid.Pt(80, 24)

// Keys, in the kitty keyboard protocol.
const (
	enterKey = "\x1b[13u\x1b[13;1:3u"
	escKey   = "\x1b[27u\x1b[27;1:3u"
)

// replies are the queries that the client's terminal answers, in the order in which they are asked.
// It has 24-bit colour and reports key releases, and so is like most that are in use.
var replies = [...]struct{ query, reply []byte }{
	{[]byte("\x1b[?u"), []byte("\x1b[?31u")},
	{[]byte("\x1b[5n"), []byte("\x1b[0n")},
	{[]byte("\x1b[c"), []byte("\x1b[?62c")},
}

var endOfFrame = []byte("\x1b[?2026l")

// errTurnedAway says that the server has ended a session before it began.
var errTurnedAway = errors.New("turned away")

// client is a player with a key of their own. Its terminal answers queries, and only counts the rest.
type client struct {
	connection    *gossh.Client
	keys          io.Writer
	frames, bytes atomic.Int64
	awaited       atomic.Pointer[awaited]
	ended         chan struct{}
}

// awaited is a word that a client is waiting to be shown.
type awaited struct {
	word  []byte
	shown chan time.Time
}

// join logs a new player in with a command, picks a name, and waits for a word of the next screen.
func (h *host) join(command, word string) (*client, error) {
	h.mu.Lock()
	h.named++
	name := nameOf(h.named)
	h.mu.Unlock()
	c, err := h.dial(name)
	if err != nil {
		return nil, err
	}
	naming := c.await(name)
	err = c.start(command)
	if err == nil {
		_, err = c.wait(naming)
	}
	if err == nil {
		_, err = c.press(enterKey, word)
	}
	if err != nil {
		c.hangUp()
		return nil, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.clients = append(h.clients, c)
	return c, nil
}

// nameOf returns a player's name, in letters that no others look like.
func nameOf(number int) string {
	letter := func(digit rune) rune { return rune("abefgkpstx"[digit-'0']) }
	return "Z" + strings.Map(letter, fmt.Sprintf("%04d", number))
}

func (h *host) dial(name string) (*client, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	signer, err := gossh.NewSignerFromKey(key)
	if err != nil {
		return nil, err
	}
	checkHost := func(_ string, _ net.Addr, shown gossh.PublicKey) error {
		if gossh.FingerprintSHA256(shown) != h.HostKey {
			return errors.New("the host key is not the server's")
		}
		return nil
	}
	config := &gossh.ClientConfig{User: name, HostKeyCallback: checkHost}
	config.Auth = []gossh.AuthMethod{gossh.PublicKeys(signer)}
	config.Ciphers = []string{h.cipher}
	connection, err := gossh.Dial("tcp", h.Address, config)
	return &client{connection: connection, ended: make(chan struct{})}, err
}

func (c *client) start(command string) error {
	session, err := c.connection.NewSession()
	if err != nil {
		return err
	}
	c.keys, err = session.StdinPipe()
	if err != nil {
		return err
	}
	screen, err := session.StdoutPipe()
	if err != nil {
		return err
	}
	err = session.Setenv("COLORTERM", "truecolor")
	if err != nil {
		return err
	}
	err = session.RequestPty("xterm-256color", window.Y, window.X, nil)
	if err != nil {
		return err
	}
	go c.watch(screen)
	return session.Start(command)
}

// watch is the terminal. The server writes each frame in one piece, and a read takes all that has come.
func (c *client) watch(screen io.Reader) {
	defer close(c.ended)
	buffer := make([]byte, 128<<10)
	for {
		n, err := screen.Read(buffer)
		if err != nil {
			return
		}
		shown := buffer[:n]
		c.bytes.Add(int64(n))
		c.frames.Add(int64(bytes.Count(shown, endOfFrame)))
		wanted := c.awaited.Load()
		if wanted != nil && bytes.Contains(shown, wanted.word) && c.awaited.CompareAndSwap(wanted, nil) {
			wanted.shown <- time.Now()
		}
		for _, r := range replies {
			c.send(string(bytes.Repeat(r.reply, bytes.Count(shown, r.query))))
		}
	}
}

// send types some keys. A failure shows as the end of the session.
func (c *client) send(keys string) {
	if keys != "" {
		_, _ = io.WriteString(c.keys, keys)
	}
}

func (c *client) await(word string) *awaited {
	wanted := &awaited{word: []byte(word), shown: make(chan time.Time, 1)}
	c.awaited.Store(wanted)
	return wanted
}

// wait returns when a word was shown.
func (c *client) wait(wanted *awaited) (time.Time, error) {
	select {
	case at := <-wanted.shown:
		return at, nil
	case <-c.ended:
		return time.Time{}, errTurnedAway
	case <-time.After(30 * time.Second):
		return time.Time{}, fmt.Errorf("the server never showed %q", wanted.word)
	}
}

// press types some keys, and returns how long it takes for a frame to come that has a word in it.
func (c *client) press(keys, word string) (time.Duration, error) {
	wanted := c.await(word)
	start := time.Now()
	c.send(keys)
	shown, err := c.wait(wanted)
	return shown.Sub(start), err
}

func (c *client) hangUp() { _ = c.connection.Close() }
