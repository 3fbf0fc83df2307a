package i18n

import (
	"testing"

	"golang.org/x/sys/windows"
)

func TestWindowsGivesTheLanguageUnlessTheEnvironmentDoes(t *testing.T) {
	tags, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil {
		t.Fatal(err)
	}
	catalog := speaking(t, "en eo "+tags[0])
	for want, env := range map[string]map[string]string{
		tags[0]: {"SystemRoot": `C:\Windows`},
		"eo":    {"SystemRoot": `C:\Windows`, "LANG": "eo"},
		"en":    {},
	} {
		chosen, err := catalog.Choose("", func(name string) string { return env[name] })
		if err != nil || chosen.Text("hello") != want {
			t.Errorf("%v does not give %s (%v)", env, want, err)
		}
	}
}
