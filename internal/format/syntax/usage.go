package syntax

import (
	"slices"
	"strings"
)

// Usage returns how the statement is written, as in "stamp SPRITE X Y [OPTIONS] [if GUARD]".
// A few options are spelt out, and more stand as [OPTIONS].
func (r *Rule) Usage() string {
	return strings.ReplaceAll(strings.TrimSpace(r.Word+" "+usageOf(r.Fields)), " : ", ": ")
}

// Usage returns how the case is written, from its word on.
func (c *Case) Usage() string {
	return strings.TrimSpace(c.Word + " " + usageOf(c.Fields))
}

func usageOf(fields []Field) string {
	const mostSpeltOut = 2
	var arguments, options, clauses []string
	for _, f := range fields {
		switch {
		case f.Role == OptionRole:
			options = append(options, "["+f.Usage()+"]")
		case f.IfMissing != "":
			clauses = append(clauses, f.Usage())
		case f.Role == ClauseRole:
			clauses = append(clauses, "["+f.Usage()+"]")
		case f.Instead:
			last := &arguments[len(arguments)-1]
			*last = strings.TrimSuffix(*last, "]") + " | " + f.Usage() + "]"
		case f.If != nil:
			arguments = append(arguments, "["+f.Usage()+"]")
		default:
			arguments = append(arguments, f.Usage())
		}
	}
	if len(options) > mostSpeltOut {
		options = []string{"[OPTIONS]"}
	}
	return strings.Join(slices.Concat(arguments, options, clauses), " ")
}

// Usage returns how the field is written, as in "cone DIRECTION SPREAD".
func (f *Field) Usage() string {
	labels := f.Labels()
	if f.While != nil {
		labels += " [" + labels + "]..."
	}
	return strings.TrimSpace(f.Keyword + " " + labels)
}

// Labels returns the labels of the field's types, those that may be left out in brackets.
func (f *Field) Labels() string {
	labels := make([]string, len(f.Types))
	for i, t := range f.Types {
		labels[i] = t.Label
		if t.If != nil {
			labels[i] = "[" + t.Label + "]"
		}
	}
	return strings.Join(labels, " ")
}
