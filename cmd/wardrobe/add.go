package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) addCommand() *cobra.Command {
	var again bool
	cmd := &cobra.Command{
		Use:   "add PHOTO|FOLDER... | --name NAME",
		Short: "Add garments from photos, or one by name",
		Long: "Photos become drafts to review. A photo that was added before is skipped, so the same command finishes a batch that was interrupted.\n\n" +
			"A garment given by --name is confirmed at once. Its type, colors, material and warmth follow from its name unless flags say otherwise.",
		Example: "  wardrobe add ~/Pictures/closet\n  wardrobe add --name \"navy wool peacoat\"",
	}
	fields := garmentFlags(cmd)
	cmd.Flags().Var(fieldFlag{fields, wardrobe.FieldTags}, "tag", "give it this `tag`; may be repeated")
	cmd.Flags().BoolVar(&again, "again", false, "also take photos that were rejected, or that showed no clothing")
	cmd.Args = cobra.MatchAll(noLooseAnswer, func(_ *cobra.Command, paths []string) error {
		_, named := fields[wardrobe.FieldName]
		switch {
		case len(paths) == 0 && !named:
			return wardrobe.Invalid.Err("photos.add_usage")
		case len(paths) > 0 && len(fields) > 0:
			return wardrobe.Invalid.Err("photos.add_usage_both")
		}
		return nil
	})
	cmd.RunE = c.inCloset(func(ctx context.Context, closet *app.Closet, paths []string) error {
		if len(paths) == 0 {
			return c.addByName(ctx, closet, fields)
		}
		return c.addPhotos(ctx, closet, paths, retakeFor(paths, again))
	})
	return cmd
}

func (c *cli) addByName(ctx context.Context, closet *app.Closet, fields wardrobe.Edits) error {
	added, err := closet.AddPieces(ctx, fields, "")
	if err != nil {
		return err
	}
	result := addResult{Added: added}
	err = c.show(result, func(t *report.Terminal) { t.Garments(result.Added) })
	if g := added[0]; g.Status == wardrobe.Draft {
		c.tell("photos.no_category", "categories", wardrobe.Categories(), "id", g.ID)
	}
	joined, unread := closet.SetJoined(ctx, added, fields)
	c.tellMessage(joined)
	return cmp.Or(err, unread)
}
