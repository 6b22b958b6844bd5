package app

import (
	"context"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// TitledOutfit returns the garments of a choice in their slots, with the name of the
// saved outfit or the day of the run that it is. The title is empty for any other.
func (c *Closet) TitledOutfit(ctx context.Context, choice OutfitChoice) (items []wardrobe.Item, title string, err error) {
	garments, err := c.ChosenGarments(ctx, choice)
	if err != nil {
		return nil, "", err
	}
	title, err = c.titleOf(ctx, choice)
	return guards.ArrangeGarments(garments).Items(), title, err
}

func (c *Closet) titleOf(ctx context.Context, choice OutfitChoice) (string, error) {
	if len(choice.GarmentIDs) > 0 {
		return "", nil
	}
	if choice.Favorite != "" {
		saved, err := c.favorite(ctx, choice.Favorite)
		return saved.Name, err
	}
	runID, err := c.runOrLatest(ctx, choice.Run)
	if err != nil {
		return "", err
	}
	run, err := c.Report(ctx, runID, false)
	return DayTitle(run.Occasion, run.Date), err
}

// DayTitle captions an outfit for a day: "Work · Monday, March 9".
func DayTitle(occasion string, date wardrobe.Date) string {
	return words.Text("share.day_title", "occasion", words.OneLine(occasion, 40), "date", date)
}
