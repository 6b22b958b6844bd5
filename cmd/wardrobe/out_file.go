package main

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/photos"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/pages"
)

func reportEndings() []string { return []string{".md", ".html", ".json"} }

func planEndings() []string { return []string{".ics", ".md", ".html", ".json"} }

// checkOutFile refuses, before any call is paid for, a file that could not be written.
func (c *cli) checkOutFile(file string, endings []string) error {
	if file == "" {
		return nil
	}
	if !slices.Contains(endings, strings.ToLower(filepath.Ext(file))) {
		return wardrobe.Invalid.Err("cli.bad_ending", "endings", endings, "file", file)
	}
	_, err := c.destination(file)
	return err
}

func (c *cli) writeReport(file string, r wardrobe.Report) error {
	var content bytes.Buffer
	switch strings.ToLower(filepath.Ext(file)) {
	case ".md":
		content.WriteString(report.Markdown(r, c.writer()))
	case ".html":
		if err := pages.WriteReport(&content, r, c.app.Settings().Units, c.thumbnails(r.Closet, garmentsIn(r.ShownOutfits()))); err != nil {
			return err
		}
	case ".json":
		if err := writeJSON(&content, r); err != nil {
			return err
		}
	default:
		return nil
	}
	return c.writeBuffer(file, &content)
}

func (c *cli) writePlan(ctx context.Context, closet *app.Closet, file string, plan *wardrobe.Plan) error {
	var content bytes.Buffer
	switch strings.ToLower(filepath.Ext(file)) {
	case ".ics":
		events, err := closet.Events(ctx, plan.Days)
		if err != nil {
			return err
		}
		content.WriteString(events)
	case ".md":
		content.WriteString(report.PlanMarkdown(plan, c.writer()))
	case ".html":
		if err := pages.WritePlan(&content, plan, c.app.Settings().Units, c.thumbnails(plan.Closet, plan.Garments)); err != nil {
			return err
		}
	case ".json":
		if err := writeJSON(&content, plan); err != nil {
			return err
		}
	default:
		return nil
	}
	return c.writeBuffer(file, &content)
}

func garmentsIn(outfits []wardrobe.Outfit) (garments []wardrobe.Garment) {
	for _, outfit := range outfits {
		for _, item := range outfit.Items {
			garments = append(garments, item.Garment)
		}
	}
	return garments
}

// thumbnails returns the cut-outs or photos of garments by photo key. One that cannot be
// read is left out, and its garment is drawn.
func (c *cli) thumbnails(closetName string, garments []wardrobe.Garment) map[string][]byte {
	closet, err := c.app.Closet(closetName)
	if err != nil {
		return nil
	}
	stored, _ := closet.Photos().Pictures(context.Background())
	pictures := map[string][]byte{}
	for _, g := range garments {
		if path, err := closet.Photos().Path(stored.Of(g.Photo).Key(), photos.Thumbnail); err == nil {
			pictures[g.Photo], _ = os.ReadFile(path)
		}
	}
	return pictures
}
