package console

import (
	"errors"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/format/wording"
)

// programs is PROGRAMS a.
func (s *Session) programs(call *duhasm.Call) error {
	call.Charge(writeCost)
	names, err := s.library.names()
	if err != nil {
		s.notify(err.Error()) // the pack's programs are still worth listing
	}
	return setLines(call, names)
}

// loadFor compiles the program with a name, and charges call for the work.
func (s *Session) loadFor(call *duhasm.Call, name string) (build, error) {
	built, err := s.library.load(name)
	call.Charge(readCost + built.size*sourceByteCost)
	if err != nil {
		call.Charge(writeCost) // the disk may have been listed, to suggest a name
	}
	return built, firstOf(err)
}

// info is INFO a name.
func (s *Session) info(call *duhasm.Call) error {
	name := withExtension(call.Text(1))
	built, err := s.loadFor(call, name)
	if err != nil {
		clearErr := call.SetText(0, "")
		return errors.Join(err, clearErr)
	}
	return call.SetText(0, s.translated("programs."+name, built.program.Title()))
}

// run is RUN d name [argument].
func (s *Session) run(call *duhasm.Call) error {
	name := withExtension(call.Text(1))
	argument := ""
	if call.Len() == 3 {
		argument = call.Text(2)
	}
	built, err := s.loadFor(call, name)
	if err != nil {
		s.refuseChild(call, err)
		return nil
	}
	s.runChild(call, built, argument)
	return nil
}

// try is TRY d name source. It is for system programs only, since the name decides whose data
// the source can reach.
func (s *Session) try(call *duhasm.Call) error {
	if !isSystem(s.running().name) {
		return errors.New("only a system program can use TRY")
	}
	name := withExtension(call.Text(1))
	if !isFileName(name) {
		s.refuseChild(call, badFileName(name))
		return nil
	}
	unsaved := source{path: name, text: []byte(call.Text(2))}
	built, err := s.library.compile(name, unsaved)
	call.Charge(readCost + built.size*sourceByteCost)
	if err != nil {
		s.refuseChild(call, err)
		return nil
	}
	s.runChild(call, built, "")
	return nil
}

// argument is ARGUMENT a.
func (s *Session) argument(call *duhasm.Call) error { return call.SetText(0, s.running().argument) }

// lastError is ERROR a [line] [column] [file].
func (s *Session) lastError(call *duhasm.Call) error {
	failure := s.running().failure
	message := ""
	if failure != nil {
		message = shelf.Explain(failure, s.catalog())
	}
	if isSystem(s.running().name) { // it only shows the text, whereas a pack's program might act on it
		message = wording.Translate(message, s.catalog().Language().Tag)
	}
	var pos duhasm.Pos
	placed, isPlaced := errors.AsType[*duhasm.Error](failure)
	if isPlaced {
		pos = placed.Pos
	}
	if call.Len() > 1 {
		call.Set(1, int64(pos.Line))
	}
	if call.Len() > 2 {
		call.Set(2, int64(pos.Col))
	}
	if call.Len() > 3 {
		file, _, _ := strings.Cut(strings.TrimPrefix(pos.File, s.library.prefix), carriedMark)
		err := call.SetText(3, file)
		if err != nil {
			return err
		}
	}
	return call.SetText(0, message)
}

// keywords is KEYWORDS a.
func (s *Session) keywords(call *duhasm.Call) error {
	call.Charge(lookupCost)
	var names []string
	for _, help := range s.manual {
		names = append(names, help.Name)
	}
	return setLines(call, names)
}

// help is HELP usage about name.
func (s *Session) help(call *duhasm.Call) error {
	call.Charge(lookupCost)
	name := strings.ToUpper(call.Text(2))
	var help duhasm.Help
	index := slices.IndexFunc(s.manual, func(h duhasm.Help) bool { return h.Name == name })
	if index >= 0 {
		help = s.manual[index]
		help.Text = s.translated("console.help."+name, help.Text)
	}
	usageErr := call.SetText(0, help.Usage)
	aboutErr := call.SetText(1, help.Text)
	return errors.Join(usageErr, aboutErr)
}
