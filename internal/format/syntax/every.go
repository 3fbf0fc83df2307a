package syntax

// EveryRule returns the rule of "every TIME [if GUARD]: ACTION", which levels and the rules share.
func EveryRule(help string) Rule {
	return Rule{Word: "every", Help: help, Fields: []Field{
		Arg("time", Duration("a period")),
		Guard(),
		Do().Needed("write a colon and an instruction after the period"),
	}}
}
