package art

import (
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/layers"
)

// RoleNames returns the word for each layers.Role, in their order.
func RoleNames() []string {
	return []string{"plain", "far", "scenery", "ground", "map", "thing", "danger", "hero"}
}

// RoleType returns the type of a word that names a layers.Role.
func RoleType() syntax.Type { return syntax.Choice("ROLE", "a role", RoleNames()...) }

// RoleOf returns the role that a value of RoleType names.
func RoleOf(word syntax.Value) layers.Role { return layers.Role(word.Int()) }
