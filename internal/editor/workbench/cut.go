package workbench

import "image"

// The cuts each take a strip from one side of a rectangle, and return it.

func cutTop(r *image.Rectangle, n int) image.Rectangle {
	strip := *r
	strip.Max.Y = min(r.Min.Y+n, r.Max.Y)
	r.Min.Y = strip.Max.Y
	return strip
}

func cutBottom(r *image.Rectangle, n int) image.Rectangle {
	strip := cutTop(r, max(0, r.Dy()-n))
	strip, *r = *r, strip
	return strip
}

func cutLeft(r *image.Rectangle, n int) image.Rectangle {
	strip := *r
	strip.Max.X = min(r.Min.X+n, r.Max.X)
	r.Min.X = strip.Max.X
	return strip
}

func cutRight(r *image.Rectangle, n int) image.Rectangle {
	strip := cutLeft(r, max(0, r.Dx()-n))
	strip, *r = *r, strip
	return strip
}

// tile returns the nth of the equal parts of a rectangle, counted along its rows.
func tile(r image.Rectangle, columns, rows, n int) image.Rectangle {
	x, y := n%columns, n/columns
	return image.Rect(r.Dx()*x/columns, r.Dy()*y/rows, r.Dx()*(x+1)/columns, r.Dy()*(y+1)/rows).Add(r.Min)
}
