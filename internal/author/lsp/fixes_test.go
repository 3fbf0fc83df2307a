package lsp_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/lsptest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// fixParams asks for the fixes on the line of a piece of a file.
func fixParams(e *lsptest.Editor, name, piece string) protocol.CodeActionParams {
	at := e.At(name, piece)
	return protocol.CodeActionParams{TextDocument: at.TextDocument, Range: protocol.Range{Start: at.Position, End: at.Position}}
}

func TestAQuickFixPutsTheNearestNameInPlace(t *testing.T) {
	files := map[string]string{
		"game.rules": "halfcell rules 1\ncounter coins 0\n",
		hall:         packtest.HallLevel + "title hall.title\nlayer a\nstamp hero 1 1 mirror\nUSE \"tools\"\n",
		"actors/bat.actor": "halfcell actor 1\nbody 1x1\nVAR wings 2\nenter: LOG \"🙂你好\" $coins wings\n" +
			"on land: SET wings (1 + $coins * 2)\non wall: SPAWN gem 0 0\non fall: LOG @hall.title\ndraw: SAY \"hall.title\"\n",
		"scripts/tools.duhasm": "FUNC nothing\nEND\n",
		"programs/a.duhasm":    "PRINT $UP\n",
		"text/en.toml":         "format = 1\n[hall]\ntitle = \"Hall\"\n",
		"text/fr.toml":         "format = 1\n[hall]\ntitle = \"Salle\"\n",
	}
	for _, c := range []struct{ file, right, wrong string }{
		{hall, "hero", "hreo"},
		{hall, "stamp", "stmap"},
		{hall, "mirror", "miror"},
		{hall, "hall.title", "hall.titel"},
		{hall, "tools", "tolls"},
		{"actors/hero.actor", "walk", "wlak"},
		{"actors/bat.actor", "$coins wings", "$COINZ wings"},
		{"actors/bat.actor", "$coins wings", "$coins wongs"},
		{"actors/bat.actor", "$coins wings", "coins wings"},
		{"actors/bat.actor", "$coins *", "$cions *"},
		{"actors/bat.actor", "SPAWN", "spwan"},
		{"actors/bat.actor", "gem", "gam"},
		{"actors/bat.actor", "@hall.title", "@hall.titel"},
		{"actors/bat.actor", `"hall.title"`, `"hall.titel"`},
		{"programs/a.duhasm", "$UP", "$UPP"},
		{"pack.toml", `start = "hall"`, `start = "hull"`},
		{"pack.toml", "max_view", "max_veiw"},
		{"text/fr.toml", "title", "titel"},
	} {
		t.Run(c.wrong, func(t *testing.T) {
			e := editHall(t, files)
			original := e.Text(c.file)
			e.Replace(c.file, c.right, c.wrong)
			var actions []protocol.CodeAction
			e.Call(protocol.MethodTextDocumentCodeAction, fixParams(e, c.file, c.wrong), &actions)
			if len(actions) != 1 {
				t.Fatalf("%q have the fixes %+v", e.Problems(), actions)
			}
			e.Apply(c.file, actions[0].Edit.Changes[e.URI(c.file)]...)
			if e.Text(c.file) != original {
				t.Errorf("%s left\n%s", actions[0].Title, e.Text(c.file))
			}
			wantProblems(t, e)
		})
	}
}

func TestNoFixIsOfferedWhereTheMistakeIsNot(t *testing.T) {
	e := editHall(t, map[string]string{
		"game.rules":   "halfcell rules 1\ncounter coins 0\n",
		hall:           packtest.HallLevel + "title coinz_left # coinz\nactor gam 1 1\n",
		"text/en.toml": "format = 1\ncoinz_left = \"{coinz}\"\n",
	})
	var actions []protocol.CodeAction
	e.Call(protocol.MethodTextDocumentCodeAction, fixParams(e, hall, "title"), &actions)
	if len(e.Problems()) != 2 || len(actions) > 0 {
		t.Errorf("%q have the fixes %+v", e.Problems(), actions)
	}
}

func TestAMisnamedFileCanBeMoved(t *testing.T) {
	e := editHall(t, map[string]string{"level/cave.level": packtest.HallLevel})
	e.Open(hall)
	var actions json.RawMessage
	e.Call(protocol.MethodTextDocumentCodeAction, fixParams(e, "level/cave.level", "halfcell"), &actions)
	want := `{"kind":"rename","oldUri":"` + e.URI("level/cave.level") + `","newUri":"` + e.URI("levels/cave.level") + `"}`
	if !strings.Contains(string(actions), want) {
		t.Errorf("%q have the fixes %s", e.Problems(), actions)
	}
}
