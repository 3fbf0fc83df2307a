// Package wording puts errors and warnings about a pack into their reader's language.
//
// The engine words every message in English, so that logs, saved faults and the errors that Go programs see are
// the same for everyone. Whatever shows one to a person passes its text through [Translate], which recognizes the
// format strings that it was made from. That also reaches a message that has been wrapped in another, or has
// become a plain string on its way. Only what is shown depends on it.
//
// The files in messages have an entry for each format string:
//
//	en no %s %s
//	fr <1> {2} introuvable
//	ru не найдено: <1> {2}
//	zh 找不到<1> {2}
//
// {2} is the second argument as it stands, such as a name or a number. <1> is the first, which is itself a
// phrase with an entry, and is translated in turn. The files are not read until a message needs them.
package wording

import (
	"slices"
	"strings"
)

// languages are those that messages are translated into, in the order of an entry's lines.
var languages = [...]string{"fr", "ru", "zh"}

// Translate returns an English message, or several on lines of their own, in the language of a tag or a locale
// such as "fr-CA" or "ru_RU.UTF-8". A line that it does not know stays as it is, and so does everything in a
// language that it lacks.
func Translate(text, tag string) string {
	language := languageOf(tag)
	if language < 0 {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		message := strings.TrimLeft(line, " ")
		found := read(message)
		if found != nil {
			indent := strings.TrimSuffix(line, message)
			lines[i] = indent + found.in(language)
		}
	}
	return strings.Join(lines, "\n")
}

// Error returns an error that wraps err, and whose text is translated. Nil stays nil.
func Error(err error, tag string) error {
	if err == nil || languageOf(tag) < 0 {
		return err
	}
	return &translated{text: Translate(err.Error(), tag), cause: err}
}

type translated struct {
	text  string
	cause error
}

func (t *translated) Error() string { return t.text }
func (t *translated) Unwrap() error { return t.cause }

// languageOf returns the index in languages of a tag's language, or -1.
func languageOf(tag string) int {
	end := strings.IndexAny(tag, "-_.@")
	if end >= 0 {
		tag = tag[:end]
	}
	return slices.Index(languages[:], strings.ToLower(tag))
}
