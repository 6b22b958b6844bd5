package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) listCommand() *cobra.Command {
	var (
		query                      app.GarmentQuery
		retired, deleted, wishlist bool
	)
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List, search, filter and sort the confirmed garments",
		Example: `  wardrobe list --search "grey pants"
  wardrobe list --category shoes --sort least-worn`,
		Args: noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			ifNone := "cli.none_confirmed"
			switch query.Status = wardrobe.Confirmed; {
			case retired:
				query.Status, ifNone = wardrobe.Retired, "cli.none_retired"
			case deleted:
				query.Status, ifNone = wardrobe.Deleted, "cli.none_deleted"
			case wishlist:
				query.Status, ifNone = wardrobe.Wishlist, "cli.none_wished"
			}
			return c.list(ctx, closet, query, ifNone)
		}),
	}
	flags := cmd.Flags()
	flags.BoolVar(&retired, "retired", false, "list the retired garments instead")
	flags.BoolVar(&deleted, "deleted", false, "list those deleted in the last week instead")
	flags.BoolVar(&wishlist, "wishlist", false, "list the wishlist instead")
	cmd.MarkFlagsMutuallyExclusive("retired", "deleted", "wishlist")
	flags.StringVar(&query.Search, "search", "", "only those that have or fit all these `words`")
	flags.StringVar(&query.Category, "category", "", "only those of this `category`")
	flags.StringVar(&query.Color, "color", "", "only those with this `color`")
	flags.StringVar(&query.Pattern, "pattern", "", "only those with this `pattern`")
	flags.StringVar(&query.Warmth, "warmth", "", "only those of this `warmth`, from 1 to 5")
	flags.StringVar(&query.Formality, "formality", "", "only those of this `formality`, from 1 to 5")
	flags.StringVar(&query.Tag, "tag", "", "only those with this `tag`")
	flags.StringVar(&query.Size, "size", "", "only those of this `size`")
	flags.StringVar(&query.Care, "care", "", "only those whose care has these `words`")
	flags.StringVar(&query.Location, "location", "", "only those kept in this `place`")
	flags.BoolVar(&query.PackedAway, "packed-away", false, "only those that are packed away")
	flags.BoolVar(&query.Lent, "lent", false, "only those that are lent out")
	flags.BoolVar(&query.NoPhoto, "no-photo", false, "only those without a photo")
	flags.StringVar((*string)(&query.Sort), "sort", string(app.ByID), "the `order`: "+words.Either(app.Sorts()))
	return cmd
}

func (c *cli) draftsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "drafts",
		Short: "List the garments that wait to be confirmed",
		Args:  noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			return c.list(ctx, closet, app.GarmentQuery{Status: wardrobe.Draft}, "cli.no_drafts")
		}),
	}
}

// list shows what a query finds. It tells the message with the code ifNone if no garment has the query's status.
func (c *cli) list(ctx context.Context, closet *app.Closet, query app.GarmentQuery, ifNone string) error {
	found, err := closet.Search(ctx, query)
	if err != nil {
		return err
	}
	if found.ByStatus[query.Status] > 0 {
		ifNone = "cli.no_match"
	}
	if err := c.showGarments(found.Garments, ifNone); err != nil || !query.Narrows() {
		return err
	}
	for _, status := range []wardrobe.Status{wardrobe.Retired, wardrobe.Wishlist, wardrobe.Deleted} {
		if n := found.Elsewhere[status]; n > 0 {
			c.tell("cli.matches_elsewhere", "count", n, "status", status)
		}
	}
	return nil
}
