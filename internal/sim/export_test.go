package sim

import "github.com/halfcell/halfcell/internal/format/syntax"

// BuiltinInstructions lets the manual's test list the instructions.
var BuiltinInstructions = builtinInstructions

// BuiltinVariableNames returns the name of each built-in $variable, without its dollar sign.
func BuiltinVariableNames() []string { return syntax.Names(allBuiltinVariables()) }
