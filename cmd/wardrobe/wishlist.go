package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
)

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
