package halfcell_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"
)

// These end the line of a member that cannot be used in every way. Losing one breaks no caller.
const (
	promotedMark    = " (promoted)"     // the field cannot be set in a composite literal
	pointerOnlyMark = " (pointer only)" // the method is not in the method set of a value
)

// broken returns the lines of kept that present does not honour.
func broken(kept, present []string) []string {
	var lines []string
	for _, line := range kept {
		unmarked := strings.TrimSuffix(strings.TrimSuffix(line, promotedMark), pointerOnlyMark)
		if !slices.Contains(present, line) && !slices.Contains(present, unmarked) {
			lines = append(lines, line)
		}
	}
	return lines
}

// listAPI returns, in order, a line for each thing that a caller can reach from the packages.
// A line starts with the thing's public path, such as "world.Actor.Pos". No line holds the name of
// an internal or unexported type: such a type goes by its public alias, or else by the shortest path that
// leads to it, in angle brackets. A type with several public names goes by the one in kept.
func listAPI(packages []*types.Package, kept []string) []string {
	exported := map[string]types.Object{}
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				exported[pkg.Name()+"."+name] = pkg.Scope().Lookup(name)
			}
		}
	}
	publicNames := publicTypeNames(exported, kept)
	var lines []string
	for path, object := range exported {
		// Each exported name lists its hidden types afresh, so that a new name renames none of them.
		l := &apiLister{names: maps.Clone(publicNames)}
		l.listObject(path, object)
		for i := 0; i < len(l.hidden); i++ { // the list grows meanwhile
			l.listType(l.names[l.hidden[i].Obj()], l.hidden[i])
		}
		lines = append(lines, l.lines...)
	}
	slices.Sort(lines)
	return lines
}

// publicTypeNames chooses one path for each defined type that has a public name or alias.
func publicTypeNames(exported map[string]types.Object, kept []string) map[*types.TypeName]string {
	names := map[*types.TypeName]string{}
	for _, path := range slices.Sorted(maps.Keys(exported)) {
		typeName, isType := exported[path].(*types.TypeName)
		named, isNamed := types.Unalias(exported[path].Type()).(*types.Named)
		if !isType || !isNamed || named.TypeArgs().Len() > 0 || isForeign(named.Obj()) {
			continue
		}
		chosen := names[named.Obj()]
		if isKeptType(chosen, kept) {
			continue
		}
		if chosen == "" || isKeptType(path, kept) || !typeName.IsAlias() {
			names[named.Obj()] = path
		}
	}
	return names
}

func isKeptType(path string, kept []string) bool {
	return slices.ContainsFunc(kept, func(line string) bool { return strings.HasPrefix(line, path+" type") })
}

// isForeign reports whether a type is declared outside this module.
func isForeign(typeName *types.TypeName) bool {
	return typeName.Pkg() == nil || !strings.HasPrefix(typeName.Pkg().Path(), "github.com/halfcell/halfcell")
}

// apiLister lists what can be reached from one exported name.
type apiLister struct {
	names  map[*types.TypeName]string // of the public types, and of those in hidden
	hidden []*types.Named             // the types met so far that have no public name, nearest first
	lines  []string
}

func (l *apiLister) add(path, description string) { l.lines = append(l.lines, path+" "+description) }

// spell returns how the list writes t, the type of the thing at path.
func (l *apiLister) spell(path string, t types.Type) string {
	s := speller{apiLister: l, path: path}
	return s.typeOf(t)
}

func (l *apiLister) listObject(path string, object types.Object) {
	switch object := object.(type) {
	case *types.Const:
		l.add(path, "const "+l.spell(path, object.Type())+" = "+object.Val().ExactString())
	case *types.Var:
		l.add(path, "var "+l.spell(path, object.Type()))
	case *types.Func:
		l.add(path, l.spell(path, object.Type()))
	case *types.TypeName:
		named, isNamed := types.Unalias(object.Type()).(*types.Named)
		if isNamed && l.names[named.Obj()] == path {
			l.listType(path, named)
		} else {
			l.add(path, "= "+l.spell(path, object.Type()))
		}
	}
}

