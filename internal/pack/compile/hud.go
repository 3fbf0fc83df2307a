package compile

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// hudItem reads "hud X Y KIND ... [color COLOUR] [if GUARD]".
func (r *rulesReader) hudItem(st *syntax.OldStatement) {
	index := len(r.Rules.HUD)
	r.Rules.HUD = append(r.Rules.HUD, compiled.HUDItem{At: st.Point(), Color: grid.White})
	item := &r.Rules.HUD[index]
	options := syntax.Options{"color": func() { item.Color = st.Color() }}
	switch item.Kind = compiled.HUDKind(st.Choice("something to show", "text", "sprite", "bar", "moves", "list")); item.Kind {
	case compiled.HUDText:
		item.Key = r.textKey(st.Key())
	case compiled.HUDSprite:
		sprite, anim := st.Name("a sprite"), syntax.Name{}
		options["anim"] = func() { anim = st.Name("an animation") }
		r.link(st, func() {
			r.Rules.HUD[index].Sprite, r.Rules.HUD[index].Anim = r.findSprite(sprite), anim.Text
			r.checkAnim(r.Rules.HUD[index].Sprite, anim)
		})
	case compiled.HUDBar:
		counter, sprite := st.Name("a counter"), st.Name("a sprite")
		r.link(st, func() {
			r.Rules.HUD[index].Counter, r.Rules.HUD[index].Sprite = resolve(r.compiler, &r.Rules.Counters, "counter", counter), r.findSprite(sprite)
			r.checkAnim(r.Rules.HUD[index].Sprite, syntax.Name{Text: "full", At: sprite.At})
		})
	case compiled.HUDList:
		list := st.Name("a list")
		item.Key = list.Text
		r.link(st, func() { resolve(r.compiler, &r.Rules.Lists, "list", list) })
	}
	st.Options(options, "if")
	item.Guard = r.script.guard(st.Guard())
}
