package syntax

import "strings"

// Declaration returns the rule of a line that is DUHASM from its first word on, which can be in
// either case. Statement.Code reads one.
func Declaration(word, label, help string) Rule {
	return Rule{
		Word:    word,
		Aliases: []string{strings.ToLower(word)},
		Help:    help,
		Fields:  []Field{Arg("code", Text(label))},
	}
}

// UseRule returns the rule of a USE line.
func UseRule() Rule {
	return Declaration("USE", `"FILE"`, "A DUHASM library from the scripts folder or the actors folder")
}

// DeclarationRules returns the rules of CONST, USE and FUNC.
func DeclarationRules() []Rule {
	function := Declaration("FUNC", "NAME [ARGUMENTS]", "A DUHASM function. Indent its body, and close it with `END`")
	function.Below = Function
	return []Rule{Declaration("CONST", "NAME VALUE", "A DUHASM constant"), UseRule(), function}
}

// Code returns the whole of a Declaration, with the body of a function.
func (s *Statement) Code() Snippet {
	code := Snippet{{Text: s.Text, At: s.Whole()}}
	for line := range s.Block() {
		code = append(code, Name{Text: line.Text, At: line.Whole()})
	}
	return code
}
