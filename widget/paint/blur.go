package paint

import "image"

// blur softens a mask. It runs two box filters each way, which is close enough to a Gaussian.
func blur(mask *image.Alpha, radius int) {
	if radius == 0 {
		return
	}
	width := mask.Rect.Dx()
	height := mask.Rect.Dy()
	scratch := make([]uint8, max(width, height)+2*radius+1)
	for range 2 {
		for y := range height {
			average(mask.Pix[y*width:], 1, width, radius, scratch)
		}
		for x := range width {
			average(mask.Pix[x:], width, height, radius, scratch)
		}
	}
}

// average replaces each of count values, stride apart, by the mean of those within radius.
func average(values []uint8, stride, count, radius int, scratch []uint8) {
	// Copy the values out, with the first and the last repeated beyond the ends.
	window := 2*radius + 1
	for i := range count + window {
		nearest := max(0, min(count-1, i-radius))
		scratch[i] = values[nearest*stride]
	}

	// To multiply by this and shift is to divide by window, only quicker.
	const shift = 16
	reciprocal := (1<<shift + window - 1) / window

	// Slide the window along, keeping the sum of what is in it.
	sum := 0
	for _, value := range scratch[:window] {
		sum += int(value)
	}
	for i := range count {
		mean := (sum * reciprocal) >> shift
		values[i*stride] = uint8(min(255, mean))
		sum += int(scratch[i+window]) - int(scratch[i])
	}
}