// listType lists a defined type, with its exported fields and methods.
func (l *apiLister) listType(path string, named *types.Named) {
	s := speller{apiLister: l, path: path}
	keyword := "type" + s.typeParameters(named.TypeParams())
	switch underlying := named.Underlying().(type) {
	case *types.Struct:
		l.add(path, keyword+" struct")
		l.listFields(path, named)
		if types.Comparable(named) {
			l.add(path, "is comparable")
		}
	case *types.Interface:
		// The number is part of the promise, since one more method would break a caller's own types.
		l.add(path, fmt.Sprintf("%s interface of %d", keyword, underlying.NumMethods()))
	default:
		l.add(path, keyword+" "+s.typeOf(underlying))
	}
	l.listMethods(path, named)
}

func (l *apiLister) listFields(owner string, t types.Type) {
	names := map[string]bool{}
	collectFieldNames(t, names, map[*types.Struct]bool{})
	for _, name := range slices.Sorted(maps.Keys(names)) {
		// The lookup leaves out a promoted field that is hidden or ambiguous.
		object, index, _ := types.LookupFieldOrMethod(t, true, nil, name)
		field, isField := object.(*types.Var)
		if !isField {
			continue
		}
		path := owner + "." + name
		description := "field " + l.spell(path, field.Type())
		if len(index) > 1 {
			description += promotedMark
		}
		l.add(path, description)
	}
}

// collectFieldNames adds the names of the exported fields of t, and of all that it embeds.
func collectFieldNames(t types.Type, names map[string]bool, visited map[*types.Struct]bool) {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	fields, isStruct := t.Underlying().(*types.Struct)
	if !isStruct || visited[fields] {
		return
	}
	visited[fields] = true
	for field := range fields.Fields() {
		if field.Exported() {
			names[field.Name()] = true
		}
		if field.Embedded() {
			collectFieldNames(field.Type(), names, visited)
		}
	}
}

func (l *apiLister) listMethods(owner string, t types.Type) {
	ofValue := types.NewMethodSet(t)
	all := ofValue
	if !types.IsInterface(t) {
		all = types.NewMethodSet(types.NewPointer(t))
	}
	for method := range all.Methods() {
		if !method.Obj().Exported() {
			continue
		}
		name := method.Obj().Name()
		path := owner + "." + name
		description := "method" + strings.TrimPrefix(l.spell(path, method.Type()), "func")
		if ofValue.Lookup(nil, name) == nil {
			description += pointerOnlyMark
		}
		l.add(path, description)
	}
}

// speller writes the types of one line. It leaves out the names of parameters, which no caller relies on.
type speller struct {
	*apiLister
	path        string
	hiddenTypes int // how many the line has so far
}

func (s *speller) typeOf(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // so that byte and uint8 are written alike
	case *types.Named:
		return s.nameOf(t) + s.list("[", slices.Collect(t.TypeArgs().Types()), "]")
	case *types.TypeParam:
		return fmt.Sprint("T", t.Index())
	case *types.Pointer:
		return "*" + s.typeOf(t.Elem())
	case *types.Slice:
		return "[]" + s.typeOf(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), s.typeOf(t.Elem()))
	case *types.Map:
		return fmt.Sprintf("map[%s]%s", s.typeOf(t.Key()), s.typeOf(t.Elem()))
	case *types.Chan:
		keywords := [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}
		return keywords[t.Dir()] + s.typeOf(t.Elem())
	case *types.Signature:
		return s.signature(t)
	case *types.Struct:
		var fields []string
		for field := range t.Fields() {
			fields = append(fields, field.Name()+" "+s.typeOf(field.Type()))
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	case *types.Interface:
		if !t.IsMethodSet() {
			return t.String() // a constraint
		}
		var methods []string
		for method := range t.Methods() {
			methods = append(methods, method.Name()+" "+s.typeOf(method.Type()))
		}
		return "interface{" + strings.Join(methods, "; ") + "}"
	}
	panic("no spelling for the type " + t.String())
}

// nameOf returns the name of a defined type. A hidden one is named after the first line that has it.
func (s *speller) nameOf(named *types.Named) string {
	typeName := named.Obj()
	if typeName.Pkg() == nil { // error, or comparable
		return typeName.Name()
	}
	if isForeign(typeName) {
		return typeName.Pkg().Path() + "." + typeName.Name()
	}
	if name, ok := s.names[typeName]; ok {
		return name
	}
	s.hiddenTypes++
	path := strings.NewReplacer("<", "", ">", "").Replace(s.path)
	if s.hiddenTypes > 1 {
		path += fmt.Sprint("#", s.hiddenTypes)
	}
	s.names[typeName] = "<" + path + ">"
	s.hidden = append(s.hidden, named.Origin())
	return s.names[typeName]
}

