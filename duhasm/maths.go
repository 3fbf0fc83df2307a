package duhasm

import (
	"fmt"
	"math"
	"math/bits"
	"sort"
)

// This file has SQRT, SIN, COS and ATAN. Each is exact, and so the same on every machine.

// mathematical returns an instruction that sets d to a function of one number or two. With one,
// calculate gets it twice.
func mathematical(name string, calculate func(a, b int64) (int64, error), help string, args ...Operand) instruction {
	run := func(c *Call) error {
		n, err := calculate(c.Num(1), c.Num(len(args)))
		c.Set(0, n)
		return err
	}
	in := called(name, run, help, append([]Operand{Dest("d")}, args...)...)
	in.calculate = calculate
	return replaceable(in)
}

// squareRoot returns the largest number whose square is at most n.
func squareRoot(n, _ int64) (int64, error) {
	if n < 0 {
		return 0, fmt.Errorf("SQRT of %d; it needs at least 0", n)
	}
	root := uint64(math.Sqrt(float64(n))) + 1 // rounding leaves this at the answer or just above it
	for root*root > uint64(n) {
		root--
	}
	return int64(root), nil
}

// sines has 1,000 times the sine of each degree from 0 to 90, rounded.
var sines = [...]int64{
	0, 17, 35, 52, 70, 87, 105, 122, 139, 156, 174, 191, 208, 225, 242,
	259, 276, 292, 309, 326, 342, 358, 375, 391, 407, 423, 438, 454, 469, 485,
	500, 515, 530, 545, 559, 574, 588, 602, 616, 629, 643, 656, 669, 682, 695,
	707, 719, 731, 743, 755, 766, 777, 788, 799, 809, 819, 829, 839, 848, 857,
	866, 875, 883, 891, 899, 906, 914, 921, 927, 934, 940, 946, 951, 956, 961,
	966, 970, 974, 978, 982, 985, 988, 990, 993, 995, 996, 998, 999, 999, 1000,
	1000,
}

func sine(degrees, _ int64) (int64, error) {
	angle := (degrees%360 + 360) % 360
	inHalf := angle % 180
	size := sines[min(inHalf, 180-inHalf)]
	if angle >= 180 {
		return -size, nil
	}
	return size, nil
}

func cosine(degrees, _ int64) (int64, error) { return sine(degrees%360+90, 0) }

// steepest has, for each degree from 0 to 44, the steepest slope that rounds to it. That is the
// largest fraction below the tangent of that degree and a half whose run is at most 1<<63, so no
// slope of two numbers lies between the fraction and the tangent.
var steepest = [...]struct{ rise, run uint64 }{
	{31224975798505342, 3578027827071088543}, {174604037231023718, 6667859168893293285},
	{46180481983385675, 1057706932261016472}, {490447556087045771, 8018746660629486494},
	{527092465554241016, 6697344782227299565}, {719284252583170757, 7470052576566619548},
	{108272352881662701, 950294245105627771}, {429911782819516459, 3265504192460343816},
	{1326692380593805747, 8877105998738418261}, {1539215786726021381, 9197990847490163530},
	{1547898172403905079, 8351711173302474989}, {1780685347086317198, 8752348103856781095},
	{1337213726416752823, 6031781326961674568}, {34700752171998237, 144539035043988802},
	{228376385221659489, 883065959302229410}, {134532440359443105, 485108308085471759},
	{1284295888315450028, 4335710256819525059}, {1736081567651419053, 5506147276441818581},
	{368997528883766443, 1102817365864199184}, {573847945528546187, 1620496607753608041},
	{1182508439011152620, 3162762487729085427}, {2245961786605910957, 5701706163309544210},
	{2850877693509864481, 6882627592338442563}, {2979979636660834389, 6853483958290228988},
	{2503550825527303756, 5493540903412571619}, {3911058787128561176, 8199705265811944095},
	{3031462602870544991, 6080173343549552238}, {4624909010793976543, 8884367548603123688},
	{3449169388011629150, 6352579759837658421}, {5155877020551332781, 9112981782308705359},
	{5257908069955988752, 8926156615171299569}, {3412777795199637996, 5569147202892200113},
	{1477913099099575264, 2319858875889615505}, {193334925414962719, 292097209471837644},
	{5036341800978013411, 7327922791903450645}, {112503872168782396, 157724611709008193},
	{6503692882574220976, 8789236491019255665}, {5299228914473199520, 6906089577835233493},
	{7174460555957646439, 9019533070636636203}, {3051781453842300471, 3702106938802469327},
	{5593537938878674121, 6549191468770122547}, {5841166629316399830, 6602237850919929011},
	{8138806036062580710, 8881948215708993343}, {3659197907858112260, 3855990029770556243},
	{5783359772291563090, 5885189660501481451},
}

// arctangent returns the nearest degree to the direction of x, y, from 0 to 359.
func arctangent(y, x int64) (int64, error) {
	rise, run := magnitude(y), magnitude(x)
	angle := gentleAngle(min(rise, run), max(rise, run))
	if rise > run {
		angle = 90 - angle
	}
	if x < 0 {
		angle = 180 - angle
	}
	if y < 0 {
		angle = 360 - angle
	}
	return angle % 360, nil
}

// gentleAngle returns the nearest degree to a slope whose rise is at most its run.
func gentleAngle(rise, run uint64) int64 {
	return int64(sort.Search(len(steepest), func(degree int) bool {
		high, low := bits.Mul64(rise, steepest[degree].run)
		mostHigh, mostLow := bits.Mul64(steepest[degree].rise, run)
		return high < mostHigh || high == mostHigh && low <= mostLow
	}))
}

func magnitude(n int64) uint64 { return uint64(max(n, -n)) }
