package console

import (
	"math"
	"unicode"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// cls is CLS.
func (s *Session) cls(call *duhasm.Call) error {
	call.Charge(clearCost)
	s.screen.clear()
	return nil
}

// at is AT x y.
func (s *Session) at(call *duhasm.Call) error {
	s.screen.x = int(min(max(call.Num(0), 0), Width-1))
	s.screen.y = int(min(max(call.Num(1), 0), Height-1))
	return nil
}

// color is COLOR fg [bg].
func (s *Session) color(call *duhasm.Call) error {
	s.screen.pen.FG = gridkit.DOSColor(int(call.Num(0)))
	if call.Len() == 2 {
		s.screen.pen.BG = gridkit.DOSColor(int(call.Num(1)))
	}
	return nil
}

// print is PRINT item....
func (s *Session) print(call *duhasm.Call) error {
	chars, err := call.Format(0)
	if err != nil {
		return err
	}
	scrolledBefore := s.screen.scrolled
	for _, ch := range chars {
		chargeForGlyph(call, ch)
		s.screen.print(rune(ch))
	}
	call.Charge((s.screen.scrolled - scrolledBefore) * scrollCost)
	return nil
}

func chargeForGlyph(call *duhasm.Call, ch int64) {
	if ch < 0 || ch > unicode.MaxASCII {
		call.Charge(glyphCost)
	}
}

// put is PUT x y ch.
func (s *Session) put(call *duhasm.Call) error {
	ch := call.Num(2)
	chargeForGlyph(call, ch)
	s.screen.put(call.Num(0), call.Num(1), ch)
	return nil
}

// get is GET d x y.
func (s *Session) get(call *duhasm.Call) error {
	call.Set(0, s.screen.get(call.Num(1), call.Num(2)))
	return nil
}

// wait is WAIT [ticks].
func (s *Session) wait(call *duhasm.Call) error {
	ticks := max(call.NumOr(0, 1), 1)
	s.running().wakeTick = s.now + min(ticks, math.MaxInt64-s.now)
	call.Suspend()
	return nil
}

// ticks is TICKS d.
func (s *Session) ticks(call *duhasm.Call) error {
	call.Set(0, s.now-s.running().startTick)
	return nil
}

// key is KEY d.
func (s *Session) key(call *duhasm.Call) error {
	code := s.nextKey()
	call.Set(0, code)
	return nil
}

// keyHeld is HELD d key.
func (s *Session) keyHeld(call *duhasm.Call) error {
	call.Set(0, truth(s.isHeld(call.Num(1))))
	return nil
}
