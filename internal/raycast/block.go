package raycast

import "gloomcast/internal/picture"

const (
	// A block is four cache lines wide, and is copied to the picture in slabs of blockRows.
	blockWidth = 64
	blockRows  = 8

	rackSize = 1 << 14 // texels; more than the tallest strip
	maxJobs  = 256
)

// A columnBlock is some neighbouring columns of the picture, each stored from top to bottom. In that order a wall is
// drawn a whole vector at a time. The work is queued, so that a block takes few calls to the kernels.
type columnBlock struct {
	pixels []picture.Color
	stride int
	// starts holds, for each slab of rows, how many more runs begin in it than ended in the one before.
	starts []int32

	rack      [rackSize + 2*maxSpill]picture.Color // the lit strips
	used      int
	loads     int // counts the times that the rack has been emptied
	shades    []shadeJob
	stretches []stretchJob

	fetched picture.Color // keeps the compiler from leaving out the reads in copyRows
}

func (b *columnBlock) fit(height int) {
	b.stride = (height+maxSpill)&^31 + 48 // an odd number of cache lines, so that the columns do not share cache sets
	b.pixels, b.starts = resized(b.pixels, blockWidth*b.stride), resized(b.starts, height/blockRows+2)
	b.shades, b.stretches = resized(b.shades, maxJobs)[:0], resized(b.stretches, maxJobs)[:0]
	clear(b.starts)
}

// reserve returns the place in the rack for a strip of n texels.
func (b *columnBlock) reserve(n int) int {
	if b.used+n > rackSize || len(b.stretches) > maxJobs/2 || len(b.shades) > maxJobs/2 {
		b.flush()
	}
	b.used += n
	return b.used - n
}

// stretch queues some rows of a column. The first shows the 16.16 place at in the rack.
func (b *columnBlock) stretch(x, top, bottom, at, step int) {
	b.stretches = append(b.stretches, stretchJob{to: x&(blockWidth-1)*b.stride + top, n: bottom - top, at: at, step: step})
	b.starts[uint(top)/blockRows]++
	b.starts[uint(bottom+blockRows-1)/blockRows]--
}

func (b *columnBlock) shade() {
	shadeRuns(b.shades)
	b.shades = b.shades[:0]
}

func (b *columnBlock) flush() {
	b.shade()
	stretchRuns(b.pixels, b.rack[:], b.stretches)
	b.stretches, b.used = b.stretches[:0], 0
	b.loads++
}

// copyTo finishes the columns and copies them to a picture. It copies each slab that any of them has drawn in, and
// so also pixels that none has: those are floor or ceiling, which the second pass covers.
func (b *columnBlock) copyTo(dst *picture.Image, left int) {
	b.flush()
	runs, top := int32(0), 0
	for i, n := range b.starts {
		if runs == 0 {
			top = i * blockRows
		}
		if runs += n; runs == 0 && n != 0 {
			b.copyRows(dst, left, top, min(i*blockRows, dst.H))
		}
	}
	clear(b.starts)
}

// copyRows copies some rows, a few at a time. A processor sees no pattern in such short runs of a picture, and would
// wait for each cache line in turn as it was written. Reading them all first makes it fetch them together.
func (b *columnBlock) copyRows(dst *picture.Image, left, top, bottom int) {
	const together, line = 8 * blockRows, blockWidth / 4
	columns := min(blockWidth, dst.W-left)
	for ; top < bottom; top += together {
		rows, pixels, fetched := min(together, bottom-top), dst.Pix[top*dst.W+left:], b.fetched
		for y := 0; y < rows && columns == blockWidth; y++ {
			row := (*[blockWidth]picture.Color)(pixels[y*dst.W:])
			fetched += row[0] + row[line] + row[2*line] + row[3*line]
		}
		b.fetched = fetched
		transpose(pixels, dst.W, b.pixels[top:], b.stride, columns, rows)
	}
}
