package keys

import "github.com/halfcell/halfcell/input"

// PairedPress reports a key whose release will follow, for a back end that is told of keys and not
// of bytes. The key types k. A place of 0 is guessed from that.
func PairedPress(k, place input.Key, mod input.Mod) Report { return press(k, place, mod, Paired) }

// TextPress reports a character that was entered with no key of its own, as by an input method.
// It does no action.
func TextPress(character rune) Report {
	report := plainPress(character, 0)
	report.Form = Burst
	return report
}
