// Package httpstatus is the one mapping from errors to HTTP statuses, and to what
// the pages and the API say of them.
package httpstatus

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"os"

	"wardrobe/internal/wardrobe"
)

// statusError is an error whose status no kind has.
type statusError struct {
	error
	status int
}

func (e statusError) Unwrap() error { return e.error }

// With returns err, to be answered with this status in place of its kind's.
func With(status int, err error) error { return statusError{err, status} }

// Of returns the status that answers err, or 200 for nil.
func Of(err error) int {
	if err == nil {
		return http.StatusOK
	}
	if e, ok := errors.AsType[statusError](err); ok {
		return e.status
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return http.StatusRequestEntityTooLarge
	}
	switch wardrobe.KindOf(err) {
	case wardrobe.Invalid:
		return http.StatusBadRequest
	case wardrobe.NotFound:
		return http.StatusNotFound
	case wardrobe.Conflict:
		return http.StatusConflict
	case wardrobe.Unreadable:
		return http.StatusUnprocessableEntity
	case wardrobe.TooLarge:
		return http.StatusRequestEntityTooLarge
	case wardrobe.Forbidden:
		return http.StatusForbidden
	case wardrobe.Unavailable:
		return http.StatusBadGateway
	}
	switch {
	case errors.Is(err, wardrobe.ErrDiskFull):
		return http.StatusInsufficientStorage
	case errors.Is(err, context.Canceled):
		// Either the client has gone or the server is stopping.
		return http.StatusServiceUnavailable
	case errors.Is(err, os.ErrDeadlineExceeded):
		return http.StatusRequestTimeout
	}
	return http.StatusInternalServerError
}

// Describe returns the status that answers err and the message to show. It logs
// an internal error and keeps its detail out of the message, so call it once.
func Describe(r *http.Request, err error) (status int, m wardrobe.Message) {
	status = Of(err)
	if wardrobe.KindOf(err) != wardrobe.Internal {
		return status, wardrobe.MessageOf(err)
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return status, wardrobe.Msg("web.too_large", "limit", tooLarge.Limit>>20)
	}
	switch status {
	case http.StatusRequestTimeout:
		return status, wardrobe.Msg("web.stalled")
	case http.StatusServiceUnavailable:
		return status, wardrobe.Msg("web.interrupted")
	}
	slog.Error("request failed", "method", r.Method, "path", r.URL.Path, "error", err)
	if status == http.StatusInsufficientStorage {
		return status, wardrobe.MessageOf(wardrobe.ErrDiskFull)
	}
	return status, wardrobe.Msg("web.internal")
}