func (s *speller) signature(f *types.Signature) string {
	text := "func" + s.typeParameters(f.TypeParams()) + "("
	var parameters []string
	for parameter := range f.Params().Variables() {
		parameters = append(parameters, s.typeOf(parameter.Type()))
	}
	if f.Variadic() {
		last := len(parameters) - 1
		parameters[last] = "..." + strings.TrimPrefix(parameters[last], "[]")
	}
	var results []types.Type
	for result := range f.Results().Variables() {
		results = append(results, result.Type())
	}
	return text + strings.Join(parameters, ", ") + ")" + s.list(" (", results, ")")
}

// typeParameters returns the constraints in brackets, or "" if there are none.
func (s *speller) typeParameters(parameters *types.TypeParamList) string {
	var constraints []types.Type
	for parameter := range parameters.TypeParams() {
		constraints = append(constraints, parameter.Constraint())
	}
	return s.list("[", constraints, "]")
}

// list returns the types between an opening and a closing, or "" if there are none.
func (s *speller) list(opening string, list []types.Type, closing string) string {
	if len(list) == 0 {
		return ""
	}
	var spelt []string
	for _, t := range list {
		spelt = append(spelt, s.typeOf(t))
	}
	return opening + strings.Join(spelt, ", ") + closing
}

// listSource is listAPI for a package p with the declarations.
func listSource(t *testing.T, declarations string, kept []string) []string {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "p.go", "package p\n"+declarations, 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := new(types.Config).Check("github.com/halfcell/halfcell/p", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return listAPI([]*types.Package{pkg}, kept)
}

func TestTheAPIListHasAllThatACallerCanReach(t *testing.T) {
	got := listSource(t, `
		const Most byte = 3
		type body struct { Pos int; Next *link; secret int }
		func (*body) Stop(why ...string) {}
		type link struct{ Back *link }
		type actor struct { body; names []string }
		func (actor) NotInherited() {}
		type Actor actor
		type sound struct{}
		func (sound) Length() int { return 0 }
		type Sound = sound
		func Load[T any](from T) (*sound, error) { return nil, nil }`, nil)
	want := []string{
		"<p.Actor.Next> is comparable",
		"<p.Actor.Next> type struct",
		"<p.Actor.Next>.Back field *<p.Actor.Next>",
		"p.Actor type struct",
		"p.Actor.Next field *<p.Actor.Next> (promoted)",
		"p.Actor.Pos field int (promoted)",
		"p.Actor.Stop method(...string) (pointer only)",
		"p.Load func[interface{}](T0) (*p.Sound, error)",
		"p.Most const uint8 = 3",
		"p.Sound is comparable",
		"p.Sound type struct",
		"p.Sound.Length method() (int)",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

func TestTheAPIListTellsBreaksFromHarmlessChanges(t *testing.T) {
	for _, test := range []struct {
		before, after string
		breaks        bool
	}{
		{"type T struct{ X int }", "type inner struct{ X int }; type T = inner", false},
		{"type T struct{ X int }", "type A struct{ X int }; type T = A", false},
		{"type a struct{ X int }; var V a", "type b struct{ X int }; var V, U b", false},
		{"type a struct{ X int }; type T struct{ a }", "type T struct{ X int }", false},
		{"type T int; func (*T) M(a int) {}", "type T int; func (T) M(b int) {}", false},
		{"type T struct{ X int }", "type a struct{ X int }; type T struct{ a }", true},
		{"type a struct{ X int }; type T struct{ a }", "type a struct{ x int }; type T struct{ a }", true},
		{"type a struct{ X int }; var V a", "type a struct{ X int64 }; var V a", true},
		{"type T int; func (T) M() {}", "type T int; func (*T) M() {}", true},
		{"type T struct{}", "type T struct{ list []int }", true},
		{"type I interface{ M() }", "type I interface{ M(); n() }", true},
		{"const C = 1", "const C = 2", true},
		{"const C = 1", "const C int = 1", true},
	} {
		kept := listSource(t, test.before, nil)
		lost := broken(kept, listSource(t, test.after, kept))
		if (len(lost) > 0) != test.breaks {
			t.Errorf("from %q to %q: the broken lines are %q", test.before, test.after, lost)
		}
	}
}
