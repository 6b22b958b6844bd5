package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/durable"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/pages"
)

func (c *cli) recommendCommand() *cobra.Command {
	var (
		req  app.Request
		day  weatherFlags
		file string
	)
	cmd := &cobra.Command{
		Use:   "recommend",
		Short: "Suggest outfits for a day",
		Example: `  wardrobe recommend --scenario rainy-errands
  wardrobe recommend --place Leeds --occasion work
  wardrobe recommend --low 8 --high 14 --rain 60 --with g12 --note "lots of walking"`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return c.recommend(cmd.Context(), req, day, file) },
	}
	flags := cmd.Flags()
	flags.StringVar(&req.Occasion, "occasion", "", wardrobe.JoinWords(append(wardrobe.Occasions(), "your own `words`"), "or")+" (default casual)")
	flags.IntVar(&req.Count, "count", app.DefaultCount, "how many outfits")
	flags.StringSliceVar(&req.With, "with", nil, "wear the garment with this `id`; may be repeated")
	flags.StringSliceVar(&req.Without, "without", nil, "leave out the garment with this `id`; may be repeated")
	flags.StringVar(&req.Note, "note", "", "`text` for the stylist, like \"no jeans\"")
	flags.BoolVar(&req.Strict, "strict", false, "halt, resumable, where a built-in agent would stand in for the model")
	flags.StringVar(&file, "out", "", "also write the report to a `file` ending in "+wardrobe.JoinWords(reportEndings(), "or"))
	day.addTo(cmd)
	return cmd
}

func (c *cli) recommend(ctx context.Context, req app.Request, day weatherFlags, file string) error {
	a, err := c.open()
	if err != nil {
		return err
	}
	if err := checkOutFile(file, reportEndings()); err != nil {
		return err
	}
	if req.When, err = day.when(a.Settings().Units); err != nil {
		return err
	}
	closet, err := closetFor(a, req.When)
	if err != nil {
		return err
	}
	return c.runAndShow(file, func() (wardrobe.Report, error) { return closet.Recommend(ctx, req) })
}

// runAndShow shows the report of a run, if it finished or a strict halt left
// something to see, and says how to go on from a halt.
func (c *cli) runAndShow(file string, run func() (wardrobe.Report, error)) error {
	label := "Fetching the forecast"
	if model := c.app.Settings().Models.Stylist; model != "" {
		label = "Asking " + model
	}
	stop := c.spin(label)
	r, err := run()
	stop()
	halt, halted := errors.AsType[*pipeline.HaltError](err)
	if halted && (halt.Strict || errors.Is(err, context.Canceled)) {
		err = wardrobe.Errorf(wardrobe.Unavailable, "%w\ngo on with `%s`", err, c.resumeLine(r))
	}
	if err != nil && (!halted || !halt.Strict) {
		return err
	}
	shown := c.show(r, func(t *report.Terminal) { t.Report(r) })
	return errors.Join(err, shown, c.writeReport(file, r))
}

func (c *cli) resumeLine(r wardrobe.Report) string {
	if r.Closet == c.app.Settings().Closet {
		return "wardrobe runs resume " + r.ID
	}
	return "wardrobe runs resume " + r.ID + " --closet " + r.Closet
}

func reportEndings() []string { return []string{".md", ".html", ".json"} }

// checkOutFile refuses, before any call is paid for, a file that could not be written.
func checkOutFile(file string, endings []string) error {
	if file == "" {
		return nil
	}
	if !slices.Contains(endings, strings.ToLower(filepath.Ext(file))) {
		return wardrobe.Errorf(wardrobe.Invalid, "--out needs a file ending in %s, not %s", wardrobe.JoinWords(endings, "or"), file)
	}
	if info, err := os.Stat(filepath.Dir(file)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", file, filepath.Dir(file))
	}
	return nil
}

func (c *cli) writeReport(file string, r wardrobe.Report) error {
	var content bytes.Buffer
	switch strings.ToLower(filepath.Ext(file)) {
	case ".md":
		content.WriteString(report.Markdown(r, c.app.Settings().Units))
	case ".html":
		if err := pages.WriteReport(&content, r, c.app.Settings().Units, c.thumbnails(r.Closet, garmentsIn(r.Outfits))); err != nil {
			return err
		}
	case ".json":
		if err := writeJSON(&content, r); err != nil {
			return err
		}
	default:
		return nil
	}
	return durable.WriteFile(file, content.Bytes())
}

func garmentsIn(outfits []wardrobe.Outfit) (garments []wardrobe.Garment) {
	for _, outfit := range outfits {
		for _, item := range outfit.Items {
			garments = append(garments, item.Garment)
		}
	}
	return garments
}

// thumbnails returns the pictures of garments by photo key. One that cannot be
// read is left out, and its garment is drawn.
func (c *cli) thumbnails(closetName string, garments []wardrobe.Garment) map[string][]byte {
	closet, err := c.app.Closet(closetName)
	if err != nil {
		return nil
	}
	pictures := map[string][]byte{}
	for _, g := range garments {
		if path, err := closet.PhotoPath(g.Photo, app.Thumbnail); err == nil {
			pictures[g.Photo], _ = os.ReadFile(path)
		}
	}
	return pictures
}
