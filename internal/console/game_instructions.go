package console

import (
	"fmt"
	"strconv"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// sense is SENSE d counter.
func (s *Session) sense(call *duhasm.Call) error {
	counter := call.Text(1)
	var value int64
	allowed := false
	if s.config.Sense != nil {
		value, allowed = s.config.Sense(counter)
	}
	if !allowed {
		return fmt.Errorf("this console cannot read a counter %s", syntax.Quote(counter))
	}
	call.Set(0, value)
	return nil
}

// signal is SIGNAL counter v.
func (s *Session) signal(call *duhasm.Call) error {
	call.Charge(lookupCost)
	counter := call.Text(0)
	allowed := false
	if s.config.Signal != nil {
		allowed = s.config.Signal(counter, call.Num(1))
	}
	if !allowed {
		return fmt.Errorf("this console cannot set a counter %s", syntax.Quote(counter))
	}
	return nil
}

// The limits of TEXT.
const (
	maxTextItems      = 9
	maxTextItemLength = 1000 // in characters
)

// text is TEXT a key item....
func (s *Session) text(call *duhasm.Call) error {
	const firstItem = 2 // the index of its operand
	itemCount := call.Len() - firstItem
	if itemCount > maxTextItems {
		return fmt.Errorf("TEXT takes at most %d items", maxTextItems)
	}
	call.Charge(lookupCost)
	var pairs []string
	for i := range itemCount {
		item, err := itemText(call, firstItem+i)
		if err != nil {
			return err
		}
		placeholder := strconv.Itoa(i + 1)
		pairs = append(pairs, placeholder, item)
	}
	key := call.Text(1)
	return call.SetText(0, s.catalog().Format(key, pairs...))
}

// itemText returns operand i of TEXT as it is shown.
func itemText(call *duhasm.Call, i int) (string, error) {
	if !call.IsArray(i) {
		return strconv.FormatInt(call.Num(i), 10), nil
	}
	text := call.Text(i)
	if len(call.Array(i)) > maxTextItemLength {
		return "", fmt.Errorf("an item of TEXT is longer than the limit of %d characters", maxTextItemLength)
	}
	return text, nil
}

// sound is SOUND effect.
func (s *Session) sound(call *duhasm.Call) error {
	call.Charge(soundCost)
	if s.config.Sound != nil {
		s.config.Sound(call.Text(0))
	}
	return nil
}
