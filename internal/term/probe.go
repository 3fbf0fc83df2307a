package term

import (
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/term/kitty"
)

// Features is what a terminal can do, by its own account.
type Features struct {
	Name         string // with its version, if it gave one
	Multiplexer  bool   // tmux or screen, which get the text display
	Answers      bool   // it answers queries at all
	Acknowledges bool   // it says when it has read a frame
	Releases     bool   // it reports key releases
	Depth        ansi.Depth

	Size grid.Point // in cells
	Cell grid.Point // in pixels; zero if unknown

	Kitty        bool // it shows images in the kitty graphics protocol
	SharedMemory bool // and can take them from shared memory
	Sixel        bool
	PixelMouse   bool       // it can report the mouse in pixels
	Registers    int        // the colours that a sixel image may have
	SixelLimit   grid.Point // the largest sixel image in pixels; zero if unknown
}

// Queries. Every terminal that answers any of them answers askAttributes, so that ends a round.
const (
	askAttributes = "\x1b[c"
	askKeyboard   = "\x1b[?u"
	askName       = "\x1b[>q"
	askRGB        = "\x1bP+q524742\x1b\\\x1bP+q5463\x1b\\" // the terminfo flags RGB and Tc
	askStyle      = "\x1bP$qm\x1b\\"
	askColorKept  = "\x1b[48;2;1;2;3m" + askStyle + "\x1b[m"
	askCell       = "\x1b[16t\x1b[14t"
	askModes      = "\x1b[?1016$p\x1b[?9001$p" // the mouse in pixels, and Windows' input mode
	askRegisters  = "\x1b[?1;1;0S"
	askSixelLimit = "\x1b[?2;1;0S"
)

// probe learns a terminal's features from its replies, whenever they come. It asks in rounds,
// so that a terminal is sent no query that its earlier answers give cause to doubt.
type probe struct {
	Features
	images  *kitty.Encoder // for asking about shared memory; nil if the terminal is not this machine's
	noColor bool           // the user wants none
	round   int
	awaited int // answers to askAttributes that are still to come

	windowsConsole bool
	tellsStyle     bool
	cell, window   grid.Point // in pixels, as the terminal told them
}

func newProbe(getenv func(string) string, colors int) probe {
	p := probe{noColor: getenv("NO_COLOR") != ""}
	name, colorTerm := getenv("TERM"), getenv("COLORTERM")
	p.Multiplexer = getenv("TMUX") != "" || strings.HasPrefix(name, "tmux") || strings.HasPrefix(name, "screen")
	p.Registers, p.windowsConsole = 256, name == "" && runtime.GOOS == "windows"
	switch {
	case p.noColor:
		p.Depth = ansi.NoColor
	case colorTerm == "truecolor" || colorTerm == "24bit" || strings.HasSuffix(name, "-direct") || p.windowsConsole:
		p.Depth = ansi.TrueColor
	case colors >= 256:
		p.Depth = ansi.Colors256
	case colors >= 8:
		p.Depth = ansi.Colors16
	default:
		p.Depth = ansi.NoColor
	}
	return p
}

// begin returns the first round of queries.
func (p *probe) begin() string { return p.ask(askKeyboard + askName + acknowledge) }

// fence gives up any further rounds, and returns a query that is answered after all others.
func (p *probe) fence() string {
	p.round = 3
	return p.ask("")
}

func (p *probe) ask(queries string) string {
	p.awaited++
	return queries + askAttributes
}

func (p *probe) done() bool { return p.awaited == 0 }

// sizeQueries returns the queries whose answers change with the size of the window.
func (p *probe) sizeQueries() string {
	switch {
	case p.Sixel:
		return askCell + askSixelLimit
	case p.Kitty:
		return askCell
	}
	return ""
}

