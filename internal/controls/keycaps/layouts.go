package keycaps

import (
	"slices"
	"strings"
	"unicode"
)

// places holds the keys that a layout describes: the one left of 1, and then the three rows of letters.
const places = "`" + "qwertyuiop[]" + "asdfghjkl;'" + "zxcvbnm,./"

// layout is the usual keyboard of a language that is not written in Latin letters.
type layout struct {
	language string
	keys     string // what each of the places types, with a space where that tells nothing
}

// layouts is in the order in which they are tried for a letter that several have.
var layouts = [...]layout{
	{"ru", "ё" + "йцукенгшщзхъ" + "фывапролджэ" + "ячсмитьбю "},
	{"uk", " " + "йцукенгшщзхї" + "фівапролджє" + "ячсмитьбю "},
	{"be", "ё" + "йцукенгшўзх " + "фывапролджэ" + "ячсмітьбю "},
	{"sr", " " + "љњертзуиопшђ" + "асдфгхјклчћ" + "жџцвбнм   "},
	{"mk", " " + "љњертѕуиопшѓ" + "асдфгхјклчќ" + "зџцвбнм   "},
	{"bg", " " + ",уеишщксдзц " + "ьяаожгтнвмч" + "юйъэфхпрлб"},
	{"mn", " " + "фцужэнгшүзкъ" + "йыбөахролдп" + "ячёсмитьвю"},
	{"el", " " + ";ςερτυθιοπ  " + "ασδφγηξκλ  " + "ζχψωβνμ   "},
	{"he", " " + "/'קראטוןםפ  " + "שדגכעיחלךף " + "זסבהנמצתץ "},
	{"ar", "ذ" + "ضصثقفغعهخحجد" + "شسيبلاتنمكط" + "ئءؤرﻻىةوزظ"},
	{"fa", " " + "ضصثقفغعهخحجچ" + "شسیبلاتنمکگ" + "ظطزرذدپو  "},
	{"ka", " " + "ქწერტყუიოპ  " + "ასდფგჰჯკლ  " + "ზხცვბნმ   "},
	{"hy", " " + "ճփբսմուկըթծց" + "ջվգեանիտհպր" + "ժդչյզլքխշռ"},
	{"th", " " + "ๆไำพะัีรนยบล" + "ฟหกดเ้่าสวง" + "ผปแอิืทมใฝ"},
	{"hi", "ॊ" + "ौैाीूबहगदजड़" + "ोे्िुपरकतचट" + "ॆंमनवलस  य"},
	{"ko", " " + "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  " + "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  " + "ㅋㅌㅊㅍㅠㅜㅡ   "},
}

// placeOf returns the place of the key that types a character, if the layout has one.
func (l *layout) placeOf(typed rune) (place rune, found bool) {
	before, _, found := strings.Cut(l.keys, string(typed))
	if !found || typed == ' ' {
		return 0, false
	}
	return rune(places[len([]rune(before))]), true
}

// Guesser tells a key's place from what it types, by following which layout seems to be in use.
// The zero Guesser is ready to use.
type Guesser struct {
	// Language is a code such as "bg". Its layout is preferred to others that have the same letters.
	Language string

	inUse *layout // nil for a Latin one
}

// Place returns the place of the key that typed a character, and whether that needed Shift. A
// capital does not count as shifted, since Caps Lock types it too. A character of no known
// layout is its own place.
func (g *Guesser) Place(typed rune) (place rune, shift bool) {
	typed = unicode.ToLower(typed)
	g.follow(typed)
	if g.inUse != nil {
		place, found := g.inUse.placeOf(typed)
		if found {
			return place, false
		}
	}
	return Unshifted(typed)
}

// follow goes over to another layout if the one in use cannot have typed a character.
func (g *Guesser) follow(typed rune) {
	if typed <= unicode.MaxASCII {
		if unicode.IsLetter(typed) {
			g.inUse = nil
		}
		return
	}
	has := func(l layout) bool { return strings.ContainsRune(l.keys, typed) }
	if g.inUse != nil && has(*g.inUse) {
		return
	}
	index := slices.IndexFunc(layouts[:], func(l layout) bool { return l.language == g.Language && has(l) })
	if index < 0 {
		index = slices.IndexFunc(layouts[:], has)
	}
	if index >= 0 {
		g.inUse = &layouts[index]
	}
}
