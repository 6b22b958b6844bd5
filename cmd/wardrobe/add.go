package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

// added is the result of add. Files are skipped or fail; a typed garment has none.
type added struct {
	Added   wardrobe.List[wardrobe.Garment] `json:"added"`
	Skipped wardrobe.List[fileProblem]      `json:"skipped"`
	Failed  wardrobe.List[fileProblem]      `json:"failed"`
}

type fileProblem struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

func (c *cli) addCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "add --name NAME",
		Short:   "Add a garment",
		Long:    "Add a garment and confirm it at once. Its type, colors, material and warmth follow from its name unless flags say otherwise.",
		Example: `  wardrobe add --name "navy wool peacoat"`,
		Args:    cobra.NoArgs,
	}
	fields := garmentFlags(cmd)
	cobra.CheckErr(cmd.MarkFlagRequired("name"))
	cmd.RunE = c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
		g, err := closet.Add(ctx, fields)
		if err != nil {
			return err
		}
		result := added{Added: []wardrobe.Garment{g}}
		err = c.show(result, func(t *report.Terminal) { t.Garments(result.Added) })
		if g.Status == wardrobe.Draft {
			c.note("Kept as a draft, because its category is not known. Is it %s? Say so with `wardrobe edit %s --category CATEGORY`, then `wardrobe confirm %[2]s`.",
				wardrobe.JoinWords(wardrobe.Categories(), "or"), g.ID)
		}
		return err
	})
	return cmd
}
