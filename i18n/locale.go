package i18n

import (
	"cmp"
	"strings"

	"golang.org/x/text/language"
)

// locales returns the user's preferences, best first, as gettext reads them: the list in LANGUAGE,
// unless the locale is C, and then the locale. With neither, the system is asked.
func locales(getenv func(string) string) []string {
	list := getenv("LANGUAGE")
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if list == "" && locale == "" {
		return systemLanguages(getenv)
	}
	name, _, _ := strings.Cut(locale, ".")
	if name == "C" || name == "POSIX" {
		return nil
	}
	return append(strings.Split(list, ":"), locale)
}

// parseLocale returns the tag for a tag or a locale such as "sr_RS.UTF-8@latin", or language.Und.
func parseLocale(locale string) language.Tag {
	name, modifier, _ := strings.Cut(locale, "@")
	name, _, _ = strings.Cut(name, ".") // the encoding follows the dot
	tag, err := language.Parse(name)
	if err != nil {
		return language.Und
	}
	// Composing cannot fail, since every part is valid.
	switch strings.ToLower(modifier) {
	case "latin", "iqtelif": // the second is the Latin alphabet of Tatar
		tag, _ = language.Compose(tag, language.MustParseScript("Latn"))
	case "cyrillic":
		tag, _ = language.Compose(tag, language.MustParseScript("Cyrl"))
	case "devanagari":
		tag, _ = language.Compose(tag, language.MustParseScript("Deva"))
	case "valencia":
		tag, _ = language.Compose(tag, language.MustParse("ca-valencia").Variants())
	}
	return tag
}
