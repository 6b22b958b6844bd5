package pages

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"

	"wardrobe/internal/wardrobe"
)

// maxDrained is how much of a refused upload is read and thrown away. A browser
// that is cut off while it sends shows an error of its own, and not the reason.
const maxDrained = 256 << 20

// eachFormPart streams the parts of a multipart form, in order.
func (v *visit) eachFormPart(use func(*multipart.Part) error) error {
	parts, err := v.r.MultipartReader()
	if err != nil {
		return brokenUpload()
	}
	for {
		part, err := parts.NextPart()
		if err == io.EOF { // a wrapped one is a body that broke off
			return nil
		} else if err != nil {
			return brokenUpload()
		}
		if err := use(part); err != nil {
			_, _ = io.CopyN(io.Discard, v.r.Body, maxDrained) // the refusal stands either way
			return uploadRefusal(err)
		}
	}
}

// uploadRefusal puts a fault of the request's body in a person's words.
func uploadRefusal(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return wardrobe.Errorf(wardrobe.TooLarge, "the file is larger than the limit of %d GB for an upload", tooLarge.Limit>>30)
	}
	if !isRefusal(err) && errors.Is(err, io.ErrUnexpectedEOF) {
		return brokenUpload()
	}
	return err
}

func brokenUpload() error {
	return wardrobe.Errorf(wardrobe.Invalid, "the upload did not arrive whole; send it again")
}
