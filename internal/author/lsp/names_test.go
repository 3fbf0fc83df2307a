package lsp_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/lsptest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// hoard adds to the hall a counter that files of three sorts use, one of them as Windows saves it.
func hoard() map[string]string {
	return map[string]string{
		"game.rules":       "halfcell rules 1\ncounter coins # gold\nhud 1 0 text hud.coins color #FF8000\n",
		"actors/gem.actor": "\ufeffhalfcell actor 1\r\nhits touch\r\non hit touch: LOG \"😀币\" $coins 0x0000ff\r\n",
		"sprites/gem.txt":  "*",
		"text/en.toml":     "format = 1\n[hud]\ncoins = \"币 {coins}\"\n",
	}
}

// shown returns each location as "file:line text".
func shown(e *lsptest.Editor, locations []protocol.Location) []string {
	var all []string
	for _, l := range locations {
		name := e.Name(l.URI)
		all = append(all, strings.TrimSpace(fmt.Sprintf("%s:%d %s", name, l.Range.Start.Line+1, e.Within(name, l.Range))))
	}
	return all
}

func wantList(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got\n%q, not\n%q", got, want)
	}
}

func TestDefinitions(t *testing.T) {
	e := editHall(t, hoard())
	definitions := func(name, piece string) []string {
		var found []protocol.Location
		e.Call(protocol.MethodTextDocumentDefinition, e.At(name, piece), &found)
		return shown(e, found)
	}
	wantList(t, definitions("actors/gem.actor", "‸$coins"), "game.rules:2 coins")
	wantList(t, definitions("game.rules", "hud.co‸ins"), "text/en.toml:3 coins")
	wantList(t, definitions("pack.toml", `start = "h‸all`), "levels/hall.level:1")
	wantList(t, definitions("game.rules", "# go‸ld"))
	e.Replace("game.rules", "counter", "\n\ncounter")
	wantList(t, definitions("actors/gem.actor", "$coins‸"), "game.rules:4 coins")
}

func TestReferencesAndHighlights(t *testing.T) {
	e := editHall(t, hoard())
	references := func(name, piece string, withDefinition bool) []string {
		params := protocol.ReferenceParams{TextDocumentPositionParams: e.At(name, piece)}
		params.Context.IncludeDeclaration = withDefinition
		var found []protocol.Location
		e.Call(protocol.MethodTextDocumentReferences, params, &found)
		return shown(e, found)
	}
	wantList(t, references("game.rules", "coins", false), "actors/gem.actor:3 coins", "text/en.toml:3 coins")
	wantList(t, references("actors/hero.actor", "-> ‸run", true), "actors/hero.actor:3 run", "actors/hero.actor:9 run")
	wantList(t, references("levels/hall.level", "halfcell ‸level", false), "pack.toml:4 hall")

	var highlights []protocol.DocumentHighlight
	e.Call(protocol.MethodTextDocumentDocumentHighlight, e.At("actors/hero.actor", "-> ‸jump"), &highlights)
	if len(highlights) != 2 || highlights[0].Range.Start.Character != 19 || highlights[1].Range.Start.Line != 6 {
		t.Errorf("the state, and not the action or the controller, should be lit twice: %+v", highlights)
	}
}

// renameAt asks for a renaming, and makes and saves its changes.
func renameAt(t *testing.T, e *lsptest.Editor, name, piece, newName string) error {
	t.Helper()
	var answer struct {
		Changes         map[string][]protocol.TextEdit
		DocumentChanges []struct {
			TextDocument   protocol.TextDocumentIdentifier
			Edits          []protocol.TextEdit
			OldURI, NewURI string
		}
	}
	params := protocol.RenameParams{TextDocumentPositionParams: e.At(name, piece), NewName: newName}
	err := e.Try(protocol.MethodTextDocumentRename, params, &answer)
	edit := func(uri string, edits []protocol.TextEdit) {
		e.Apply(e.Name(uri), edits...)
		e.Save(e.Name(uri))
	}
	for uri, edits := range answer.Changes {
		edit(uri, edits)
	}
	for _, change := range answer.DocumentChanges {
		if change.OldURI == "" {
			edit(change.TextDocument.URI, change.Edits)
			continue
		}
		testkit.Check(t, os.Rename(e.Path(e.Name(change.OldURI)), e.Path(e.Name(change.NewURI))))
		e.Close(e.Name(change.OldURI))
		e.Open(e.Name(change.NewURI))
		e.Save(e.Name(change.NewURI))
	}
	return err
}

