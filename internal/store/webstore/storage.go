package webstore

import "errors"

// Storage is a browser's localStorage: texts by key, which all the pages of an origin share.
type Storage interface {
	// Items returns the values whose keys start with a prefix, by their keys.
	Items(prefix string) (map[string]string, error)
	// Set gives a key a value, or takes the key away if the value is "". A failure changes nothing.
	Set(key, value string) error
}

// The failures of a Storage.
var (
	ErrRefused = errors.New("the browser lets this page store nothing")
	ErrFull    = errors.New("the browser's storage is full")
)

// Size returns how much of a browser's quota some items take.
func Size(items map[string]string) (total int) {
	for key, value := range items {
		total += len(key) + len(value)
	}
	return total
}
