//go:build unix

// Package sshtest runs a server on the loopback address, and clients of it that have an emulated screen.
// Like package ptytest it is empty on Windows.
//
//	srv := sshtest.Start(t, server.Config{Games: []server.Game{sshtest.Game(t, "demo", files)}})
//	ada := srv.Join("Ada", "demo")
//	ada.WaitFor("Settings")
//	ada.Send(ptytest.Enter)
package sshtest

import (
	"context"
	"io/fs"
	"net"
	"strconv"
	"sync"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

// Host is a server as its clients know it.
type Host struct {
	T       testing.TB
	Address string
	HostKey gossh.PublicKey
}

// Server is a server that runs inside the test.
type Server struct {
	Host
	Config server.Config // with what Start has filled in
	// Stop stops it as SIGTERM does, and returns when it has. The end of the test calls it too.
	Stop func()
}

// Game loads a pack, to be served under a name.
func Game(t testing.TB, name string, fsys fs.FS) server.Game {
	t.Helper()
	files, err := pack.Read(fsys, "")
	check(t, err)
	loaded, err := pack.Load(files, sim.Extensions{})
	check(t, err)
	return server.Game{Name: name, Pack: loaded}
}

// Limits returns the default limits without those on one address, which all of a test's clients share,
// and without the share of time, which a busy machine would overrun.
func Limits() server.Limits {
	limits := server.DefaultLimits()
	limits.PerAddress, limits.LoginRate = 0, 0
	limits.TickShare = 0
	return limits
}

// Start starts a server. If the config has no database it gets a new SQLite, and if it has no limits, Limits.
func Start(t testing.TB, config server.Config) *Server {
	t.Helper()
	return StartOnPort(t, 0, config)
}

// StartOnPort is Start on a port of the loopback address, or on any that is free if that is 0.
func StartOnPort(t testing.TB, port int, config server.Config) *Server {
	t.Helper()
	if config.Database == nil {
		config.Database = databasetest.Open(t, databasetest.SQLite(t))
	}
	if config.Limits == (server.Limits{}) {
		config.Limits = Limits()
	}
	ctx, cancel := context.WithCancel(context.Background())
	t.Cleanup(cancel)
	made, err := server.New(ctx, config)
	check(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port))
	check(t, err)
	served := make(chan error, 1)
	go func() { served <- made.Serve(ctx, listener) }()
	stop := sync.OnceFunc(func() {
		cancel()
		err := <-served
		if err != nil {
			t.Errorf("the server has failed: %v", err)
		}
	})
	t.Cleanup(stop)
	host := Host{T: t, Address: listener.Addr().String(), HostKey: made.HostKey()}
	return &Server{Host: host, Config: config, Stop: stop}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
