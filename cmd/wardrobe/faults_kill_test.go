//go:build unix

package main

import (
	"bytes"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/testclock"
	"wardrobe/internal/wardrobe"
)

// moments returns n seeded times, one in each nth of the span. Where they fall in
// a process's work differs from run to run, and what is checked must hold anywhere.
func moments(n int, span time.Duration) []time.Duration {
	random, all := rand.New(rand.NewPCG(9, uint64(n))), make([]time.Duration, n)
	for i := range all {
		all[i] = time.Duration((float64(i) + random.Float64()) / float64(n) * float64(span))
	}
	return all
}

// timed runs a command to its end, to learn over what span to kill the next ones.
func (s *site) timed(args ...string) time.Duration {
	began := time.Now() //nolint:forbidigo // a stopwatch
	s.run(args...)
	return time.Since(began) //nolint:forbidigo // a stopwatch
}

// killAfter reports whether the command had succeeded before it could be killed.
func (s *site) killAfter(delay time.Duration, args ...string) (acknowledged bool) {
	s.t.Helper()
	var stderr bytes.Buffer
	cmd := processOn(s.t, s.Rig, args...)
	cmd.Stderr = &stderr
	s.must(cmd.Start())
	time.Sleep(delay)
	if killNow(cmd); cmd.ProcessState.ExitCode() > 0 {
		s.t.Fatalf("%v failed by itself: %s", args, &stderr)
	}
	return cmd.ProcessState.Success()
}

func killNow(cmd *exec.Cmd) {
	_ = cmd.Process.Kill() // it may have ended
	_ = cmd.Wait()
}

func seeingSite(t *testing.T) *site {
	s := newSite(t, map[string]string{"WARDROBE_VISION_MODEL": llmtest.ModelName})
	s.Model.Script("garments", llmtest.JSON(phototest.Reply(phototest.Described())))
	return s
}

func TestKilledImportIsWholeOrAbsent(t *testing.T) {
	t.Parallel()
	const rows = 400
	first := newSite(t)
	sheet := first.sheet(rows)
	for _, delay := range moments(6, first.timed("import", sheet)) {
		s := newSite(t) // so that making the closet is among what is cut short
		acknowledged := s.killAfter(delay, "import", sheet)
		if n := len(s.intact()); n != rows && (n != 0 || acknowledged) {
			t.Fatalf("killed after %v, it left %d garments", delay, n)
		}
		if s.run("import", sheet); len(s.intact()) != rows {
			t.Fatalf("killed after %v and repeated, it left %d garments", delay, len(s.intact()))
		}
	}
}

func TestKilledCataloguingKeepsItsDraftsAndMakesNoneTwice(t *testing.T) {
	t.Parallel()
	const photos = 12
	s, dir, had := seeingSite(t), phototest.Folder(t, photos), 0
	for _, delay := range moments(6, seeingSite(t).timed("add", dir)/2) {
		s.killAfter(delay, "add", dir)
		has := len(s.intact())
		if has < had {
			t.Fatalf("%d drafts became %d", had, has)
		}
		had = has
	}
	if s.run("add", dir); len(s.intact()) != photos {
		t.Errorf("%d photos gave %d drafts", photos, len(s.intact()))
	}
	s.run("add", s.file("next.jpg", phototest.JPEG(t, photos)))
	s.wantNoLeftovers()
}

func TestKilledServerKeepsWhatItAcknowledged(t *testing.T) {
	t.Parallel()
	s := seeingSite(t)
	s.Seed()
	s.Restart()
	var files, runs []string
	for round, delay := range moments(3, 150*time.Millisecond) {
		server := s.serve()
		for n := round * 1000; ; n++ {
			name := fmt.Sprint(n, ".jpg")
			if server.sendPhoto(name, bytes.NewReader(phototest.JPEG(t, n))).status != http.StatusAccepted {
				break
			}
			files = append(files, name)
			if run := server.sendJSON("recommendations", typedDay); run.status == http.StatusCreated {
				runs = append(runs, run.id())
			}
			if n == round*1000 {
				time.AfterFunc(delay, func() { _ = server.Process.Kill() })
			}
		}
		killNow(server.Cmd)
		s.intact()
	}
	server := s.serve()
	server.sendPhoto("last.jpg", bytes.NewReader(phototest.JPEG(t, -1)))
	s.awaitUploads()
	for _, id := range runs {
		server.get(t, "/api/v1/closets/default/recommendations/"+id, http.StatusOK)
	}
	server.stop(t)
	drafts := map[string]int{}
	for _, g := range s.intact() {
		drafts[g.File]++
	}
	if len(files) < 3 || len(runs) < 3 || slices.ContainsFunc(files, func(name string) bool { return drafts[name] != 1 }) {
		t.Errorf("with %d runs, the uploads %v gave the drafts %v", len(runs), files, drafts)
	}
	s.wantNoLeftovers()
}

