package i18n

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// speaking returns the catalogue of a game with a file for each of the tags, in which the string
// "hello" is the tag itself.
func speaking(t *testing.T, tags string) *Catalog {
	t.Helper()
	var pairs []string
	for tag := range strings.FieldsSeq(tags) {
		pairs = append(pairs, tag+".toml", fmt.Sprintf("format = 1\nhello = %q", tag))
	}
	return load(t, pairs...)
}

// menuLanguage returns the tag of the engine's language in which c has the engine's strings.
func menuLanguage(c *Catalog) string {
	for _, language := range Engine().Languages() {
		if Engine().In(language.Tag).Text("sound.title") == c.Text("sound.title") {
			return language.Tag
		}
	}
	return ""
}

func TestTheGameAndTheMenusFollowTheLocale(t *testing.T) {
	for _, test := range []struct{ files, locales, game, menus string }{
		{"en zh-Hans", "zh_CN.UTF-8", "zh-Hans", "zh"},
		{"en zh-CN", "zh_SG", "zh-CN", "zh"},
		{"en zh-CN", "zh-Hans", "zh-CN", "zh"},
		{"en zh-TW", "zh_HK", "zh-TW", "zh"},
		{"en zh-HK", "zh_TW", "zh-HK", "zh"},
		{"en zh zh-TW", "zh_HK", "zh-TW", "zh"},
		{"en zh-Hans zh-Hant", "zh_TW", "zh-Hant", "zh"},
		{"en zh-Hans zh-Hant", "zh", "zh-Hans", "zh"},
		{"en zh-TW", "zh_CN", "zh-TW", "zh"},
		{"en fr-FR", "fr_CA", "fr-FR", "fr"},
		{"en fr-CA", "fr_FR@euro", "fr-CA", "fr"},
		{"en fr-CA fr-FR", "fr_BE", "fr-FR", "fr"},
		{"en fr-CA fr-FR", "fr_CA", "fr-CA", "fr"},
		{"en ru-RU", "ru", "ru-RU", "ru"},
		{"en ru", "ru_UA", "ru", "ru"},
		{"en no", "nb_NO", "no", "en"},
		{"en nb", "no_NO", "nb", "en"},
		{"en nb nn", "nn_NO", "nn", "en"},
		{"en pt-BR pt-PT", "pt_AO", "pt-PT", "en"},
		{"en es es-419", "es_MX", "es-419", "en"},
		{"en en-GB", "en_AU", "en-GB", "en"},
		{"en en-GB", "en_US", "en", "en"},
		{"en fil", "tl_PH", "fil", "en"},

		// Modifiers.
		{"en sr sr-Latn", "sr_RS.UTF-8@latin", "sr-Latn", "en"},
		{"en sr-Cyrl sr-Latn", "sr_RS", "sr-Cyrl", "en"},
		{"en uz uz-Cyrl", "uz_UZ@cyrillic", "uz-Cyrl", "en"},
		{"en ca ca-ES-valencia", "ca_ES@valencia", "ca-ES-valencia", "en"},
		{"en ca ca-valencia", "ca_ES@valencia", "ca-valencia", "en"},
		{"en ca ca-valencia", "ca_ES", "ca", "en"},

		// A neighbour's language is no match.
		{"en ru", "be_BY", "en", "en"},
		{"en ru", "kk_KZ", "en", "en"},
		{"en fr", "br_FR", "en", "en"},
		{"en no", "da_DK", "en", "en"},
		{"en bs", "hr_HR", "en", "en"},
		{"en x-pirate", "nonsense", "en", "en"},

		// Lists.
		{"en fr-FR ru", "de:fr_CA:ru", "fr-FR", "fr"},
		{"en fr ru", "kk:fr:ru", "fr", "fr"},
		{"en fr", "en_GB:fr", "en", "en"},
		{"en fr zh", "zh_TW:fr", "fr", "fr"},
		{"en fr zh", "zh_TW:de", "zh", "zh"},

		// English, as the last resort, can be a variety too.
		{"de en-GB", "ja_JP", "en-GB", "en"},
		{"de en-GB", "ru_RU", "en-GB", "ru"},
	} {
		catalog := speaking(t, test.files)
		chosen, err := catalog.Choose("", func(name string) string {
			return map[string]string{"LANGUAGE": test.locales}[name]
		})
		if err != nil {
			t.Fatal(err)
		}
		if chosen.Text("hello") != test.game || menuLanguage(chosen) != test.menus {
			t.Errorf("%+v: the game is in %s and the menus are in %s", test, chosen.Text("hello"), menuLanguage(chosen))
		}
		again := catalog.In(chosen.Language().Tag) // as settings and replays store it
		if again.Language() != chosen.Language() || !slices.Contains(catalog.Languages(), chosen.Language()) {
			t.Errorf("%+v: %v comes back as %v of %v", test, chosen.Language(), again.Language(), catalog.Languages())
		}
	}
}

