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
	Screen       bool   // GNU screen, even if tmux lies between it and the game
	Answers      bool   // it answers queries at all
	Acknowledges bool   // it says when it has read a frame
	Releases     bool   // it reports key releases
	Mouse        bool   // it can report the mouse, at no cost to the keys
	Depth        ansi.Depth

	Size grid.Point // in cells
	Cell grid.Point // in pixels; zero if unknown

	Kitty        bool // it shows images in the kitty graphics protocol
	SharedMemory bool // and can take them from shared memory
	Sixel        bool
	PixelMouse   bool       // it can report the mouse in pixels
	Registers    int        // the colours that a sixel image may have
	SixelLimit   grid.Point // the largest sixel image in pixels; zero if unknown
	PixelLimit   grid.Point // the largest picture that it may be sent, whatever it claims; zero if there is none
}

// Queries. Every terminal that answers any of them answers askAttributes, so that ends a round.
const (
	askAttributes = "\x1b[c"
	askStatus     = "\x1b[5n" // answered with keys.StatusOK, once all before it has been read
	askKeyboard   = "\x1b[?u"
	askName       = "\x1b[>q"
	askVersion    = "\x1b[>c"
	askRGB        = "\x1bP+q524742\x1b\\\x1bP+q5463\x1b\\" // the terminfo flags RGB and Tc
	askStyle      = "\x1bP$qm\x1b\\"
	askColorKept  = "\x1b[48;2;1;2;3m" + askStyle + "\x1b[m"
	askCell       = "\x1b[16t\x1b[14t"
	askModes      = "\x1b[?1016$p\x1b[?9001$p" // the mouse in pixels, and Windows' input mode
	askAlt        = "\x1b[?1036$p"             // whether a key with Alt is sent after ESC
	askRegisters  = "\x1b[?1;1;0S"
	askSixelLimit = "\x1b[?2;1;0S"
)

// The rounds of queries, in order.
const (
	basicsRound   = iota // the keyboard and the name
	featuresRound        // colours, images and sizes
	checksRound          // trials of what the answers have hinted at
	noMoreRounds
)

const (
	maxRegisters   = 256 // the most colours of a sixel image, and the number that is assumed
	sixelAttribute = 4   // in the answer to askAttributes
)

// probe learns a terminal's features from its replies, whenever they come. It asks in rounds,
// so that a terminal is sent no query that its earlier answers give cause to doubt.
type probe struct {
	Features
	images  *kitty.Encoder // for asking about shared memory; nil if the terminal is not this machine's
	noColor bool           // the user wants none
	round   int
	awaited int // answers to askAttributes that are still to come

	multiplexers   multiplexers
	claimedDepth   ansi.Depth // whatever lies in between
	wantsMouse     bool       // the user does, even at a cost
	altIsEighthBit bool       // it sends Alt+r as ò, unless it is told otherwise

	windowsConsole bool
	tellsStyle     bool       // it answers askStyle
	cell, window   grid.Point // in pixels, as the terminal told them
}

// newProbe starts from what the environment and the terminfo entry's number of colours tell.
func newProbe(getenv func(string) string, colors int) probe {
	p := probe{noColor: getenv("NO_COLOR") != "", wantsMouse: getenv("HALFCELL_MOUSE") != ""}
	name, colorTerm := getenv("TERM"), getenv("COLORTERM")
	p.multiplexers = newMultiplexers(getenv)
	p.Registers = maxRegisters
	p.windowsConsole = name == "" && runtime.GOOS == "windows"
	switch {
	case p.noColor:
		p.claimedDepth = ansi.NoColor
	case colorTerm == "truecolor" || colorTerm == "24bit" || strings.HasSuffix(name, "-direct") || p.windowsConsole:
		p.claimedDepth = ansi.TrueColor
	case colors >= 256:
		p.claimedDepth = ansi.Colors256
	case colors >= 8:
		p.claimedDepth = ansi.Colors16
	default:
		p.claimedDepth = ansi.NoColor
	}
	p.allowForMultiplexers()
	return p
}

