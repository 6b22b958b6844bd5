package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

// maxListed is how many files that share a reason are named one by one.
const maxListed = 3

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
	cmd.Flags().BoolVar(&again, "again", false, "also take photos that were rejected, or that showed no clothing")
	cmd.Args = cobra.MatchAll(noLooseAnswer, func(_ *cobra.Command, paths []string) error {
		_, named := fields[wardrobe.FieldName]
		switch {
		case len(paths) == 0 && !named:
			return errors.New("add takes photos or folders, or --name")
		case len(paths) > 0 && len(fields) > 0:
			return errors.New("add takes either photos, or --name and the other fields; put a name of several words in quotes")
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

// retakeFor takes a file that is named alone to be meant, even if its draft was once rejected.
func retakeFor(paths []string, again bool) app.Retake {
	if again {
		return app.RetakeAll
	}
	if info, err := os.Stat(paths[0]); err == nil && len(paths) == 1 && !info.IsDir() {
		return app.RetakeRejected
	}
	return app.RetakeNone
}

func (c *cli) addByName(ctx context.Context, closet *app.Closet, fields wardrobe.Edits) error {
	g, err := closet.Add(ctx, fields)
	if err != nil {
		return err
	}
	result := app.Added{Added: []wardrobe.Garment{g}}
	err = c.show(result, func(t *report.Terminal) { t.Garments(result.Added) })
	if g.Status == wardrobe.Draft {
		c.note("Kept as a draft, because its category is not known. Is it %s? Say so with `wardrobe edit %s --category CATEGORY`, then `wardrobe confirm %[2]s`.",
			wardrobe.JoinWords(wardrobe.Categories(), "or"), g.ID)
	}
	return err
}

func (c *cli) addPhotos(ctx context.Context, closet *app.Closet, paths []string, retake app.Retake) error {
	// A bar that cannot be drawn harms nothing, so its errors are dropped.
	bar := progressbar.DefaultSilent(1)
	result, err := closet.AddPhotos(ctx, paths, app.AddOptions{
		Retake:   retake,
		Starting: func(photos, calls int) { bar = c.announcePhotos(photos, calls) },
		Finished: func() { _ = bar.Add(1) },
	})
	_ = bar.Clear()
	files := len(result.Added) + len(result.Skipped) + len(result.Failed)
	if err != nil && files == 0 && ctx.Err() == nil {
		return err
	}
	err = errors.Join(err, c.show(result, func(t *report.Terminal) {
		if len(result.Added) > 0 {
			t.Garments(result.Added)
		}
	}))
	c.summarizePhotos(result)
	switch {
	case ctx.Err() != nil:
		return fmt.Errorf("%w; the same command will finish the rest", ctx.Err())
	case err == nil && len(result.Failed) > 0:
		return wardrobe.Errorf(wardrobe.Unreadable, "%s could not be added%s", wardrobe.CountOf(len(result.Failed), "file"), otherWayIn(paths))
	case err == nil && files == 0:
		return wardrobe.Errorf(wardrobe.NotFound, "there are no photos in %s", wardrobe.JoinWords(paths, "or"))
	}
	return err
}

// otherWayIn returns advice for arguments that look like a sheet or a garment's name, or "".
func otherWayIn(paths []string) string {
	words := strings.Join(paths, " ")
	if slices.Contains([]string{".csv", ".tsv", ".xlsx", ".json", ".txt"}, strings.ToLower(filepath.Ext(paths[0]))) {
		return "; a spreadsheet or a list comes in with `wardrobe import`"
	}
	if _, err := os.Stat(paths[0]); err != nil && !strings.ContainsAny(words, `./\`) {
		return fmt.Sprintf("; to add a garment by its name, use `wardrobe add --name %q`", words)
	}
	return ""
}

// announcePhotos says what a batch will cost, and returns its progress bar.
func (c *cli) announcePhotos(photos, calls int) *progressbar.ProgressBar {
	if calls > 1 {
		c.note("This takes %s to %s, one for each new photo. Ctrl-C stops it and keeps what is done; --no-model makes none.",
			wardrobe.CountOf(calls, "call"), c.app.Settings().Models.Vision)
	}
	if !report.IsTerminal(c.stderr) {
		return progressbar.DefaultSilent(int64(photos))
	}
	return progressbar.NewOptions(photos, progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetDescription("Cataloguing"),
		progressbar.OptionShowCount(), progressbar.OptionSetWidth(30), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
}

func (c *cli) summarizePhotos(result app.Added) {
	c.noteFiles("", result.StoodIn)
	skipped := result.Skipped
	others := slices.DeleteFunc(slices.Clone(skipped), func(n app.FileNote) bool { return n.Duplicate })
	if duplicates := len(skipped) - len(others); duplicates > maxListed {
		c.note("Skipped %s that the closet has seen before; --json lists them.", wardrobe.CountOf(duplicates, "photo"))
		skipped = others
	}
	c.noteFiles("Skipped ", skipped)
	for _, f := range result.Failed {
		c.note("Failed %s: %s", f.File, f.Reason)
	}
	sure := 0
	for _, g := range result.Added {
		if len(g.Uncertain) == 0 {
			sure++
		}
	}
	if drafts := wardrobe.CountOf(len(result.Added), "draft"); sure > 0 {
		c.note("Added %s, %d with nothing in doubt. `wardrobe confirm --sure` accepts those, and `wardrobe review` steps through the rest.", drafts, sure)
	} else if len(result.Added) > 0 {
		c.note("Added %s. Check and accept with `wardrobe review`.", drafts)
	}
}

// noteFiles gives each reason once, with the files that it is for.
func (c *cli) noteFiles(verb string, notes []app.FileNote) {
	files := map[string][]string{}
	for _, n := range notes {
		files[n.Reason] = append(files[n.Reason], n.File)
	}
	for _, n := range notes {
		names := files[n.Reason]
		if len(names) > maxListed {
			names = append(names[:maxListed-1], fmt.Sprintf("%d more", len(names)-maxListed+1))
		}
		if len(names) > 0 {
			c.note("%s%s: %s", verb, wardrobe.JoinWords(names, "and"), n.Reason)
		}
		delete(files, n.Reason)
	}
}
