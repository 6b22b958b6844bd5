package weather

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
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
		return response{}, transportError(ctx.Err(), "was not waited for")
	}
}

func (s *Service) fetch(ctx context.Context, address, lastModified string) (response, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || req.URL.Host == "" {
		return response{}, errors.New("is set to an address that is not like https://example.org")
	}
	req.Header.Set("User-Agent", cmp.Or(s.UserAgent, defaultUserAgent))
	if lastModified != "" {
		req.Header.Set("If-Modified-Since", lastModified)
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return response{}, transportError(err, "could not be reached at "+req.URL.Host)
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(io.LimitReader(resp.Body, maxReplyBytes+1))
	switch {
	case err != nil:
		return response{}, transportError(err, "broke off its reply")
	case resp.StatusCode == http.StatusNotModified && lastModified != "":
		return response{header: resp.Header, notModified: true}, nil
	case resp.StatusCode/100 != 2:
		return response{}, statusError(resp.StatusCode, body)
	case len(body) > maxReplyBytes:
		return response{}, fmt.Errorf("sent a reply that %w", errTooLarge)
	}
	return response{body: body, header: resp.Header, deprecated: resp.StatusCode == http.StatusNonAuthoritativeInfo}, nil
}

// transportError leaves out net/http's own text, which quotes the whole URL.
func transportError(err error, otherwise string) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return overloadError{errors.New("did not answer in time")}
	}
	return errors.New(otherwise)
}

func statusError(status int, body []byte) error {
	reason := cmp.Or(errorReason(body), http.StatusText(status), "an unknown status")
	if status == http.StatusForbidden {
		reason += "; it may want a contact address, which WARDROBE_CONTACT gives"
	}
	err := fmt.Errorf("answered %d (%s)", status, reason)
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		return overloadError{err}
	}
	return err
}

// overloadError is a service that is too slow or too busy, or has asked for fewer requests.
type overloadError struct{ error }
