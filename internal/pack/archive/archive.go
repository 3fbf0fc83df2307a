// Package archive writes packs and mods as zips that are the same on every run, and that
// unpack on every system.
package archive

import (
	"archive/zip"
	"errors"
	"io"
	"path"
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"golang.org/x/text/cases"
)

// Write writes the files under their keys, in order, with no trace of when or by whom.
func Write(w io.Writer, files pack.Files) error {
	if err := checkNames(files); err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	for _, key := range syntax.Names(files) {
		header := &zip.FileHeader{Name: key, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(files[key].Data); err != nil {
			return err
		}
	}
	return archive.Close()
}

// device matches the names that Windows keeps for itself, with any extension.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)`)

func checkNames(files pack.Files) error {
	var errs []error
	spelt := map[string]string{} // each file and folder, by its name without case
	for _, key := range syntax.Names(files) {
		at := syntax.Span{File: files[key].Path}
		for name := key; name != "."; name = path.Dir(name) {
			folded := cases.Fold().String(name)
			if other, seen := spelt[folded]; seen && other != name {
				errs = append(errs, at.OldErrorf("%s and %s are one name on Windows and macOS; rename one", syntax.Quote(name), syntax.Quote(other)))
			} else if problem := unfit(path.Base(name)); problem != "" && !seen {
				errs = append(errs, at.OldErrorf("%s %s; rename it", syntax.Quote(path.Base(name)), problem))
			}
			spelt[folded] = name
		}
	}
	return errors.Join(errs...)
}

// unfit says why a file or a folder cannot have a name, or returns "".
func unfit(name string) string {
	switch {
	case !utf8.ValidString(name):
		return "is not UTF-8, which macOS needs"
	case strings.ContainsAny(name, `<>:"\|?*`) || strings.ContainsFunc(name, unicode.IsControl):
		return `has one of < > : " \ | ? * or a control character, which Windows forbids`
	case strings.HasSuffix(name, ".") || strings.HasSuffix(name, " "):
		return "ends in a dot or a space, which Windows drops"
	case utf8.RuneCountInString(name) > 255:
		return "is longer than the 255 characters that Windows and macOS allow"
	case device.MatchString(name):
		return "is the name of a device on Windows"
	}
	return ""
}
