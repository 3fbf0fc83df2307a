package halfcell

import (
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/sprites"
)

// DrawSprite draws a whole sprite: its frame, its parts, its lights, and the particles that its
// emitters have in the air. The sprites of parts and particles come from the scene's Library.
//
// The particles follow from the figure alone, so they move with it. To leave them behind as a
// trail, use a particles.System.
func (s *Scene) DrawSprite(f sprites.Figure) {
	if f.Sprite == nil {
		return
	}
	s.figures.Scene = s
	s.figures.Library = s.Library
	posed := figure.Of(f)
	if !f.NoParticles {
		s.spray.Draw(&s.figures, posed, f.Seed)
	}
	s.figures.Draw(&posed, f.Seed)
}
