package pages

import (
	"errors"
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
	s.handle("GET /photos/progress", showUploads)
	s.handle("POST /photos/cancel", cancelUploads)
	s.handle("POST /photos/dismiss", dismissUploads)
	s.handle("GET /photos/{key}/{size}", servePicture)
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

// uploadsView leaves out the photos whose drafts have all been reviewed.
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
		if u.State != wardrobe.UploadDone || g != nil && g.Status == wardrobe.Draft {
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
	case r.State == wardrobe.UploadWaiting:
		return "Waiting"
	case r.State == wardrobe.UploadCanceled:
		return "Canceled"
	case r.State == wardrobe.UploadDuplicate:
		return "Already here"
	case r.State == wardrobe.UploadNoClothing:
		return "No clothing found"
	case r.State == wardrobe.UploadFailed:
		return words.Writer{Surface: words.Page}.Sentence(r.Note)
	case len(r.GarmentIDs) > 1:
		return "and " + wardrobe.CountOf(len(r.GarmentIDs)-1, "other")
	}
	return ""
}

func showPhotos(v *visit) error {
	view, err := v.uploadsView()
	if err != nil {
		return err
	}
	return v.show("Add photos", photosPage(newForm(nil), view))
}

func showUploads(v *visit) error {
	view, err := v.uploadsView()
	if err != nil {
		return err
	}
	return v.fragment(uploadProgress(view))
}

// takePhotos goes on past a file that is refused.
func takePhotos(v *visit) error {
	var refusals []error
	err := v.eachPhoto(func(file *multipart.Part) error {
		upload, err := v.closet.Photos().Hold(v.ctx, file.FileName(), file)
		if !isRefusal(err) {
			return err
		}
		refusals = append(refusals, wardrobe.Errorf(wardrobe.KindOf(err), "“%s”: %w", upload.File, err))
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
	return v.showAgain(f, refusal, "Add photos", photosPage(f, view))
}

// takeOnePhoto answers the script: with nothing, or with the reason as text.
func takeOnePhoto(v *visit) error {
	err := v.eachPhoto(func(file *multipart.Part) error {
		_, err := v.closet.Photos().Hold(v.ctx, file.FileName(), file)
		return err
	})
	if err != nil {
		status, message := httpstatus.Explain(v.r, err)
		http.Error(v.w, asSentence(message), status)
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
		return wardrobe.Errorf(wardrobe.Invalid, "choose a photo first")
	}
	return err
}

func cancelUploads(v *visit) error {
	if err := v.closet.Photos().CancelUploads(v.ctx); err != nil {
		return err
	}
	return v.done("/photos", "Canceled. What was finished is kept.")
}

func dismissUploads(v *visit) error {
	if err := v.closet.Photos().DismissUploads(v.ctx); err != nil {
		return err
	}
	return v.redirect("/photos")
}

// servePicture lets a picture be kept for good, since its key names its content.
func servePicture(v *visit) error {
	path, err := v.closet.Photos().Path(v.r.PathValue("key"), photos.Size(v.r.PathValue("size")))
	if err != nil {
		return err
	}
	v.w.Header().Set("Cache-Control", "private, max-age=31536000, immutable")
	http.ServeFile(v.w, v.r, path)
	return nil
}
