package compile

import (
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/styles"
)

// style is the meaning of the rules' "style".
func (r *rulesReader) style(st *syntax.Statement) {
	changes := &r.Rules.Styles.Changes
	if len(*changes) == rules.MaxStyles {
		st.FailLine(syntax.OverLimit, "the rules are past the limit of %d styles", rules.MaxStyles)
		return
	}
	change := compiled.StyleChange{
		Modes:  st.Get("modes").Name().Text,
		Role:   art.RoleOf(st.Get("role")),
		Afresh: st.Has("afresh"),
		Style: styles.Style{
			Dark:     uint8(st.Get("dark").Int()),
			Faint:    uint8(st.Get("faint").Int()),
			Least:    uint8(st.Get("least").Int()),
			Dim:      st.Get("dim").Fixed(),
			Ink:      st.Get("ink").Color(),
			FaintInk: st.Get("faintink").Color(),
			Halftone: st.Has("halftone"),
			Paper:    st.Get("paper").Color(),
			Quell:    st.Get("quell").Fixed(),
			Smooth:   st.Has("smooth"),
			Dither:   st.Has("dither"),
		},
	}
	change.Sets.Dark = st.Has("dark")
	change.Sets.Faint = st.Has("faint")
	change.Sets.Least = st.Has("least")
	change.Sets.Dim = st.Has("dim")
	change.Sets.Quell = st.Has("quell")
	*changes = append(*changes, change)
}
