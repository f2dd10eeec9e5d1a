package screen

import "math"

// Shade is a place in xterm's table of 256 colours, from 16 on: those that are the
// same in every terminal. Zero is none.
type Shade uint8

// The table has a cube of colours, and then a ramp of greys.
const (
	firstOfCube Shade = 16
	firstOfRamp Shade = 232
	cubeSide          = 6

	ShadeBlack = firstOfCube
	ShadeWhite = firstOfRamp - 1
)

var cubeLevels = [cubeSide]uint8{0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff}

// RGB returns a shade's parts of red, green and blue.
func (s Shade) RGB() (r, g, b uint8) {
	if s >= firstOfRamp {
		grey := 8 + 10*uint8(s-firstOfRamp)
		return grey, grey, grey
	}
	n := max(s, firstOfCube) - firstOfCube
	return cubeLevels[n/cubeSide/cubeSide], cubeLevels[n/cubeSide%cubeSide], cubeLevels[n%cubeSide]
}

// ShadeOf returns a shade that is near a colour, and that has a hue if the cube can give it one.
func ShadeOf(r, g, b uint8) Shade {
	level := func(part uint8) Shade {
		if part < 0x30 {
			return 0
		}
		return Shade(max(part, 0x5f)-0x23) / 0x28
	}
	lr, lg, lb := level(r), level(g), level(b)
	inCube := firstOfCube + (lr*cubeSide+lg)*cubeSide + lb
	grey := (int(r) + int(g) + int(b)) / 3
	if lr != lg || lg != lb || grey == int(cubeLevels[lr]) || grey > 0xf6 {
		return inCube
	}
	return firstOfRamp + Shade(min(max(grey-3, 0)/10, 23))
}

// Dimmer has, for each shade, the one that stands for it in less light.
type Dimmer [256]Shade

// NewDimmer leaves a share of the light, from 0 to 1. The table has few dark colours,
// and of those it takes the right hue rather than the right brightness.
func NewDimmer(share float64) *Dimmer {
	const hueWeight = 3
	parts := func(s int) (luma, blue, red float64) {
		r, g, b := Shade(s).RGB()
		luma = 0.299*float64(r) + 0.587*float64(g) + 0.114*float64(b)
		return luma, 0.564 * (float64(b) - luma), 0.713 * (float64(r) - luma)
	}
	d := new(Dimmer)
	for from := int(firstOfCube); from < len(d); from++ {
		luma, blue, red := parts(from)
		least := math.Inf(1)
		for to := int(firstOfCube); to < len(d); to++ {
			l, b, r := parts(to)
			dl, db, dr := l-luma*share, b-blue*share, r-red*share
			if miss := dl*dl + hueWeight*(db*db+dr*dr); miss < least && l <= luma {
				least, d[from] = miss, Shade(to)
			}
		}
	}
	return d
}

// What is asked of shades in every frame is worked out once.
var shadeHues, shadeLuminances = func() (hues [256]Color, luminances [256]float32) {
	linear := func(part uint8) float64 { return math.Pow((float64(part)/255+0.055)/1.055, 2.4) }
	for s := range hues {
		r, g, b := Shade(s).RGB()
		hues[s] = hueOf(int(r), int(g), int(b))
		luminances[s] = float32(0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b))
	}
	return hues, luminances
}()

// Hue is the nearest of a terminal's six hues, or White for a shade that is nearly grey.
func (s Shade) Hue() Color { return shadeHues[s] }

func hueOf(r, g, b int) Color {
	most, least := max(r, g, b), min(r, g, b)
	if 5*(most-least) < most {
		return White
	}
	// The terminal's order has a bit for each of red, green and blue.
	hue := Black
	for bit, part := range [...]int{r, g, b} {
		if 3*(part-least) >= most-least {
			hue += 1 << bit
		}
	}
	if hue == Yellow && g > r { // the colour of leaves
		return Green
	}
	return hue
}

// ReadableOn returns s if its contrast with a paper is at least 3:1, as WCAG 2
// defines it, and otherwise white or black.
func (s Shade) ReadableOn(paper Shade) Shade {
	const flare, enough = 0.05, 3
	ink, ground := shadeLuminances[s]+flare, shadeLuminances[paper]+flare
	switch {
	case ink >= enough*ground || ground >= enough*ink:
		return s
	case shadeLuminances[ShadeWhite]+flare >= enough*ground:
		return ShadeWhite
	}
	return ShadeBlack
}
