package api

import (
	"context"
	"errors"
	"mime/multipart"
	"net/http"

	"wardrobe/internal/photos"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const photosField = "photos"

func photoRoutes() []route {
	return append([]route{
		handle(route{
			id: "addPhotos", method: http.MethodPost, path: inCloset + "/photos", status: http.StatusAccepted, files: photosField,
			summary: "Hand in photos to be catalogued",
			about:   "Answers once the files are on disk; drafts follow. A file that is refused does not stop the rest. If all are refused, the answer is an error.",
		}, addPhotos),
		handle(route{
			id: "listUploads", method: http.MethodGet, path: inCloset + "/uploads", summary: "List uploads, waiting and ended",
		}, listUploads),
		handle(route{
			id: "cancelUploads", method: http.MethodPost, path: inCloset + "/uploads/cancel", summary: "Cancel the uploads that are waiting",
		}, onUploads((*photos.Library).CancelUploads)),
		handle(route{
			id: "dismissUploads", method: http.MethodPost, path: inCloset + "/uploads/dismiss", summary: "Take ended uploads off the list",
		}, onUploads((*photos.Library).DismissUploads)),
	}, pictureRoutes()...)
}

type uploadList struct {
	Uploads wardrobe.List[upload] `json:"uploads"`
}

type upload struct {
	wardrobe.Upload
	Note string `json:"note"`
	Code string `json:"code"`
}

func (l *uploadList) add(u wardrobe.Upload) {
	l.Uploads = append(l.Uploads, upload{u, words.Writer{Surface: words.API}.Say(u.Note), u.Note.Code})
}

func addPhotos(c *call) (list uploadList, _ error) {
	var refusals []error
	err := c.eachFile(photosField, func(file *multipart.Part) error {
		held, err := c.closet.Photos().Hold(c.Context(), file.FileName(), file)
		if err != nil && wardrobe.KindOf(err) == wardrobe.Internal {
			return err
		}
		if err != nil {
			refusals = append(refusals, wardrobe.Wrap(err, "photos.refused", "file", held.File))
		}
		list.add(held)
		return nil
	})
	if err == nil && len(refusals) == len(list.Uploads) {
		err = errors.Join(refusals...)
	}
	return list, err
}

func listUploads(c *call) (list uploadList, _ error) {
	uploads, err := c.closet.Photos().Uploads(c.Context())
	for _, u := range uploads {
		list.add(u)
	}
	return list, err
}

// onUploads makes a route's function that changes the list and gives it as it then stands.
func onUploads(change func(*photos.Library, context.Context) error) func(*call) (uploadList, error) {
	return func(c *call) (uploadList, error) {
		if err := change(c.closet.Photos(), c.Context()); err != nil {
			return uploadList{}, err
		}
		return listUploads(c)
	}
}
