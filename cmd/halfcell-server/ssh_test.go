//go:build unix

package main

import (
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

// These tests have OpenSSH on one side, and the command on the other.

func TestWithNoSetUpItServesTheBuiltInGames(t *testing.T) {
	needSSH(t)
	t.Parallel()
	server := start(t, t.TempDir())
	ada := server.ssh(ptytest.Config{}, newKeyFile(t, "ed25519", ""))
	sshtest.PickName(ada.Window, "Ada")
	ada.WaitFor("Night Shift")
	ada.Send(ptytest.Down, ptytest.Enter)
	ada.WaitFor("Settings")
	ada.Resize(60, 20)
	ada.WaitFor("the window is 60x20")

	guest := server.ssh(ptytest.Config{Env: []string{"LANG=fr_FR.UTF-8"}, Size: grid.Pt(100, 30)}, "")
	guest.WaitFor("Vous jouez en invité")
	guest.WaitFor("1 en jeu")
	guest.Send(ptytest.Ctrl('c'))
	expectExit(t, guest, "ssh-keygen -t ed25519")
}

// expectExit waits for ssh to end well, with some last words on a terminal that is as it was.
func expectExit(t *testing.T, client *ptytest.Terminal, words string) {
	t.Helper()
	code := client.Wait()
	if code != 0 || !strings.Contains(client.Screen(), words) {
		t.Errorf("ssh has ended with the code %d, and without %q:\n%s", code, words, client.Screen())
	}
	client.CheckRestored()
}

// enter chooses the first row of the title menu, which is to have a label.
func enter(client *ptytest.Terminal, label string) {
	client.WaitFor("Settings")
	client.WaitFor("> " + label)
	client.Send(ptytest.Enter)
	client.WaitForNo("Settings")
}

func TestTwoPlayersMeetAndOneRunsTheOthersProgram(t *testing.T) {
	needSSH(t)
	t.Parallel()
	arcade := packtest.Hall()
	arcade["pack.toml"] = "format = 1\nid = \"arcade\"\nname = \"Arcade\"\nprogram = \"system/boot\"\n"
	server := start(t, t.TempDir(), packtest.Save(t, t.TempDir(), packtest.Hall()), packtest.Save(t, t.TempDir(), arcade))
	adasKey, bobsKey := newKeyFile(t, "ed25519", ""), newKeyFile(t, "ecdsa", "")
	ada, bob := server.ssh(ptytest.Config{}, adasKey, "hall"), server.ssh(ptytest.Config{}, bobsKey, "hall")
	for name, client := range map[string]*ptytest.Terminal{"Ada": ada, "Bob": bob} {
		sshtest.PickName(client.Window, name)
		enter(client, "Play")
	}
	ada.WaitFor("Bob")
	bob.WaitFor("Ada")

	publish := exec.Command("ssh", append(sshArgs(server.Host, server.HostKey, adasKey), "publish", "sum")...)
	publish.Stdin = strings.NewReader(`PRINT "the sum is " (20 + 22)`)
	said, err := publish.CombinedOutput()
	if err != nil {
		t.Fatalf("publishing: %v\n%s", err, said)
	}
	atConsole := server.ssh(ptytest.Config{}, bobsKey, "arcade")
	expectExit(t, bob, "logged in somewhere else")
	enter(atConsole, "")
	atConsole.WaitFor("S shared programs")
	atConsole.Send("s")
	atConsole.WaitFor("Ada")
	atConsole.Send(ptytest.Enter)
	atConsole.WaitFor("the sum is 42")
}

func TestNeitherARestartNorAKillLosesWhatWasSaved(t *testing.T) {
	needSSH(t)
	t.Parallel()
	home, key := t.TempDir(), newKeyFile(t, "ed25519", "")
	hall := packtest.Save(t, t.TempDir(), packtest.Hall())
	first := start(t, home, hall)
	again := func() (process, *ptytest.Terminal) {
		server := start(t, home, hall)
		server.HostKey = first.HostKey // ssh insists on it
		return server, server.ssh(ptytest.Config{}, key)
	}

	ada := first.ssh(ptytest.Config{}, key)
	sshtest.PickName(ada.Window, "Ada")
	enter(ada, "Play")
	code := first.end(syscall.SIGTERM)
	expectExit(t, ada, "The server is stopping")
	if code != 0 {
		t.Errorf("SIGTERM gave the code %d", code)
	}

	second, ada := again()
	enter(ada, "Continue")
	ada.Send(ptytest.F2)
	ada.WaitFor("Redraw what?")
	ada.Send(ptytest.Enter)
	ada.WaitFor("hero.txt")
	ada.Send("%", ptytest.Ctrl('s'))
	ada.WaitFor("Saved")
	second.end(syscall.SIGKILL)
	if strings.Contains(ada.Output(), hall) || strings.Contains(ada.Output(), home) {
		t.Error("the player was shown a path of the server's")
	}

	_, ada = again()
	enter(ada, "Continue")
	ada.WaitFor("%")
}

func TestAWrongPassphraseDoesNotMakeAGuest(t *testing.T) {
	needSSH(t)
	t.Parallel()
	server := start(t, t.TempDir(), packtest.Save(t, t.TempDir(), packtest.Hall()))
	ada := server.ssh(ptytest.Config{}, newKeyFile(t, "ed25519", "sesame"))
	ada.WaitFor("Enter passphrase")
	ada.Send(ptytest.Enter)
	ada.WaitFor("Play as a guest?")
	ada.Send("y", ptytest.Enter)
	ada.WaitFor("You are a guest")
}
