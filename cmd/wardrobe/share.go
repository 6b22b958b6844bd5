package main

import (
	"bytes"
	"context"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/share"
	"wardrobe/internal/wardrobe"
)

func (c *cli) shareCommand() *cobra.Command {
	var (
		file, caption string
		trip          bool
	)
	cmd := &cobra.Command{
		Use:   "share ID... --out FILE",
		Short: "Save an outfit or a packing list as one picture",
		Long:  "Save an outfit as one picture: garments, a suggested outfit or a favorite. With --trip it is a packing list, the latest unless its id is given.",
		Example: `  wardrobe share g1 g23 g48 --caption "For Friday?" --out friday.png
  wardrobe share --outfit 2 --out today.jpg
  wardrobe share --trip --out suitcase.png`,
	}
	choice := addOutfitFlags(cmd)
	needsOutfit := cmd.Args
	cmd.Args = func(cmd *cobra.Command, ids []string) error {
		switch named := choice(nil); {
		case file == "":
			return wardrobe.Invalid.Err("share.needs_file")
		case !trip:
			return needsOutfit(cmd, ids)
		case len(ids) > 1 || named.Favorite+named.Run != "" || named.Outfit != 0:
			return wardrobe.Invalid.Err("share.trip_and_outfit")
		}
		return nil
	}
	cmd.Flags().StringVar(&file, "out", "", "the `file` to write, ending in .png or .jpg")
	cmd.Flags().StringVar(&caption, "caption", "", "the `words` at the top (default the day, the saved outfit's name or the trip's place)")
	cmd.Flags().BoolVar(&trip, "trip", false, "picture a packing list")
	cmd.RunE = c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, ids []string) error {
		return c.savePicture(file, func(format share.Format) ([]byte, error) {
			if trip {
				return share.Trip(ctx, closet, strings.Join(ids, ""), caption, format)
			}
			return share.Outfit(ctx, closet, choice(ids), caption, format)
		})
	})
	return cmd
}

func (c *cli) savePicture(file string, paint func(share.Format) ([]byte, error)) error {
	if err := c.checkOutFile(file, []string{".png", ".jpg", ".jpeg"}); err != nil {
		return err
	}
	format, err := share.ParseFormat(filepath.Ext(file)[1:])
	if err != nil {
		return err
	}
	picture, err := paint(format)
	if err != nil {
		return err
	}
	if err := c.writeBuffer(file, bytes.NewBuffer(picture)); err != nil {
		return err
	}
	return c.show(map[string]string{"file": file}, func(*report.Terminal) { c.print("share.saved", "file", file) })
}
