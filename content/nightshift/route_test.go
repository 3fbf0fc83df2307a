package nightshift_test

import "github.com/halfcell/halfcell/input"

// The way through the game, as waypoints. A greedy pilot also takes the asides.
var wholeGame = route(docks, farm, turbines, shaft, office, morning)

var (
	toFreight  = walk(100, 63, 168, 63, 208, 63, 292, 63, 364, 63)
	upThePumps = walk(484, 63, 476, 58, 462, 53, 448, 48, 466, 43, 476, 43, 496, 35)

	docks = route(
		hold(100, input.Right),
		walk(100, 63, 114, 60, 132, 54), aside(rest(140, 54), use), walk(168, 63, 208, 63),
		aside(walk(217, 57, 233, 52, 250, 47, 236, 63)),
		walk(238, 63, 292, 63, 344, 55, 364, 63),
		rest(390, 63), hold(8, input.Right), hold(1, input.Fire), walk(408, 63), hold(2, input.Right), hold(1, input.Fire), hold(90),
		aside(walk(484, 63, 560, 63), rest(598, 60), use, walk(560, 63)),
		upThePumps,
		aside(
			walk(430, 35, 360, 35, 322, 35, 240, 35, 196, 35, 150, 35, 85, 35), rest(11, 35), use, walk(85, 35, 100, 63),
			toFreight, upThePumps,
		),
		rest(530, 35), logIn(typing("> >> > "), hold(60), typing(" ")), walk(560, 35), rest(596, 35), use,
	)

	farm = route(
		walk(88, 44, 134, 42), aside(walk(134, 37)), walk(176, 42), aside(walk(176, 37)), walk(218, 42),
		aside(walk(218, 37, 236, 42, 252, 29), rest(232, 26), use),
		walk(282, 44, 324, 44, 346, 44),
		aside(swim(366, 52), swim(352, 53), swim(331, 57), swim(300, 50), walk(286, 44, 324, 44, 346, 44)),
		walk(410, 44, 466, 44),
		aside(walk(487, 39, 479, 34, 463, 30, 447, 26, 428, 23, 440, 44)),
		walk(478, 44, 478, 72, 494, 72, 530, 72, 556, 72, 591, 69, 618, 72, 612, 64, 592, 60, 572, 56, 553, 52, 572, 47),
		aside(walk(554, 43, 520, 43), rest(534, 43), use, walk(554, 43, 572, 47)),
		walk(594, 46, 612, 44, 628, 44, 612, 64, 656, 72),
		swim(690, 76), swim(712, 75), swim(728, 77), swim(750, 76), walk(774, 71, 796, 71), soar(812, 42), walk(830, 44),
		aside(walk(796, 44, 766, 44, 744, 30), rest(727, 44), use, walk(798, 44, 830, 44)),
		walk(904, 38, 950, 41), soar(982, 27), walk(1010, 33, 1058, 38),
		rest(1083, 38), logIn(typing("  ^ > >   _   > >   _>>  ^   "), hold(60), typing(" ")), rest(1130, 38), use,
	)

	turbines = route(
		aside(
			rest(72, 41), logIn(typing("n"), hold(30), typing(`SIGNAL "store" 1`), press('r', input.Ctrl)),
			walk(82, 31, 112, 31), rest(102, 31), use, walk(74, 41),
		),
		walk(118, 41, 142, 41, 180, 41, 212, 41, 240, 38, 272, 37),
		aside(walk(265, 32, 245, 27, 222, 22, 156, 23, 180, 41, 212, 41, 240, 38, 272, 37)),
		walk(308, 41, 354, 41, 404, 41, 450, 41), rest(466, 41), use,
	)

	shaft = route(
		walk(68, 221, 94, 216, 72, 211, 38, 206, 32, 196, 76, 191, 108, 186), aside(rest(100, 186), use),
		walk(78, 181, 46, 176, 26, 171, 26, 166, 48, 163, 82, 158, 71, 153, 44, 148, 22, 146),
		walk(44, 143), soar(62, 124), walk(80, 127), soar(96, 105), walk(112, 106),
		rest(108, 106), ride(94, 101, 62, 101), walk(46, 101, 22, 96), aside(walk(4, 91, 22, 96)),
		ifGreedy(catchLift(38, 84), route(rest(26, 96), ride(38, 96, 38, 84))),
		rest(66, 84), ride(78, 84, 78, 76), walk(60, 75, 43, 71, 22, 66),
		walk(46, 63, 95, 63), soar(112, 53), soar(108, 44), walk(97, 47, 64, 43, 38, 40, 60, 35, 94, 31, 66, 27, 46, 26), rest(20, 26), use,
	)

	office = route(
		hold(30, input.Right), listen,
		pressTheButton, pressTheButton, pressTheButton, pressTheButton, hold(100), listen,
		rest(83, 26), use, hold(200),
	)

	morning = route(walk(120, 34, 220, 34, 250, 31), hold(45, input.Right), listen)
)
