//go:build linux

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"runtime"
	"runtime/pprof"
	"syscall"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/server/capacity"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/footage"
)

// This file is the server's process. It answers each question on its standard input with a reading.

// serverVariable makes this program the server. It holds a setup, in JSON.
const serverVariable = "HALFCELL_LOAD_SERVER"

// setup is what a trial changes in the server.
type setup struct {
	Dir       string
	RestAfter time.Duration
}

// greeting is the server's first word.
type greeting struct{ Address, HostKey string }

// question asks for a reading.
type question struct {
	Collect bool   // collect the garbage first, and measure the heap
	Profile string // a file in which to profile until the next question
}

// reading is how the server stands.
type reading struct {
	At       time.Time
	Used     time.Duration // of the processors so far, the kernel's part included
	Resident int64         // bytes
	Live     int64         // bytes of heap and stacks, if the garbage was collected
	Report   capacity.Report
}

func serve(encoded string) error {
	var wanted setup
	err := json.Unmarshal([]byte(encoded), &wanted)
	if err != nil {
		return err
	}
	undo := server.CollectSooner()
	defer undo()
	ctx := context.Background()
	host, err := newServer(ctx, wanted)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	out := json.NewEncoder(os.Stdout)
	err = out.Encode(greeting{Address: listener.Addr().String(), HostKey: gossh.FingerprintSHA256(host.HostKey())})
	if err != nil {
		return err
	}
	ended := make(chan error, 2)
	go func() { ended <- host.Serve(ctx, listener) }()
	go func() { ended <- answer(host, json.NewDecoder(os.Stdin), out) }()
	return <-ended
}

// newServer returns the server of the built-in games, with its usual limits but for those on one address.
func newServer(ctx context.Context, wanted setup) (*server.Server, error) {
	nightShift, err := footage.BuiltinPack()
	if err != nil {
		return nil, err
	}
	files, err := pack.Read(wick.FS(), "")
	if err != nil {
		return nil, err
	}
	roguelike, err := pack.Load(files, sim.Extensions{})
	if err != nil {
		return nil, err
	}
	db, err := database.Open(ctx, database.Source{Dir: wanted.Dir})
	if err != nil {
		return nil, err
	}
	limits := server.DefaultLimits()
	limits.PerAddress = 0
	limits.LoginRate = 0
	limits.RestAfter = wanted.RestAfter
	games := []server.Game{{Name: "nightshift", Pack: nightShift}, {Name: "wick", Pack: roguelike}}
	return server.New(ctx, server.Config{Games: games, Database: db, Limits: limits})
}

func answer(host *server.Server, in *json.Decoder, out *json.Encoder) error {
	for {
		var asked question
		err := in.Decode(&asked)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		taken, err := read(asked.Collect)
		if err != nil {
			return err
		}
		taken.Report = host.Load()
		err = errors.Join(profileInto(asked.Profile), out.Encode(taken))
		if err != nil {
			return err
		}
	}
}

// profileInto ends any profile, and starts another if it is given a file.
func profileInto(name string) error {
	pprof.StopCPUProfile()
	if name == "" {
		return nil
	}
	file, err := os.Create(name) // open until the process ends
	if err != nil {
		return err
	}
	return pprof.StartCPUProfile(file)
}

func read(collect bool) (reading, error) {
	var taken reading
	sizes, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return taken, err
	}
	var mapped, resident int64 // pages
	_, err = fmt.Sscan(string(sizes), &mapped, &resident)
	if err != nil {
		return taken, err
	}
	taken.Resident = resident * int64(os.Getpagesize())
	if collect {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		taken.Live = int64(memory.HeapAlloc + memory.StackInuse)
	}
	var usage syscall.Rusage
	err = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	taken.Used = time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	taken.At = time.Now()
	return taken, err
}

// coresSince returns the processors that the server has kept busy since an earlier reading.
func (r reading) coresSince(earlier reading) float64 {
	return float64(r.Used-earlier.Used) / float64(r.At.Sub(earlier.At))
}
