package pages

import (
	"context"
	"io"
	"slices"

	"github.com/a-h/templ"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// pairingsSection shows, on a garment's page, what it goes with, the saved outfits that it is in and when it was worn.
func pairingsSection(g wardrobe.Garment) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		pairs, err := visiting(ctx).closet.Pairs(ctx, g.ID)
		if err != nil {
			return err
		}
		return pairsOnPage(&pairs).Render(ctx, w)
	})
}

func outfitCount(n int, estimated bool) string {
	return words.Text("shopping.outfits", "count", n, "estimated", estimated)
}

// pairingCard links each stored garment but the one that the page is about.
func pairingCard(ctx context.Context, p wardrobe.Pairing, subject *wardrobe.Garment) card {
	c := card{Outfit: wardrobe.Outfit{Items: p.Items}, Title: words.Text("shopping.setting", "weather", p.Weather, "occasion", p.Occasion)}
	c.Link = func(g wardrobe.Garment) string {
		if g.ID == subject.ID || g.Status != wardrobe.Confirmed {
			return "#main"
		}
		return link(ctx, "/garments/"+g.ID)
	}
	return c
}

// partnerRow is the partners of one category, the most frequent first.
type partnerRow struct {
	category wardrobe.Category
	partners []wardrobe.Partner
	// more counts those that are left out.
	more int
}

func partnerRows(p *wardrobe.Pairings) (rows []partnerRow, names map[string]string) {
	const mostInRow = 12
	var shown []wardrobe.Garment
	for _, category := range wardrobe.Categories() {
		of := slices.DeleteFunc(slices.Clone(p.Partners), func(p wardrobe.Partner) bool { return p.Garment.Category != category })
		if n := min(len(of), mostInRow); n > 0 {
			rows = append(rows, partnerRow{category, of[:n], len(of) - n})
			for _, partner := range of[:n] {
				shown = append(shown, partner.Garment)
			}
		}
	}
	return rows, lexicon.Captions(shown)
}