// allowForMultiplexers works out the features that tmux and screen bear on.
//
// tmux turns 24-bit colour into what the terminal has. Screen 4 takes its numbers for other
// attributes, such as blinking. Screen 5 drops it unless set not to, which cannot be asked.
// While the mouse is on, both keep ESC back until another byte comes.
func (p *probe) allowForMultiplexers() {
	p.Screen = p.multiplexers.inScreen()
	p.Multiplexer = p.Screen || p.multiplexers.inTmux()
	p.Mouse = !p.Screen || p.wantsMouse
	p.Depth = p.claimedDepth
	if p.Screen && p.Depth == ansi.TrueColor {
		p.Depth = ansi.Colors256
	}
}

// begin returns the first round of queries.
func (p *probe) begin() string { return p.ask(askKeyboard + askName + askVersion + askStatus) }

// lastQuery gives up any further rounds, and returns a query that is answered after all others.
func (p *probe) lastQuery() string {
	p.round = noMoreRounds
	return p.ask("")
}

// ask returns a round of queries, ended by askAttributes.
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

// nextRound returns the next round of queries, or "" if there is nothing more to ask.
func (p *probe) nextRound() string {
	p.round++
	switch {
	case p.Multiplexer: // tmux would take a graphics query for a title, and screen passes queries on
	case p.round == featuresRound:
		queries := askRGB + askStyle + kitty.Query + askCell + askModes + askAlt
		if p.Sixel {
			queries += askRegisters + askSixelLimit
		}
		return p.ask(queries)
	case p.round == checksRound:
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
	attributes := numbers(reply, "[?", "c")
	if attributes != nil {
		p.Answers = true
		p.awaited = max(p.awaited-1, 0)
		p.Sixel = slices.Contains(attributes[1:], sixelAttribute) && !p.Multiplexer
		return p.nextRound()
	}
	p.altIsEighthBit = p.altIsEighthBit || reply == "[?1036;2$y" // the mode is known, and off
	p.hearName(reply)
	p.hearColors(reply)
	p.hearPixels(reply)
	p.allowForMultiplexers()
	return ""
}

// hearName takes in the answers to askName and askVersion.
func (p *probe) hearName(reply string) {
	name, isName := strings.CutPrefix(reply, "P>|")
	if isName {
		p.Name = name
		p.multiplexers.name = name
	}
	name, isScreen := screenName(reply)
	if isScreen {
		p.Name = name
		p.multiplexers.screenAnswers = true
	}
}

// hearColors takes in the answers to askRGB, askStyle and askColorKept.
func (p *probe) hearColors(reply string) {
	style, isStyle := strings.CutPrefix(reply, "P1$r")
	p.tellsStyle = p.tellsStyle || isStyle
	kept := isStyle && strings.Contains(strings.ReplaceAll(style, ";", ":"), ":1:2:3m")
	flagged := strings.HasPrefix(reply, "P1+r524742") || strings.HasPrefix(reply, "P1+r5463")
	if (kept || flagged) && !p.noColor {
		p.claimedDepth = ansi.TrueColor
	}
}

// hearPixels takes in the answers that matter to the pixel displays.
func (p *probe) hearPixels(reply string) {
	whole := "\x1b" + reply + "\x1b\\"
	cell := numbers(reply, "[6;", "t")   // the height, then the width
	window := numbers(reply, "[4;", "t") // likewise
	registers := numbers(reply, "[?1;0;", "S")
	limit := numbers(reply, "[?2;0;", "S")
	switch {
	case whole == kitty.QueryOK:
		p.Kitty = true
	case whole == kitty.SharedOK:
		p.SharedMemory = true
	case reply == "[?1016;1$y" || reply == "[?1016;2$y": // the mode is known, whether on or off
		p.PixelMouse = true
	case len(cell) == 2:
		p.cell = grid.Pt(cell[1], cell[0])
	case len(window) == 2:
		p.window = grid.Pt(window[1], window[0])
	case len(registers) == 1:
		p.Registers = min(max(registers[0], 2), maxRegisters)
	case len(limit) == 2:
		p.SixelLimit = grid.Pt(limit[0], limit[1])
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
	const (
		eventTypes, allKeys = 2, 8 // flags of the kitty keyboard protocol
		needed              = eventTypes | allKeys
		windowsInputOn      = "[?9001;1$y"
	)
	flags := numbers(reply, "[?", "u")
	return len(flags) == 1 && flags[0]&needed == needed || reply == windowsInputOn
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
