package app

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"wardrobe/catalog/photo"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Added is what AddPhotos did, in the order of the files.
type Added struct {
	Added   wardrobe.List[wardrobe.Garment] `json:"added"`
	Skipped wardrobe.List[FileNote]         `json:"skipped"`
	Failed  wardrobe.List[FileNote]         `json:"failed"`
	// StoodIn lists the photos for which the recognizer stood in for the model.
	StoodIn wardrobe.List[FileNote] `json:"stood_in"`
}

// FileNote says what became of a file, by its base name.
type FileNote struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
	// Duplicate says that it was skipped as a photo seen before.
	Duplicate bool `json:"-"`
}

// AddOptions says how photos come in. Its functions may be nil.
type AddOptions struct {
	Retake Retake
	// Starting is told, before any call, how many photos there are to catalogue
	// and how many calls that takes.
	Starting func(photos, calls int)
	// Finished is called as each of those ends, from any goroutine.
	Finished func()
}

// AddPhotos catalogues files, and the photos in and under folders, where they
// lie. A bad file does not stop the rest. If ctx ends, what was finished comes
// with the error, and the same call later does what is left.
func (c *Closet) AddPhotos(ctx context.Context, paths []string, opts AddOptions) (Added, error) {
	vision := c.app.Settings().Models.Vision
	if err := c.app.checkBudget(vision); err != nil {
		return Added{}, err
	}
	jobs := findPhotos(ctx, paths)
	todo, calls, err := c.newPhotos(ctx, jobs, opts.Retake)
	if err != nil {
		return Added{}, err
	}
	if len(todo) == 0 {
		return addedBy(jobs), c.tidyPhotos(ctx)
	}
	batch, err := c.newPhotoBatch(ctx, min(runtime.GOMAXPROCS(0), photosAtOnce), opts.Retake)
	if err != nil {
		return Added{}, err
	}
	if vision == "" {
		calls = 0
	}
	if opts.Starting != nil {
		opts.Starting(len(todo), calls)
	}
	err = batch.runAll(ctx, todo, func(*photoJob) error {
		if opts.Finished != nil {
			opts.Finished()
		}
		return nil
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return addedBy(jobs), err
	}
	return addedBy(jobs), c.tidyPhotos(ctx)
}

// newPhotos settles the jobs that need no work. It returns the rest, and how
// many of those have no description yet.
func (c *Closet) newPhotos(ctx context.Context, jobs []*photoJob, retake Retake) (todo []*photoJob, undescribed int, err error) {
	s, err := c.open(ctx)
	if err != nil {
		return nil, 0, err
	}
	first := map[string]string{}
	for _, j := range jobs {
		if j.State != wardrobe.UploadWaiting {
			continue
		}
		if err := readPhoto(j.path, j.identify); err != nil {
			j.Upload.Upload = failedUpload(j.Upload.Upload, err)
			continue
		}
		known, err := s.Photo(ctx, j.Key)
		if err != nil {
			return nil, 0, err
		}
		j.Upload.Upload = settleUpload(j.Upload.Upload, known, retake)
		if j.State == wardrobe.UploadWaiting && first[j.Key] != "" {
			j.State, j.Note = wardrobe.UploadDuplicate, "a duplicate: the same photo as "+first[j.Key]
		}
		if j.State == wardrobe.UploadWaiting {
			first[j.Key], todo = j.File, append(todo, j)
			if known.Description == nil {
				undescribed++
			}
		}
	}
	return todo, undescribed, nil
}

func (j *photoJob) identify(file *io.SectionReader) (err error) {
	if err = photo.Check(file); err == nil {
		j.Key, err = keyOf(file)
	}
	return err
}

// findPhotos returns a job for each file. In a folder it passes over what is
// hidden, and skips what is a photo neither by name nor by content.
func findPhotos(ctx context.Context, paths []string) []*photoJob {
	var jobs []*photoJob
	add := func(path string, state wardrobe.UploadState, note string) {
		u := Upload{File: baseName(filepath.Clean(path)), State: state, Note: note}
		jobs = append(jobs, &photoJob{Upload: store.Upload{Upload: u}, path: path})
	}
	for _, root := range paths {
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			add(root, wardrobe.UploadWaiting, "")
			continue
		}
		// Unlike filepath.WalkDir, this follows a root that is a link.
		_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
			switch path := filepath.Join(root, name); {
			case err != nil:
				add(path, wardrobe.UploadFailed, unreadableFile(err).Error())
			case name != "." && hidden(entry.Name()) && entry.IsDir():
				return fs.SkipDir
			case entry.IsDir(), hidden(entry.Name()):
			case namedLikePhoto(name) || readPhoto(path, photo.Check) == nil:
				add(path, wardrobe.UploadWaiting, "")
			default:
				add(path, wardrobe.UploadCanceled, "not a photo")
			}
			return ctx.Err()
		})
	}
	return jobs
}

// hidden reports whether a name is of what systems leave in folders.
func hidden(name string) bool {
	return name[0] == '.' || slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx", "@eadir"}, strings.ToLower(name))
}

// namedLikePhoto includes formats that cannot be read, so that they are refused and not passed over.
func namedLikePhoto(name string) bool {
	return slices.Contains([]string{
		".jpg", ".jpeg", ".jfif", ".png", ".webp", ".gif", ".heic", ".heif", ".hif", ".avif", ".bmp", ".tif", ".tiff", ".jxl",
	}, strings.ToLower(filepath.Ext(name)))
}

func addedBy(jobs []*photoJob) Added {
	var result Added
	for _, j := range jobs {
		note := FileNote{j.File, j.Note, j.State == wardrobe.UploadDuplicate}
		switch j.State {
		case wardrobe.UploadWaiting:
		case wardrobe.UploadFailed:
			result.Failed = append(result.Failed, note)
		case wardrobe.UploadDone:
			result.Added = append(result.Added, j.drafts...)
			if j.Note != "" {
				result.StoodIn = append(result.StoodIn, note)
			}
		default:
			result.Skipped = append(result.Skipped, note)
		}
	}
	return result
}
