//go:build unix

package sshtest

import (
	"bufio"
	"io"
	"net"
	"regexp"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

var invitation = regexp.MustCompile(`(?s)ssh -p (\d+) 127\.0\.0\.1\n.*The host key is (SHA256:\S+)\.\n`)

// Invited reads what a server's command prints as it starts, and returns the server that this invites
// players to. The rest of the output is discarded.
func Invited(t testing.TB, stdout io.Reader) Host {
	t.Helper()
	printed := ""
	for lines := bufio.NewScanner(stdout); !invitation.MatchString(printed); printed += lines.Text() + "\n" {
		if !lines.Scan() {
			t.Fatalf("the server has ended, and printed only:\n%s", printed)
		}
	}
	go io.Copy(io.Discard, stdout)
	found := invitation.FindStringSubmatch(printed)
	host := Host{T: t, Address: "127.0.0.1:" + found[1]}
	noteKey := func(_ string, _ net.Addr, key gossh.PublicKey) error {
		host.HostKey = key
		return io.EOF
	}
	_, err := gossh.Dial("tcp", host.Address, &gossh.ClientConfig{HostKeyCallback: noteKey})
	if host.HostKey == nil || gossh.FingerprintSHA256(host.HostKey) != found[2] {
		t.Fatalf("the server does not show the key that it printed: %v", err)
	}
	return host
}
