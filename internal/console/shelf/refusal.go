package shelf

import (
	"errors"
	"strconv"

	"github.com/halfcell/halfcell/i18n"
)

// Refusal is an error that is for the player to read, in their own language.
type Refusal struct {
	Reason string   // its string is "shelf.refused.REASON"
	pairs  []string // the placeholders of that string, and their values
}

// Refuse returns a Refusal. The pairs are as for i18n.Catalog.Format.
func Refuse(reason string, pairs ...string) error { return &Refusal{Reason: reason, pairs: pairs} }

// Number returns n as the value of a placeholder.
func Number(n int) string { return strconv.Itoa(n) }

// Error returns the reason in English.
func (r *Refusal) Error() string { return Explain(r, i18n.Engine()) }

// Explain returns the text of an error, in the catalogue's language if it is a Refusal.
func Explain(err error, catalog *i18n.Catalog) string {
	refusal, isRefusal := errors.AsType[*Refusal](err)
	if !isRefusal {
		return err.Error()
	}
	return catalog.Format("shelf.refused."+refusal.Reason, refusal.pairs...)
}

// ReasonOf returns the Reason of a Refusal, and "" for any other error.
func ReasonOf(err error) string {
	refusal, isRefusal := errors.AsType[*Refusal](err)
	if !isRefusal {
		return ""
	}
	return refusal.Reason
}
