// Package doctor reports what a terminal can do, and what would improve it.
package doctor

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/gridkit"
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

// text returns a message from the doctor's part of the catalogue.
func (p Patient) text(key string, pairs ...string) string {
	return p.Catalog.Format("doctor."+key, pairs...)
}

// writeWrapped writes text after a prefix, and indents its other lines to match.
func (p Patient) writeWrapped(out *strings.Builder, prefix, text string) {
	indent := grid.TextWidth(prefix)
	const usualColumns, mostColumns, leastWidth = 80, 100, 20
	columns := min(cmp.Or(p.Size.X, usualColumns), mostColumns)
	width := max(columns-indent-1, leastWidth)
	for _, line := range i18n.Wrap(text, width) {
		out.WriteString(prefix + line + "\n")
		prefix = strings.Repeat(" ", indent)
	}
}

// finding is a row of the report's table.
type finding struct{ label, value string }

func (p Patient) findings() []finding {
	depths := [...]string{ansi.TrueColor: "true", ansi.Colors256: "256", ansi.Colors16: "16", ansi.NoColor: "none"}
	rows := []finding{
		{p.text("terminal"), p.name()},
		{p.text("environment"), p.environment()},
		{p.text("colors"), p.text("depth." + depths[p.Depth])},
	}
	if !p.Attached {
		return rows
	}
	return append(rows,
		finding{p.text("releases"), p.releases()},
		finding{p.text("graphics"), p.graphics()},
		finding{p.text("size"), p.size()},
		finding{p.text("display"), p.display()},
	)
}

func (p Patient) writeFindings(out *strings.Builder) {
	rows := p.findings()
	widest := 0
	for _, row := range rows {
		widest = max(widest, grid.TextWidth(row.label))
	}
	for _, row := range rows {
		gap := strings.Repeat(" ", widest+2-grid.TextWidth(row.label))
		p.writeWrapped(out, row.label+gap, syntax.Printable(row.value))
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
		value := p.Getenv(name)
		if value != "" {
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
		return p.text("cells", "cells", gridkit.FormatSize(p.Size))
	}
	cells, pixels := gridkit.FormatSize(p.Size), gridkit.FormatSize(p.window())
	return p.text("cells_and_pixels", "cells", cells, "pixels", pixels)
}

func (p Patient) window() grid.Point { return grid.Pt(p.Size.X*p.Cell.X, p.Size.Y*p.Cell.Y) }

func (p Patient) display() string {
	layout := p.layout()
	if layout.TooSmall {
		return p.text("too_small")
	}
	if layout.Display == backend.Text {
		return p.text("text_display", "view", gridkit.FormatSize(layout.View))
	}
	scale := strconv.Itoa(layout.Style.Scale)
	view := gridkit.FormatSize(layout.View)
	return p.text("pixel_display", "name", string(layout.Display), "scale", scale, "view", view)
}

// layout returns what a game of the usual size would start in.
func (p Patient) layout() term.Layout {
	return p.Choose(backend.Request{Display: backend.Auto, Limits: backend.Limits{Min: grid.Pt(80, 24)}})
}

func (p Patient) inTmux() bool {
	return p.Getenv("TMUX") != "" || strings.HasPrefix(p.Name, "tmux") || strings.HasPrefix(p.Getenv("TERM"), "tmux")
}

// advice returns the keys of the advice that applies.
func (p Patient) advice() []string {
	layout := p.layout()
	var (
		noColor  = p.Getenv("NO_COLOR") != ""
		dull     = p.Depth != ansi.TrueColor && !noColor
		tmux     = p.inTmux()
		direct   = p.Attached && !p.Multiplexer
		graphics = p.Kitty || p.Sixel
		pixels   = layout.Display != backend.Text
		sixel    = p.Sixel && !p.Kitty
		limit    = backend.Limits{Max: p.SixelLimit}
		capped   = sixel && limit.Clamp(p.window()) != p.window()
	)
	rules := []struct {
		key     string
		applies bool
	}{
		{"no_terminal", !p.Attached},
		{"small", p.Attached && layout.TooSmall},
		{"silent", p.Attached && !p.Answers},
		{"no_color", noColor},
		{"tmux_colors", dull && tmux && !p.Screen},
		{"screen_colors", dull && p.Screen},
		{"colors", dull && !tmux && !p.Screen},
		{"screen_mouse", p.Screen && !p.Mouse},
		{"screen_esc", p.Screen && p.Mouse},
		{"tmux", tmux},
		{"xterm_alt", p.Multiplexer && p.Getenv("XTERM_VERSION") != ""},
		{"multiplexer", p.Multiplexer},
		{"releases", direct && !p.Releases},
		{"graphics", direct && !graphics},
		{"xterm", direct && strings.HasPrefix(p.Name, "XTerm") && (!p.Sixel || p.Registers < 256 || capped)},
		{"no_cell", graphics && p.Cell.X == 0},
		{"pixel_room", graphics && p.Cell.X > 0 && !pixels && p.Depth != ansi.NoColor},
		{"led_room", pixels && layout.Style.Scale < raster.LED.MinScale()},
		{"remote", pixels && p.Getenv("SSH_CONNECTION") != ""},
	}
	var keys []string
	for _, rule := range rules {
		if rule.applies {
			keys = append(keys, rule.key)
		}
	}
	if keys == nil {
		return []string{"nothing"}
	}
	return keys
}
