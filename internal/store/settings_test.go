package store

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// FuzzSettings checks that a change keeps every other setting, and leaves alone a file that cannot be read.
func FuzzSettings(f *testing.F) {
	f.Add([]byte("format = 1\nmode = 'gameboy'\nlatch = true\nmusic_volume = 30\n[keys]\njump = ['z', \"Space\"]\n"))
	f.Add([]byte("\ufeffformat = 2\r\n"))
	dir := DiskHome(f.TempDir())
	describe := func(s Settings) string {
		var volumes []int
		for _, volume := range []*int{s.MusicVolume, s.EffectsVolume} {
			volumes = append(volumes, -1)
			if volume != nil {
				volumes = append(volumes, *volume)
			}
		}
		s.MusicVolume, s.EffectsVolume = nil, nil
		return fmt.Sprint(s, volumes)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		err := os.WriteFile(dir.SettingsFile(), data, 0o666)
		if err != nil {
			t.Fatal(err)
		}
		before, unread := dir.Settings()
		err = dir.ChangeSettings(func(s *Settings) { s.Calm = true })
		if unread != nil {
			left, _ := os.ReadFile(dir.SettingsFile())
			text := unread.Error()
			if err == nil || !bytes.Equal(left, data) || !strings.HasPrefix(text, dir.SettingsFile()) || text != syntax.Printable(text) {
				t.Fatalf("it said %q, and left %q", text, left)
			}
			return
		}
		after, unread := dir.Settings()
		before.Calm = true
		if err != nil || unread != nil || describe(after) != describe(before) {
			t.Fatalf("%v became %v: %v, %v", describe(before), describe(after), err, unread)
		}
	})
}
