package maze

import (
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

// emblems gives the emblems of the built-in levels, by name.
func emblems() map[string]emblem {
	red := art.Hues[0]
	orange := art.Hues[1]
	yellow := art.Hues[2]
	lime := art.Hues[3]
	green := art.Hues[4]
	teal := art.Hues[5]
	blue := art.Hues[6]
	indigo := art.Hues[7]
	violet := art.Hues[8]
	pink := art.Hues[9]
	svg := paint.SVG
	paired := func(left paint.Path) paint.Path { return left.And(left.Mirror(50)) }
	return map[string]emblem{
		"First light": {
			ground: orange,
			shapes: svg("M50 50 C33 48 36 32 43 25 C44 30 47 30 48 28 C47 21 50 15 56 11 C55 22 66 27 64 38 " +
				"C63 45 58 50 50 50 Z M39 54 H61 L58 61 H55 L53 84 H47 L45 61 H42 Z"),
			lines: paired(svg("M19 40 H26 M24 21 L30 26")),
			cuts:  svg("M50 46 C44 44 47 38 52 33 C53 38 57 40 56 43 C55 45 53 46 50 46 Z"),
		},
		"The fork": {
			ground: green,
			lines:  paired(svg("M50 80 V58 C50 45 36 38 25 24 M24 39 V23 H40")),
		},
		"Hall of pillars": {
			ground: blue,
			shapes: svg("M16 34 L50 15 L84 34 Z M20 37 H80 V41 H20 Z M18 71 H82 V77 H18 Z"),
			lines:  paired(svg("M27 47 V65 M42.3 47 V65")),
		},
		"The long way round": {
			ground: pink,
			lines:  svg("M38 74 C8 60 20 19 50 19 C78 19 88 52 64 69 M65 53 L62 70 L79 72"),
		},
		"The spiral": {
			ground: teal,
			lines: svg("M47 50 c0 -8 12 -8 12 0 c0 16 -24 16 -24 0 c0 -24 36 -24 36 0 c0 32 -48 32 -48 0 " +
				"c0 -40 60 -40 60 0"),
		},
		"Four rooms": {
			ground: yellow,
			shapes: paint.Box(22, 20, 25, 25, 4).And(
				paint.Box(53, 20, 25, 25, 4),
				paint.Box(22, 51, 25, 25, 4),
				paint.Box(53, 51, 25, 25, 4),
			),
		},
		"The comb": {
			ground: violet,
			shapes: paint.Box(17, 26, 66, 15, 6),
			lines:  paired(svg("M20 34 V68 M32 34 V68 M44 34 V68")),
		},
		"So near": {
			ground: red,
			shapes: paint.Box(50, 20, 8, 56, 2).And(paint.Star(74, 48, 14, 6, 5)),
			lines:  svg("M16 48 H41 M31 37 L42 48 L31 59"),
		},
		"The caves": {
			ground: lime,
			shapes: svg("M12 74 L21 46 L32 38 L42 20 L58 24 L66 36 L78 44 L88 74 Z"),
			cuts: svg("M28 76 L31 56 L37 48 L41 59 L45 42 L51 55 L56 42 L60 57 L64 49 L70 58 L72 76 H61 " +
				"L57 66 L53 76 Z"),
		},
		"The staircases": {
			ground: indigo,
			shapes: svg("M19 76 V62 H34 V48 H49 V34 H64 V20 H79 V76 Z"),
			lines:  svg("M21 42 L40 23 M28 22 H41 V35"),
		},
		"The rings": {
			ground: orange,
			lines:  paint.Circle(50, 36, 17).And(paint.Circle(37, 58, 17), paint.Circle(63, 58, 17)),
		},
		"The catacombs": {
			ground: teal,
			shapes: svg("M36 78 V66 C12 56 22 17 50 17 C78 17 88 56 64 66 V78 Z"),
			cuts: paired(paint.Ellipse(39, 46, 7, 8).And(paint.Box(43.5, 70, 3, 10, 0))).
				And(svg("M50 54 L55 63 H45 Z")),
		},
		"The Minotaur": {
			ground: red,
			shapes: svg("M50 31 H38 C28 31 23 25 24 13 C12 26 17 39 32 42 L21 47 Q28 54 35 50 L39 64 " +
				"C32 78 42 81 50 81 C58 81 68 78 61 64 L65 50 Q72 54 79 47 L68 42 C83 39 88 26 76 13 " +
				"C77 25 72 31 62 31 Z"),
			cuts: paired(svg("M38 45 L47 50 Q40 55 38 45 Z").And(paint.Ellipse(44.5, 72, 2.5, 3))),
		},
	}
}
