package home

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// SetAside renames a file to the first free one of PATH.LABEL-1, PATH.LABEL-2 and so on,
// and returns that.
func SetAside(path, label string) (string, error) {
	aside, err := FreeName(path, label)
	if err != nil {
		return "", err
	}
	return aside, os.Rename(path, aside)
}

// FreeName returns the name that SetAside would give.
func FreeName(path, label string) (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.%s-%d", path, label, n)
		if _, err := os.Lstat(aside); errors.Is(err, fs.ErrNotExist) {
			return aside, nil
		} else if err != nil {
			return "", err
		}
	}
}
