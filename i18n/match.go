package i18n

import (
	"slices"

	"golang.org/x/text/language"
)

// writing is a language in a script. Tags with the same writing are varieties of one another, as
// fr, fr-FR and fr-CA are, or zh-TW and zh-HK, or no and nb.
type writing struct {
	base   language.Base
	script language.Script
}

func writingOf(tag language.Tag) writing {
	canonical, _ := language.All.Canonicalize(tag) // on failure it returns the tag
	base, _, _ := canonical.Raw()
	script, _ := canonical.Script() // the likeliest, if the tag names none
	return writing{base: base, script: script}
}

// nearest returns the translation that best serves a reader of wanted, or nil. It is always in
// the same language. Left to itself, the matcher would also give Russian for Kazakh, French for
// Breton and Norwegian for Danish, which the reader may neither know nor want.
func nearest(wanted language.Tag, among []*translation) *translation {
	base := writingOf(wanted).base
	var candidates []*translation
	for _, t := range among {
		if t.tag == wanted {
			return t
		}
		if t.writing.base == base && base != (language.Base{}) {
			candidates = append(candidates, t)
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	// Of equally good matches the matcher takes the first.
	slices.SortStableFunc(candidates, func(a, b *translation) int {
		return merit(b.tag, wanted) - merit(a.tag, wanted)
	})
	var tags []language.Tag
	for _, t := range candidates {
		tags = append(tags, t.tag)
	}
	_, index, confidence := language.NewMatcher(tags).Match(wanted)
	if confidence == language.No {
		return nil
	}
	return candidates[index]
}

// merit settles a tie between varieties. It counts most that tag has the wanted variant, such as
// "valencia", and then that it is of the language's main region, as fr-FR is.
func merit(tag, wanted language.Tag) (points int) {
	if slices.Equal(tag.Variants(), wanted.Variants()) {
		points += 2
	}
	base, _ := tag.Base()
	mainRegion, _ := language.Make(base.String()).Region()
	region, _ := tag.Region()
	if region == mainRegion {
		points++
	}
	return points
}

// lineage returns the translations for tag and its more general forms, such as pt-BR and pt.
func (c *Catalog) lineage(tag language.Tag) (found []*translation) {
	for ; tag != language.Und; tag = tag.Parent() {
		i := slices.IndexFunc(c.translations, func(t *translation) bool { return t.tag == tag })
		if i >= 0 {
			found = append(found, c.translations[i])
		}
	}
	return found
}

// relatives returns the translations in the language of t, best first: its lineage, its other
// varieties, and those in another script that its readers can follow. One may come twice.
func (c *Catalog) relatives(t *translation) []*translation {
	var varieties, inOtherScripts []*translation
	for _, other := range c.translations {
		switch {
		case other.writing == t.writing:
			varieties = append(varieties, other)
		case nearest(t.tag, []*translation{other}) != nil:
			inOtherScripts = append(inOtherScripts, other)
		}
	}
	return slices.Concat(c.lineage(t.tag), varieties, inOtherScripts)
}

// offer returns the translations that a player can choose from, English first. One that only the
// engine has gives way to the game's varieties of it, which inherit its name.
func offer(translations []*translation) []*translation {
	var offered []*translation
	for _, t := range translations {
		heirs := t.heirs(translations)
		if len(heirs) == 0 {
			offered = append(offered, t)
		}
		for _, heir := range heirs {
			heir.inheritedName = t.language().Name
			if len(heirs) > 1 {
				heir.inheritedName += " (" + heir.tag.String() + ")"
			}
		}
	}
	english := nearest(language.English, offered)
	others := slices.DeleteFunc(offered, func(t *translation) bool { return t == english })
	return slices.Insert(others, 0, english)
}

// heirs returns the game's varieties of t, if t is the engine's alone.
func (t *translation) heirs(translations []*translation) (heirs []*translation) {
	if t.extended {
		return nil
	}
	for _, other := range translations {
		if other.extended && other.writing == t.writing {
			heirs = append(heirs, other)
		}
	}
	return heirs
}
