package photo

import "iter"

// bits reads big-endian numbers of any width. Past the end it reads zeros, and is short.
type bits struct {
	data []byte
	// at counts the bits that were read.
	at int
}

func (b *bits) short() bool { return b.at > 8*len(b.data) }

func (b *bits) skip(count int) { b.at += count }

// read keeps the last 31 bits of a wider number, so that no result is negative.
func (b *bits) read(count int) (n int) {
	for ; count > 0; count, b.at = count-1, b.at+1 {
		n = n << 1 & (1<<31 - 1)
		if b.at < 8*len(b.data) {
			n |= int(b.data[b.at/8] >> (7 - b.at%8) & 1)
		}
	}
	return n
}

func (b *bits) flag() bool { return b.read(1) == 1 }

// golomb reads an Exp-Golomb code.
func (b *bits) golomb() int {
	zeros := 0
	for zeros < 30 && !b.flag() {
		zeros++
	}
	return 1<<zeros - 1 + b.read(zeros)
}

func (b *bits) skipGolombs(count int) {
	for range b.times(count) {
		b.golomb()
	}
}

// times counts up to a number that the data itself gave, and stops where the data ends.
func (b *bits) times(count int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range count {
			if b.short() || !yield(i) {
				return
			}
		}
	}
}
