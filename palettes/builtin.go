package palettes

import (
	"slices"
	"strings"
	"sync"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// builtin makes the modes on first use.
var builtin = sync.OnceValue(func() []Mode {
	return []Mode{
		{}, // truecolor
		monoMode("mono-green", 0x00B450, 0x8CFF8C),
		monoMode("mono-amber", 0xE65A00, 0xFFD25A),
		monoMode("mono-white", 0x96A5D2, 0xFFFAF0),
		nearestMode("dos16",
			0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
			0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF),
		nearestMode("mac16",
			0x000000, 0xFFFFFF, 0xFCF305, 0xFF6402, 0xDD0806, 0xF20884, 0x4600A5, 0x0000D4,
			0x02ABEA, 0x1FB714, 0x006411, 0x562C05, 0x90713A, 0xC0C0C0, 0x808080, 0x404040),
		normalisingMode("2bit", 0x000000, 0x55FFFF, 0xFF55FF, 0xFFFFFF),
		normalisingMode("gameboy", 0x0F380F, 0x306230, 0x8BAC0F, 0x9BBC0F),
	}
})

// Builtin returns the eight built-in modes, truecolor first.
func Builtin() []Mode { return slices.Clone(builtin()) }

// Named returns the built-in mode with the given name. Case, spaces, hyphens and underscores
// do not count, so "Game Boy" and "2-bit" are names too.
func Named(name string) (Mode, error) {
	var names []string
	for _, mode := range builtin() {
		if foldName(mode.Name()) == foldName(name) {
			return mode, nil
		}
		names = append(names, mode.Name())
	}
	return Mode{}, syntax.Span{}.Errorf(syntax.UnknownName, "no colour mode %q", name).Offer(name, names)
}

// foldName returns the form in which the names of modes are compared.
func foldName(name string) string {
	return strings.NewReplacer(" ", "", "-", "", "_", "", "colour", "color").Replace(strings.ToLower(name))
}

// monoMode returns the mode of a monochrome screen, whose tint goes from dim to bright.
func monoMode(name string, dim, bright uint32) Mode {
	from, to := grid.Hex(dim), grid.Hex(bright)
	r := &rule{name: name, ramp: new(ramp), darkest: onRamp(from, to, 0), lightest: onRamp(from, to, 1)}
	r.fillTable = func() { r.ramp.fill(from, to) }
	return Mode{r}
}

// nearestMode returns a mode that shows each colour as the nearest of up to 16.
func nearestMode(name string, palette ...uint32) Mode {
	entries := make([]grid.Color, len(palette))
	for i, rgb := range palette {
		entries[i] = grid.Hex(rgb)
	}
	r := paletteRule(name, entries)
	r.nearest = &nearest{entries: entries}
	r.fillTable = r.nearest.fill
	return Mode{r}
}

// normalisingMode is nearestMode for a palette so small that a dim glyph would vanish in its darkest
// entry. See [Mode.Normalises].
func normalisingMode(name string, palette ...uint32) Mode {
	mode := nearestMode(name, palette...)
	mode.rule.normalises = true
	return mode
}
