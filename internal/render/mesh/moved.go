package mesh

import "github.com/halfcell/halfcell/internal/format/obj"

//go:fix inline
type View = obj.View

//go:fix inline
type Angles = obj.Angles
