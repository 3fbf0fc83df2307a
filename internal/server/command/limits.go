package command

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/pflag"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/server"
)

// registerLimits adds a flag for each limit, whose default is the limit as it stands.
func registerLimits(flags *pflag.FlagSet, limits *server.Limits) {
	flags.Var(count(&limits.Sessions), "max-sessions", "the most sessions at once; 0 is any number")
	flags.Var(count(&limits.PerAddress), "max-per-address", "the most sessions from one address; 0 is any number")
	flags.Var(count(&limits.LoginRate), "max-logins", "the most logins in a minute from one address; 0 is any number")
	flags.Var(duration(&limits.Idle, 0), "max-idle", "end a session in which no key is pressed for so long; 0 is never")
	flags.Var(duration(&limits.Handshake, time.Second), "max-handshake", "how long a client may take to log in")
	flags.Var(size(&limits.Window, grid.Pt(80, 24)), "max-window", "the most cells of a client's window that are used")
	flags.Var(size(&limits.Pixels, grid.Pt(1, 1)), "max-pixels", "the largest picture for kitty or sixel; 1x1 is none")
	flags.Var(frameRate(&limits.FPS), "fps", "the most frames a second for each player")
	flags.Var(duration(&limits.RestAfter, 0), "rest-after", "hold a game still after so long with no key; 0 is never")
	flags.Var(byteCount(&limits.Storage), "max-storage", "the most that one player's files may take")
	flags.Var(byteCount(&limits.Memory), "max-memory", "the most that all players' editors and mods may hold in memory")
	flags.Var(count(&limits.TickShare), "max-tick-share", "the `percent` of a core that one game may take; 0 is any")
	registerConsoleLimits(flags, limits)
}

// registerConsoleLimits adds the flags for shared programs, and for what any console's program may take.
func registerConsoleLimits(flags *pflag.FlagSet, limits *server.Limits) {
	const enoughToEdit = 500_000 // instructions a second, and numbers
	sharing, consoles := &limits.Sharing, &limits.Consoles
	flags.Var(byteCount(&sharing.ProgramSize), "max-program-size", "the largest shared program, with its libraries")
	flags.Var(count(&sharing.Programs), "max-programs", "the most programs that one player shares; 0 is none")
	flags.Var(countFrom(&sharing.PublishesAnHour, 1), "max-publishes", "the most times a player publishes in an hour")
	flags.Var(countFrom(&sharing.ScoresAMinute, 1), "max-scores", "the most scores that a session enters in a minute")
	flags.Var(countFrom(&consoles.Session, enoughToEdit), "max-duhasm",
		"the instructions a second for one session's consoles")
	flags.Var(countFrom(&consoles.Greedy, enoughToEdit), "max-duhasm-shared",
		"the instructions a second for all the sessions together that want more than --max-duhasm")
	flags.Var(countFrom(&consoles.Numbers, enoughToEdit), "max-duhasm-numbers",
		"the most numbers that a console's program has alive")
}

// setting is a flag's value, which is checked as it is read.
type setting[T any] struct {
	value  *T
	kind   string // what the help calls it
	parse  func(string) (T, error)
	format func(T) string
}

func (s setting[T]) Type() string   { return s.kind }
func (s setting[T]) String() string { return s.format(*s.value) }

func (s setting[T]) Set(text string) error {
	value, err := s.parse(text)
	if err == nil {
		*s.value = value
	}
	return err
}

// count is a whole number that is not negative.
func count(value *int) pflag.Value { return countFrom(value, 0) }

// countFrom is a whole number that is no less than least.
func countFrom(value *int, least int) pflag.Value {
	parse := func(text string) (int, error) {
		number, err := strconv.ParseUint(text, 10, 31)
		if err != nil || int(number) < least {
			return 0, fmt.Errorf("it must be a whole number, from %d up", least)
		}
		return int(number), nil
	}
	return setting[int]{value: value, kind: "number", parse: parse, format: strconv.Itoa}
}

// frameRate is a number of frames a second.
func frameRate(value *int) pflag.Value {
	parse := func(text string) (int, error) {
		rate, err := strconv.Atoi(text)
		if err != nil || rate < 1 || rate > grid.TickRate {
			return 0, fmt.Errorf("it must be a whole number, from 1 to %d", grid.TickRate)
		}
		return rate, nil
	}
	return setting[int]{value: value, kind: "number", parse: parse, format: strconv.Itoa}
}

// duration is a length of time, as in 90s or 1h30m.
func duration(value *time.Duration, least time.Duration) pflag.Value {
	parse := func(text string) (time.Duration, error) {
		length, err := time.ParseDuration(text)
		if err != nil || length < least {
			return 0, fmt.Errorf("it must be a time such as 90s or 1h30m, from %v up", least)
		}
		return length, nil
	}
	return setting[time.Duration]{value: value, kind: "time", parse: parse, format: time.Duration.String}
}

// size is a width and a height, as in 80x24.
func size(value *grid.Point, least grid.Point) pflag.Value {
	parse := func(text string) (grid.Point, error) {
		across, down, _ := strings.Cut(strings.ToLower(text), "x")
		width, widthErr := strconv.Atoi(across)
		height, heightErr := strconv.Atoi(down)
		if widthErr != nil || heightErr != nil || width < least.X || height < least.Y {
			return grid.Point{}, fmt.Errorf("it must be WIDTHxHEIGHT, from %s up", gridkit.FormatSize(least))
		}
		return grid.Pt(width, height), nil
	}
	return setting[grid.Point]{value: value, kind: "size", parse: parse, format: gridkit.FormatSize}
}

// byteCount is a number of bytes, as in 500kB or 4MiB.
func byteCount(value *int64) pflag.Value {
	const most = 1 << 40
	parse := func(text string) (int64, error) {
		bytes, err := humanize.ParseBytes(text)
		if err != nil || bytes == 0 || bytes > most {
			return 0, errors.New("it must be a size such as 500kB or 4MiB")
		}
		return int64(bytes), nil
	}
	format := func(bytes int64) string { return humanize.IBytes(uint64(bytes)) }
	return setting[int64]{value: value, kind: "bytes", parse: parse, format: format}
}