func TestKilledRecommendationsCanAllBeFinished(t *testing.T) {
	t.Parallel()
	s, args := newSite(t, apptest.WithModel()), []string{"recommend", "--low", "13", "--high", "19"}
	s.Seed()
	s.Restart()
	s.Model.Script("outfits", llmtest.Text(`{"outfits":[{"garment_ids":["g999"],"rationale":"Nice."}]}`))
	for _, delay := range moments(8, s.timed(args...)) {
		s.killAfter(delay, args...)
		s.intact()
	}
	// One is certain to die with its call in flight.
	calling := make(chan struct{})
	s.Model.Script("outfits", llmtest.Func(func(r *llmtest.Request) llmtest.Reply {
		if strings.Contains(r.User, "the last") {
			close(calling)
		}
		return llmtest.Hang()
	}))
	cmd := processOn(t, s.Rig, append(args, "--note", "the last")...)
	s.must(cmd.Start())
	<-calling
	killNow(cmd)
	s.Model.Script("outfits", llmtest.Text(`{"outfits":[]}`))
	runs, err := s.Closet.Runs(t.Context(), 100)
	s.must(err)
	for _, run := range runs {
		if report, err := s.Closet.Resume(t.Context(), run.ID, nil); err != nil || report.Status != wardrobe.RunOK || len(report.Outfits) != 3 {
			t.Errorf("%s resumed as %s with %d outfits: %v", run.ID, report.Status, len(report.Outfits), err)
		}
	}
	if runs[0].Status != wardrobe.RunHalted {
		t.Errorf("the run that was killed is listed as %s", runs[0].Status)
	}
	s.wantNoLeftovers()
}

// restoreSite has one garment, and a backup of another closet that has restoredSize.
func restoreSite(t *testing.T) (s *site, backup string) {
	from, backup := seeingSite(t), filepath.Join(t.TempDir(), "backup.zip")
	from.run("add", phototest.Folder(t, 3))
	from.run("import", from.sheet(restoredSize-3))
	from.run("backup", backup)
	s = newSite(t)
	s.Add("old coat")
	s.Restart()
	return s, backup
}

const restoredSize = 200

func TestKilledRestoreLeavesTheOldClosetOrTheNew(t *testing.T) {
	t.Parallel()
	s, backup := restoreSite(t)
	old := filepath.Join(t.TempDir(), "old.zip")
	s.run("backup", old)
	for _, delay := range moments(6, s.timed("restore", "--force", backup)) {
		s.run("restore", "--force", old)
		acknowledged := s.killAfter(delay, "restore", "--force", backup)
		if n := len(s.intact()); n != restoredSize && (n != 1 || acknowledged) {
			t.Fatalf("killed after %v, it left %d garments", delay, n)
		}
	}
	s.run("restore", "--force", backup)
	s.wantNoLeftovers()
}

func TestRestoreKilledOnEitherSideOfItsCommit(t *testing.T) {
	t.Parallel()
	s, backup := restoreSite(t)
	db, err := sql.Open("sqlite3", s.path("closet.db")+"?_txlock=immediate")
	s.must(err)
	defer db.Close()
	inTheWay, err := db.BeginTx(t.Context(), nil)
	s.must(err)
	cmd := processOn(t, s.Rig, "restore", "--force", backup)
	s.must(cmd.Start())
	testclock.Await(s.t, "the pictures", func() bool { placed, _ := filepath.Glob(s.path("photos/*.jpg")); return len(placed) == 6 })
	killNow(cmd)
	if s.must(inTheWay.Rollback()); len(s.intact()) != 1 {
		t.Fatal("killed before its commit, it changed the closet")
	}

	cmd = processOn(t, s.Rig, "restore", "--force", backup)
	cmd.Stdout = cloggedPipe(t)
	s.must(cmd.Start())
	testclock.Await(s.t, "the commit", func() bool { return s.ask("SELECT count(*) FROM garments") != "1" })
	if killNow(cmd); cmd.ProcessState.Success() || len(s.intact()) != restoredSize {
		t.Fatalf("after its commit it ended with %v and %d garments", cmd.ProcessState, len(s.intact()))
	}
	// Having seen no answer, the owner runs it again, and then wants the old closet back.
	s.run("restore", "--force", backup)
	s.run("restore", "--force", s.path("before-restore-2.zip"))
	if list := s.run("list"); !strings.Contains(list, "old coat") {
		t.Errorf("the old closet is gone:\n%s", list)
	}
	s.wantNoLeftovers()
}

// cloggedPipe returns a file on which a write waits forever.
func cloggedPipe(t *testing.T) *os.File {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { r.Close(); w.Close() })
	for written := 0; written == 0; {
		_ = w.SetWriteDeadline(time.Now().Add(50 * time.Millisecond)) //nolint:forbidigo // a deadline for the kernel
		written, _ = w.Write(make([]byte, 4<<20))                     // ends at the deadline, with the pipe full
	}
	return w
}
