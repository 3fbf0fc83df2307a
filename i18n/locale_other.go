//go:build !windows

package i18n

// systemLanguages returns none, since on this system only the locale tells the user's language.
func systemLanguages(func(string) string) []string { return nil }
