package photos

import (
	"context"
	"io"
)

// StoreAsIs is Store for a photo that is not of one garment: nothing looks at it or cuts it out.
func (l *Library) StoreAsIs(ctx context.Context, r io.Reader) (key string, err error) {
	original, key, err := l.receive(ctx, r)
	if err != nil {
		return "", err
	}
	defer l.discard(original)
	_, err = l.decodeAndSave(ctx, key, l.files().Incoming(original))
	return key, err
}
