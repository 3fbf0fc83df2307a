package i18n

import "golang.org/x/sys/windows"

// systemLanguages returns the tags of the user's display languages, best first. It returns none
// unless getenv has SystemRoot, as every Windows program's environment does. So a caller that
// passes an environment of its own gets the same language on every machine.
func systemLanguages(getenv func(string) string) []string {
	if getenv("SystemRoot") == "" {
		return nil
	}
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // without them, English serves
	return tags
}
