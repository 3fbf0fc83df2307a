// Package storagetest is a browser's storage for tests that have no browser.
package storagetest

import (
	"strings"

	"github.com/halfcell/halfcell/internal/store/webstore"
)

// Storage implements webstore.Storage. The zero value is empty, and has no limit.
type Storage struct {
	Values    map[string]string
	Quota     int // the most bytes in all keys and values, or 0
	IsRefused bool
}

// Items implements webstore.Storage.
func (s *Storage) Items(prefix string) (map[string]string, error) {
	if s.IsRefused {
		return nil, webstore.ErrRefused
	}
	items := map[string]string{}
	for key, value := range s.Values {
		if strings.HasPrefix(key, prefix) {
			items[key] = value
		}
	}
	return items, nil
}

// Set implements webstore.Storage.
func (s *Storage) Set(key, value string) error {
	growth := len(value) - len(s.Values[key])
	if s.Values[key] == "" && value != "" {
		growth += len(key)
	}
	switch {
	case s.IsRefused:
		return webstore.ErrRefused
	case s.Quota > 0 && growth > 0 && webstore.Size(s.Values)+growth > s.Quota:
		return webstore.ErrFull
	case value == "":
		delete(s.Values, key)
	case s.Values == nil:
		s.Values = map[string]string{key: value}
	default:
		s.Values[key] = value
	}
	return nil
}
