package compile

import (
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file has the meanings of the rules' "steps" and "camera".

func (r *rulesReader) steps(st *syntax.Statement) {
	r.Rules.StraightSteps = st.Get("directions").Name().Text == "4"
}

func (r *rulesReader) camera(st *syntax.Statement) {
	camera := &r.Rules.Camera
	camera.Centered = camera.Centered || st.Has("centered")
	if !st.Has("margin") {
		return
	}
	margin := st.Get("margin")
	camera.Left = margin.Int()
	camera.Top = margin.From(1).Int()
	camera.Right = margin.From(2).Int()
	camera.Bottom = margin.From(3).Int()
	if camera.Left+camera.Right > rules.MaxMarginColumns || camera.Top+camera.Bottom > rules.MaxMarginRows {
		const problem = "the margins leave the level too little room: together they can take %d columns and %d rows"
		margin.Fail(syntax.OverLimit, problem, rules.MaxMarginColumns, rules.MaxMarginRows)
	}
}