func TestRenamingACounterWarnsOfSaves(t *testing.T) {
	e := editHall(t, hoard())
	testkit.Check(t, renameAt(t, e, "actors/gem.actor", "$co‸ins", "$gold"))
	wantProblems(t, e)
	wantList(t, []string{e.Text("actors/gem.actor"), e.Text("text/en.toml")},
		"halfcell actor 1\r\nhits touch\r\non hit touch: LOG \"😀币\" $gold 0x0000ff\r\n",
		"format = 1\n[hud]\ncoins = \"币 {gold}\"\n")
	wantList(t, e.Messages(), `Older saves and replays may know the counter "coins" by the old name.`)
}

func TestRenamingAnActorRenamesItsFileAndKeepsItsSprite(t *testing.T) {
	e := editHall(t, hoard())
	e.Replace("levels/hall.level", "start", "actor gem 5 20\nstart")
	var prepared protocol.RangeWithPlaceholder
	e.Call(protocol.MethodTextDocumentPrepareRename, e.At("actors/gem.actor", "halfcell ac‸tor"), &prepared)
	wantList(t, []string{prepared.Placeholder}, "gem")
	testkit.Check(t, renameAt(t, e, "actors/gem.actor", "halfcell ac‸tor", "ruby"))
	wantProblems(t, e)
	if !strings.HasPrefix(e.Text("actors/ruby.actor"), "halfcell actor 1\r\nsprite gem\r\nhits") {
		t.Errorf("the actor is now %q", e.Text("actors/ruby.actor"))
	}
}

func TestRenamingReachesTestsAndTheirReplays(t *testing.T) {
	e := editHall(t, map[string]string{
		"game.rules":          "halfcell rules 1\naction dash d\n",
		"tests/hall.playtest": "halfcell playtest 1\ntest \"a run\"\n  replay run.replay\n  expect level is hall\n",
		"tests/run.replay":    "halfcell replay 1\nlevel hall\n0 +dash tap left dash\n5 -dash\n",
	})
	testkit.Check(t, renameAt(t, e, "game.rules", "dash", "rush"))
	testkit.Check(t, renameAt(t, e, "tests/hall.playtest", "is ‸hall", "cave"))
	wantProblems(t, e)
	wantList(t, []string{e.Text("tests/run.replay")}, "halfcell replay 1\nlevel cave\n0 +rush tap left rush\n5 -rush\n")
}

func wantRefusal(t *testing.T, err error, reason string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("the error is %v, not %q", err, reason)
	}
}

func TestAPlainEditorCanRenameAllButFiles(t *testing.T) {
	e := lsptest.Start(t, packtest.Save(t, t.TempDir(), packtest.Hall()), `{"capabilities": {}}`)
	wantRefusal(t, renameAt(t, e, "pack.toml", `start = "‸hall`, "cave"), "this editor cannot")
	wantRefusal(t, renameAt(t, e, "actors/hero.actor", "‸speed", "pace"), "no name here")
	wantRefusal(t, renameAt(t, e, "actors/hero.actor", "‸run", "jump"), `there is already the state "jump"`)
	testkit.Check(t, renameAt(t, e, "actors/hero.actor", "‸run", "walk"))
	if strings.Count(e.Text("actors/hero.actor"), "walk") != 3 {
		t.Errorf("the hero is now\n%s", e.Text("actors/hero.actor"))
	}
}

func TestAModCanRenameOnlyWhatIsItsOwn(t *testing.T) {
	dir := packtest.Save(t, t.TempDir(), map[string]string{
		"mods/nightshift/actors/elf.actor": "halfcell actor 1\nbody 1x1\nstate idle\n  enter: INC $lives\n",
	})
	e := lsptest.Start(t, dir)
	const elf = "mods/nightshift/actors/elf.actor"
	wantRefusal(t, renameAt(t, e, elf, "$‸lives", "tries"), "not yours to change")
	testkit.Check(t, renameAt(t, e, elf, "‸idle", "asleep"))
}

func TestAProgramAloneCanBeRenamedIn(t *testing.T) {
	e := lsptest.Start(t, packtest.Save(t, t.TempDir(), map[string]string{
		"main.duhasm": "USE \"sums\"\nSET n 2\nPRINT (twice(n))\n",
		"sums.duhasm": "FUNC twice n\n  RET (n * 2)\nEND\n",
	}))
	testkit.Check(t, renameAt(t, e, "main.duhasm", "‸twice", "double"))
	testkit.Check(t, renameAt(t, e, "main.duhasm", "(‸n)", "count"))
	wantList(t, []string{e.Text("main.duhasm"), e.Text("sums.duhasm")},
		"USE \"sums\"\nSET count 2\nPRINT (double(count))\n", "FUNC double n\n  RET (n * 2)\nEND\n")
}

