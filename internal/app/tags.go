package app

import (
	"context"
	"slices"

	"wardrobe/internal/wardrobe"
)

// Tags returns the tags of the confirmed garments, sorted.
func (c *Closet) Tags(ctx context.Context) ([]string, error) {
	garments, err := c.Garments(ctx, wardrobe.Confirmed)
	return TagsOf(garments), err
}

// TagsOf returns the garments' tags, sorted and each once.
func TagsOf(garments []wardrobe.Garment) []string {
	var tags []string
	for i := range garments {
		tags = append(tags, garments[i].Tags...)
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

// checkTag refuses a tag that would leave a request no garment.
func checkTag(garments []wardrobe.Garment, tag string) error {
	if tag == "" || len(garments) == 0 || slices.ContainsFunc(garments, func(g wardrobe.Garment) bool { return g.HasTag(tag) }) {
		return nil
	}
	const maxNamed = 12
	tags := TagsOf(garments)
	return wardrobe.WithField("tag", wardrobe.Invalid.Err("garment.no_tag", "tag", tag, "tags", tags[:min(len(tags), maxNamed)]))
}
