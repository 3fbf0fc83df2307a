package i18n

import (
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

func TestCommonCharactersNeedNoTidying(t *testing.T) {
	for r := range rune(unicode.MaxRune + 1) {
		if !isCommon(r) {
			continue
		}
		text := string(r)
		standsAlone := norm.NFC.PropertiesString(text).BoundaryBefore()
		if displayable(r) != r || !norm.NFC.IsNormalString(text) || !standsAlone {
			t.Errorf("%U is taken to be tidy", r)
		}
	}
}
