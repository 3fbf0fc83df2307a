package compiled

import "strings"

// BareName returns the name of a VAR, as Script.Vars gives it, without the path of its library.
func BareName(full string) string { return full[strings.LastIndexByte(full, ':')+1:] }
