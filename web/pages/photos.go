package pages

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"

	"wardrobe/internal/photos"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/web/httpstatus"
)

const (
	photosControl = "photos"
	// photoTypes names the endings that some systems do not know as images.
	photoTypes = "image/*,.heic,.heif,.avif"
)

func (s *site) registerPhotos() {
	s.handle("GET /photos", showPhotos)
	s.handle("POST /photos", takePhotos)
	s.handle("POST /photos/one", takeOnePhoto)
	s.handle("POST /photos/too-large", listTooLarge)
	s.handle("GET /photos/progress", showUploads)
	s.handle("POST /photos/cancel", cancelUploads)
	s.handle("POST /photos/dismiss", dismissUploads)
}

// uploadsView is how far the photos have come.
type uploadsView struct {
	rows            []uploadRow
	waiting, drafts int
}

type uploadRow struct {
	wardrobe.Upload
	// garment is one of those made from the photo, a draft if any is; nil if there is none.
	garment *wardrobe.Garment
}

// uploadsView leaves out the new photos whose drafts have all been reviewed.
func (v *visit) uploadsView() (view uploadsView, _ error) {
	uploads, err := v.closet.Photos().Uploads(v.ctx)
	if err != nil {
		return view, err
	}
	garments, err := v.closet.Garments(v.ctx, "")
	byPhoto := map[string]*wardrobe.Garment{}
	for i := range garments {
		g := &garments[i]
		if g.Status == wardrobe.Draft {
			view.drafts++
		}
		if g.Photo != "" && (byPhoto[g.Photo] == nil || g.Status == wardrobe.Draft) {
			byPhoto[g.Photo] = g
		}
	}
	for _, u := range uploads {
		g := byPhoto[u.Key]
		if u.State == wardrobe.UploadWaiting {
			view.waiting++
		}
		if u.State != wardrobe.UploadDone || u.Again || g != nil && g.Status == wardrobe.Draft {
			view.rows = append(view.rows, uploadRow{u, g})
		}
	}
	if view.waiting == 0 { // until then, the tiles keep their places
		view.rows = failuresFirst(view.rows)
	}
	return view, err
}

func failuresFirst(rows []uploadRow) []uploadRow {
	var failed, rest []uploadRow
	for _, row := range rows {
		if row.State == wardrobe.UploadFailed {
			failed = append(failed, row)
		} else {
			rest = append(rest, row)
		}
	}
	return append(failed, rest...)
}

func (r uploadRow) outcome() string {
	switch {
	case r.State == wardrobe.UploadFailed:
		return words.Writer{Surface: words.Page}.Sentence(r.Note)
	case r.State != wardrobe.UploadDone:
		return words.Text("photos.state_" + string(r.State))
	case len(r.GarmentIDs) > 1:
		return words.Text("photos.others", "count", len(r.GarmentIDs)-1)
	}
	return ""
}

func showPhotos(v *visit) error {
	view, err := v.uploadsView()
	if err != nil {
		return err
	}
	return v.show(words.Text("photos.title"), photosPage(newForm(nil), view))
}

func showUploads(v *visit) error {
	view, err := v.uploadsView()
	if err != nil {
		return err
	}
	return v.fragment(uploadProgress(view))
}

// holdPhoto queues a file. One that is refused is listed among the uploads, and the reply's header says so.
func (v *visit) holdPhoto(file *multipart.Part) (wardrobe.Upload, error) {
	upload, err := v.closet.Photos().Hold(v.ctx, file.FileName(), file)
	if isRefusal(err) && v.closet.Photos().ListRefused(v.ctx, file.FileName(), err) == nil {
		v.w.Header().Set("Wardrobe-Listed", "yes")
	}
	return upload, err
}

// listTooLarge takes the name of a file that the script did not send.
func listTooLarge(v *visit) error {
	return v.eachFormPart(func(part *multipart.Part) error {
		const maxNameBytes = 1024
		name, err := io.ReadAll(io.LimitReader(part, maxNameBytes))
		if err == nil {
			err = v.closet.Photos().ListRefused(v.ctx, string(name), wardrobe.TooLarge.Err("photos.too_large", "mb", photos.MaxBytes>>20))
		}
		if err != nil {
			return err
		}
		v.w.Header().Set("Wardrobe-Listed", "yes")
		return nil
	})
}

// takePhotos goes on past a file that is refused.
func takePhotos(v *visit) error {
	var refusals []error
	err := v.eachPhoto(func(file *multipart.Part) error {
		upload, err := v.holdPhoto(file)
		if !isRefusal(err) {
			return err
		}
		refusals = append(refusals, wardrobe.Wrap(err, "photos.refused", "file", upload.File))
		return nil
	})
	if err != nil && !isRefusal(err) {
		return err
	}
	refusal := errors.Join(append(refusals, err)...)
	if refusal == nil {
		return v.redirect("/photos")
	}
	view, err := v.uploadsView()
	if err != nil {
		return err
	}
	f := newForm(nil)
	return v.showAgain(f, refusal, words.Text("photos.title"), photosPage(f, view))
}

// takeOnePhoto answers the script: with nothing, or with the reason as text.
func takeOnePhoto(v *visit) error {
	err := v.eachPhoto(func(file *multipart.Part) error {
		_, err := v.holdPhoto(file)
		return err
	})
	if err != nil {
		status, message := httpstatus.Describe(v.r, err)
		http.Error(v.w, v.words().Sentence(message), status)
		return nil
	}
	v.w.WriteHeader(http.StatusNoContent)
	return nil
}

// eachPhoto streams the photos of a multipart form, of which there must be some.
func (v *visit) eachPhoto(use func(*multipart.Part) error) error {
	found := false
	err := v.eachFormPart(func(part *multipart.Part) error {
		if part.FormName() != photosControl || part.FileName() == "" {
			return nil
		}
		found = true
		return use(part)
	})
	if err == nil && !found {
		return wardrobe.Invalid.Err("photos.choose_one")
	}
	return err
}

func cancelUploads(v *visit) error {
	if err := v.closet.Photos().CancelUploads(v.ctx); err != nil {
		return err
	}
	return v.done("/photos", words.Text("photos.canceled"))
}

func dismissUploads(v *visit) error {
	if err := v.closet.Photos().DismissUploads(v.ctx); err != nil {
		return err
	}
	return v.redirect("/photos")
}
