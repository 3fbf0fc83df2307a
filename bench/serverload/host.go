//go:build linux

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// host is the server's process, as a trial sees it, and the clients that have joined it.
type host struct {
	greeting
	process   *exec.Cmd
	dir       string
	cipher    string
	questions io.WriteCloser
	answers   *json.Decoder
	failure   error // of the first question that was not answered

	mu      sync.Mutex
	clients []*client
	named   int // players so far
}

// onServer runs a trial on a server of its own.
func onServer(s settings, restAfter time.Duration, trial func(*host) error) error {
	dir, err := os.MkdirTemp("", "serverload")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	h := &host{dir: dir, cipher: s.cipher}
	err = h.start(s.cores, restAfter)
	if err != nil {
		return err
	}
	err = h.answers.Decode(&h.greeting)
	if err == nil {
		err = trial(h)
	}
	err = errors.Join(err, h.failure, h.questions.Close(), h.process.Wait())
	h.keepOnly(0)
	return err
}

func (h *host) start(cores int, restAfter time.Duration) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	wanted, err := json.Marshal(setup{Dir: h.dir, RestAfter: restAfter})
	if err != nil {
		return err
	}
	h.process = exec.Command(self)
	h.process.Env = append(os.Environ(), serverVariable+"="+string(wanted), fmt.Sprint("GOMAXPROCS=", cores))
	h.process.Stderr = os.Stderr
	h.questions, err = h.process.StdinPipe()
	if err != nil {
		return err
	}
	answers, err := h.process.StdoutPipe()
	if err != nil {
		return err
	}
	h.answers = json.NewDecoder(answers)
	return h.process.Start()
}

// ask returns a reading. If there is none, the trial fails at its end.
func (h *host) ask(asked question) reading {
	var taken reading
	err := json.NewEncoder(h.questions).Encode(asked)
	if err == nil {
		err = h.answers.Decode(&taken)
	}
	h.failure = cmp.Or(h.failure, err)
	return taken
}

// traffic is what the clients have been sent.
type traffic struct{ frames, bytes int64 }

// takeTraffic returns the traffic since the last call, and the number of clients.
func (h *host) takeTraffic() (all traffic, clients int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, c := range h.clients {
		all.frames += c.frames.Swap(0)
		all.bytes += c.bytes.Swap(0)
	}
	return all, len(h.clients)
}

// keepOnly hangs up all but the latest few clients.
func (h *host) keepOnly(count int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	going := max(len(h.clients)-count, 0)
	for _, c := range h.clients[:going] {
		c.hangUp()
	}
	h.clients = h.clients[going:]
}
