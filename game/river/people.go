package river

import (
	"sync"

	"parlour/game/internal/art"
	"parlour/game/internal/crossing"
	"parlour/game/internal/ferry"
	"parlour/widget/paint"
)

// people holds each figure's picture, by kind and number. A missionary's
// outline is a bell under a wide flat hat. A cannibal is a storybook gourmet
// of no people or place: a ball on legs, with a tall cook's hat and a fork.
var people = sync.OnceValue(func() (all [2][crossing.MaxOfKind]*paint.Picture) {
	for number := range crossing.MaxOfKind {
		all[missionary][number] = missionaryPicture(number)
		all[cannibal][number] = cannibalPicture(number)
	}
	return all
})

var hairColors = [crossing.MaxOfKind]paint.Color{0x8A5632, 0xE6E1D8, 0xC8692F, 0x4A3A32, 0xDDB25A}

func missionaryPicture(number int) *paint.Picture {
	return art.Sprite(ferry.FigureWidth, ferry.FigureHeight, func(p *paint.Picture) {
		art.Footing(p, 40, 120, 27)
		p.Pen = 2
		paintMissionaryBody(p, ferry.Skin(number))
		paintMissionaryHead(p, number)
	})
}

func paintMissionaryBody(p *paint.Picture, skin paint.Color) {
	const blue paint.Color = 0x3D6BA8
	shoes := paint.Ellipse(31, 119, 7.5, 4).And(paint.Ellipse(49, 119, 7.5, 4))
	robe := paint.SVG("M29 58 Q19 80 15 113 Q40 121 65 113 Q61 80 51 58 Z")
	folds := paint.SVG("M30 100 L28 113 M51 100 L53 113")
	cord := paint.SVG("M20 94 Q40 100 60 94 M44 97 Q47 103 44 110")
	sleeve := paint.SVG("M28 61 Q14 70 15 83 Q19 92 32 88 L32 76 Z")
	collar := paint.SVG("M27 59 Q29 71 40 66 Q51 71 53 59 Z")
	book := paint.Box(30, 71, 20, 23, 2.5)
	cross := paint.SVG("M40 76 V88 M35.5 80 H44.5")
	hands := paint.Circle(29.5, 84, 4).And(paint.Circle(50.5, 84, 4))

	p.Solid(shoes, art.Walnut)
	p.Solid(robe, blue)
	p.Stroke(folds, blue.Darker(0.2), 2)
	p.Stroke(cord, art.Maple, 2.4)
	p.Solid(sleeve.And(sleeve.Mirror(40)), blue.Lighter(0.12))
	p.Solid(collar, paint.White)
	p.Solid(book, 0x8E3B35)
	p.Stroke(cross, art.Amber, 2.2)
	p.Outlined(hands, skin, art.Walnut)
}

func paintMissionaryHead(p *paint.Picture, number int) {
	const navy paint.Color = 0x2F4668
	bearded := number%2 == 1
	hairLength := 26.0
	if bearded {
		hairLength = 20
	}
	hair := paint.Box(21, 32, 38, hairLength, 9)
	beard := paint.SVG("M24 49 Q25 68 40 69 Q55 68 56 49 Q52 55 46 53 Q40 50 34 53 Q28 55 24 49 Z")
	brim := paint.Ellipse(40, 31, 33, 7)
	crown := paint.SVG("M24 29 C24 9 56 9 56 29 Q40 35 24 29 Z")
	hatband := paint.SVG("M25.5 26.5 Q40 32 54.5 26.5")

	p.Solid(hair, hairColors[number])
	ferry.Face(p, 40, 46, ferry.Skin(number))
	if bearded {
		p.Solid(beard, hairColors[number])
	} else if number > 0 {
		ferry.Spectacles(p, 40, 46)
	}
	ferry.Smile(p, 40, 47)
	p.Solid(brim, navy)
	p.Solid(crown, navy.Lighter(0.12))
	p.Stroke(hatband, art.Maple, 2.6)
}

const steel paint.Color = 0xD5DDE2

