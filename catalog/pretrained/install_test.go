package pretrained

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"wardrobe/internal/wardrobe"
)

func TestInstallFetchesOnlyWhatIsNeededAndOnlyOnce(t *testing.T) {
	r := newRig(t)
	before := r.want(Missing)
	var progress []int64
	r.mustInstall(Options{Progress: func(done, total int64) {
		if progress = append(progress, done); total != before.DownloadBytes {
			t.Errorf("a total of %d", total)
		}
	}})
	if !slices.IsSorted(progress) || progress[0] != 0 || slices.Max(progress) != before.RemainingBytes {
		t.Errorf("progress was %v of %d", progress, before.RemainingBytes)
	}
	r.mustInstall(Options{})
	var want []string
	for _, m := range r.models {
		for _, s := range m.checkpoint.needed {
			want = append(want, fmt.Sprintf("bytes=%d-%d", s.start, s.end-1))
		}
	}
	if got := r.ranges(); !slices.Equal(got, want) || before.DownloadBytes >= r.models[0].checkpoint.size+r.models[1].checkpoint.size {
		t.Errorf("asked for %v, want %v", got, want)
	}
}

func TestInstallCopesWithServersAsTheyAre(t *testing.T) {
	for name, handler := range map[string]func(http.ResponseWriter, *http.Request, []byte, int){
		"ignores Range": func(w http.ResponseWriter, r *http.Request, file []byte, n int) {
			r.Header.Del("Range")
			serveFile(w, r, file, n)
		},
		"ignores Range and gives no length": func(w http.ResponseWriter, _ *http.Request, file []byte, _ int) { _, _ = w.Write(file) },
		"ignores Range and drops once": func(w http.ResponseWriter, r *http.Request, file []byte, n int) {
			if r.Header.Del("Range"); n == 2 {
				w = &cutting{w, len(file) - 500}
			}
			serveFile(w, r, file, n)
		},
		"redirects": func(w http.ResponseWriter, r *http.Request, file []byte, n int) {
			if r.URL.Query().Get("signature") == "" {
				http.Redirect(w, r, "/cdn"+r.URL.Path+"?signature=x", http.StatusFound)
			} else if r.Header.Get("Range") != "" {
				serveFile(w, r, file, n)
			}
		},
		"drops every connection": func(w http.ResponseWriter, r *http.Request, file []byte, n int) {
			serveFile(&cutting{w, 3000}, r, file, n)
		},
		"is often busy": func(w http.ResponseWriter, r *http.Request, file []byte, n int) {
			if n%3 != 0 {
				w.WriteHeader([]int{http.StatusTooManyRequests, http.StatusBadGateway}[n%2])
				return
			}
			serveFile(w, r, file, n)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.serve(handler)
			r.mustInstall(Options{})
		})
	}
}

func TestAStoppedInstallContinuesAtTheSameByte(t *testing.T) {
	r := newRig(t)
	r.serve(func(w http.ResponseWriter, request *http.Request, file []byte, n int) {
		serveFile(&cutting{w, []int{len(file), 1000, 0}[min(n-1, 2)]}, request, file, n)
	})
	r.wantCode(r.install(Options{}), "pretrained.unreachable")
	needed := r.models[0].checkpoint.needed
	if status := r.want(Partial); status.DownloadBytes-status.RemainingBytes != needed[0].end+1000 {
		t.Errorf("got %+v", status)
	}
	if err := UseOne(t.Context(), r.dir, r.models[0], nil); !errors.Is(err, ErrPartial) {
		t.Errorf("using half a download: %v", err)
	}
	r.serve(serveFile)
	r.mustInstall(Options{})
	if got, want := r.ranges()[0], fmt.Sprintf("bytes=%d-%d", needed[1].start+1000, needed[1].end-1); got != want {
		t.Errorf("asked for %s, want %s", got, want)
	}
}

func TestAFailedDownloadSaysWhyAndInstallsNothing(t *testing.T) {
	status := func(code int) func(http.ResponseWriter, *http.Request, []byte, int) {
		return func(w http.ResponseWriter, _ *http.Request, _ []byte, _ int) { w.WriteHeader(code) }
	}
	for name, c := range map[string]struct {
		handler  func(http.ResponseWriter, *http.Request, []byte, int)
		code     string
		requests int
	}{
		"forbidden": {status(http.StatusForbidden), "pretrained.refused", 1},
		"not found": {status(http.StatusNotFound), "pretrained.refused", 1},
		"down":      {status(http.StatusServiceUnavailable), "pretrained.busy", maxAttempts},
		"a sign-in page": {func(w http.ResponseWriter, _ *http.Request, _ []byte, _ int) {
			fmt.Fprintf(w, "<!doctype html><title>Sign in</title>%9000s", "")
		}, "pretrained.another_file", 1},
		"a longer file": {func(w http.ResponseWriter, r *http.Request, file []byte, n int) {
			serveFile(w, r, append(slices.Clone(file), 0), n)
		}, "pretrained.another_file", 1},
		"one wrong bit": {func(w http.ResponseWriter, r *http.Request, file []byte, n int) {
			serveFile(w, r, flipped(file), n)
		}, "pretrained.wrong_download", 2},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.serve(c.handler)
			r.wantCode(r.install(Options{}), c.code)
			if r.want(Missing); len(r.ranges()) != c.requests {
				t.Errorf("asked for %v", r.ranges())
			}
			r.serve(serveFile)
			r.mustInstall(Options{})
		})
	}
}

