package main

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
)

func (c *cli) exportCommand() *cobra.Command {
	var formatName, out string
	cmd := &cobra.Command{
		Use:     "export",
		Short:   "Write the closet as a spreadsheet or JSON",
		Long:    "Write every garment as a spreadsheet or JSON. Edit the file and import it, and the edits arrive.",
		Example: "  wardrobe export --out closet.xlsx\n  wardrobe export --format json",
		Args:    noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			format, err := c.exportFormat(formatName, out)
			if err != nil {
				return err
			}
			count := 0
			fill := func(w io.Writer) (err error) {
				count, err = closet.Export(ctx, w, format)
				return err
			}
			switch {
			case out != "" && out != "-":
				if err = c.writeFile(out, fill); err == nil {
					c.tell("cli.exported", "count", count, "file", out)
				}
				return err
			case format == "xlsx":
				return c.writeBinary(fill)
			}
			return fill(c.stdout)
		}),
	}
	cmd.Flags().StringVar(&formatName, "format", "", "csv, json or xlsx; by default as the file is named, or csv")
	cmd.Flags().StringVar(&out, "out", "", "write to this `file` and not to standard output")
	return cmd
}

func (c *cli) exportFormat(name, out string) (app.ExportFormat, error) {
	if name != "" {
		return app.ParseExportFormat(name)
	}
	if format, err := app.ParseExportFormat(strings.TrimPrefix(filepath.Ext(out), ".")); err == nil {
		return format, nil
	}
	if c.json {
		return "json", nil
	}
	return "csv", nil
}
