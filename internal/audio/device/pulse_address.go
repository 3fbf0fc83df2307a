//go:build unix && !darwin

package device

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// address is where a sound server listens, as net.Dial takes it.
type address struct{ network, name string }

// serverAddresses returns the servers to try, in order: those that PULSE_SERVER names, or else the usual one.
func serverAddresses() ([]address, error) {
	servers, isSet := os.LookupEnv("PULSE_SERVER")
	if isSet {
		return parseServers(servers, machineNames())
	}
	runtimeDir := os.Getenv("XDG_RUNTIME_DIR")
	if runtimeDir == "" {
		return nil, errors.New("neither PULSE_SERVER nor XDG_RUNTIME_DIR is set")
	}
	return []address{{network: "unix", name: filepath.Join(runtimeDir, "pulse", "native")}}, nil
}

// parseServers reads a list of servers with spaces between them. One that starts with "{NAME}" is
// only for the machine of that name, and is left out unless ownNames has it.
func parseServers(servers string, ownNames []string) ([]address, error) {
	var addresses []address
	for server := range strings.FieldsSeq(servers) {
		if strings.HasPrefix(server, "{") {
			machine, rest, _ := strings.Cut(server[1:], "}")
			if rest == "" || !slices.Contains(ownNames, machine) {
				continue
			}
			server = rest
		}
		addresses = append(addresses, parseAddress(server))
	}
	if len(addresses) == 0 {
		return nil, fmt.Errorf("PULSE_SERVER names no server for this machine: %q", servers)
	}
	return addresses, nil
}

// parseAddress reads "unix:PATH", "/PATH", or "HOST[:PORT]" with or without "tcp:", "tcp4:" or "tcp6:".
func parseAddress(server string) address {
	const usualPort = "4713"
	if strings.HasPrefix(server, "/") {
		return address{network: "unix", name: server}
	}
	network, name, _ := strings.Cut(server, ":")
	if network == "unix" {
		return address{network: network, name: name}
	}
	if !slices.Contains([]string{"tcp", "tcp4", "tcp6"}, network) {
		network, name = "tcp", server
	}
	_, _, err := net.SplitHostPort(name)
	if err != nil {
		name = net.JoinHostPort(strings.Trim(name, "[]"), usualPort)
	}
	return address{network: network, name: name}
}

// machineNames returns what PULSE_SERVER may call this machine: its id, or its host name.
func machineNames() (names []string) {
	for _, file := range []string{"/etc/machine-id", "/var/lib/dbus/machine-id"} {
		id, err := os.ReadFile(file)
		if err == nil {
			names = append(names, strings.TrimSpace(string(id)))
		}
	}
	host, err := os.Hostname()
	if err == nil {
		names = append(names, host)
	}
	return names
}

// readCookie returns the secret that the user shares with the server. Without one it returns
// zeros, which serve wherever the server knows its clients by their user.
func readCookie() []byte {
	const cookieSize = 256
	cookie := make([]byte, cookieSize)
	name, isSet := os.LookupEnv("PULSE_COOKIE")
	if !isSet {
		name = filepath.Join(os.Getenv("HOME"), ".config", "pulse", "cookie")
	}
	file, err := os.Open(name)
	if err != nil {
		return cookie
	}
	defer file.Close()
	_, _ = io.ReadFull(file, cookie) // the server refuses a cookie that is not right
	return cookie
}
