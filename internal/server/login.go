package server

import (
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"strings"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/internal/server/database"
)

// guestQuestion is in English, since a client tells its language only after it has logged in.
const guestQuestion = "Your key was offered but did not sign, perhaps because its passphrase was wrong.\n" +
	"A guest has none of your saves, and keeps nothing."

// loadHostKey returns the host key in the database, so that all the servers that share it are one to a client.
func loadHostKey(ctx context.Context, db *database.DB) (gossh.Signer, error) {
	_, fresh, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := gossh.MarshalPrivateKey(fresh, "")
	if err != nil {
		return nil, err
	}
	kept, err := db.HostKey(ctx, pem.EncodeToMemory(block))
	if err != nil {
		return nil, err
	}
	return gossh.ParsePrivateKey(kept)
}

// loginConfig lets any key in.
//
// A client can ask about a key that it does not hold, and then log in some other way. gliderlabs/ssh
// would report that key as the session's, so its handler is not used, and a key counts only once it
// has signed.
func loginConfig(about ssh.Context) *gossh.ServerConfig {
	c := connectionOf(about)
	return &gossh.ServerConfig{
		PublicKeyCallback: func(gossh.ConnMetadata, gossh.PublicKey) (*gossh.Permissions, error) {
			c.hasOfferedKey = true
			return nil, nil
		},
		VerifiedPublicKeyCallback: func(
			login gossh.ConnMetadata, key gossh.PublicKey, _ *gossh.Permissions, _ string,
		) (*gossh.Permissions, error) {
			c.key = fingerprint(key)
			c.user = login.User()
			return nil, nil
		},
	}
}

// fingerprint returns what a player is known by. A certificate is renewed, so it stands for its key.
func fingerprint(key gossh.PublicKey) string {
	certificate, isCertificate := key.(*gossh.Certificate)
	if isCertificate {
		key = certificate.Key
	}
	return gossh.FingerprintSHA256(key)
}

// admitGuest lets in a client that has no key, with no questions. One that has a key is asked first,
// so that a mistyped passphrase does not lead to an evening's play that is not saved.
func admitGuest(about ssh.Context, ask gossh.KeyboardInteractiveChallenge) bool {
	if !connectionOf(about).hasOfferedKey {
		_, err := ask("", "", nil, nil) // some clients give up on a login that has had no round of questions
		return err == nil
	}
	answers, err := ask("", guestQuestion, []string{"Play as a guest? (y/n) "}, []bool{true})
	return err == nil && strings.HasPrefix(strings.ToLower(answers[0]), "y")
}
