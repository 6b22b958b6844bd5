//go:build unix

package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app/apptest"
)

func TestCommandsGetTheirTurnAmongFiftyClients(t *testing.T) {
	t.Parallel()
	s := seeingSite(t)
	s.Seed()
	had := len(s.intact())
	server := s.serve()
	var done atomic.Bool
	var garments, runs atomic.Int64
	var clients sync.WaitGroup
	count := func(r apiReply, total *atomic.Int64) {
		if total.Add(1); r.status/100 != 2 {
			t.Errorf("a client got %v", r)
			done.Store(true)
		}
	}
	for client := range 50 {
		clients.Go(func() {
			if count(server.sendJSON("garments", `{"name":"wool scarf"}`), &garments); client%10 == 0 {
				count(server.sendPhoto("photo.jpg", bytes.NewReader(phototest.JPEG(t, client))), &garments)
			}
			for ok := true; ok; ok = !done.Load() {
				count(server.sendJSON("recommendations", typedDay), &runs)
			}
		})
	}
	func() {
		defer clients.Wait()
		defer done.Store(true)
		s.run("add", "--name", "red cap")
		s.run("import", s.sheet(20))
		s.run("wear", "g1")
		s.run("recommend", "--place", "Leeds")
		s.run("backup", filepath.Join(t.TempDir(), "closet.zip"))
	}()
	s.awaitUploads()
	server.stop(t)
	stats, err := s.Closet.Stats(t.Context())
	if got := len(s.intact()) - had; err != nil || got != int(garments.Load())+21 || stats.Runs != int(runs.Load())+1 {
		t.Errorf("%d garments of %d, and %d runs of %d: %v", got, garments.Load()+21, stats.Runs, runs.Load()+1, err)
	}
}

// endless reads as spaces, forever. What is refused with it was not read whole.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte(" "), len(p))), nil }

func serverURL(t *testing.T, handle http.HandlerFunc) string {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	return server.URL
}

func TestAServiceThatIsDownSlowOrEndlessIsNamed(t *testing.T) {
	t.Parallel()
	for name, tt := range map[string]struct {
		handle         http.HandlerFunc
		weather, model string
	}{
		"down": {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, "could not be reached", "failed"},
		"slow": {func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			_, _ = io.WriteString(w, "{")
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		}, "did not answer in time", "timed out"},
		"endless": {func(w http.ResponseWriter, _ *http.Request) { _, _ = io.Copy(w, endless{}) }, "limit of 4 MB", "limit of 4 MB"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			url := serverURL(t, tt.handle)
			s := newSite(t, apptest.WithModel(), map[string]string{"OPENAI_BASE_URL": url})
			if s.Seed(); name == "slow" {
				s.Env["WARDROBE_MODEL_TIMEOUT"] = "100ms"
			}
			if report := s.run("recommend", "--json", "--low", "13", "--high", "19"); !strings.Contains(report, tt.model) || !strings.Contains(report, `"rationale"`) {
				t.Errorf("want outfits and %q in\n%s", tt.model, report)
			}
			s.Env["WARDROBE_WEATHER_URL"] = url
			s.refuses(1, tt.weather, "recommend", "--place", "53.8,-1.55")
		})
	}
}

// refuses runs a command, with an endless standard input, that must fail in
// bounded memory and say why.
func (s *site) refuses(exit int, want string, args ...string) {
	s.t.Helper()
	cmd := processOn(s.t, s.Rig, args...)
	cmd.Stdin = endless{}
	if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != exit || !strings.Contains(string(out), want) {
		s.t.Errorf("%v: %v, want %d and %q in\n%.500s", args, cmd.ProcessState, exit, want, out)
	}
	// Linux counts in KiB, and starts a child's peak at its parent's.
	const mostKiB = 512 << 10
	var own syscall.Rusage
	s.must(syscall.Getrusage(syscall.RUSAGE_SELF, &own))
	if peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss; runtime.GOOS == "linux" && peak > max(mostKiB, own.Maxrss) {
		s.t.Errorf("%v took %d MiB to refuse", args, peak>>10)
	}
}

