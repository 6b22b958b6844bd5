// Package httpstatus is the one mapping from errors to HTTP statuses, and to what
// the pages and the API say of them.
package httpstatus

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"

	"wardrobe/internal/wardrobe"
)

// Of returns the status that answers err, or 200 for nil.
func Of(err error) int {
	if err == nil {
		return http.StatusOK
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

// Explain returns the status that answers err and the sentence to show. It logs
// an internal error and keeps its detail out of the sentence, so call it once.
func Explain(r *http.Request, err error) (status int, message string) {
	status = Of(err)
	if wardrobe.KindOf(err) != wardrobe.Internal {
		return status, WithoutCommands(err.Error())
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return status, fmt.Sprintf("the request is over the limit of %d MB", tooLarge.Limit>>20)
	}
	switch status {
	case http.StatusRequestTimeout:
		return status, "the request stopped arriving; send it again"
	case http.StatusServiceUnavailable:
		return status, "the request was interrupted; try again"
	}
	slog.Error("request failed", "method", r.Method, "path", r.URL.Path, "error", err)
	if status == http.StatusInsufficientStorage {
		return status, wardrobe.ErrDiskFull.Error()
	}
	return status, "something went wrong on the server; its log has the cause"
}
