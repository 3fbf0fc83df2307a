//go:build unix

package server_test

import (
	"crypto/rand"
	"errors"
	"io"
	"net"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

// lockedKey is a key whose public half can be offered, but which cannot sign.
type lockedKey struct{ gossh.Signer }

func (lockedKey) Sign(io.Reader, []byte) (*gossh.Signature, error) { return nil, errors.New("locked") }

// answering answers each question of a login with the same text, and counts them.
func answering(text string, asked *int) gossh.AuthMethod {
	return gossh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) (answers []string, _ error) {
		for range questions {
			*asked++
			answers = append(answers, text)
		}
		return answers, nil
	})
}

func TestAKeyThatWasOnlyOfferedIsNobody(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	ada := startProbe(srv.Join("Ada", ""), 0)
	step(ada, 1)

	asked := 0
	offer := gossh.PublicKeys(lockedKey{ada.Key})
	_, err := srv.Dial(offer, answering("", &asked))
	if err == nil || asked != 1 {
		t.Errorf("a client whose key failed was asked %d questions, and then: %v", asked, err)
	}
	guest := srv.PlayOn(testkit.Must(srv.Dial(offer, answering("y", &asked))), ptytest.Config{}, "")
	guest.WaitFor("You are a guest")
	startProbe(guest, 0)
	step(ada, 2) // she has not been taken over
}

func TestOnlyAKeyOrNoQuestionsLetAClientIn(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	_, err := srv.Dial(gossh.Password("password"))
	if err == nil {
		t.Error("a password was taken")
	}
	asked := 0
	_, err = srv.Dial(answering("", &asked))
	if err != nil || asked > 0 {
		t.Errorf("a client with no key was asked %d questions, and then: %v", asked, err)
	}
}

func TestACertificateStandsForItsKey(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	ada := startProbe(srv.Join("Ada", ""), 0)
	step(ada, 1)
	certificate := &gossh.Certificate{Key: ada.Key.PublicKey(), CertType: gossh.UserCert, ValidPrincipals: []string{"ada"}}
	testkit.Check(t, certificate.SignCert(rand.Reader, sshtest.NewKey(t)))
	startProbe(srv.Play(testkit.Must(gossh.NewCertSigner(certificate, ada.Key)), ptytest.Config{}, ""), 1)
}

func TestABannedKeyIsToldSo(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	key := sshtest.NewKey(t)
	testkit.Check(t, srv.Config.Database.Ban(t.Context(), gossh.FingerprintSHA256(key.PublicKey()), ""))
	expectEnd(t, srv.Play(key, ptytest.Config{}, ""), "banned", 1)
}

func TestANewPlayerIsAskedUntilTheNameWillDo(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	srv.Join("Cleo", "")
	c := srv.Play(sshtest.NewKey(t), ptytest.Config{}, "")
	c.WaitFor("tester") // the name that the client logged in with
	for _, try := range [][2]string{{"C1e0", "is taken"}, {"x", "from 2 to 16"}, {"a b", "letters and digits"}} {
		c.Send(try[0], ptytest.Enter)
		c.WaitFor(try[1])
		for range try[0] {
			c.Send(ptytest.Backspace)
		}
	}
	c.Send(ptytest.Esc)
	expectEnd(t, c, "", 0)
	again := srv.Play(c.Key, ptytest.Config{}, "")
	sshtest.PickName(again.Window, "夜班")
	again.WaitFor("Settings")
	player := testkit.Must(srv.Config.Database.PlayerByKey(t.Context(), gossh.FingerprintSHA256(c.Key.PublicKey())))
	if player.Name != "夜班" {
		t.Errorf("the name is %q", player.Name)
	}
}

func TestAConnectionThatStartsNoSessionIsClosed(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, func(l *server.Limits) { l.Handshake = 100 * time.Millisecond })
	silent := testkit.Must(net.Dial("tcp", srv.Address))
	defer silent.Close()
	testkit.Check(t, silent.SetDeadline(time.Now().Add(time.Minute)))
	_, err := io.ReadAll(silent)
	if err != nil {
		t.Error(err)
	}
}
