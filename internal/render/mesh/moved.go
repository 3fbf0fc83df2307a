package mesh

import (
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

//go:fix inline
type Mesh = obj.Mesh

//go:fix inline
type View = obj.View

//go:fix inline
type Angles = obj.Angles

//go:fix inline
func Parse(file string, data []byte) (*obj.Mesh, error) { return obj.Parse(file, data) }

//go:fix inline
func ReadView(st *syntax.OldStatement, name syntax.Name, stops ...string) *obj.View {
	return obj.ReadView(st, name, stops...)
}
