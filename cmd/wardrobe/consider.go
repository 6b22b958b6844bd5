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
			if prospect.Seen, err = closet.Photos().DescribeFile(ctx, paths[0], prospect.Keep); err != nil {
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
