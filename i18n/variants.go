package i18n

import (
	"regexp"
	"strings"
)

// A variant of the string "rat" is one such as "rat_the", which a pack's scripts show for {1:the}.
// Each language has those that its own grammar needs, so Check does not compare them.

var variantInUse = regexp.MustCompile(`\{[1-9]:([A-Za-z0-9]+)\}`)

// variants is a set of the words that stand after the colons of placeholders.
type variants map[string]bool

// variantsOf returns the variants that any of some strings ask for.
func variantsOf(messages map[string]*message) variants {
	found := variants{}
	for _, m := range messages {
		for _, match := range variantInUse.FindAllStringSubmatch(m.allForms(), -1) {
			found[match[1]] = true
		}
	}
	return found
}

// include reports whether a key is that of one of the variants, of a string that English has.
func (v variants) include(key string, english map[string]*message) bool {
	i := strings.LastIndexByte(key, '_')
	return i >= 0 && v[key[i+1:]] && english[key[:i]] != nil
}
