package share

import (
	"image"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// packingList sets a trip's garments in a grid, in the order of its checklist. The picture grows with them.
func (s *sheet) packingList(trip *wardrobe.Plan, caption string) error {
	const width, headroom = sheetWidth - 2*margin, 32
	columns := columnsFor(len(trip.Checklist))
	side := (width+gap)/columns - gap
	step := side + 2*s.name.lineHeight + gap + gap/2
	rows := (len(trip.Checklist) + columns - 1) / columns
	pieces, _ := trip.Pieces()
	summary := trip.Summary()
	title := s.title.wrap(caption, width, 2)
	subtitle := s.subtitle.wrap(words.Text("share.trip_facts", "count", pieces, "first", summary.First, "last", summary.Last), width, 1)
	s.begin(2*margin + len(title)*s.title.lineHeight + s.subtitle.lineHeight + headroom + rows*step - gap)
	top := s.write(s.subtitle, subtitle, margin, s.write(s.title, title, margin, margin)) + headroom
	for i, item := range trip.Checklist {
		box := slice(image.Rect(margin, 0, margin+width, side), i%columns, columns).Add(image.Pt(0, top+i/columns*step))
		if err := s.packed(trip.Garments[i], item.Quantity, box); err != nil {
			return err
		}
	}
	return nil
}

// columnsFor gives a short list larger tiles, in rows that are full or nearly so.
func columnsFor(garments int) int {
	switch garments {
	case 1, 2, 4:
		return 2
	case 3, 5, 6, 9:
		return 3
	}
	return 4
}

// packed paints a garment's tile, with how many to take if that is more than one, and its name below.
func (s *sheet) packed(g wardrobe.Garment, quantity int, box image.Rectangle) error {
	s.fillRounded(box, 24, image.NewUniform(tile))
	if _, err := s.garment(g, box.Inset(box.Dx()/12)); err != nil {
		return err
	}
	s.writeCentered(s.name, s.name.wrap(s.name.nameOf(g), box.Dx(), 2), (box.Min.X+box.Max.X)/2, box.Max.Y+gap/2)
	if quantity > 1 {
		const height, inset = 44, 10
		text := words.Text("share.quantity", "number", quantity)
		badge := image.Rect(-s.badge.width(text)-28, 0, 0, height).Add(image.Pt(box.Max.X-inset, box.Min.Y+inset))
		s.fillRounded(badge, height/2, image.NewUniform(accent))
		s.writeCentered(s.badge, []string{text}, (badge.Min.X+badge.Max.X)/2, badge.Min.Y+(height-s.badge.lineHeight)/2+2)
	}
	return nil
}
