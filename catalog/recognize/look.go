package recognize

// This file follows training/embedded/network.py and training/embedded/look.py step for step.

// A sight is what the network makes of a picture.
type sight struct {
	// logits has a value for each class.
	logits []float32
	// pixels are every other pixel of every other row, and shares the part
	// that each has in the garment. The shares add up to 1.
	pixels, shares grid
}

// look glances at the whole picture, then closely at the garment found there.
func (m *model) look(picture grid, aspect float64) sight {
	far, rough := m.glance(picture, whole(aspect))
	closeUp := whole(aspect).around(rough, aspect)
	near, mask := m.glance(picture, closeUp)

	s := sight{near, everyOtherPixel(picture), mask.view(closeUp.inverse(), pictureSide/2, 0)}
	for i := range s.logits {
		s.logits[i] = (far[i] + 2*near[i]) / 3
	}
	apportion(s.shares.values, s.pixels)
	return s
}

func everyOtherPixel(picture grid) grid {
	pixels := newGrid(picture.side/2, picture.depth)
	for y := range pixels.side {
		for x := range pixels.side {
			copy(pixels.at(x, y), picture.at(2*x, 2*y))
		}
	}
	return pixels
}

// apportion turns a mask into shares, in place. It discounts colors that are
// common outside the mask too: those are the floor's, and the mask has leaked.
func apportion(mask []float32, pixels grid) {
	bin := func(i int) int {
		rgb := pixels.values[3*i:]
		return int(rgb[0]*7.999)<<6 | int(rgb[1]*7.999)<<3 | int(rgb[2]*7.999)
	}
	var inside, all [512]float32
	for i, v := range mask {
		inside[bin(i)] += mass(v)
		all[bin(i)]++
	}
	var total float32
	for i, v := range mask {
		part := inside[bin(i)] / all[bin(i)]
		mask[i] = mass(v) * part * part
		total += mask[i]
	}
	for i := range mask {
		mask[i] /= total
	}
}

// glance returns the logits of a window and the chance that each part of it is
// garment, both averaged with those of its mirror image.
func (m *model) glance(picture grid, w window) (logits []float32, mask grid) {
	view := picture.view(w, m.Side, gray)
	for i, v := range view.values {
		view.values[i] = 4*v - 2
	}
	logits, mask = m.forward(view)
	otherLogits, otherMask := m.forward(view.mirrored())
	for i, v := range otherLogits {
		logits[i] = (logits[i] + v) / 2
	}
	for i, v := range otherMask.mirrored().values {
		mask.values[i] = 1 / (1 + exp(-(mask.values[i]+v)/2))
	}
	return logits, mask
}

func (m *model) forward(x grid) (logits []float32, mask grid) {
	mask = newGrid(x.side/4, 1)
	for i, stage := range m.Stages {
		for _, l := range stage {
			y := l.apply(x)
			if l.Stride == 1 {
				addScaled(y.values, x.values, 1)
			}
			rectify(y.values)
			x = y
		}
		if i > 0 {
			addTiles(mask, m.Masks[i-1].apply(x))
		}
	}
	return m.Head.apply(x.mean()).values, mask
}

// addTiles adds a coarser grid to mask. Each of its cells holds a square tile of mask, row by row.
func addTiles(mask, tiles grid) {
	n := mask.side / tiles.side
	for y := range mask.side {
		for x := range mask.side {
			mask.at(x, y)[0] += tiles.at(x/n, y/n)[y%n*n+x%n]
		}
	}
}
