package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func (c *cli) editCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "edit ID... --FIELD VALUE...",
		Short:   "Change garments",
		Long:    "Change garments. No agent overwrites a value that you have set.",
		Example: "  wardrobe edit g12 --waterproof --warmth 4\n  wardrobe edit g3 g7 --tag travel",
		Args:    cobra.MatchAll(noLooseAnswer, needs("cli.takes_one_or_more_garment_ids", 1, 0)),
	}
	edits := garmentFlags(cmd)
	var tags app.Retagging
	cmd.Flags().StringArrayVar(&tags.Add, "tag", nil, "add this `tag` to those that each has; may be repeated")
	cmd.Flags().StringArrayVar(&tags.Remove, "untag", nil, "take this `tag` away; may be repeated")
	cmd.RunE = c.undoably(func(ctx context.Context, closet *app.Closet, ids []string) error {
		if len(edits) == 0 && tags.IsZero() {
			return wardrobe.Invalid.Err("cli.nothing_to_edit")
		}
		edited, err := closet.EditAndRetag(ctx, ids, edits, tags)
		joined, unread := closet.SetJoined(ctx, edited, edits)
		defer c.tellMessage(joined)
		return cmp.Or(c.showChanged("cli.edited", edited, err), unread)
	})
	return cmd
}
