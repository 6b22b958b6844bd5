package pretrained

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"wardrobe/internal/wardrobe"
)

// maxAttempts is how many requests in a row may fail without bringing a byte.
const maxAttempts = 4

// hub downloads checkpoints from the Hugging Face Hub or a mirror of it.
type hub struct {
	endpoint string
	// pause is the first wait before trying again. A request ends after idleTimeout without data.
	pause, idleTimeout time.Duration
}

func newHub(endpoint string) hub {
	return hub{strings.TrimRight(cmp.Or(endpoint, "https://huggingface.co"), "/"), 500 * time.Millisecond, time.Minute}
}

func (h hub) address(m *Model) string {
	return fmt.Sprintf("%s/%s/resolve/%s/model.safetensors", h.endpoint, m.Repository, m.Revision)
}

// download appends to file what it lacks of the needed spans.
func (h hub) download(ctx context.Context, m *Model, file *os.File, report func()) error {
	address, err := url.Parse(h.address(m))
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return wardrobe.Invalid.Err("pretrained.wrong_endpoint")
	}
	t := transfer{hub: h, model: m, address: address, file: file, report: report}
	for {
		report()
		before := sizeOf(file.Name())
		left := m.checkpoint.needed.after(before)
		if len(left) == 0 {
			return nil
		}
		pauses := backoff.NewExponentialBackOff()
		pauses.InitialInterval, pauses.Multiplier = h.pause, 2
		_, err := backoff.Retry(ctx, func() (struct{}, error) {
			err := t.get(ctx, left[0])
			if _, final := errors.AsType[*backoff.PermanentError](err); !final && sizeOf(file.Name()) > before {
				err = nil // it got further, so the count of attempts starts again
			}
			return struct{}{}, err
		}, backoff.WithBackOff(pauses), backoff.WithMaxTries(maxAttempts), backoff.WithMaxElapsedTime(0))
		if err != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
}

// transfer is the download of one model.
type transfer struct {
	hub
	model   *Model
	address *url.URL
	file    *os.File
	report  func()
}

// get appends one span to the file. An error that trying again cannot mend is a backoff.PermanentError.
func (t transfer) get(ctx context.Context, s span) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(t.idleTimeout, func() { cancel(os.ErrDeadlineExceeded) })
	defer silence.Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, t.address.String(), nil)
	if err != nil {
		return backoff.Permanent(err)
	}
	request.Header.Set("Range", fmt.Sprintf("bytes=%d-%d", s.start, s.end-1))
	request.Header.Set("User-Agent", "wardrobe")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return t.interrupted(err)
	}
	defer response.Body.Close()
	at, err := t.firstOffset(response, s)
	if err != nil {
		return err
	}
	for buffer := make([]byte, 1<<20); at < s.end; {
		n, err := response.Body.Read(buffer[:min(int64(len(buffer)), s.end-at)])
		silence.Reset(t.idleTimeout)
		unwanted := min(max(s.start-at, 0), int64(n))
		if _, err := t.file.Write(buffer[unwanted:n]); err != nil {
			return backoff.Permanent(err)
		}
		t.report()
		if at += int64(n); err != nil && at < s.end {
			return t.interrupted(err)
		}
	}
	return nil
}

// firstOffset returns where in the checkpoint the body begins. A server that ignores Range sends it all.
func (t transfer) firstOffset(response *http.Response, wanted span) (int64, error) {
	size, host, model := t.model.checkpoint.size, t.address.Host, t.model.Repository
	switch status := response.StatusCode; {
	case status == http.StatusPartialContent:
		var first, last, total int64
		_, err := fmt.Sscanf(response.Header.Get("Content-Range"), "bytes %d-%d/%d", &first, &last, &total)
		if err == nil && first <= wanted.start && total == size {
			return first, nil
		}
	case status == http.StatusOK:
		isPage := strings.HasPrefix(response.Header.Get("Content-Type"), "text/html")
		if response.ContentLength == size || response.ContentLength < 0 && !isPage {
			return 0, nil
		}
	case status == http.StatusTooManyRequests, status == http.StatusRequestTimeout, status >= http.StatusInternalServerError:
		return 0, wardrobe.Unavailable.Err("pretrained.busy", "host", host, "status", status)
	case status != http.StatusRequestedRangeNotSatisfiable:
		return 0, backoff.Permanent(wardrobe.Unavailable.Err("pretrained.refused", "host", host, "model", model, "status", status))
	}
	return 0, backoff.Permanent(wardrobe.Unreadable.Err("pretrained.another_file", "host", host, "model", model))
}

// interrupted leaves out the request's address, which after a redirect is long and signed.
func (t transfer) interrupted(err error) error {
	if request, ok := errors.AsType[*url.Error](err); ok {
		err = request.Err
	}
	return wardrobe.Unavailable.Err("pretrained.unreachable", "host", t.address.Host, "cause", err)
}
