//go:build linux

// Serverload measures the SSH server under load, for docs/speed.md. It starts a server in a second
// process, on the loopback address and with a database of its own, and plays on it with SSH clients.
//
//	go run ./serverload [flags] [play] [idle] [rest] [rush]
//
// With no words it runs all four.
package main

import (
	"flag"
	"fmt"
	"os"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// defaultCipher is the first choice of OpenSSH. In Go on x86-64 it is slower than AES.
const defaultCipher = gossh.CipherChaCha20Poly1305

// settings are the flags.
type settings struct {
	players int
	idlers  int
	cores   int
	length  time.Duration
	profile string
	cipher  string
}

func main() {
	var s settings
	flag.IntVar(&s.players, "players", 50, "players who run through the Docks")
	flag.IntVar(&s.idlers, "idlers", 2000, "sessions that are left alone")
	flag.IntVar(&s.cores, "cores", 1, "processors that the server may use")
	flag.DurationVar(&s.length, "length", 6*time.Second, "of each measurement")
	flag.StringVar(&s.profile, "profile", "", "a file for the server's processor profile, in play or at rest")
	flag.StringVar(&s.cipher, "cipher", defaultCipher, "that the clients ask for")
	flag.Parse()
	err := run(s, flag.Args())
	if err != nil {
		fmt.Fprintln(os.Stderr, "serverload:", err)
		os.Exit(1)
	}
}

func run(s settings, words []string) error {
	if os.Getenv(serverVariable) != "" {
		return serve(os.Getenv(serverVariable))
	}
	if len(words) == 0 {
		words = []string{"play", "idle", "rest", "rush"}
	}
	trials := map[string]func(settings) error{
		"play": measurePlay, "idle": measureIdle, "rest": measureRest, "rush": measureRush,
	}
	for _, word := range words {
		trial := trials[word]
		if trial == nil {
			return fmt.Errorf("no trial %q; there are play, idle, rest and rush", word)
		}
		err := trial(s)
		if err != nil {
			return fmt.Errorf("%s: %w", word, err)
		}
	}
	return nil
}

func micros(d time.Duration) float64 { return d.Seconds() * 1e6 }

// megabytes returns each session's part of some bytes.
func megabytes(bytes int64, sessions int) float64 { return float64(bytes) / float64(sessions) / 1e6 }
