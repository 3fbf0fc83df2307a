// Package archive writes packs and mods as zips that are the same on every run, and that
// unpack on every system.
package archive

import (
	"archive/zip"
	"errors"
	"fmt"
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
	err := checkNames(files)
	if err != nil {
		return err
	}
	return WriteAsIs(w, files)
}

// WriteAsIs is Write for a player's own files, which must get out whatever they are called.
func WriteAsIs(w io.Writer, files pack.Files) error {
	if len(files) > pack.MaxFiles {
		return syntax.Span{}.Errorf(syntax.OverLimit, "the zip would be past the limit of %d files", pack.MaxFiles)
	}
	earliest := time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC) // that a zip can hold
	archive := zip.NewWriter(w)
	for _, key := range syntax.Names(files) {
		header := &zip.FileHeader{Name: key, Method: zip.Deflate, Modified: earliest}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		_, err = entry.Write(files[key].Data)
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

// device matches the names that Windows keeps for itself, with any extension.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)`)

// checkNames refuses the files and folders that some system could not unpack, or Halfcell open.
func checkNames(files pack.Files) error {
	errs := files.LongPaths()
	spelt := map[string]string{} // each file and folder, by its name without case
	for _, key := range syntax.Names(files) {
		at := syntax.Span{File: files[key].Path}
		for name := key; name != "."; name = path.Dir(name) {
			folded := cases.Fold().String(name)
			other, seen := spelt[folded]
			spelt[folded] = name
			if !seen {
				errs = append(errs, checkName(at, path.Base(name)))
			} else if other != name {
				const text = "%s and %s are one name on Windows and macOS"
				problem := at.Errorf(syntax.Duplicate, text, syntax.Quote(name), syntax.Quote(other))
				errs = append(errs, problem.About(name).Advise("rename one"))
			}
		}
	}
	return errors.Join(errs...)
}

// checkName refuses one part of the path of the file at a place, if some system would.
func checkName(at syntax.Span, name string) error {
	reason := whyUnfit(name)
	if reason == "" {
		return nil
	}
	return at.Errorf(syntax.BadValue, "%s %s", syntax.Quote(name), reason).About(name).Advise("rename it")
}

// longestName is the most characters in the name of a file or a folder.
const longestName = 255

// whyUnfit says why a file or a folder cannot have a name, or returns "".
func whyUnfit(name string) string {
	switch {
	case !utf8.ValidString(name):
		return "is not UTF-8, which macOS needs"
	case strings.ContainsAny(name, `<>:"\|?*`) || strings.ContainsFunc(name, unicode.IsControl):
		return `has one of < > : " \ | ? * or a control character, which Windows forbids`
	case strings.HasSuffix(name, ".") || strings.HasSuffix(name, " "):
		return "ends in a dot or a space, which Windows drops"
	case utf8.RuneCountInString(name) > longestName:
		return fmt.Sprintf("is longer than the %d characters that Windows and macOS allow", longestName)
	case device.MatchString(name):
		return "is the name of a device on Windows"
	}
	return ""
}
