package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) considerCommand() *cobra.Command {
	var prospect app.Prospect
	cmd := &cobra.Command{
		Use:   "consider PHOTO | --name NAME",
		Short: "Say what a purchase would add to the closet",
		Long: "Counts the good outfits that it would make, and shows what you own that is like it, any gap that it fills, and its likely cost per wear. " +
			"Nothing changes unless --keep is given. The other flags correct what is read from the photo or the name.",
		Example: "  wardrobe consider --name \"camel wool coat\" --price 180\n  wardrobe consider --name \"olive chinos\" --keep",
	}
	prospect.Fields = garmentFlags(cmd)
	for _, owned := range []string{"bought", "lent", "wash-after", "location", "packed-away", "retired-as", "retired-on", "sold-for"} {
		_ = cmd.Flags().MarkHidden(owned) // fails only for a flag that does not exist
	}
	cmd.Flags().BoolVar(&prospect.Keep, "keep", false, "also put it on the wishlist")
	cmd.Args = cobra.MatchAll(noLooseAnswer, func(_ *cobra.Command, paths []string) error {
		if _, named := prospect.Fields[wardrobe.FieldName]; len(paths) > 1 || len(paths) == 0 && !named {
			return wardrobe.Invalid.Err("shopping.consider_usage")
		}
		return nil
	})
	cmd.RunE = c.inCloset(func(ctx context.Context, closet *app.Closet, paths []string) (err error) {
		if prospect.FromPhoto = len(paths) > 0; prospect.FromPhoto {
			if prospect.Seen, err = closet.Photos().LookAtFile(ctx, paths[0], prospect.Keep); err != nil {
				return wardrobe.Wrap(err, "closet.about", "subject", paths[0])
			}
		}
		result, err := closet.Consider(ctx, prospect)
		if err != nil {
			return err
		}
		err = c.show(result, func(t *report.Terminal) { t.Consideration(&result) })
		if prospect.Keep {
			c.tell("shopping.kept_as", "id", result.Garment.ID)
		}
		return err
	})
	return cmd
}

func (c *cli) wishlistCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "wishlist",
		Short: "List what you are thinking of buying",
		Long:  "Add to it with `consider --keep`. Nothing on it is suggested.",
		Args:  noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			wishes, err := closet.Wishlist(ctx)
			if err != nil {
				return err
			}
			return c.show(wishes, func(t *report.Terminal) {
				if len(wishes) == 0 {
					c.tell("shopping.no_wishes")
					return
				}
				t.Wishlist(wishes)
			})
		}),
	}
	cmd.AddCommand(c.showWishCommand(), c.boughtCommand(), c.unwishCommand())
	return cmd
}

func (c *cli) showWishCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "show ID",
		Short: "Consider a garment on the wishlist again",
		Args:  needs("cli.takes_one_garment_id", 1, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			result, err := closet.ConsiderWish(ctx, args[0])
			if err != nil {
				return err
			}
			return c.show(result, func(t *report.Terminal) { t.Consideration(&result) })
		}),
	}
}

func (c *cli) boughtCommand() *cobra.Command {
	var price string
	cmd := &cobra.Command{
		Use:   "bought ID",
		Short: "Move a garment from the wishlist into the closet",
		Args:  needs("cli.takes_one_garment_id", 1, 1),
		RunE: c.undoably(func(ctx context.Context, closet *app.Closet, args []string) error {
			bought, err := closet.Bought(ctx, args[0], price)
			return c.showChanged("shopping.bought", bought, err)
		}),
	}
	cmd.Flags().StringVar(&price, "price", "", "what you paid, if it differs")
	return cmd
}

func (c *cli) unwishCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "remove ID",
		Short: "Take a garment off the wishlist",
		Args:  needs("cli.takes_one_garment_id", 1, 1),
		RunE: c.undoably(func(ctx context.Context, closet *app.Closet, args []string) error {
			removed, err := closet.Unwish(ctx, args[0])
			return c.showChanged("shopping.removed", removed, err)
		}),
	}
}
