package layers

// Role is what some art is to the player. A styles.Sheet shows each role in its own way, so that the
// hero, the floor and the danger can be told apart in few colours. With no sheet it changes nothing.
type Role uint8

// The roles.
const (
	Plain   Role = iota // takes no style, as for a cursor or a label
	Far                 // the sky and the distance
	Scenery             // near, but only a picture
	Ground              // can be stood on, or stops the hero
	Map                 // any of those three in a level or a tile map with sight
	Thing               // can be taken, used or spoken to
	Danger              // hurts
	Hero
)

// As returns the layer with another role.
func (l Layer) As(role Role) Layer {
	l.Role = role
	return l
}
