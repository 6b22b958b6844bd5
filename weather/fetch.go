package weather

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"wardrobe/internal/wardrobe"
)

const (
	// requestTimeout is short because a fallback and the cache stand behind every request.
	requestTimeout   = 5 * time.Second
	defaultUserAgent = "wardrobe (personal outfit recommender)"
)

// response is a successful answer. It has no body if notModified.
type response struct {
	body        []byte
	header      http.Header
	notModified bool
	// deprecated is MET Norway's notice that this version of its service will end.
	deprecated bool
}

// get fetches a URL, conditionally if lastModified is set. Its errors complete
// a sentence that begins with the service's name.
func (s *Service) get(ctx context.Context, address, lastModified string) (response, error) {
	if s.Requests == nil {
		return s.fetch(ctx, address, lastModified)
	}
	shared := s.Requests.DoChan(address+" "+lastModified, func() (any, error) {
		return s.fetch(context.WithoutCancel(ctx), address, lastModified)
	})
	select {
	case result := <-shared:
		resp, _ := result.Val.(response)
		return resp, result.Err
	case <-ctx.Done():
		return response{}, transportError(ctx.Err(), wardrobe.Unavailable.Err("weather.not_waited_for"))
	}
}

func (s *Service) fetch(ctx context.Context, address, lastModified string) (response, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || req.URL.Host == "" {
		return response{}, wardrobe.Unavailable.Err("weather.bad_address")
	}
	req.Header.Set("User-Agent", cmp.Or(s.UserAgent, defaultUserAgent))
	if lastModified != "" {
		req.Header.Set("If-Modified-Since", lastModified)
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return response{}, transportError(err, wardrobe.Unavailable.Err("weather.not_reached", "host", req.URL.Host))
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(io.LimitReader(resp.Body, maxReplyBytes+1))
	switch {
	case err != nil:
		return response{}, transportError(err, wardrobe.Unavailable.Err("weather.broke_off"))
	case resp.StatusCode == http.StatusNotModified && lastModified != "":
		return response{header: resp.Header, notModified: true}, nil
	case resp.StatusCode/100 != 2:
		return response{}, statusError(resp.StatusCode, body)
	case len(body) > maxReplyBytes:
		return response{}, wardrobe.Unavailable.Err("weather.bad_reply", "cause", errTooLarge)
	}
	return response{body: body, header: resp.Header, deprecated: resp.StatusCode == http.StatusNonAuthoritativeInfo}, nil
}

// transportError leaves out net/http's own text, which quotes the whole URL.
func transportError(err, otherwise error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return overloadError{wardrobe.Unavailable.Err("weather.timed_out")}
	}
	return otherwise
}

func statusError(status int, body []byte) error {
	err := wardrobe.Unavailable.Err("weather.status", "status", status, "reason", cmp.Or(errorReason(body), http.StatusText(status)))
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		return overloadError{err}
	}
	return err
}

// overloadError is a service that is too slow or too busy, or has asked for fewer requests.
type overloadError struct{ error }

func (e overloadError) Unwrap() error { return e.error }
