package pack

import (
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/halfcell/halfcell/internal/store"
)

// A notice is a file that goes wherever its pack or mod goes, though the game does not read it.

// noticeName matches names such as README, README.fr.md, LICENSE-MIT and COPYING.LESSER.
var noticeName = regexp.MustCompile(`(?i)^(` +
	noticeWords + `([-_][\w-]+(\.\d+)?)?|` +
	noticeWords + `([-_. ].+)?\.(md|markdown|txt|rst|adoc|html|rtf|pdf|nfo)|` +
	`(licen[cs]e|copying)\.(lesser|lib|mit|bsd|gpl|apache)|file_id\.diz)$`)

const noticeWords = `(read_?me|(un)?licen[cs]es?|copying|copyright|notices?|credits|attributions?|authors|` +
	`contributors|thanks|changelog|changes|news)`

// licenceFolder matches the folder at the top of a pack in which every file is a notice.
var licenceFolder = regexp.MustCompile(`(?i)^licen[cs]es$`)

// OpenNotices reads the notices of a folder or a zip in a store, by their paths inside the pack.
// One that stands beside the folder that wraps the pack counts as being at its top.
func OpenNotices(from store.Store, name string) (Files, error) {
	fsys, closer, err := openFS(from, name)
	if err != nil {
		return nil, err
	}
	defer closer.Close()

	notices := Files{}
	var size int
	for inside, from := range findNotices(fsys) {
		shown := filepath.Join(name, from)
		data, err := readFile(fsys, from)
		if err != nil {
			return nil, unreadable(shown, err)
		}
		notices[inside] = File{Path: shown, Data: data}
		size += len(data)
		if len(notices) > MaxFiles || size > MaxBytes {
			return nil, tooManyFiles(name)
		}
	}
	return notices, nil
}

// findNotices returns the path in fsys of each notice, by its path inside the pack.
func findNotices(fsys fs.FS) map[string]string {
	top := findTop(fsys, ".")
	found := map[string]string{}
	visit := func(from string, entry fs.DirEntry, err error) error {
		inside, isInside := strings.CutPrefix(from, top+"/")
		isInside = isInside || top == "."
		folder, rest, isNested := strings.Cut(inside, "/")
		isInLicences := isInside && licenceFolder.MatchString(folder)
		switch {
		case err != nil || from == ".":
			return nil // Read reports what cannot be listed
		case entry.IsDir() && (isClutter(entry.Name()) || isInside && !isInLicences && !isPackFolder(folder)):
			return fs.SkipDir
		case isClutter(entry.Name()) || keyOf(top, from) != "" || !isPlainFile(fsys, from):
		case !isInLicences && !noticeName.MatchString(entry.Name()):
		case !isInside:
			inside = path.Base(from)
			if found[inside] == "" { // the pack's own comes first
				found[inside] = from
			}
		case isNested && isPackFolder(folder):
			found[path.Join(strings.ToLower(folder), rest)] = from // as the keys of its other files have it
		default:
			found[inside] = from
		}
		return nil
	}
	_ = fs.WalkDir(fsys, ".", visit) // visit returns no error
	return found
}

// isPlainFile reports whether a path is that of a plain file, or of a link to one inside fsys.
func isPlainFile(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && info.Mode().IsRegular()
}
