package lsp

import "testing"

func TestURIsAndPaths(t *testing.T) {
	unix, windows := system{}, system{isWindows: true}
	for _, c := range []struct {
		system
		path   string
		uri    string   // as the server writes it
		others []string // as editors do
	}{
		{unix, "/my game/a.level", "file:///my%20game/a.level", []string{"file:/my%20game/a.level", "file://localhost/my game/./a.level"}},
		{unix, "/100% #1?/灯.txt", "file:///100%25%20%231%3F/%E7%81%AF.txt", []string{"file:///100%25%20%231%3f/灯.txt"}},
		{unix, "/c:/a+b", "file:///c:/a+b", []string{"file:///c%3A/a%2Bb"}},
		{windows, `C:\My Games\a.level`, "file:///C:/My%20Games/a.level", []string{"file:///c%3A/My%20Games/a.level", "file:///c:/My%20Games/a.level"}},
		{windows, `\\nas\games\a b.level`, "file://nas/games/a%20b.level", nil},
	} {
		if c.uriOf(c.path) != c.uri {
			t.Errorf("the URI of %s is %s", c.path, c.uriOf(c.path))
		}
		for _, uri := range append(c.others, c.uri) {
			if c.pathOf(uri) != c.path {
				t.Errorf("the path of %s is %s", uri, c.pathOf(uri))
			}
		}
	}
	for _, uri := range []string{"untitled:Untitled-1", "git:/a.level?ref", "file://nas/a.level", "file:///%zz", ""} {
		if unix.pathOf(uri) != "" {
			t.Errorf("the path of %s is %s", uri, unix.pathOf(uri))
		}
	}
}