func (p *probe) nextRound() string {
	switch p.round++; {
	case p.Multiplexer: // tmux would take a graphics query for a title, and screen passes queries on
	case p.round == 1:
		queries := askRGB + askStyle + kitty.Query + askCell + askModes
		if p.Sixel {
			queries += askRegisters + askSixelLimit
		}
		return p.ask(queries)
	case p.round == 2:
		var queries string
		if p.tellsStyle && p.Depth != ansi.TrueColor && !p.noColor {
			queries += askColorKept
		}
		if p.Kitty && p.Acknowledges && p.images != nil {
			queries += p.images.SharedQuery()
		}
		if queries != "" {
			return p.ask(queries)
		}
	}
	return ""
}

// hear takes in a reply, and returns any queries to send next.
func (p *probe) hear(reply string) string {
	if n := numbers(reply, "[?", "c"); n != nil {
		p.Answers, p.awaited = true, max(p.awaited-1, 0)
		p.Sixel = slices.Contains(n[1:], 4) && !p.Multiplexer
		return p.nextRound()
	}
	if name, ok := strings.CutPrefix(reply, "P>|"); ok {
		p.Name, p.Multiplexer = name, p.Multiplexer || strings.HasPrefix(name, "tmux")
	}
	p.hearColors(reply)
	p.hearPixels(reply)
	return ""
}

func (p *probe) hearColors(reply string) {
	style, isStyle := strings.CutPrefix(reply, "P1$r")
	p.tellsStyle = p.tellsStyle || isStyle
	kept := isStyle && strings.Contains(strings.ReplaceAll(style, ";", ":"), ":1:2:3m")
	flagged := strings.HasPrefix(reply, "P1+r524742") || strings.HasPrefix(reply, "P1+r5463")
	if (kept || flagged) && !p.noColor {
		p.Depth = ansi.TrueColor
	}
}

func (p *probe) hearPixels(reply string) {
	if whole := "\x1b" + reply + "\x1b\\"; whole == kitty.QueryOK {
		p.Kitty = true
	} else if whole == kitty.SharedOK {
		p.SharedMemory = true
	} else if reply == "[?1016;1$y" || reply == "[?1016;2$y" {
		p.PixelMouse = true
	} else if n := numbers(reply, "[6;", "t"); len(n) == 2 {
		p.cell = grid.Pt(n[1], n[0])
	} else if n := numbers(reply, "[4;", "t"); len(n) == 2 {
		p.window = grid.Pt(n[1], n[0])
	} else if n := numbers(reply, "[?1;0;", "S"); len(n) == 1 {
		p.Registers = min(max(n[0], 2), 256)
	} else if n := numbers(reply, "[?2;0;", "S"); len(n) == 2 {
		p.SixelLimit = grid.Pt(n[0], n[1])
	}
}

// cellSize returns the pixels in a cell, given those that the system reports for the window.
// Dividing drops the border that some terminals count in.
func (p *probe) cellSize(cells, window grid.Point) grid.Point {
	perCell := func(pixels grid.Point) grid.Point {
		return grid.Pt(pixels.X/max(cells.X, 1), pixels.Y/max(cells.Y, 1))
	}
	for _, cell := range []grid.Point{perCell(window), p.cell, perCell(p.window)} {
		if cell.X > 0 && cell.Y > 0 {
			return cell
		}
	}
	return grid.Point{}
}

// promisesReleases reports whether reply says that the terminal now reports the release of every key.
func promisesReleases(reply string) bool {
	const needed = 2 | 8
	n := numbers(reply, "[?", "u")
	return len(n) == 1 && n[0]&needed == needed || reply == "[?9001;1$y"
}

// numbers returns the fields of reply between a prefix and a suffix, or nil if it lacks them.
// A field that is not a number counts as 0.
func numbers(reply, prefix, suffix string) []int {
	body, starts := strings.CutPrefix(reply, prefix)
	body, ends := strings.CutSuffix(body, suffix)
	if !starts || !ends {
		return nil
	}
	var fields []int
	for field := range strings.SplitSeq(body, ";") {
		n, _ := strconv.ParseUint(field, 10, 16)
		fields = append(fields, int(n))
	}
	return fields
}