func outlineOf(symbols []protocol.DocumentSymbol) (lines []string) {
	for _, s := range symbols {
		lines = append(lines, fmt.Sprintf("%s %s %d-%d", *s.Detail, s.Name, s.Range.Start.Line+1, s.Range.End.Line+1))
		for _, line := range outlineOf(s.Children) {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

func TestOutlineAndSearch(t *testing.T) {
	e := editHall(t, hoard())
	outline := func(name string) []string {
		var symbols []protocol.DocumentSymbol
		e.Call(protocol.MethodTextDocumentDocumentSymbol, e.At(name, ""), &symbols)
		return outlineOf(symbols)
	}
	wantList(t, outline("actors/hero.actor"), "state run 3-6", "state jump 7-9")
	e.Replace("game.rules", "hud", "table foe hp\n  rat 1\nFUNC heal n\n  IF n\n  END\nEND\nhud")
	wantList(t, outline("game.rules"),
		"counter coins 2-2", "table foe 3-4", "  column hp 3-3", "  row rat 4-4", "function heal 5-8")

	var found []protocol.SymbolInformation
	e.Call(protocol.MethodWorkspaceSymbol, protocol.WorkspaceSymbolParams{Query: "Cns"}, &found)
	var names []string
	for _, symbol := range found {
		names = append(names, symbol.Name+": "+*symbol.ContainerName)
	}
	wantList(t, names, "coins: counter, game.rules", "hud.coins: string, en.toml")
}

func TestAPickedColourIsWrittenInTheStyleOfTheOldOne(t *testing.T) {
	e := editHall(t, hoard())
	var got []string
	for _, name := range []string{"game.rules", "actors/gem.actor"} {
		var swatches []protocol.ColorInformation
		e.Call(protocol.MethodTextDocumentColor, e.At(name, ""), &swatches)
		for _, swatch := range swatches {
			got = append(got, fmt.Sprintf("%s %.1f", e.Within(name, swatch.Range), swatch.Color))
			swatch.Color.Green = 0.67
			var ways []protocol.ColorPresentation
			params := protocol.ColorPresentationParams{TextDocument: e.ID(name), Color: swatch.Color, Range: swatch.Range}
			e.Call(protocol.MethodTextDocumentColorPresentation, params, &ways)
			got = append(got, ways[0].TextEdit.NewText)
		}
	}
	wantList(t, got, "#FF8000 {1.0 0.5 0.0 1.0}", "#FFAB00", "0x0000ff {0.0 0.0 1.0 1.0}", "0x00abff")
}

// colouring returns each token of a file as "text=type+modifier", with a string for each line that has any.
func colouring(e *lsptest.Editor, name string) []string {
	legend := e.Capabilities.SemanticTokensProvider.(protocol.SemanticTokensOptions).Legend
	var tokens protocol.SemanticTokens
	e.Call(protocol.MethodTextDocumentSemanticTokensFull, e.At(name, ""), &tokens)
	var lines []string
	var start protocol.Position
	for token := range slices.Chunk(tokens.Data, 5) {
		if token[0] > 0 || lines == nil {
			lines = append(lines, "")
			start = protocol.Position{Line: start.Line + token[0]}
		}
		start.Character += token[1]
		end := protocol.Position{Line: start.Line, Character: start.Character + token[2]}
		text := e.Within(name, protocol.Range{Start: start, End: end}) + "=" + legend.TokenTypes[token[3]]
		for bit, modifier := range legend.TokenModifiers {
			if token[4]&(1<<bit) != 0 {
				text += "+" + modifier
			}
		}
		lines[len(lines)-1] = strings.TrimSpace(lines[len(lines)-1] + " " + text)
	}
	return lines
}

func TestEverythingButArtIsColoured(t *testing.T) {
	e := editHall(t, hoard())
	e.Replace("actors/gem.actor", "0x0000ff", "(ABS($x)) ; far")
	wantList(t, colouring(e, "actors/gem.actor"),
		"halfcell=keyword actor=keyword 1=number",
		"hits=keyword touch=event+declaration",
		`on=keyword hit=enumMember touch=event :=operator LOG=macro "😀币"=string $coins=variable (=operator `+
			"ABS=macro (=operator $x=variable+defaultLibrary )=operator )=operator ; far=comment")
	e.Set("sprites/star.sprite", "halfcell sprite 1\n# 星\nsize 3x1\nink # ffff00 glow # lit\nframe\n|# a|\n")
	wantList(t, colouring(e, "sprites/star.sprite")[1:],
		"# 星=comment", "size=keyword 3x1=number",
		"ink=keyword #=enumMember ffff00=number glow=property # lit=comment", "frame=keyword")
}
