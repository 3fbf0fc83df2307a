// Package doctor reports what a terminal can do, and what would improve it.
package doctor

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/term"
)

// Patient is a terminal under examination.
type Patient struct {
	term.Features
	Attached bool // if false there is no terminal, and Features is only what Getenv tells
	Getenv   func(name string) string
	Catalog  *i18n.Catalog
}

// Report returns the findings, a test card if there is a terminal to show it, and advice.
func (p Patient) Report() string {
	var out strings.Builder
	p.writeFindings(&out)
	if p.Attached {
		fmt.Fprintf(&out, "\n%s\n", p.text("card"))
		p.writeTextCard(&out)
		p.writePixelCard(&out)
	}
	fmt.Fprintf(&out, "\n%s\n", p.text("advice"))
	for _, key := range p.advice() {
		p.writeWrapped(&out, "  - ", p.text("advise."+key))
	}
	return out.String()
}

func (p Patient) text(key string, pairs ...string) string {
	return p.Catalog.Format("doctor."+key, pairs...)
}

// writeWrapped writes text after a prefix, and indents its other lines to match.
func (p Patient) writeWrapped(out *strings.Builder, prefix, text string) {
	indent := grid.TextWidth(prefix)
	for _, line := range i18n.Wrap(text, max(min(cmp.Or(p.Size.X, 80), 100)-indent-1, 20)) {
		out.WriteString(prefix + line + "\n")
		prefix = strings.Repeat(" ", indent)
	}
}

func (p Patient) writeFindings(out *strings.Builder) {
	rows := [][2]string{
		{"terminal", p.name()},
		{"environment", p.environment()},
		{"colors", p.text("depth." + [...]string{ansi.TrueColor: "true", ansi.Colors256: "256", ansi.Colors16: "16", ansi.NoColor: "none"}[p.Depth])},
	}
	if p.Attached {
		rows = append(rows, [][2]string{
			{"releases", p.releases()}, {"graphics", p.graphics()}, {"size", p.size()}, {"display", p.display()},
		}...)
	}
	width := 0
	for _, row := range rows {
		width = max(width, grid.TextWidth(p.text(row[0])))
	}
	for _, row := range rows {
		label := p.text(row[0])
		p.writeWrapped(out, label+strings.Repeat(" ", width+2-grid.TextWidth(label)), syntax.Printable(row[1]))
	}
}

func (p Patient) name() string {
	if !p.Attached {
		return p.text("no_terminal")
	}
	return cmp.Or(p.Name, p.text("no_name"))
}

func (p Patient) environment() string {
	settings := []string{"TERM=" + p.Getenv("TERM")}
	for _, name := range []string{"COLORTERM", "NO_COLOR", "TERM_PROGRAM", "LC_ALL", "LANG"} {
		if value := p.Getenv(name); value != "" {
			settings = append(settings, name+"="+value)
		}
	}
	return strings.Join(settings, " ")
}

func (p Patient) releases() string {
	if p.Releases {
		return p.text("reported")
	}
	return p.text("guessed")
}

func (p Patient) graphics() string {
	var kinds []string
	if p.SharedMemory {
		kinds = append(kinds, p.text("kitty_shared"))
	} else if p.Kitty {
		kinds = append(kinds, p.text("kitty_compressed"))
	}
	if p.Sixel {
		kinds = append(kinds, p.text("sixel", "registers", strconv.Itoa(p.Registers)))
	}
	return cmp.Or(strings.Join(kinds, "; "), p.text("no_graphics"))
}

func (p Patient) size() string {
	if p.Cell == (grid.Point{}) {
		return p.text("cells", "cells", sizeText(p.Size))
	}
	return p.text("cells_and_pixels", "cells", sizeText(p.Size), "pixels", sizeText(p.window()))
}

func (p Patient) window() grid.Point { return grid.Pt(p.Size.X*p.Cell.X, p.Size.Y*p.Cell.Y) }

func (p Patient) display() string {
	layout, roomy := p.layout()
	if !roomy {
		return p.text("too_small")
	}
	if layout.Display == term.Text {
		return p.text("text_display", "view", sizeText(layout.View))
	}
	name := map[term.Display]string{term.Kitty: "kitty", term.Sixel: "sixel"}[layout.Display]
	return p.text("pixel_display", "name", name, "scale", strconv.Itoa(layout.Style.Scale), "view", sizeText(layout.View))
}

// layout returns what a game of the usual size would start in.
func (p Patient) layout() (term.Layout, bool) {
	limits := term.Limits{Min: grid.Pt(80, 24)}
	for _, display := range []term.Display{term.Kitty, term.Sixel} {
		if layout, ok := p.Layout(display, limits); ok && p.Depth != ansi.NoColor {
			return layout, true
		}
	}
	return p.Layout(term.Text, limits)
}

func sizeText(size grid.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

// advice returns the keys of the advice that applies.
func (p Patient) advice() []string {
	layout, roomy := p.layout()
	var (
		noColor  = p.Getenv("NO_COLOR") != ""
		dull     = p.Depth != ansi.TrueColor && !noColor
		tmux     = p.Getenv("TMUX") != "" || strings.HasPrefix(p.Name, "tmux") || strings.HasPrefix(p.Getenv("TERM"), "tmux")
		direct   = p.Attached && !p.Multiplexer
		graphics = p.Kitty || p.Sixel
		pixels   = layout.Display != term.Text
		sixel    = p.Sixel && !p.Kitty
		limit    = term.Limits{Max: p.SixelLimit}
		capped   = sixel && limit.Clamp(p.window()) != p.window()
	)
	var keys []string
	for _, rule := range []struct {
		key     string
		applies bool
	}{
		{"no_terminal", !p.Attached},
		{"small", p.Attached && !roomy},
		{"silent", p.Attached && !p.Answers},
		{"no_color", noColor},
		{"tmux_colors", dull && tmux},
		{"colors", dull && !tmux},
		{"tmux", tmux},
		{"multiplexer", p.Multiplexer},
		{"releases", direct && !p.Releases},
		{"graphics", direct && !graphics},
		{"xterm", direct && strings.HasPrefix(p.Name, "XTerm") && (!p.Sixel || p.Registers < 256 || capped)},
		{"no_cell", graphics && p.Cell.X == 0},
		{"pixel_room", graphics && p.Cell.X > 0 && !pixels && p.Depth != ansi.NoColor},
		{"led_room", pixels && layout.Style.Scale < raster.LED.MinScale()},
		{"remote", pixels && p.Getenv("SSH_CONNECTION") != ""},
	} {
		if rule.applies {
			keys = append(keys, rule.key)
		}
	}
	if keys == nil {
		return []string{"nothing"}
	}
	return keys
}
