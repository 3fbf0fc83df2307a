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

// ReadInvitation reads what a server's command prints as it starts, and discards the rest of its output.
func ReadInvitation(t testing.TB, stdout io.Reader) (address, fingerprint string) {
	t.Helper()
	printed := ""
	for lines := bufio.NewScanner(stdout); !invitation.MatchString(printed); printed += lines.Text() + "\n" {
		if !lines.Scan() {
			t.Fatalf("the server has ended, and printed only:\n%s", printed)
		}
	}
	go io.Copy(io.Discard, stdout)
	found := invitation.FindStringSubmatch(printed)
	return "127.0.0.1:" + found[1], found[2]
}

// Invited returns the server that a command's output invites players to.
func Invited(t testing.TB, stdout io.Reader) Host {
	t.Helper()
	address, fingerprint := ReadInvitation(t, stdout)
	host := Host{T: t, Address: address}
	noteKey := func(_ string, _ net.Addr, key gossh.PublicKey) error {
		host.HostKey = key
		return io.EOF
	}
	_, err := gossh.Dial("tcp", host.Address, &gossh.ClientConfig{HostKeyCallback: noteKey})
	if host.HostKey == nil || gossh.FingerprintSHA256(host.HostKey) != fingerprint {
		t.Fatalf("the server does not show the key that it printed: %v", err)
	}
	return host
}
