package main

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

// favoritesCommand is `taste favorites`, another name for the saved outfits.
func (c *cli) favoritesCommand() *cobra.Command {
	cmd := c.listOutfitsCommand("favorites", "List, keep or remove favorites, which are the saved outfits")
	cmd.AddCommand(c.saveOutfitCommand("add ID..."), c.removeOutfitCommand())
	return cmd
}

func (c *cli) listOutfitsCommand(use, short string) *cobra.Command {
	var q app.OutfitQuery
	cmd := &cobra.Command{Use: use, Short: short, Args: noArgs}
	cmd.Flags().StringVar(&q.Search, "search", "", "only those whose name, tags or one garment has these `words`")
	cmd.Flags().StringVar(&q.Tag, "tag", "", "only those with this `tag`")
	day := &dayFlags{}
	if use == "list" {
		cmd.Flags().BoolVar(&q.OnlyReady, "ready", false, "only those that suit the day and are clean")
		day = addDayFlags(cmd)
	}
	cmd.RunE = c.onDay(day, func(ctx context.Context, closet *app.Closet, _ []string) (err error) {
		if q.OnlyReady || day.weatherFlags != (weatherFlags{}) || day.request.Occasion != "" {
			if q.Day, err = closet.OutfitDay(ctx, day.request); err != nil {
				return err
			}
			if q.Day.Forecast == nil {
				c.tell("outfit.weather_aside")
			}
		}
		outfits, err := closet.SavedOutfits(ctx, q)
		if err != nil {
			return err
		}
		return c.show(outfits, func(t *report.Terminal) {
			if len(outfits) == 0 && q == (app.OutfitQuery{}) {
				c.tell("cli.no_favorites")
			} else if len(outfits) == 0 {
				c.tell("outfit.none_selected")
			}
			c.outfitTable(t, outfits...)
		})
	})
	return cmd
}

// addLabelFlags returns a function that reads the labels that were given.
func addLabelFlags(cmd *cobra.Command) func() app.OutfitLabels {
	var labels app.OutfitLabels
	name := cmd.Flags().String("name", "", "what to call it")
	cmd.Flags().StringArrayVar(&labels.Tags, "tag", nil, "a `tag`; may be repeated, and \"\" removes them all")
	cmd.Flags().StringArrayVar(&labels.Occasions, "occasion", nil, "suggest it only for this `occasion`; may be repeated, and \"\" means any")
	return func() app.OutfitLabels {
		if *name != "" || cmd.Name() == "edit" && cmd.Flags().Changed("name") {
			labels.Name = name
		}
		return labels
	}
}

func (c *cli) saveOutfitCommand(use string) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: "Save an outfit; saving it again changes its name, tags or occasions"}
	choice, labels := addOutfitFlags(cmd), addLabelFlags(cmd)
	cmd.RunE = c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, ids []string) error {
		return c.showSaved(closet.SaveOutfit(ctx, choice(ids), labels()))
	})
	return cmd
}

func (c *cli) editOutfitCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "edit ID", Short: "Change a saved outfit", Args: needs("cli.takes_one_favorite_id", 1, 1)}
	labels := addLabelFlags(cmd)
	var change app.OutfitChange
	cmd.Flags().StringSliceVar(&change.GarmentIDs, "garments", nil, "the `ids` of all its garments")
	replacements := cmd.Flags().StringSlice("replace", nil, "`OLD=NEW`: put one garment in another's place, or with OLD= take it out")
	cmd.RunE = c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, args []string) error {
		change.OutfitLabels, change.Replace = labels(), map[string]string{}
		for _, text := range *replacements {
			old, replacement, ok := strings.Cut(text, "=")
			if !ok {
				return wardrobe.Invalid.Err("outfit.bad_replacement", "text", text)
			}
			change.Replace[old] = replacement
		}
		return c.showSaved(closet.ChangeOutfit(ctx, args[0], change))
	})
	return cmd
}

func (c *cli) removeOutfitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "remove ID",
		Short: "Remove a saved outfit",
		Args:  needs("cli.takes_one_favorite_id", 1, 1),
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, args []string) error {
			favorite, err := closet.RemoveFavorite(ctx, args[0])
			if err != nil {
				return err
			}
			return c.show(favorite, func(*report.Terminal) { c.tell("cli.removed", "id", favorite.ID) })
		}),
	}
}

func (c *cli) showSaved(saved app.FavoriteOutfit, err error) error {
	if err != nil {
		return err
	}
	return c.show(saved, func(t *report.Terminal) { c.outfitTable(t, saved) })
}

// outfitTable lists saved outfits, and then what they lack.
func (c *cli) outfitTable(t *report.Terminal, outfits ...app.FavoriteOutfit) {
	rows := make([][]string, len(outfits))
	for i, f := range outfits {
		rows[i] = []string{f.ID, f.Name, outfitLine(f.Garments), strings.Join(slices.Concat(f.Occasions, f.Tags), ", "), c.writer().Say(f.Day.Remark())}
	}
	t.Table(nil, rows)
	var hint wardrobe.Message
	for _, f := range outfits {
		for _, m := range f.Missing {
			instead := make([]string, len(m.Replacements))
			for i := range instead {
				instead[i] = outfitLine(m.Replacements[i : i+1])
			}
			c.print("outfit.replace_with", "id", f.ID, "garment_id", m.ID, "fact", m.Fact(), "instead", instead)
			hint = wardrobe.Msg("outfit.replace_hint", "id", f.ID, "old", m.ID)
		}
	}
	c.tellMessage(hint)
}