func TestASilentServerIsGivenUp(t *testing.T) {
	r := newRig(t)
	r.hub.idleTimeout = 10 * time.Millisecond
	r.serve(func(_ http.ResponseWriter, request *http.Request, _ []byte, _ int) { <-request.Context().Done() })
	r.wantCode(r.install(Options{}), "pretrained.unreachable")
}

func TestAnEndpointMustBeAWebAddress(t *testing.T) {
	r := newRig(t)
	r.hub.endpoint = "mirror.invalid"
	r.wantCode(r.install(Options{}), "pretrained.wrong_endpoint")
}

func TestAnInterruptedInstallKeepsWhatItHas(t *testing.T) {
	r := newRig(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := r.models.install(ctx, r.dir, Options{Progress: func(done, _ int64) {
		if done > 0 {
			cancel()
		}
	}}, r.hub)
	if r.want(Partial); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	r.mustInstall(Options{})
}

func TestTwoInstallsAtOnceDownloadOnce(t *testing.T) {
	r := newRig(t)
	started, waiting := make(chan struct{}), make(chan struct{})
	r.serve(func(w http.ResponseWriter, request *http.Request, file []byte, n int) {
		if n == 1 {
			close(started)
			<-waiting
		}
		serveFile(w, request, file, n)
	})
	first := make(chan error)
	go func() { first <- r.install(Options{}) }()
	<-started
	refusal, release := r.models.remove(r.dir), sync.OnceFunc(func() { close(waiting) })
	r.mustInstall(Options{Progress: func(_, _ int64) { release() }})
	if err := <-first; err != nil || len(r.ranges()) != 4 {
		t.Errorf("got %v after %v", err, r.ranges())
	}
	r.wantCode(refusal, "pretrained.installing")
}

func TestInstallFromAFolderUsesNoNetwork(t *testing.T) {
	other := newRig(t)
	other.mustInstall(Options{})
	cache := filepath.Join(t.TempDir(), "my [models]")
	for path, file := range other.files {
		writeFile(filepath.Join(cache, "a damaged copy", path), flipped(file))
		writeFile(filepath.Join(cache, "hub", path), file)
	}
	for _, from := range []string{cache, other.dir} {
		r := newRig(t)
		writeFile(r.models[0].downloadPath(r.dir), []byte("begun"))
		if r.mustInstall(Options{From: from}); len(r.ranges()) > 0 {
			t.Errorf("asked for %v", r.ranges())
		}
	}
}

func TestAFolderWithoutASoundModelIsRefused(t *testing.T) {
	r := newRig(t)
	r.mustInstall(Options{})
	packed, file := must(os.ReadFile(r.models[0].weightsPath(r.dir))), r.files["/tests/siglip/resolve/abc123/model.safetensors"]
	must(0, r.models.remove(r.dir))
	r.wantCode(r.install(Options{From: filepath.Join(r.dir, "absent")}), "pretrained.no_folder")
	for _, c := range []struct {
		content []byte
		code    string
	}{{file[:len(file)-1], "pretrained.not_in_folder"}, {flipped(file), "pretrained.wrong_file"}, {flipped(packed), "pretrained.wrong_file"}} {
		from := t.TempDir()
		writeFile(filepath.Join(from, "model.safetensors"), c.content)
		r.wantCode(r.install(Options{From: from}), c.code)
		r.want(Missing)
	}
}

func TestAFolderThatCannotBeMadeIsNamed(t *testing.T) {
	r := newRig(t)
	writeFile(r.dir, nil)
	r.wantCode(r.install(Options{}), "pretrained.cannot_write")
}

func TestAFullDiskIsReportedAsSuch(t *testing.T) {
	const full = "/dev/full"
	if _, err := os.Stat(full); err != nil {
		t.Skip("needs " + full)
	}
	r := newRig(t)
	must(0, os.MkdirAll(r.dir, 0o700))
	must(0, os.Symlink(full, r.models[0].downloadPath(r.dir)))
	err := r.install(Options{})
	if r.wantCode(err, "pretrained.disk_full"); !errors.Is(err, wardrobe.ErrDiskFull) || len(r.ranges()) != 1 {
		t.Errorf("got %v after %v", err, r.ranges())
	}
}

func TestRemoveLeavesOtherFiles(t *testing.T) {
	r := newRig(t)
	must(0, r.models.remove(r.dir))
	if _, err := os.Stat(r.dir); err == nil {
		t.Error("removing nothing made the folder")
	}
	r.mustInstall(Options{})
	writeFile(r.models[0].downloadPath(r.dir), []byte("begun"))
	writeFile(filepath.Join(r.dir, "notes.txt"), []byte("mine"))
	must(0, r.models.remove(r.dir))
	if r.want(Missing).DiskBytes != 0 || sizeOf(filepath.Join(r.dir, "notes.txt")) == 0 {
		t.Error("the wrong files were removed")
	}
}

func TestTheSizesThatPeopleAreToldAreTrue(t *testing.T) {
	if download, peak := Megabytes(StatusOf(t.TempDir()).DownloadBytes), Megabytes(all().peakSize()); download != 460 || peak != 603 {
		t.Errorf("%d MB to download and %d MB at the peak; change the help and the docs", download, peak)
	}
}
