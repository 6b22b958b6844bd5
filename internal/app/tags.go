package app

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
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

// Retagging is tags to give to garments and to take from them, beside the others that they have.
type Retagging struct{ Add, Remove []string }

// IsZero reports whether there is no tag to add or to remove.
func (r Retagging) IsZero() bool { return len(parseTags(r.Add))+len(parseTags(r.Remove)) == 0 }

func parseTags(texts []string) []string { return lexicon.ParseTags(strings.Join(texts, "|")) }

// EditAndRetag is Edit, followed by a change to each garment's own tags.
func (c *Closet) EditAndRetag(ctx context.Context, ids []string, edits wardrobe.Edits, tags Retagging) ([]wardrobe.Garment, error) {
	added, removed := parseTags(tags.Add), parseTags(tags.Remove)
	return c.update(ctx, ids, func(g wardrobe.Garment) (wardrobe.Garment, error) {
		g, err := lexicon.Edit(g, edits)
		if err != nil || len(added)+len(removed) == 0 {
			return g, err
		}
		kept := slices.DeleteFunc(slices.Concat(g.Tags, added), func(tag string) bool { return slices.Contains(removed, tag) })
		return lexicon.Edit(g, wardrobe.Edits{wardrobe.FieldTags: strings.Join(kept, "|")})
	})
}

// ValuesOf returns the tags, or the texts of another field, that garments have: the commonest
// of them, in alphabetical order. Texts that differ only in case are one.
func ValuesOf(garments []wardrobe.Garment, f wardrobe.Field) []string {
	const maxValues = 60
	counts, spelled := map[string]int{}, map[string]string{}
	for i := range garments {
		values := garments[i].Tags
		if f != wardrobe.FieldTags {
			values = []string{garments[i].Text(f)}
		}
		for _, value := range values {
			if key := strings.ToLower(value); key != "" {
				counts[key]++
				spelled[key] = cmp.Or(spelled[key], value)
			}
		}
	}
	keys := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	keys = keys[:min(len(keys), maxValues)]
	slices.Sort(keys)
	for i, key := range keys {
		keys[i] = spelled[key]
	}
	return keys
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
