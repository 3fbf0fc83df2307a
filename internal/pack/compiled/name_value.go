package compiled

import "hash/fnv"

// A name value is the number that scripts write as @name. It depends on the name alone, so a save
// that holds one still means the same after the pack has been edited. Its top bits are a tag that
// no likely count or colour has, so a value tells whether it is a name.
const (
	nameBits = 52
	nameTag  = 0x4E4 << nameBits
)

// NameValue returns the number that stands for a name, which must be in lower case.
// Saves and replays hold these numbers, so the formula is a file format.
func NameValue(name string) int64 {
	h := fnv.New64a()
	h.Write([]byte(name))
	return nameTag | int64(h.Sum64()&(1<<nameBits-1))
}

// NameOf returns the name that a number stands for, and whether the pack has such a name.
func (p *Pack) NameOf(value int64) (string, bool) {
	name, ok := p.Names[value]
	return name, ok
}
