package format_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/actor"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/talk"
)

var update = flag.Bool("update", false, "write the manual's tables of statements again")

// pages holds the tables that each page of the manual ends with.
var pages = map[string][]*syntax.Table{
	"actors.md":    {actor.Table},
	"dialogue.md":  {talk.Table},
	"levels.md":    {level.Table},
	"playtests.md": {scenario.Table},
	"rules.md":     {rules.Table},
	"sound.md":     {song.SongTable, song.EffectsTable},
	"sprites.md":   {art.SpriteTable},
}

func TestTheManualListsEveryStatement(t *testing.T) {
	const heading = "## Statements\n"
	const notice = "\n<!-- From the format's table: go test ./internal/format -update -->\n"
	for page, tables := range pages {
		path := "../../docs/" + page
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		teaching, _, _ := strings.Cut(string(data), heading)
		want := teaching + heading + notice
		for _, table := range tables {
			if len(tables) > 1 {
				want += fmt.Sprintf("\n### In a .%s file\n", table.Kind)
			}
			want += statementsOf(table) + casesOf(table) + optionsOf(table)
		}
		if *update {
			err = os.WriteFile(path, []byte(want), 0o666)
		} else if string(data) != want {
			t.Errorf("%s is out of date: go test ./internal/format -update", page)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryRowIsExplainedAndEveryDefaultIsValid(t *testing.T) {
	for _, tables := range pages {
		for _, table := range tables {
			for _, rule := range table.Rules {
				if rule.Help == "" {
					t.Errorf("%s: %s has no help", table.Kind, rule.Word)
				}
				checkFields(t, table.Kind+": "+rule.Word, rule.Fields)
			}
		}
	}
}

func checkFields(t *testing.T, owner string, fields []syntax.Field) {
	for i, field := range fields {
		if field.Role == syntax.OptionRole && field.Help == "" {
			t.Errorf("%s: %s has no help", owner, field.Name)
		}
		if field.Default != "" && !field.Read(field.Default).Valid() {
			t.Errorf("%s: %q is no value for %s", owner, field.Default, field.Name)
		}
		if slices.ContainsFunc(fields[:i], func(other syntax.Field) bool { return other.Name == field.Name }) {
			t.Errorf("%s has two fields called %s", owner, field.Name)
		}
		for _, c := range field.Cases {
			checkFields(t, owner+" "+c.Word, c.Fields)
		}
	}
}

func code(text string) string {
	if text == "" {
		return ""
	}
	return "`" + text + "`"
}

func row(cells ...string) string {
	for i := range cells {
		cells[i] = strings.ReplaceAll(cells[i], "|", `\|`)
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

func header(titles ...string) string {
	return "\n" + row(titles...) + strings.Repeat("|---", len(titles)) + "|\n"
}

func statementsOf(table *syntax.Table) string {
	text := header("Statement", "Meaning")
	all := table.Rules
	if table.Other != nil {
		all = append(slices.Clone(all), *table.Other)
	}
	for _, rule := range all {
		help := rule.Help
		for _, field := range rule.Fields {
			if field.Role == syntax.ArgumentRole && field.Default != "" {
				help += fmt.Sprintf(". By default %s is %s", field.Labels(), field.Default)
			}
		}
		text += row(code(rule.Usage()), help)
	}
	return text
}

// casesOf lists the words that each switch takes. A switch that several statements have is listed once.
func casesOf(table *syntax.Table) string {
	var text string
	listed := map[string]bool{}
	for _, rule := range table.Rules {
		for _, field := range rule.Fields {
			if field.Cases == nil || listed[field.Labels()] {
				continue
			}
			listed[field.Labels()] = true
			text += fmt.Sprintf("\n### `%s` %s\n", rule.Word, field.Labels()) + header(field.Labels(), "Meaning")
			for _, c := range field.Cases {
				text += row(code(c.Usage()), c.Help)
			}
		}
	}
	return text
}

// optionsOf lists each option once, with all the statements that take it.
func optionsOf(table *syntax.Table) string {
	type option struct{ usage, help, defaultWords string }
	var order []option
	owners := map[option][]string{}
	var collect func(owner string, fields []syntax.Field)
	collect = func(owner string, fields []syntax.Field) {
		for _, field := range fields {
			for _, c := range field.Cases {
				collect(owner+" "+c.Word, c.Fields)
			}
			if field.Role != syntax.OptionRole {
				continue
			}
			o := option{field.Usage(), field.Help, field.Default}
			if field.Repeats {
				o.help += ". It may be repeated"
			}
			if owners[o] == nil {
				order = append(order, o)
			}
			owners[o] = append(owners[o], code(owner))
		}
	}
	for _, rule := range table.Rules {
		collect(rule.Word, rule.Fields)
	}
	text := fmt.Sprintf("\n### Options of .%s files\n", table.Kind) + header("Of", "Option", "Meaning", "Default")
	for _, o := range order {
		text += row(strings.Join(owners[o], ", "), code(o.usage), o.help, code(o.defaultWords))
	}
	return text
}
