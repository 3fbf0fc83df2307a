package mesh

import (
	"math"

	"github.com/halfcell/halfcell/internal/format/obj"
)

// rotation is a matrix, by rows.
type rotation [3]obj.Vec

func (r *rotation) apply(v obj.Vec) obj.Vec { return obj.Vec{r[0].Dot(v), r[1].Dot(v), r[2].Dot(v)} }

// rotationOf returns the rotation that yaws, then pitches, then rolls.
func rotationOf(angles obj.Angles) rotation {
	const degree = math.Pi / 180
	sinYaw, cosYaw := math.Sincos(angles[0].Float() * degree)
	sinPitch, cosPitch := math.Sincos(angles[1].Float() * degree)
	sinRoll, cosRoll := math.Sincos(angles[2].Float() * degree)
	yawed := rotation{
		{cosYaw, 0, sinYaw},
		{0, 1, 0},
		{-sinYaw, 0, cosYaw},
	}
	pitched := rotation{
		yawed[0],
		yawed[1].Scale(cosPitch).Sub(yawed[2].Scale(sinPitch)),
		yawed[1].Scale(sinPitch).Add(yawed[2].Scale(cosPitch)),
	}
	return rotation{
		pitched[0].Scale(cosRoll).Add(pitched[1].Scale(sinRoll)),
		pitched[1].Scale(cosRoll).Sub(pitched[0].Scale(sinRoll)),
		pitched[2],
	}
}