func TestAVarietyTakesThePlaceOfTheEnginesLanguage(t *testing.T) {
	catalog := speaking(t, "de en-US fr-CA fr-FR ru ru-UA zh-Hans zh-TW")
	want := []Language{
		{"en-US", "English"}, {"de", "de"}, {"fr-CA", "Français (fr-CA)"}, {"fr-FR", "Français (fr-FR)"},
		{"ru", "Русский"}, {"ru-UA", "ru-UA"}, {"zh-Hans", "中文"}, {"zh-TW", "zh-TW"},
	}
	if !slices.Equal(catalog.Languages(), want) {
		t.Errorf("the languages are %v, want %v", catalog.Languages(), want)
	}
	for asked, want := range map[string]string{"zh": "zh-Hans", "中文": "zh-Hans", "fr": "fr-FR", "en": "en-US"} {
		chosen, err := catalog.Choose(asked, nil)
		if err != nil || chosen.Text("hello") != want {
			t.Errorf("asking for %s does not give %s (%v)", asked, want, err)
		}
	}
	_, err := catalog.Choose("kk", nil)
	if err == nil {
		t.Error("asking for Kazakh gives some other language")
	}
}

func TestAVarietyRewordsTheEngineOnlyForItsOwnReaders(t *testing.T) {
	const reworded = "format = 1\nsound.title = 'Bruit'"
	alone := load(t, "fr-CA.toml", reworded).In("fr_FR")
	beside := load(t, "fr-CA.toml", reworded, "fr.toml", "format = 1").In("fr_FR")
	if alone.Text("sound.title") != "Bruit" || beside.Text("sound.title") != "Son" {
		t.Errorf("alone it gives %q, and beside fr %q", alone.Text("sound.title"), beside.Text("sound.title"))
	}
}

func TestAMissingStringComesFromTheNearestRelative(t *testing.T) {
	bestFirst := []string{"zh-HK", "zh-Hant", "zh-TW", "zh", "en", "en-GB", "de"}
	var pairs []string
	for rank, tag := range bestFirst {
		text := "format = 1\n"
		for key := range rank + 1 {
			text += fmt.Sprintf("key%d = %q\n", key, tag)
		}
		pairs = append(pairs, tag+".toml", text)
	}
	catalog := load(t, pairs...).In("zh_HK")
	for key, want := range bestFirst {
		got := catalog.Text(fmt.Sprint("key", key))
		if got != want {
			t.Errorf("string %d comes from %s, want %s", key, got, want)
		}
	}
}

func TestPluralsFollowTheLanguageOfTheFile(t *testing.T) {
	const forms = "format = 1\nn = { one = 'one', few = 'few', many = 'many', other = 'other' }"
	for _, test := range []struct {
		file, locale string
		count        int
		want         string
	}{
		{"ru-RU", "ru", 22, "few"},
		{"fr-FR", "fr_CA", 0, "one"},
		{"zh-TW", "zh_HK", 1, "other"},
		{"no", "nb_NO", 1, "one"},
		{"sr-Latn", "sr_RS@latin", 3, "few"},
		{"pt-BR", "pt_PT", 0, "one"},
		{"pt-PT", "pt_BR", 0, "other"},
	} {
		got := load(t, test.file+".toml", forms).In(test.locale).Plural("n", test.count)
		if got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestCheckTakesAVarietyOfEnglishForTheOriginal(t *testing.T) {
	problems := speaking(t, "en-GB fr-FR zh-Hans").Check()
	if len(problems) > 0 {
		t.Error(problems)
	}
	problems = load(t, "en-GB.toml", "format = 1\nhello = ''", "fr.toml", "format = 1").Check()
	if len(problems) != 1 {
		t.Errorf("the one missing string gives %v", problems)
	}
}
