package bridge

import (
	"sync"

	"parlour/game/internal/art"
	"parlour/game/internal/crossing"
	"parlour/game/internal/ferry"
	"parlour/widget/paint"
)

// tagY is the height, in a figure's frame, of the tag that shows its minutes.
const tagY = 86.0

// merchants holds each figure's picture, by age and number. The young are
// slim and carry a bundle, the middle-aged are stout under a tall pack, and
// the old are hooded and lean on a staff.
var merchants = sync.OnceValue(func() (all [crossing.MaxKinds][crossing.MaxOfKind]*paint.Picture) {
	painters := [...]func(*paint.Picture, int){young: paintYouth, middleAged: paintTrader, old: paintElder}
	for age, paintMerchant := range painters {
		for number := range crossing.MaxOfKind {
			all[age][number] = art.Sprite(ferry.FigureWidth, ferry.FigureHeight, func(p *paint.Picture) {
				art.Footing(p, 40, 120, 26)
				p.Pen = 2
				paintMerchant(p, number)
				tag := paint.Circle(40, tagY, 13.5)
				p.Solid(tag, art.Paper)
			})
		}
	}
	return all
})

var hairColors = [crossing.MaxOfKind]paint.Color{0xC8692F, 0x6B4630, 0xE0B75E, 0x54423A, 0xA35B36}

// paintMoonlight paints one pale rim round the parts of a figure, so that it stands out from the night.
func paintMoonlight(p *paint.Picture, parts ...paint.Path) {
	p.Stroke(paint.Path{}.And(parts...), 0xDCE3F5, 5)
}

func paintLegs(p *paint.Picture, apart float64, color paint.Color) {
	leg := paint.Box(36-apart, 98, 8, 20, 3)
	shoe := paint.Ellipse(38-apart, 119, 7.5, 4)
	paintMoonlight(p, leg, leg.Mirror(40), shoe, shoe.Mirror(40))
	p.Solid(leg.And(leg.Mirror(40)), color)
	p.Solid(shoe.And(shoe.Mirror(40)), art.Cherry)
}

func paintYouth(p *paint.Picture, number int) {
	const green paint.Color = 0x7CC576
	skin := ferry.Skin(number)
	tunic := paint.SVG("M30 66 Q19 72 18 90 L25 92 L24 103 Q40 108 56 103 L55 92 L62 90 Q61 72 50 66 Z")
	stick := paint.Line(9, 40, 30, 80)
	bundle := paint.SVG("M12 45 C-1 54 3 68 13 68 C23 68 25 54 12 45 Z").Shift(1, 0)
	dots := paint.Circle(10, 57, 1.7).And(paint.Circle(16, 55, 1.7), paint.Circle(14, 62, 1.7))
	hands := paint.Circle(21, 92, 4).And(paint.Circle(59, 92, 4))
	hat := paint.SVG("M21 46 Q24 26 44 25 Q56 30 61 45 Q42 38 21 46 Z")
	feather := paint.SVG("M50 36 Q52 16 68 12 Q68 30 50 36 Z")
	hair := paint.Box(21, 40, 38, 16+12*float64(number%2), 8)

	paintMoonlight(p, tunic, bundle, hat, feather, hair)
	paintLegs(p, 8, art.Maple)
	p.Stroke(stick, art.Oak, 3)
	p.Solid(bundle, art.Red)
	p.Fill(dots, art.Paper)
	p.Solid(tunic, green)
	p.Outlined(hands, skin, art.Walnut)
	p.Solid(hair, hairColors[number])
	ferry.Face(p, 40, 54, skin)
	ferry.Smile(p, 40, 54)
	p.Solid(hat, green.Darker(0.15))
	p.Solid(feather, art.Red.Lighter(0.15))
}

func paintTrader(p *paint.Picture, number int) {
	looks := (number + 1) % crossing.MaxOfKind // so as to differ from the youth with the same number
	skin := ferry.Skin(looks)
	pack := paint.Box(11, 20, 58, 58, 10)
	carpet := paint.Box(6, 9, 68, 16, 8)
	ties := paint.SVG("M20 10 V24 M60 10 V24")
	coat := paint.SVG("M26 58 Q8 68 8 88 L15 92 Q14 102 19 107 Q40 113 61 107 Q66 102 65 92 L72 88 Q72 68 54 58 Z")
	straps := paint.SVG("M24 62 Q19 76 21 92 M56 62 Q61 76 59 92 M17 97 Q40 104 63 97")
	hands := paint.Circle(11, 91, 4.5).And(paint.Circle(69, 91, 4.5))
	hair := paint.Box(21, 36, 38, 16+10*float64(number%2), 8)
	moustache := paint.SVG("M40 53 Q31 50 27 59 Q35 60 40 56 Q45 60 53 59 Q49 50 40 53 Z")
	hat := paint.SVG("M23 38 C12 30 26 20 42 21 C60 21 68 32 57 38 Z")
	hatband := paint.Box(22, 34, 36, 7, 3.5)

	paintMoonlight(p, pack, carpet, coat)
	paintLegs(p, 10, art.Walnut)
	p.Solid(pack, art.Oak)
	p.Solid(carpet, 0x4FA9B0)
	p.Stroke(ties, art.Maple, 3.5)
	p.Solid(coat, 0xE58A4B)
	p.Stroke(straps, art.Walnut, 3.5)
	p.Outlined(hands, skin, art.Walnut)
	p.Solid(hair, hairColors[looks])
	ferry.Face(p, 40, 48, skin)
	ferry.Smile(p, 40, 49)
	if number%2 == 0 {
		p.Fill(moustache, hairColors[looks].Darker(0.15))
	}
	p.Solid(hat, 0xB5483C)
	p.Solid(hatband, art.Amber)
}

func paintElder(p *paint.Picture, number int) {
	const violet, snow paint.Color = 0xA58AD8, 0xF4F1EA
	hairOutline := art.Ebony.Lighter(0.35)
	skin := ferry.Skin(number + 2)
	cloak := paint.SVG("M28 54 Q8 70 13 116 Q38 123 62 116 Q64 76 52 56 Z")
	folds := paint.SVG("M24 100 L23 115 M52 102 L53 115")
	staff := paint.SVG("M70 121 L69 52 C69 42 77 44 75 51")
	sleeve := paint.SVG("M53 64 Q60 74 67 75 L66 86 Q57 86 52 80 Z")
	hand := paint.Circle(69, 80, 4.5)
	hood := paint.SVG("M17 52 C14 30 24 20 20 12 C40 12 64 28 61 52 C60 70 18 70 17 52 Z")
	hair := paint.SVG("M23 45 Q24 31 39 32 Q54 31 55 45 Q45 43 39 36 Q33 43 23 45 Z")
	beard := paint.SVG("M23 53 Q22 70 39 78 Q56 70 55 53 Q51 58 45 56 Q39 53 33 56 Q27 58 23 53 Z")

	paintMoonlight(p, cloak, hood)
	p.Solid(cloak, violet)
	p.Stroke(folds, violet.Darker(0.2), 2)
	p.Stroke(staff, art.Maple, 4.5)
	p.Solid(sleeve, violet.Lighter(0.15))
	p.Outlined(hand, skin, art.Walnut)
	p.Solid(hood, violet.Darker(0.12))
	ferry.Face(p, 39, 49, skin)
	p.Outlined(hair, snow, hairOutline)
	if number%2 == 0 {
		p.Outlined(beard, snow, hairOutline)
	} else {
		ferry.Spectacles(p, 39, 49)
	}
	ferry.Smile(p, 39, 50)
}
