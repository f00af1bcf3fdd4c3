package stamp

import (
	"image"
	"image/color"
	"slices"
)

// maxDamage bounds the areas of one repaint, since each replays the whole list.
const maxDamage = 6

// identity is a Stamp without its render function, so that it can be compared.
type identity struct {
	sprite   uint64
	from, to image.Rectangle
	tint     color.RGBA
}

func (s Stamp) identity() identity { return identity{s.Sprite.Key, s.From, s.To, s.Tint} }

// Damage returns disjoint areas outside which the two lists paint the same pixels.
func Damage(before, after []Stamp) []image.Rectangle {
	places := make(map[identity][]int, len(before))
	for i, s := range before {
		places[s.identity()] = append(places[s.identity()], i)
	}
	var areas []image.Rectangle
	next := 0 // stamps of before that lie ahead of this one are matched or counted as gone
	for _, s := range after {
		candidates := places[s.identity()]
		at, _ := slices.BinarySearch(candidates, next)
		if at == len(candidates) {
			areas = include(areas, s.To)
			continue
		}
		for _, gone := range before[next:candidates[at]] {
			areas = include(areas, gone.To)
		}
		next = candidates[at] + 1
	}
	for _, gone := range before[next:] {
		areas = include(areas, gone.To)
	}
	return areas
}

// include adds area to a list of disjoint areas, merging as it must.
func include(areas []image.Rectangle, area image.Rectangle) []image.Rectangle {
	for {
		i := slices.IndexFunc(areas, area.Overlaps)
		if i < 0 && len(areas) < maxDamage {
			return append(areas, area)
		}
		if i < 0 {
			i = cheapestMerge(areas, area)
		}
		area = area.Union(areas[i])
		areas = slices.Delete(areas, i, i+1)
	}
}

func cheapestMerge(areas []image.Rectangle, area image.Rectangle) int {
	growth := func(r image.Rectangle) int {
		merged := r.Union(area)
		return merged.Dx()*merged.Dy() - r.Dx()*r.Dy()
	}
	return slices.Index(areas, slices.MinFunc(areas, func(a, b image.Rectangle) int { return growth(a) - growth(b) }))
}
