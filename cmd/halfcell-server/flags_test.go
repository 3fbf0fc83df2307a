//go:build unix

package main

import (
	"fmt"
	"net"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

func TestAMistakeInTheCommandLineIsExplained(t *testing.T) {
	t.Parallel()
	taken := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	defer taken.Close()
	hall := packtest.Save(t, t.TempDir(), packtest.Hall())
	files := packtest.Hall()
	files["levels/hall.level"] += "stamp nothing 1 1\n"
	broken := packtest.Save(t, t.TempDir(), files)
	for _, test := range []struct {
		args []string
		want string
		code int
	}{
		{[]string{"--max-sessions", "-1"}, "a whole number", 2},
		{[]string{"--max-window", "10x10"}, "from 80x24 up", 2},
		{[]string{"--max-idle", "5"}, "such as 90s", 2},
		{[]string{"--max-storage", "lots"}, "such as 500kB", 2},
		{[]string{hall, "--balancer", "here"}, "--balancer takes addresses", 1},
		{[]string{hall, "--listen", taken.Addr().String()}, "Choose another address", 1},
		{[]string{hall, hall}, `two games have the id "hall"`, 1},
		{[]string{filepath.Join(hall, "nowhere")}, "nowhere", 1},
		{[]string{broken}, broken + " cannot be served:\nlevels/hall.level:5", 1},
	} {
		var output strings.Builder
		args := append([]string{"--data", t.TempDir(), "--listen", "127.0.0.1:0"}, test.args...)
		code := program.Run(t.Context(), args, &output, &output)
		if code != test.code || !strings.Contains(output.String(), test.want) {
			t.Errorf("%v gives the code %d and:\n%s", test.args, code, &output)
		}
	}
}

func TestOnlyABalancerSaysWhereItsClientsAre(t *testing.T) {
	t.Parallel()
	hall := packtest.Save(t, t.TempDir(), packtest.Hall())
	home := t.TempDir()
	server := start(t, home, hall, "--balancer", "192.0.2.0/24").Host // which others reach as before
	_, stdout := launch(t, home, hall, "--balancer", "127.0.0.1", "--max-per-address", "1")
	server.Address, _ = sshtest.ReadInvitation(t, stdout)
	play := func(from string) *sshtest.Client {
		link := testkit.Must(net.Dial("tcp", server.Address))
		t.Cleanup(func() { link.Close() })
		fmt.Fprintf(link, "PROXY TCP4 %s 127.0.0.1 1000 22\r\n", from)
		login := &gossh.ClientConfig{Auth: []gossh.AuthMethod{gossh.PublicKeys(sshtest.NewKey(t))}}
		login.HostKeyCallback = gossh.FixedHostKey(server.HostKey)
		connection, channels, requests, err := gossh.NewClientConn(link, server.Address, login)
		testkit.Check(t, err)
		return server.PlayOn(gossh.NewClient(connection, channels, requests), ptytest.Config{}, "")
	}
	play("192.0.2.1").WaitFor("Pick a name")
	play("192.0.2.2").WaitFor("Pick a name")
	words, _ := play("192.0.2.1").Wait()
	if !strings.Contains(words, "from your address") {
		t.Errorf("a second session from one address was told %q", words)
	}
}
