package photos

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wardrobe/catalog/photo"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Added is what Add did, in the order of the files.
type Added struct {
	Added []wardrobe.Garment
	// StoodIn lists the photos for which the recognizer stood in for the model.
	Skipped, Failed, StoodIn []wardrobe.Upload
	// Damage is why the installed recognizer could not be used, or nil.
	Damage error
}

// Add catalogues files, and the photos in and under folders, where they lie. A bad
// file does not stop the rest. If ctx ends, what was finished comes with the error,
// and the same call later does what is left.
func (l *Library) Add(ctx context.Context, paths []string, retake Retake, progress Progress) (Added, error) {
	if err := l.closet.CheckBudget(l.closet.Settings.Models.Vision); err != nil {
		return Added{}, err
	}
	jobs := findPhotos(ctx, paths)
	todo, undescribed, err := l.newPhotos(ctx, jobs, retake)
	if err != nil {
		return Added{}, err
	}
	if len(todo) > 0 {
		if err := l.runNow(ctx, todo, undescribed, retake, progress); err != nil {
			return addedBy(jobs), err
		}
	}
	return addedBy(jobs), l.tidy(ctx)
}

// newPhotos settles the jobs that need no work. It returns the rest, and how
// many of those have no description yet.
func (l *Library) newPhotos(ctx context.Context, jobs []*job, retake Retake) (todo []*job, undescribed int, err error) {
	s, err := l.closet.Open(ctx)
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
			j.State, j.Note = wardrobe.UploadDuplicate, wardrobe.Msg("photos.same_file", "file", first[j.Key])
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

func (j *job) identify(file *io.SectionReader) (err error) {
	if err = photo.Check(file); err == nil {
		j.Key, err = keyOf(file)
	}
	return err
}

// findPhotos returns a job for each file. In a folder it passes over what is
// hidden, and skips what is a photo neither by name nor by content.
func findPhotos(ctx context.Context, paths []string) []*job {
	var jobs []*job
	add := func(path string, state wardrobe.UploadState, note wardrobe.Message) {
		u := wardrobe.Upload{File: BaseName(filepath.Clean(path)), State: state, Note: note}
		jobs = append(jobs, &job{Upload: store.Upload{Upload: u}, path: path})
	}
	for _, root := range paths {
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			add(root, wardrobe.UploadWaiting, wardrobe.Message{})
			continue
		}
		// Unlike filepath.WalkDir, this follows a root that is a link.
		_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
			switch path := filepath.Join(root, name); {
			case err != nil:
				add(path, wardrobe.UploadFailed, wardrobe.MessageOf(unreadableFile(err)))
			case name != "." && hidden(entry.Name()) && entry.IsDir():
				return fs.SkipDir
			case entry.IsDir(), hidden(entry.Name()):
			case namedLikePhoto(name) || readPhoto(path, photo.Check) == nil:
				add(path, wardrobe.UploadWaiting, wardrobe.Message{})
			default:
				add(path, wardrobe.UploadCanceled, wardrobe.Msg("photos.not_a_photo"))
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

func addedBy(jobs []*job) Added {
	var result Added
	for _, j := range jobs {
		result.Damage = cmp.Or(result.Damage, j.seen.damage)
		switch j.State {
		case wardrobe.UploadWaiting:
		case wardrobe.UploadFailed:
			result.Failed = append(result.Failed, j.Upload.Upload)
		case wardrobe.UploadDone:
			result.Added = append(result.Added, j.drafts...)
			if !j.Note.IsZero() {
				result.StoodIn = append(result.StoodIn, j.Upload.Upload)
			}
		default:
			result.Skipped = append(result.Skipped, j.Upload.Upload)
		}
	}
	return result
}
