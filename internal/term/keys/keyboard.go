package keys

import (
	"slices"
	"time"

	"github.com/halfcell/halfcell/input"
)

const (
	burstKeys = 6                     // this many different plain keys in one read were pasted, not typed
	burstGap  = 30 * time.Millisecond // so were the keys that follow them within this time
)

// Keyboard is a Tracker that is fed bytes. The zero Keyboard has no bindings.
type Keyboard struct {
	Tracker
	decoder    Decoder
	burstUntil time.Duration
	burstTaps  bool // every key of the burst so far has an action, so it may be play that a link held up
}

// Feed takes in bytes that arrived at the given time. Call it before each Tick, with no bytes
// if none came, so that a lone ESC is noticed. It returns every report, valid until the next
// call, so that the caller can act on those that are not input.
func (k *Keyboard) Feed(now time.Duration, data []byte) []Report {
	reports := k.decoder.Feed(now, data)
	burst := now < k.burstUntil || isBurst(reports)
	if burst {
		isNew := now >= k.burstUntil
		k.burstTaps = (isNew || k.burstTaps) && !slices.ContainsFunc(reports, k.isUnboundText)
	}
	for _, r := range reports {
		if burst && k.burstTaps && isText(r) && r.Event.Mod&(input.Ctrl|input.Alt) == 0 {
			k.taps.add(strokeOf(r, k.Bindings).actions, false)
		}
		if burst && isText(r) {
			r.Form = Burst
			k.burstUntil = now + burstGap
		}
		k.Add(now, r)
	}
	return reports
}

// ExpectWhole says whether sequences are likely to arrive in one piece. A lone ESC is then taken
// for the Esc key sooner.
func (k *Keyboard) ExpectWhole(whole bool) { k.decoder.whole = whole }

// ExpectLanguage names the player's language, such as "bg", which hints at the keyboard's layout.
func (k *Keyboard) ExpectLanguage(code string) { k.decoder.layout.Language = code }

func isText(r Report) bool { return r.Kind == Press && r.Form == Plain && r.Event.Key >= ' ' }

func (k *Keyboard) isUnboundText(r Report) bool {
	return isText(r) && strokeOf(r, k.Bindings).actions == 0
}

// isBurst reports whether one read holds more text than fingers can type.
func isBurst(reports []Report) bool {
	seen := map[input.Key]bool{}
	for _, r := range reports {
		if isText(r) {
			seen[r.Place] = true
		}
	}
	return len(seen) >= burstKeys
}

// Clone returns a keyboard in the same state, so that other input can be tried from there.
func (k *Keyboard) Clone() Keyboard {
	clone := *k
	clone.held = slices.Clone(k.held)
	clone.guesses = slices.Clone(k.guesses)
	clone.rhythm.quick = slices.Clone(k.rhythm.quick)
	clone.tapped = slices.Clone(k.tapped)
	clone.taps = k.taps.clone()
	clone.state.Taps = slices.Clone(k.state.Taps)
	clone.events = slices.Clone(k.events)
	clone.state.Events = slices.Clone(k.state.Events)
	clone.state.Down = slices.Clone(k.state.Down)
	clone.decoder = *k.decoder.clone()
	return clone
}

func (d *Decoder) clone() *Decoder {
	clone := *d
	clone.sequence = slices.Clone(d.sequence)
	clone.pasted = slices.Clone(d.pasted)
	clone.reports = slices.Clone(d.reports)
	if d.windows.inner != nil {
		clone.windows.inner = d.windows.inner.clone()
	}
	return &clone
}
