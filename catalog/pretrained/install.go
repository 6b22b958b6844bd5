package pretrained

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"wardrobe/catalog/vit"
	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// Options say where Install gets the models.
type Options struct {
	// Endpoint is the address of the Hugging Face Hub or a mirror. Empty means the Hub.
	Endpoint string
	// From is a folder to copy from, with no use of the network. It holds, up to five folders deep,
	// each model's model.safetensors or the weights file of another installation.
	From string
	// Progress, if set, is called often on Install's goroutine, with bytes of the whole download.
	// Those of earlier installs count as done.
	Progress func(done, total int64)
}

// Install puts each model that is missing or damaged into dir. A model appears whole or not at
// all, and what was downloaded before a failure is kept for the next call. If another install is
// running in dir, it waits for that one and reports its progress.
func Install(ctx context.Context, dir string, options Options) error {
	return all().install(ctx, dir, options, newHub(options.Endpoint))
}

func (models set) install(ctx context.Context, dir string, options Options, hub hub) error {
	report := func() {
		if options.Progress != nil {
			status := models.status(dir, (*Model).glance)
			options.Progress(status.DownloadBytes-status.RemainingBytes, status.DownloadBytes)
		}
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return cannotWrite(dir, err)
	}
	lock := lockOf(dir)
	defer lock.Close()
	if err := await(ctx, lock, report); err != nil {
		return cannotWrite(dir, err)
	}
	for _, m := range models {
		var err error
		switch {
		case m.verify(dir) == nil:
		case options.From != "":
			err = m.copyFrom(ctx, options.From, dir)
		default:
			err = m.fetch(ctx, hub, dir, report)
		}
		if err == nil {
			err = os.RemoveAll(m.downloadPath(dir))
		}
		if err != nil {
			return cannotWrite(dir, err)
		}
		report()
	}
	return nil
}

// lockOf guards the files in dir against other processes. The lock's own file is never removed,
// since two processes could then each hold one.
func lockOf(dir string) *flock.Flock { return flock.New(filepath.Join(dir, ".lock")) }

func await(ctx context.Context, lock *flock.Flock, waiting func()) error {
	for {
		if locked, err := lock.TryLock(); locked || err != nil {
			return err
		}
		waiting()
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// cannotWrite words an error that has no words of its own: those are from the folder's files.
func cannotWrite(dir string, err error) error {
	_, worded := errors.AsType[*wardrobe.Error](err)
	switch err := durable.Plainly(err); {
	case errors.Is(err, wardrobe.ErrDiskFull):
		return wardrobe.Internal.Err("pretrained.disk_full", "folder", dir, "mb", Megabytes(all().peakSize()), "detail", wardrobe.ErrDiskFull)
	case worded, errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return err
	}
	return wardrobe.Internal.Err("pretrained.cannot_write", "folder", dir, "cause", err)
}

// peakSize is the most room that installing takes: a download is removed once it is converted.
func (models set) peakSize() (peak int64) {
	var installed int64
	for _, m := range models {
		installed += m.weights.size
		peak = max(peak, installed+m.checkpoint.needed.size())
	}
	return peak
}

// fetch downloads and converts a model. A download with a wrong checksum is removed.
func (m *Model) fetch(ctx context.Context, hub hub, dir string, report func()) error {
	file, err := os.OpenFile(m.downloadPath(dir), os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := hub.download(ctx, m, file, report); err != nil {
		return err
	}
	err = m.convert(ctx, excerpt{m.checkpoint.needed, file}, dir)
	if errors.Is(err, errChecksum) {
		if err := errors.Join(file.Close(), os.Remove(file.Name())); err != nil {
			return err
		}
		return wardrobe.Unreadable.Err("pretrained.wrong_download", "model", m.Repository)
	}
	return err
}

var errChecksum = errors.New("wrong checksum")

// convert writes the weights of a checkpoint, or returns errChecksum before interpreting any of it.
func (m *Model) convert(ctx context.Context, checkpoint io.ReaderAt, dir string) error {
	if err := copyChecked(interruptible{ctx, io.Discard}, m.checkpoint.needed.of(checkpoint), m.checkpoint.sha256); err != nil {
		return err
	}
	return m.writeWeights(ctx, dir, func(w io.Writer) error { return vit.Convert(w, m.config, checkpoint) })
}

func (m *Model) writeWeights(ctx context.Context, dir string, fill func(io.Writer) error) error {
	err := durable.Write(m.weightsPath(dir), func(w io.Writer) error { return fill(interruptible{ctx, w}) })
	if err != nil {
		return err
	}
	return m.verify(dir)
}

// copyChecked returns errChecksum if what it copied has another SHA-256.
func copyChecked(to io.Writer, from io.Reader, want string) error {
	sum := sha256.New()
	if _, err := io.Copy(io.MultiWriter(to, sum), from); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != want {
		return errChecksum
	}
	return nil
}

// interruptible fails once its context is done.
type interruptible struct {
	ctx context.Context
	w   io.Writer
}

func (i interruptible) Write(p []byte) (int, error) {
	if err := i.ctx.Err(); err != nil {
		return 0, err
	}
	return i.w.Write(p)
}

// Remove deletes the models and unfinished downloads in dir, if there are any. It refuses while an install is running.
func Remove(dir string) error { return all().remove(dir) }

func (models set) remove(dir string) error {
	lock := lockOf(dir)
	defer lock.Close()
	switch locked, err := lock.TryLock(); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return cannotWrite(dir, err)
	case !locked:
		return wardrobe.Conflict.Err("pretrained.installing")
	}
	// Holding the folder clears what a killed conversion left.
	defer durable.Hold(dir)()
	for _, m := range models {
		if err := errors.Join(os.RemoveAll(m.weightsPath(dir)), os.RemoveAll(m.downloadPath(dir))); err != nil {
			return cannotWrite(dir, err)
		}
	}
	return nil
}