// vastPNG is the header of a picture of 225 megapixels.
func vastPNG() []byte {
	header := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), 15000), 15000), 8, 2, 0, 0, 0)
	return binary.BigEndian.AppendUint32(append([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), header...), crc32.ChecksumIEEE(header))
}

func TestCommandsRefuseWhatIsPastALimit(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Seed()
	had := len(s.intact())
	vast := s.file("vast.jpg", phototest.JPEG(t, 0))
	s.must(os.Truncate(vast, 1<<30)) // a hole, which takes no room
	s.refuses(1, "limit of 64 MB", "add", vast)
	s.refuses(1, "limit of 210 megapixels", "add", s.file("vast.png", vastPNG()))
	s.refuses(1, "limit of 20 MB", "import", "-")
	s.refuses(1, "limit of 50,000 rows", "import", s.sheet(50_001))
	s.refuses(1, "limit of 4 MB", "recommend", "--forecast", vast)
	s.refuses(2, "10", "recommend", "--low", "13", "--high", "19", "--count", "11")
	s.refuses(2, "60", "plan", "--low", "13", "--high", "19", "--days", "61")
	s.refuses(2, "60", "pack", "--low", "13", "--high", "19", "--days", "61")
	if got := len(s.intact()); got != had || s.ask("SELECT count(*) FROM runs") != "0" {
		t.Errorf("%d garments became %d, or a run was started", had, got)
	}
}

func TestTheServerRefusesWhatIsPastALimit(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Seed()
	server := s.serve()
	vast := io.MultiReader(bytes.NewReader(phototest.JPEG(t, 0)), io.LimitReader(endless{}, 64<<20))
	for want, got := range map[string]apiReply{
		"413 limit of 64 MB":          server.sendPhoto("vast.jpg", vast),
		"413 limit of 210 megapixels": server.sendPhoto("vast.png", bytes.NewReader(vastPNG())),
		"413 limit of 1 MB":           server.sendJSON("garments", strings.Repeat(" ", 1<<20)+"{}"),
		"413 limit of 20 MB":          server.sendFile("import", "file", "a.csv", io.LimitReader(endless{}, 20<<20+1)),
		"413 limit of 50,000 rows":    server.sendFile("import", "file", "a.csv", strings.NewReader("name\n"+strings.Repeat("shirt\n", 50_001))),
		"400 60":                      server.sendJSON("plans", `{"days":61,"place":"Leeds"}`),
		"400 61":                      server.sendJSON("trips", `{"days":61,"place":"Leeds"}`),
		"400 10":                      server.sendJSON("recommendations", `{"count":11,"scenario":"mild-office"}`),
	} {
		if status, words, _ := strings.Cut(want, " "); fmt.Sprint(got.status) != status || !strings.Contains(got.body, words) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
	if kept, _ := os.ReadDir(s.path("incoming")); len(kept) > 0 {
		t.Errorf("%v was kept", kept)
	}
}

func TestEveryCommandLeavesANewerClosetUntouched(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Seed()
	s.Restart()
	backup := filepath.Join(t.TempDir(), "closet.zip")
	s.run("backup", backup)
	s.ask("INSERT INTO migrations (version_id, is_applied) VALUES (999, 1) RETURNING id")
	s.ask("PRAGMA journal_mode = DELETE") // as it is in a backup unzipped by hand
	before, err := os.ReadFile(s.path("closet.db"))
	s.must(err)
	for _, args := range [][]string{{"list"}, {"add", "--name", "cap"}, {"add", phototest.Folder(t, 1)}, {"backup", backup}, {"restore", "--force", backup}, {"doctor"}} {
		s.refuses(1, "newer wardrobe", args...)
	}
	if got := s.serve().sendJSON("garments", `{"name":"cap"}`); got.status != http.StatusConflict || !strings.Contains(got.body, "newer wardrobe") {
		t.Errorf("the server gave %v", got)
	}
	if after, _ := os.ReadFile(s.path("closet.db")); !bytes.Equal(before, after) {
		t.Error("the file was changed")
	}
}
