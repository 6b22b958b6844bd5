package api

import (
	"cmp"
	"errors"
	"io"
	"mime/multipart"
	"net/http"

	"wardrobe/web/httpstatus"
)

// eachFile streams the files of a multipart field. It is an error if there are none.
func (c *call) eachFile(field string, use func(*multipart.Part) error) error {
	parts, err := c.MultipartReader()
	if err != nil {
		return httpstatus.With(http.StatusUnsupportedMediaType, wrongField(field, "api.not_multipart"))
	}
	missing := wrongField(field, "api.no_file")
	for {
		part, err := parts.NextPart()
		switch {
		case err == io.EOF: // a wrapped EOF means a truncated body
			return missing
		case err != nil:
			return unreadableBody(err)
		case part.FormName() != field:
			continue
		}
		missing = nil
		if err := use(part); errors.Is(err, io.ErrUnexpectedEOF) {
			return unreadableBody(err)
		} else if err != nil {
			return err
		}
	}
}

var errStop = errors.New("no further file is wanted")

// withFile streams the first file of fileField, and reads no further.
func withFile[Reply any](c *call, use func(io.Reader) (Reply, error)) (reply Reply, err error) {
	err = c.eachFile(fileField, func(file *multipart.Part) (err error) {
		reply, err = use(file)
		return cmp.Or(err, errStop)
	})
	if errors.Is(err, errStop) {
		err = nil
	}
	return reply, err
}
