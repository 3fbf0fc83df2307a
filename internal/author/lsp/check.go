package lsp

import (
	"context"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/author/trial"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/check"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/store/memfs"
	"github.com/halfcell/halfcell/sprites"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// This file finds the problems of each sort of project.

// checking is what is known of a project's problems.
type checking struct {
	checker  *check.Checker
	revision int // of the files that were last checked

	problems    []*syntax.Diagnostic
	diagnostics map[string][]protocol.Diagnostic // the same, by path

	generated []error // what the generators last did wrong
	isTrying  bool    // they are running now
	tried     int     // the revision that they last ran on
	lastBeat  int     // the revision at the last beat
}

// problemsOf returns a project's problems, by file and line.
func (s *server) problemsOf(p *project) []error {
	if p.unreadable != nil {
		return []error{p.unreadable}
	}
	problems := slices.Clone(p.passedOver)
	if p.sort == wholePack || p.sort == modOfPack {
		return check.InOrder(append(problems, s.checkPack(p)...))
	}
	for _, doc := range p.open {
		if p.sort == programs {
			problems = append(problems, s.checkProgram(doc.path)...)
		} else {
			problems = append(problems, s.checkAlone(doc))
		}
	}
	return check.InOrder(syntax.Flatten(problems...))
}

func (s *server) checkPack(p *project) []error {
	checker := p.checking.checker
	if checker == nil {
		checker = check.NewChecker(s.Vocabulary)
	}
	p.checking.checker = nil // one that panics cannot be trusted again
	problems := checker.Check(p.files)
	p.checking.checker = checker
	if !checker.HasGenerator() {
		p.checking.generated = nil
	}
	return slices.Concat(problems, s.checkTests(p, checker.Loaded()), p.checking.generated)
}

// checkTests returns the problems of a project's tests. If its pack does not load, loaded is nil.
func (s *server) checkTests(p *project, loaded *pack.Pack) []error {
	var tests []trial.File
	folder := s.Store.Confine(p.root)
	for key, file := range p.own {
		if strings.EqualFold(path.Ext(key), scenario.Extension) {
			tests = append(tests, trial.File{Path: file.Path, Data: file.Data, Inside: key, Pack: folder})
		}
	}
	slices.SortFunc(tests, func(a, b trial.File) int { return strings.Compare(a.Inside, b.Inside) })
	return trial.Check(tests, loaded)
}

// checkProgram finds what "halfcell duhasm check" does.
func (s *server) checkProgram(name string) []error {
	program, err := console.CompileFile(unsavedStore{s.Store, s.documents}, name)
	if err != nil {
		return []error{err}
	}
	var warnings []error
	for _, warning := range program.Warnings() {
		warnings = append(warnings, &warning)
	}
	return warnings
}

// checkAlone finds what is wrong with a file whatever the rest of its pack has.
func (s *server) checkAlone(doc *document) error {
	var err error
	file := doc.file()
	switch path.Ext(doc.key) {
	case ".sprite", ".txt":
		_, err = sprites.Parse(file.Path, file.Data)
	case ".level":
		_, err = level.Parse(file.Path, file.Data)
	case ".song", ".effects":
		err = song.Bank{}.Add(file.Path, file.Data)
	case ".toml":
		_, err = i18n.New(i18n.File{Name: file.Path, Data: file.Data})
	case ".actor", ".rules", ".talk", scenario.Extension:
		err = checkGrammar(s.index(doc.project).TableOf(doc.key), file)
	}
	return err
}

// checkGrammar reads a file's statements and gives them no meaning.
func checkGrammar(table *syntax.Table, file pack.File) error {
	meanings := syntax.Meanings{}
	for _, rule := range table.Rules {
		meanings[rule.Word] = func(st *syntax.Statement) {
			for range st.TakeRows(len(slices.Collect(st.Rows()))) {
			}
		}
	}
	reader := table.NewReader(file.Path, syntax.Decode(file.Data))
	reader.Read(meanings)
	return reader.Err()
}

// tryout is what a project's generators did when they were run.
type tryout struct {
	project  *project
	problems []error
}

// tryGenerators runs a pack's generators once its author has paused. That may take seconds, so it is the only
// work that has a goroutine of its own.
func (s *server) tryGenerators(ctx context.Context, p *project) {
	c := &p.checking
	hasPaused := c.lastBeat == p.revision
	c.lastBeat = p.revision
	if !hasPaused || c.isTrying || c.tried == p.revision || c.checker == nil || !c.checker.HasGenerator() {
		return
	}
	c.isTrying, c.tried = true, p.revision
	files := maps.Clone(p.files)
	go func() {
		result := tryout{project: p}
		_ = s.survive(func() { result.problems = check.TryGenerators(files, s.Vocabulary) }) // it has been logged
		select {
		case s.tryouts <- result:
		case <-ctx.Done():
		}
	}()
}

// keep makes a tryout's problems those of its project.
func (t tryout) keep() {
	c := &t.project.checking
	c.isTrying = false
	if len(t.problems)+len(c.generated) > 0 {
		c.generated = t.problems
		c.revision = 0
	}
}

// unsavedStore is a store in which the open documents stand in for the saved files, for reading.
type unsavedStore struct {
	store.Store
	documents map[string]*document
}

func (u unsavedStore) Open(name string) (fs.File, error) {
	doc := u.documents[name]
	if doc == nil {
		return u.Store.Open(name)
	}
	return memfs.OpenFile(memfs.FileInfo(filepath.Base(name), len(doc.content), time.Time{}), []byte(doc.content)), nil
}

func (u unsavedStore) Confine(dir string) store.Folder {
	return unsavedFolder{Folder: u.Store.Confine(dir), store: u, dir: dir}
}

type unsavedFolder struct {
	store.Folder
	store unsavedStore
	dir   string
}

func (u unsavedFolder) Open(name string) (fs.File, error) {
	whole := filepath.Join(u.dir, filepath.FromSlash(name))
	if !fs.ValidPath(name) || u.store.documents[whole] == nil {
		return u.Folder.Open(name)
	}
	return u.store.Open(whole)
}
