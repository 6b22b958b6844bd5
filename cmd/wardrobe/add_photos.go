package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"

	"wardrobe/internal/app"
	"wardrobe/internal/photos"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// maxListed is how many files that share a reason are named one by one.
const maxListed = 3

// addResult is the JSON of add.
type addResult struct {
	Added   wardrobe.List[wardrobe.Garment] `json:"added"`
	Skipped wardrobe.List[fileNote]         `json:"skipped"`
	Failed  wardrobe.List[fileNote]         `json:"failed"`
	StoodIn wardrobe.List[fileNote]         `json:"stood_in"`
}

// fileNote says what became of a file, by its base name.
type fileNote struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
	Code   string `json:"code"`
}

func fileNotes(uploads []wardrobe.Upload) (notes []fileNote) {
	for _, u := range uploads {
		notes = append(notes, fileNote{u.File, words.Writer{}.Say(u.Note), u.Note.Code})
	}
	return notes
}

// retakeFor takes a file that is named alone to be meant, even if its draft was once rejected.
func retakeFor(paths []string, again bool) photos.Retake {
	if again {
		return photos.RetakeAll
	}
	if info, err := os.Stat(paths[0]); err == nil && len(paths) == 1 && !info.IsDir() {
		return photos.RetakeRejected
	}
	return photos.RetakeNone
}

func (c *cli) addPhotos(ctx context.Context, closet *app.Closet, paths []string, retake photos.Retake) error {
	progress, clearBar := c.photoProgress()
	result, err := closet.Photos().Add(ctx, paths, retake, progress)
	clearBar()
	files := len(result.Added) + len(result.Skipped) + len(result.Failed)
	if err != nil && files == 0 && ctx.Err() == nil {
		return err
	}
	shown := addResult{result.Added, fileNotes(result.Skipped), fileNotes(result.Failed), fileNotes(result.StoodIn)}
	err = errors.Join(err, c.show(shown, func(t *report.Terminal) {
		if len(result.Added) > 0 {
			t.Garments(result.Added)
		}
	}))
	c.summarizePhotos(result)
	switch {
	case ctx.Err() != nil:
		return wardrobe.Wrap(ctx.Err(), "photos.add_interrupted")
	case err == nil && len(result.Failed) > 0:
		return wardrobe.Unreadable.Err("photos.add_failed", "count", len(result.Failed), "advice", otherWayIn(paths))
	case err == nil && files == 0:
		return wardrobe.NotFound.Err("photos.none_in", "paths", paths)
	}
	return err
}

// otherWayIn returns advice for arguments that look like a sheet or a garment's name, or the zero message.
func otherWayIn(paths []string) wardrobe.Message {
	name := strings.Join(paths, " ")
	if slices.Contains([]string{".csv", ".tsv", ".xlsx", ".json", ".txt"}, strings.ToLower(filepath.Ext(paths[0]))) {
		return wardrobe.Msg("photos.use_import")
	}
	if _, err := os.Stat(paths[0]); err != nil && !strings.ContainsAny(name, `./\`) {
		return wardrobe.Msg("photos.use_name", "name", name)
	}
	return wardrobe.Message{}
}

// photoProgress says what a batch will cost, and draws its progress on a terminal.
// A bar that cannot be drawn harms nothing, so its errors are dropped.
func (c *cli) photoProgress() (progress photos.Progress, clearBar func()) {
	bar := progressbar.DefaultSilent(-1)
	progress.Starting = func(count, calls int) {
		c.noteDescriber()
		if calls > 1 {
			c.tell("photos.takes_calls", "count", calls, "model", c.app.Settings().Models.Vision)
		}
		if report.IsTerminal(c.stderr) {
			bar = progressbar.NewOptions(count, progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetDescription(words.Text("photos.looking")),
				progressbar.OptionShowCount(), progressbar.OptionSetWidth(30), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
		}
	}
	progress.Finished = func() { _ = bar.Add(1) }
	return progress, func() { _ = bar.Clear() }
}

func (c *cli) summarizePhotos(result photos.Added) {
	c.noteDamage(result.Damage)
	c.noteFiles("photos.files_note", result.StoodIn)
	skipped := result.Skipped
	others := slices.DeleteFunc(slices.Clone(skipped), func(u wardrobe.Upload) bool { return u.State == wardrobe.UploadDuplicate })
	if duplicates := len(skipped) - len(others); duplicates > maxListed {
		c.tell("photos.skipped_seen", "count", duplicates)
		skipped = others
	}
	c.noteFiles("photos.files_skipped", skipped)
	for _, u := range result.Failed {
		c.tell("photos.file_failed", "file", u.File, "reason", u.Note)
	}
	sure := 0
	for _, g := range result.Added {
		if len(g.Uncertain) == 0 {
			sure++
		}
	}
	if len(result.Added) > 0 {
		c.tell("photos.added", "count", len(result.Added), "sure", sure)
	}
}

func (c *cli) noteDescriber() {
	c.tellMessage(c.app.Photos().Describer(c.app.Settings()))
}

func (c *cli) noteDamage(damage error) {
	if damage != nil {
		c.tell("photos.fell_back", "cause", damage)
	}
}

// noteFiles gives each reason once, with the files that it is for.
func (c *cli) noteFiles(code string, uploads []wardrobe.Upload) {
	for len(uploads) > 0 {
		reason := uploads[0].Note
		var names []string
		var rest []wardrobe.Upload
		for _, u := range uploads {
			if u.Note.Equal(reason) {
				names = append(names, u.File)
			} else {
				rest = append(rest, u)
			}
		}
		if len(names) > maxListed {
			names = append(names[:maxListed-1], words.Text("photos.more_files", "count", len(names)-maxListed+1))
		}
		c.tell(code, "files", names, "reason", reason)
		uploads = rest
	}
}
