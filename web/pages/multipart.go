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
		if err == io.EOF { // a wrapped EOF means a truncated body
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

// uploadRefusal reports a body that is too large or truncated as the client's error.
func uploadRefusal(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return wardrobe.TooLarge.Err("form.upload_too_large", "limit", tooLarge.Limit>>30)
	}
	if !isRefusal(err) && errors.Is(err, io.ErrUnexpectedEOF) {
		return brokenUpload()
	}
	return err
}

func brokenUpload() error {
	return wardrobe.Invalid.Err("form.broken_upload")
}
