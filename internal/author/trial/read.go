package trial

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
)

// Test is one test, whose names have been found in a pack.
type Test struct {
	Name string
	File string // the Path of its file

	at     syntax.Span
	inside string // the path of its file in the pack
	pack   *pack.Pack

	// How the game starts. What is left out is as the replay has it.
	level    string
	seed     *uint64
	language string
	size     grid.Point

	replay  *recording // or nil
	steps   []step
	watches []watch
	isTimed bool // one of its steps lets time pass
}

// Check returns the problems of some files of tests. If the pack does not load, loaded is nil, and the
// names in them are not looked up.
func Check(files []File, loaded *pack.Pack) []error {
	_, err := Read(files, loaded)
	return syntax.Flatten(err)
}

// Read returns the tests in some files. With an error, which joins every problem, there are none.
func Read(files []File, loaded *pack.Pack) ([]*Test, error) {
	var all []*Test
	var problems []error
	replays := &replayChecker{}
	for _, file := range files {
		r := reader{file: file, names: names{pack: loaded}, replays: replays}
		problems = append(problems, r.read())
		all = append(all, r.tests...)
	}
	err := errors.Join(problems...)
	if err != nil {
		return nil, err
	}
	return all, nil
}

// reader gives the statements of one file their meanings.
type reader struct {
	names
	file    File
	replays *replayChecker

	common  Test  // what the lines before the first test say
	test    *Test // that the next line adds to
	tests   []*Test
	hasStep bool // the test has a step of its own so far
}

func (r *reader) read() error {
	err := syntax.CheckEncoding(r.file.Path, r.file.Data)
	if err != nil {
		return err
	}
	r.common = Test{File: r.file.Path, inside: r.file.Inside, pack: r.pack}
	r.test = &r.common
	statements := scenario.Table.NewReader(r.file.Path, syntax.Decode(r.file.Data))
	statements.Read(r.meanings())
	if statements.Failed() {
		return statements.Err()
	}
	if len(r.tests) == 0 {
		problem := syntax.Span{File: r.file.Path, Line: 1, Col: 1}.Errorf(syntax.Missing, "the file has no test")
		return problem.Advise(`start one with a line such as: test "The hero can jump"`)
	}
	var problems []error
	for _, test := range r.tests {
		if len(test.steps)+len(test.watches) == 0 {
			problems = append(problems, test.at.Errorf(syntax.Missing, "this test plays nothing and expects nothing"))
		}
	}
	return errors.Join(problems...)
}

func (r *reader) meanings() syntax.Meanings {
	return syntax.Meanings{
		"test":  r.startTest,
		"level": r.setting(r.level),
		"seed":  r.setting(func(st *syntax.Statement) { r.test.seed = new(uint64(st.Get("seed").Int())) }),
		"lang":  r.setting(func(st *syntax.Statement) { r.test.language = r.language(st.Get("lang")) }),
		"size":  r.setting(func(st *syntax.Statement) { r.test.size = st.Get("size").Size() }),

		"replay": r.timed(r.replay),
		"hold":   r.timed(r.hold),
		"wait":   r.timed(r.hold),
		"tap":    r.timed(r.tap),
		"key":    r.timed(r.key),
		"type":   r.timed(r.typing),
		"point":  r.timed(r.point),
		"click":  r.timed(r.click),
		"set":    r.instant(r.set),
		"put":    r.instant(r.put),

		"expect": r.instant(r.expect),
		"at":     r.at,
		"by":     r.by,
		"always": r.throughout,
		"never":  r.throughout,
		"screen": r.screen,
	}
}

func (r *reader) startTest(st *syntax.Statement) {
	name := st.Get("name")
	if len(r.tests) == maxTests {
		st.Fail(syntax.OverLimit, "past the limit of %d tests in a file", maxTests)
		return
	}
	isTaken := slices.ContainsFunc(r.tests, func(other *Test) bool { return other.Name == name.Unquoted() })
	if isTaken {
		name.Fail(syntax.Duplicate, "%s %s is declared twice", "test", syntax.Quote(name.Unquoted()))
	}
	test := r.common
	test.Name = name.Unquoted()
	test.at = name.Span()
	test.steps = slices.Clip(test.steps)
	test.watches = slices.Clip(test.watches)
	r.test = &test
	r.tests = append(r.tests, r.test)
	r.hasStep = false
}

// setting returns the meaning of a statement that says how the game starts.
func (r *reader) setting(set func(*syntax.Statement)) func(*syntax.Statement) {
	return func(st *syntax.Statement) {
		if r.hasStep {
			st.Fail(syntax.Misplaced, "this says how the game starts, so it goes before the test's first step")
		}
		set(st)
	}
}

func (r *reader) level(st *syntax.Statement) {
	r.needWorld(st.Get("level"), st.Word)
	r.test.level = r.levelName(st.Get("level"))
}

// instant returns the meaning of a statement that is a step, and takes no time.
func (r *reader) instant(read func(*syntax.Statement) action) func(*syntax.Statement) {
	return func(st *syntax.Statement) { r.addStep(st, read(st)) }
}

// timed returns the meaning of a statement that is a step, and lets time pass.
func (r *reader) timed(read func(*syntax.Statement) action) func(*syntax.Statement) {
	return func(st *syntax.Statement) {
		r.addStep(st, read(st))
		r.test.isTimed = true
	}
}

func (r *reader) addStep(st *syntax.Statement, do action) {
	r.hasStep = true
	if r.hasRoom(st) {
		r.test.steps = append(r.test.steps, step{at: st.At(), do: do})
	}
}

func (r *reader) addWatch(st *syntax.Statement, w watch) {
	if r.hasRoom(st) {
		r.test.watches = append(r.test.watches, w)
	}
}

func (r *reader) hasRoom(st *syntax.Statement) bool {
	hasRoom := len(r.test.steps)+len(r.test.watches) < maxLines
	if !hasRoom {
		st.Fail(syntax.OverLimit, "past the limit of %d steps and expectations in a test", maxLines)
	}
	return hasRoom
}

// Matches reports whether the test's name or the path of its file in the pack has some text, in any case.
func (t *Test) Matches(text string) bool {
	return strings.Contains(strings.ToLower(t.Name+"\n"+t.inside), strings.ToLower(text))
}

// screenSize returns the size of the test's screen, given the one that its replay was recorded at, if any.
func (t *Test) screenSize(recorded grid.Point) grid.Point {
	return cmp.Or(t.size, recorded, scenario.Table.Default("size").Size())
}
