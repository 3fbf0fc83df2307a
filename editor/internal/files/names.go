package files

import (
	"path/filepath"
	"regexp"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/studio"
)

// Ext returns the extension of a file's name, with its dot and in lower case.
func Ext(name string) string { return strings.ToLower(filepath.Ext(name)) }

// WithExt returns a file's name with ext in place of its extension.
func WithExt(name, ext string) string { return strings.TrimSuffix(name, filepath.Ext(name)) + ext }

// plainName matches a name that is safe as a file's on every system, and that other files can refer to.
var plainName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`)

// CheckNewName says why name cannot be that of a new sprite or level, or returns nil. The names
// that are taken lead to their files' keys.
func CheckNewName(s *studio.Studio, name string, taken map[string]string) error {
	if !plainName.MatchString(name) {
		return s.Problem("plain_name")
	}
	if taken[name] != "" {
		return s.Problem("name_taken", "name", name)
	}
	return nil
}
