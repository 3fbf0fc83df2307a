//go:build unix

package main

import (
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

// asServer makes the test binary be the command, which saves linking it a second time.
const asServer = "HALFCELL_TEST_AS_SERVER"

func TestMain(m *testing.M) {
	if os.Getenv(asServer) != "" {
		main()
	}
	ptytest.Main(m)
}

// process is the command, running by itself.
type process struct {
	sshtest.Host
	cmd *exec.Cmd
}

// launch runs the command for a user whose own folder is home, and kills it at the end of the test.
func launch(t *testing.T, home string, args ...string) (*exec.Cmd, io.Reader) {
	t.Helper()
	cmd := exec.Command(testkit.Must(os.Executable()), append(args, "--listen", "127.0.0.1:0")...)
	cmd.Env = []string{asServer + "=1", "HALFCELL_HOME=" + home, "GORACE=halt_on_error=1"}
	cmd.Stderr = t.Output()
	stdout := testkit.Must(cmd.StdoutPipe())
	testkit.Check(t, cmd.Start())
	t.Cleanup(func() {
		cmd.Process.Kill()
		cmd.Wait()
	})
	return cmd, stdout
}

// start is launch, and waits until the server listens.
func start(t *testing.T, home string, args ...string) process {
	t.Helper()
	cmd, stdout := launch(t, home, args...)
	return process{Host: sshtest.Invited(t, stdout), cmd: cmd}
}

// end sends a signal, and returns the exit code.
func (p process) end(signal syscall.Signal) int {
	testkit.Check(p.T, p.cmd.Process.Signal(signal))
	p.cmd.Wait()
	return p.cmd.ProcessState.ExitCode()
}

// needSSH skips the test if OpenSSH is not installed.
func needSSH(t *testing.T) {
	t.Helper()
	_, err := exec.LookPath("ssh")
	if err != nil && os.Getenv("HALFCELL_NEED_SSH") != "" {
		t.Fatal(err)
	}
	if err != nil {
		os.Stdout.WriteString(t.Name() + " is skipped, since ssh is not installed\n")
		t.SkipNow()
	}
}

// newKeyFile makes a key with a passphrase, which may be "".
func newKeyFile(t *testing.T, kind, passphrase string) string {
	file := filepath.Join(t.TempDir(), "key")
	testkit.Check(t, exec.Command("ssh-keygen", "-q", "-t", kind, "-N", passphrase, "-f", file).Run())
	return file
}

// sshArgs returns the arguments with which ssh reads nothing of the user's, and insists on a host key.
// A key file of "" is none.
func sshArgs(host sshtest.Host, hostKey gossh.PublicKey, keyFile string, options ...string) []string {
	known := filepath.Join(host.T.TempDir(), "known_hosts")
	testkit.Check(host.T, os.WriteFile(known, []byte(knownhosts.Line([]string{host.Address}, hostKey)+"\n"), 0o600))
	if keyFile == "" {
		keyFile = "none"
	}
	address, port, _ := net.SplitHostPort(host.Address)
	args := []string{"-F", os.DevNull, "-p", port}
	for _, setting := range []string{
		"UserKnownHostsFile=" + known, "GlobalKnownHostsFile=" + os.DevNull, "StrictHostKeyChecking=yes",
		"IdentityFile=" + keyFile, "IdentitiesOnly=yes", "IdentityAgent=none", "SendEnv=LANG",
	} {
		args = append(args, "-o", setting)
	}
	return append(append(args, options...), address)
}

// ssh runs OpenSSH on a terminal, with a command that may be left out.
func (p process) ssh(terminal ptytest.Config, keyFile string, command ...string) *ptytest.Terminal {
	return ptytest.Start(p.T, terminal, "ssh", append(sshArgs(p.Host, p.HostKey, keyFile, "-t"), command...)...)
}

func TestNothingElseLinksTheServer(t *testing.T) {
	t.Parallel()
	const module = "github.com/halfcell/halfcell/"
	for system, programs := range map[string][]string{
		"GOOS=linux": {module + "cmd/halfcell", module + "launch", module + "play"},
		"GOOS=js":    {module + "internal/web/runtime", module + "launch"},
	} {
		list := exec.Command("go", append([]string{"list", "-deps"}, programs...)...)
		list.Env = append(list.Environ(), system)
		if system == "GOOS=js" {
			list.Env = append(list.Env, "GOARCH=wasm")
		}
		packages := string(testkit.Must(list.Output()))
		for _, barred := range []string{module + "internal/server", "x/crypto/ssh", "database/sql\n", "prometheus"} {
			if strings.Contains(packages, barred) {
				t.Errorf("with %s, %s is linked", system, barred)
			}
		}
	}
}
