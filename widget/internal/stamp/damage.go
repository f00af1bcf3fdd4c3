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
// It pairs off equal stamps in their order. Any stamp that is left without a partner is damage.
func Damage(before, after []Stamp) []image.Rectangle {
	places := make(map[identity][]int, len(before)) // where each stamp comes in before
	for i, s := range before {
		id := s.identity()
		places[id] = append(places[id], i)
	}
	var areas []image.Rectangle
	next := 0 // the first stamp of before that is neither paired nor counted as gone
	for _, s := range after {
		candidates := places[s.identity()]
		at, _ := slices.BinarySearch(candidates, next)
		if at == len(candidates) { // the stamp is new
			areas = include(areas, s.To)
			continue
		}
		partner := candidates[at]
		for _, gone := range before[next:partner] {
			areas = include(areas, gone.To)
		}
		next = partner + 1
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

// cheapestMerge returns the index of the one of areas that grows least by taking in area.
func cheapestMerge(areas []image.Rectangle, area image.Rectangle) int {
	growth := func(r image.Rectangle) int {
		merged := r.Union(area)
		return merged.Dx()*merged.Dy() - r.Dx()*r.Dy()
	}
	cheapest := slices.MinFunc(areas, func(a, b image.Rectangle) int { return growth(a) - growth(b) })
	return slices.Index(areas, cheapest)
}