func cannibalPicture(number int) *paint.Picture {
	looks := (number + 2) % crossing.MaxOfKind // so as to differ from the missionary with the same number
	skin := ferry.Skin(looks)
	return art.Sprite(ferry.FigureWidth, ferry.FigureHeight, func(p *paint.Picture) {
		art.Footing(p, 38, 120, 27)
		p.Pen = 2
		paintCannibalBody(p, skin)
		paintNapkin(p)
		paintCannibalFace(p, skin, hairColors[looks])
		if number%2 == 1 {
			paintMoustache(p, hairColors[looks])
		}
		paintCooksHat(p)
	})
}

func paintCannibalBody(p *paint.Picture, skin paint.Color) {
	const orange paint.Color = 0xF09A3E
	legs := paint.Box(25, 98, 9, 20, 3).And(paint.Box(42, 98, 9, 20, 3))
	shoes := paint.Ellipse(27, 119, 8.5, 4.2).And(paint.Ellipse(49, 119, 8.5, 4.2))
	fork := paint.SVG("M62 30 V43 Q62 49 67.5 50 V94 H71.5 V50 Q77 49 77 43 V30 " +
		"L73.5 42 H71.5 L69.5 29 L67.5 42 H65.5 Z")
	forkArm := paint.SVG("M52 64 Q62 70 69 70 L69 81 Q58 82 50 77 Z")
	belly := paint.Ellipse(38, 84, 25, 23)
	shade := paint.SVG("M10 92 Q38 106 66 92 V110 H10 Z")
	otherArm := paint.SVG("M22 66 Q5 76 8 88 Q12 97 25 95 L25 86 Q19 86 19 82 L25 76 Z")
	hands := paint.Circle(69.5, 75, 5).And(paint.Circle(27, 91, 4.6))

	p.Solid(legs, 0x6B5A4E)
	p.Solid(shoes, art.Red)
	p.Solid(fork, steel)
	p.Solid(forkArm, orange.Lighter(0.12))
	p.Fill(belly, orange)
	p.Inside(belly, func() { p.Fill(shade, orange.Darker(0.14)) })
	p.Outlined(belly, paint.Clear, orange.Outline())
	p.Solid(otherArm, orange.Lighter(0.12))
	p.Outlined(hands, skin, art.Walnut)
}

func paintCannibalFace(p *paint.Picture, skin, hair paint.Color) {
	curls := paint.Circle(21, 44, 5.5).And(paint.Circle(55, 44, 5.5))
	grin := paint.SVG("M31.5 57 Q38 59 44.5 57 Q43.5 64 38 64 Q32.5 64 31.5 57 Z")
	tongue := paint.Circle(40, 64, 4)

	p.Solid(curls, hair)
	ferry.Face(p, 38, 50, skin)
	p.Fill(grin, 0x7A2A26)
	p.Inside(grin, func() { p.Fill(tongue, 0xF08C86) })
}

func paintMoustache(p *paint.Picture, hair paint.Color) {
	moustache := paint.SVG("M38 55 Q32 52 28 56 Q25 57 24 53 Q23 61 31 59.5 Q36 59 38 57 " +
		"Q40 59 45 59.5 Q53 61 52 53 Q51 57 48 56 Q44 52 38 55 Z")
	p.Fill(moustache, hair.Darker(0.2))
}

func paintCooksHat(p *paint.Picture) {
	outline := art.Ebony.Lighter(0.15)
	puff := paint.SVG("M24 33 L23 23 C10 21 14 5 27 8 C31 -1 45 -1 49 8 C62 5 66 21 53 23 L52 33 Z").Shift(0, 1)
	pleats := paint.SVG("M31 30 L30 19 M38 30 V16 M45 30 L46 19")
	band := paint.Box(22, 32, 32, 8, 3)

	p.Outlined(puff, paint.White, outline)
	p.Stroke(pleats, steel, 1.8)
	p.Outlined(band, paint.White, outline)
}

// paintNapkin paints the checked cloth at a cannibal's neck.
func paintNapkin(p *paint.Picture) {
	cloth := paint.SVG("M22 63 H54 Q52 80 38 90 Q24 80 22 63 Z")
	p.Fill(cloth, paint.White)
	p.Inside(cloth, func() {
		for i := range 4 {
			at := 9 * float64(i)
			p.Fill(paint.Box(22+at, 60, 4.5, 32, 0), art.Red.Fade(0.55))
			p.Fill(paint.Box(20, 61+at, 36, 4.5, 0), art.Red.Fade(0.55))
		}
	})
	p.Outlined(cloth, paint.Clear, art.Red.Outline())
}
