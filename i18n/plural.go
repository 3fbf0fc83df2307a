package i18n

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// pluralForms are the categories of the Unicode CLDR.
var pluralForms = []string{"zero", "one", "two", "few", "many", "other"}

// gatherPlurals makes one message of each table that holds plural forms and nothing else.
// It must have "other" or "many", so a table of levels "one" and "two" is left alone.
func gatherPlurals(messages map[string]*message) {
	tables := make(map[string]map[string]string) // the text of each plural form, by table
	mixed := make(map[string]bool)               // the tables that have other keys too
	for key, m := range messages {
		dot := strings.LastIndexByte(key, '.')
		if dot < 0 {
			continue
		}
		table, form := key[:dot], key[dot+1:]
		if !slices.Contains(pluralForms, form) {
			mixed[table] = true
			continue
		}
		if tables[table] == nil {
			tables[table] = make(map[string]string)
		}
		tables[table][form] = m.text
	}
	for _, table := range slices.Sorted(maps.Keys(tables)) {
		general := cmp.Or(messages[table+".other"], messages[table+".many"])
		if general == nil || mixed[table] {
			continue
		}
		for form := range tables[table] {
			delete(messages, table+"."+form)
		}
		general.forms = tables[table]
		messages[table] = general
	}
}
