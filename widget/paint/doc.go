// Package paint is the toolkit's drawing layer: geometry, colours, vector
// paths, pictures made of paths, and the Canvas that widgets draw on.
//
// A Picture is rasterised once for each size at which it is shown, and is
// known again by its content. So code may build its pictures afresh on every
// frame and still pay only for copying bitmaps, with no cache keys to get wrong.
package paint
