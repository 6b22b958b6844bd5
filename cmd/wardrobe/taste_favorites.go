package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
)

func (c *cli) favoritesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "favorites",
		Short: "List, keep or remove favorite outfits",
		Args:  noArgs,
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, _ []string) error {
			favorites, err := closet.Favorites(ctx)
			if err != nil {
				return err
			}
			return c.show(favorites, func(t *report.Terminal) {
				if len(favorites) == 0 {
					c.tell("cli.no_favorites")
				}
				favoriteTable(t, favorites...)
			})
		}),
	}
	cmd.AddCommand(c.addFavoriteCommand(), &cobra.Command{
		Use:   "remove ID",
		Short: "Remove a favorite",
		Args:  needs("cli.takes_one_favorite_id", 1, 1),
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, args []string) error {
			favorite, err := closet.RemoveFavorite(ctx, args[0])
			if err != nil {
				return err
			}
			return c.show(favorite, func(*report.Terminal) { c.tell("cli.removed", "id", favorite.ID) })
		}),
	})
	return cmd
}

func (c *cli) addFavoriteCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "add ID...", Short: "Keep an outfit as a favorite"}
	choice := addOutfitFlags(cmd)
	name := cmd.Flags().String("name", "", "what to call it")
	cmd.RunE = c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, ids []string) error {
		favorite, err := closet.AddFavorite(ctx, choice(ids), *name)
		if err != nil {
			return err
		}
		return c.show(favorite, func(t *report.Terminal) { favoriteTable(t, favorite) })
	})
	return cmd
}

func favoriteTable(t *report.Terminal, favorites ...app.FavoriteOutfit) {
	rows := make([][]string, len(favorites))
	for i, f := range favorites {
		rows[i] = []string{f.ID, f.Name, outfitLine(f.Garments)}
	}
	t.Table(nil, rows)
}
