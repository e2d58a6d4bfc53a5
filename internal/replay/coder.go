package replay

import "encoding/binary"

// A coder runs either way, so one description of the format serves for both. Each function takes a pointer, and writes
// what it points to or reads into it. Writing stores nothing through the pointer, so it is safe on shared rows.
type coder struct {
	reading bool
	data    []byte // written so far, or yet to be read
	damaged bool
}

func (c *coder) varint(n int64) int64 {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, n)
		return n
	}
	n, size := binary.Varint(c.data)
	if size <= 0 {
		c.damaged = true
		return 0
	}
	c.data = c.data[size:]
	return n
}

type integer interface {
	~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

func numbers[N integer](c *coder, all ...*N) {
	for _, n := range all {
		if got := c.varint(int64(*n)); c.reading {
			*n = N(got)
		}
	}
}

// count codes the length of a list, which may be no more than most.
func (c *coder) count(n, most int) int {
	got := c.varint(int64(n))
	if got < 0 || got > int64(most) {
		c.damaged = true
		return 0
	}
	return int(got)
}

func (c *coder) flags(all ...*bool) {
	var set int64
	for i, flag := range all {
		if *flag {
			set |= 1 << i
		}
	}
	if set = c.varint(set); c.reading {
		for i, flag := range all {
			*flag = set>>i&1 == 1
		}
	}
}

func (c *coder) bytes(b *[]byte) {
	n := c.count(len(*b), MaxSize)
	switch {
	case !c.reading:
		c.data = append(c.data, *b...)
	case n > len(c.data):
		c.damaged = true
	default:
		*b, c.data = c.data[:n:n], c.data[n:]
	}
}

func (c *coder) text(s *string) {
	b := []byte(*s)
	if c.bytes(&b); c.reading {
		*s = string(b)
	}
}

// name codes the name of a row, and returns it.
func (c *coder) name(name string) string {
	c.text(&name)
	return name
}
