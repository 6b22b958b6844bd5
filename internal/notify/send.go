package notify

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"time"

	"wardrobe/internal/wardrobe"
)

const timeout = 15 * time.Second

// ErrRefused marks an answer that would be the same if the message were sent again.
var ErrRefused error = &wardrobe.Error{Kind: wardrobe.Unavailable, Message: wardrobe.Message{Code: "daily.refused"}}

// Send posts the message, and reads only the status of the answer. If that is not success,
// or none comes, the error is Unavailable. Where the picture is refused, the text goes alone.
func (t Target) Send(ctx context.Context, m Message) error {
	if !t.TakesPicture() {
		m.Picture = nil
	}
	code, err := t.post(ctx, m)
	if m.Picture != nil && mayRefusePicture(code) {
		m.Picture = nil
		code, err = t.post(ctx, m)
	}
	if err != nil {
		return err
	}
	status := fmt.Sprint(code, " ", http.StatusText(code))
	switch {
	case code < http.StatusMultipleChoices:
		return nil
	case code >= http.StatusInternalServerError, code == http.StatusTooManyRequests, code == http.StatusRequestTimeout:
		return wardrobe.Unavailable.Err("daily.failed", "target", t, "status", status)
	}
	return wardrobe.Unavailable.Err("daily.refused", "target", t, "status", status)
}

// mayRefusePicture is true of the statuses of a server that allows no attachments, or no more, or none so large.
func mayRefusePicture(code int) bool {
	return slices.Contains([]int{http.StatusBadRequest, http.StatusRequestEntityTooLarge, http.StatusUnsupportedMediaType, http.StatusTooManyRequests}, code)
}

func (t Target) post(ctx context.Context, m Message) (status int, _ error) {
	req, err := t.request(ctx, m)
	if err != nil {
		return 0, err
	}
	// A redirect would turn the POST into a GET, which succeeds and delivers nothing.
	client := http.Client{Timeout: timeout, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	resp, err := client.Do(req)
	if err != nil {
		return 0, wardrobe.Unavailable.Err("daily.unreachable", "target", t, "cause", causeOf(err))
	}
	defer resp.Body.Close()
	return resp.StatusCode, nil
}

// causeOf says why a request got no answer. It passes on only errors known to
// hold no path: the others quote what the server sent, which can be the address.
func causeOf(err error) error {
	if op, ok := errors.AsType[*net.OpError](err); ok {
		return op.Err
	}
	if certificate, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return certificate
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return wardrobe.Internal.Err("daily.timed_out")
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case errors.Is(err, http.ErrSchemeMismatch):
		return http.ErrSchemeMismatch
	}
	return wardrobe.Internal.Err("daily.unreadable_answer")
}
