package pages

import (
	"context"
	"encoding/base64"
	"io"
	"net/http"
	"strconv"

	"github.com/a-h/templ"

	"wardrobe/internal/draw"
	"wardrobe/internal/photos"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerPictures() {
	s.handle("GET /photos/{key}/{size}", servePicture)
	s.handle("POST /garments/{id}/picture", adjustPicture)
	s.handle("POST /garments/{id}/photo/remove", recorded(removePhoto))
}

type picturesKey struct{}

// pictures is what one page's garments are shown with.
type pictures struct {
	drawings draw.Page
	// thumbnails are the pictures of a page that stands alone, by photo key.
	thumbnails map[string][]byte
	// stored is read when a visit's page first shows a photo.
	stored photos.Pictures
	read   bool
}

// render writes a page or a fragment. A visit needs no thumbnails.
func render(ctx context.Context, w io.Writer, page templ.Component, thumbnails map[string][]byte) error {
	return page.Render(context.WithValue(ctx, picturesKey{}, &pictures{thumbnails: thumbnails}), w)
}

func picturesOf(ctx context.Context) *pictures {
	p, _ := ctx.Value(picturesKey{}).(*pictures)
	return p
}

func drawing(ctx context.Context, g wardrobe.Garment) string {
	return picturesOf(ctx).drawings.Garment(g)
}

// storedPicture returns how a visit shows a photo.
func storedPicture(ctx context.Context, key string) wardrobe.Picture {
	p := picturesOf(ctx)
	if !p.read {
		p.stored, _ = visiting(ctx).closet.Photos().Pictures(ctx) // without them the page draws its garments
		p.read = true
	}
	return p.stored.Of(key)
}

// viewOf returns how a garment is shown, or "" if it is drawn, and a cut-out's width over its height if that is known.
func viewOf(ctx context.Context, g wardrobe.Garment) (view wardrobe.View, aspect float64) {
	if g.Photo != "" && visiting(ctx) != nil {
		p := storedPicture(ctx, g.Photo)
		if p.Photo == "" { // a stored outfit remembers a photo that has been removed
			return "", 0
		}
		return p.View(), p.Aspect
	}
	switch image := picturesOf(ctx).thumbnails[g.Photo]; {
	case image == nil:
		return "", 0
	case http.DetectContentType(image) == "image/png": // only what has transparency is kept as one
		return wardrobe.ViewCutout, 0
	}
	return wardrobe.ViewPhoto, 0
}

// pictureAddress is for a garment that is not drawn.
func pictureAddress(ctx context.Context, g wardrobe.Garment, size string) templ.SafeURL {
	if visiting(ctx) != nil {
		return templ.URL(link(ctx, "/photos/"+storedPicture(ctx, g.Photo).Key()+"/"+size))
	}
	image := picturesOf(ctx).thumbnails[g.Photo]
	return templ.SafeURL("data:" + http.DetectContentType(image) + ";base64," + base64.StdEncoding.EncodeToString(image))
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

func adjustPicture(v *visit) error {
	id := v.r.PathValue("id")
	degrees, _ := strconv.Atoi(v.r.FormValue("rotate")) // only the buttons that turn send it
	_, err := v.closet.Photos().Adjust(v.ctx, id, photos.Adjustment{Show: wardrobe.View(v.r.FormValue("show")), Degrees: degrees})
	if err != nil {
		return v.refuse(v.back("/garments"), err)
	}
	return v.redirect(v.back("/garments"))
}

func removePhoto(v *visit) error {
	back := v.back("/garments")
	g, err := v.closet.Garment(v.ctx, v.r.PathValue("id"))
	if err == nil {
		err = v.checkSaw(g.Photo)
	}
	if err == nil {
		_, _, err = v.closet.Photos().Remove(v.ctx, g.ID)
	}
	if err != nil {
		return v.refuse(back, err)
	}
	return v.doneWithUndo(back, words.Text("photos.removed", "name", g.Name))
}
