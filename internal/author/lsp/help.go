package lsp

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compile"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// This file has what the manual says of the engine's own words.

// help is a description, of which any part may be "".
type help struct {
	usage   string // how the thing is written, or what it is
	text    string // in the manual's Markdown
	example string // lines to show exactly as they are, such as art
}

// link matches a link in Markdown. Those of the manual lead nowhere from an editor.
var link = regexp.MustCompile(`\[([^]]+)\]\([^)]+\)`)

// render returns the description in Markdown if that is among an editor's formats, and otherwise as plain text.
func (h help) render(formats []protocol.MarkupKind) protocol.MarkupContent {
	content := protocol.MarkupContent{Kind: protocol.MarkupKindPlainText}
	parts := []string{h.usage, link.ReplaceAllString(h.text, "$1"), h.example}
	if slices.Contains(formats, protocol.MarkupKindMarkdown) {
		content.Kind = protocol.MarkupKindMarkdown
		parts[0], parts[2] = fenced(h.usage), fenced(h.example)
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	content.Value = syntax.Printable(strings.Join(parts, "\n\n"))
	return content
}

// fenced returns lines as a block of Markdown that nothing in them can end.
func fenced(lines string) string {
	if lines == "" {
		return ""
	}
	fence := "```"
	for strings.Contains(lines, fence) {
		fence += "`"
	}
	return fence + "text\n" + lines + "\n" + fence
}

func (s *server) hoverFormats() []protocol.MarkupKind {
	able := s.client.Capabilities.TextDocument
	if able == nil || able.Hover == nil {
		return nil
	}
	return able.Hover.ContentFormat
}

func (s *server) completionFormats() []protocol.MarkupKind {
	able := s.client.Capabilities.TextDocument
	if able == nil || able.Completion == nil || able.Completion.CompletionItem == nil {
		return nil
	}
	return able.Completion.CompletionItem.DocumentationFormat
}

func ruleHelp(rule *syntax.Rule) help { return help{usage: rule.Usage(), text: rule.Help} }

func fieldHelp(field *syntax.Field) help {
	about := help{usage: field.Usage(), text: field.Help}
	if field.Default != "" {
		about.text = strings.TrimPrefix(fmt.Sprintf("%s. Default: `%s`", field.Help, field.Default), ". ")
	}
	return about
}

func isProgram(key string) bool { return strings.HasPrefix(key, "programs/") }

// instructionsOf returns the instructions that the file with a key can use.
func (s *server) instructionsOf(key string) []duhasm.Help {
	if isProgram(key) {
		return console.Help()
	}
	if s.instructions == nil {
		s.instructions = compile.Instructions(s.Vocabulary)
	}
	return s.instructions
}

// instructionHelp describes an instruction of the file with a key. It is empty if there is none of that name.
func (s *server) instructionHelp(key, name string) help {
	for _, in := range s.instructionsOf(key) {
		if strings.EqualFold(in.Name, name) {
			return help{usage: in.Usage, text: in.Text}
		}
	}
	return help{}
}

// manual has the rows of the manual's tables for the words that no table in the code describes. A test copies
// them from there.
//
//go:embed manual
var manual embed.FS

// row is a row of one of those tables.
type row struct {
	names   []string
	meaning string
}

func (r row) help() help { return help{usage: strings.Join(r.names, ", "), text: r.meaning} }

func manifestKeys() []row { return rowsOf("packs.md") }

// variablesOf returns the built-in $variables of the file with a key.
func variablesOf(key string) []row {
	if isProgram(key) {
		return rowsOf("duhasm.md")
	}
	return rowsOf("scripts.md")
}

func rowsOf(page string) []row {
	data, _ := manual.ReadFile("manual/" + page) // it is embedded
	var rows []row
	for line := range strings.Lines(string(data)) {
		cells := strings.Split(strings.Trim(line, "| \r\n"), " | ")
		isPadding := func(r rune) bool { return strings.ContainsRune("`, ", r) }
		meaning := strings.Join(cells[1:], ". Default: ")
		rows = append(rows, row{names: strings.FieldsFunc(cells[0], isPadding), meaning: meaning})
	}
	return rows
}

// rowHelp describes the name, in any case, that one of some rows has. It is empty if none has.
func rowHelp(rows []row, name string) help {
	for _, r := range rows {
		if slices.ContainsFunc(r.names, func(known string) bool { return strings.EqualFold(known, name) }) {
			return r.help()
		}
	}
	return help{}
}
