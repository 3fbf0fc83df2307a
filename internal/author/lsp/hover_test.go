package lsp_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/testkit/lsptest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

func hoverText(e *lsptest.Editor, name, text string) string {
	var hover struct{ Contents protocol.MarkupContent }
	e.Call(protocol.MethodTextDocumentHover, typeUpTo(e, name, text), &hover)
	e.Close(name)
	return hover.Contents.Value
}

func TestHover(t *testing.T) {
	e := editHall(t, furnished)
	stamp := level.Table.Rule("stamp")
	for _, c := range []struct{ file, text, want string }{
		{hall, hallStart + "st‸amp lamp 1 1", stamp.Usage() + "\n```\n\n" + stamp.Help},
		{hall, hallStart + "stamp lamp 1 ‸1", stamp.Usage()},
		{hall, hallStart + "stamp lamp 1 1 ‸ahead 1s", "ahead TIME"},
		{hall, hallStart + "stamp ‸lamp 1 1", "````text\n```\n_I_\n````"},
		{hall, hallStart + "stamp lamp 1 1 anim l‸it", "\\*/\n_I_"},
		{hall, hallStart + "actor t‸orch 1 1", "_I_"},
		{hall, hallStart + "actor h‸ero 1 1", "\n@\n"},
		{hall, hallStart + "title ha‸ll.title", "en.toml: title = \"The hall\"\nzh.toml: title = \"大厅\""},
		{bat, batStart + "on l‸and -> fly", "It reached the ground"},
		{bat, batStart + "on a‸ct -> fly", "It is its turn to act"},
		{bat, batStart + "enter: LOG \"🙂🙂🙂\" $c‸oins", "# What the hero has found.\ncounter coins 0"},
		{bat, batStart + "when $gr‸ounded -> fly", "1 if it stands on something"},
		{bat, batStart + "enter: so‸und ding", "SOUND effect"},
		{bat, batStart + "enter: SET wings (SQ‸RT(4))", "the square root"},
		{bat, batStart + "enter:\n  I‸F 1\n  END", "Starts a block"},
		{bat, batStart + "enter: CALL tw‸ice 1", "; Doubles a number.\nFUNC twice n"},
		{"programs/a.duhasm", "PR‸INT 1", "PRINT "},
		{"programs/a.duhasm", "PRINT $pas‸ted", "was pasted"},
		{"pack.toml", "format = 1\nlook‸_up = 1", "above the hero. Default: 0"},
	} {
		got := hoverText(e, c.file, c.text)
		if !strings.Contains(got, c.want) {
			t.Errorf("%q shows\n%s\nand not %q", c.text, got, c.want)
		}
	}
	for _, rest := range []string{"# st‸amp", "art 0 0 5x1\n|st‸amp|", "stm‸ap", "\n‸\n", "on enter: LOG $no‸thing"} {
		got := hoverText(e, hall, hallStart+rest)
		if got != "" {
			t.Errorf("%q shows\n%s", rest, got)
		}
	}
}

func TestAnEditorWithoutMarkdownGetsPlainText(t *testing.T) {
	e := lsptest.Start(t, packtest.Save(t, t.TempDir(), packtest.Hall()), `{"capabilities": {}}`)
	got := hoverText(e, hall, hallStart+"stamp h‸ero 1 1")
	if got != "sprite hero\n\n@" {
		t.Errorf("%q", got)
	}
}
