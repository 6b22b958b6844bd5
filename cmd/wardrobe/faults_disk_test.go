//go:build linux

package main

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/testclock"
)

const diskFull = "the disk is full"

// cramped runs a command that cannot write past so many KiB of any file, and
// reports whether it succeeded. If not, it must have said why.
func (s *site) cramped(kib int, args ...string) bool {
	s.t.Helper()
	cmd := processOn(s.t, s.Rig, args...)
	shell := exec.CommandContext(s.t.Context(), "sh", append([]string{"-c", fmt.Sprintf(`ulimit -f %d; exec "$@"`, 2*kib), "sh", cmd.Path}, args...)...)
	var stderr bytes.Buffer
	shell.Env, shell.Stderr = cmd.Env, &stderr
	err := shell.Run()
	if err != nil && (shell.ProcessState.ExitCode() != 1 || strings.Count(stderr.String(), diskFull) != 1 || strings.Contains(stderr.String(), "damaged")) {
		s.t.Errorf("%v in %d KiB: %v\n%s", args, kib, err, &stderr)
	}
	return err == nil
}

func TestCommandsOnAFullDiskSaySoAndLoseNothing(t *testing.T) {
	t.Parallel()
	s, backup := restoreSite(t)
	s.Seed()
	out := t.TempDir()
	for _, args := range [][]string{
		{"config", "set", "units", "us"},
		{"add", "--name", "red scarf"},
		{"add", phototest.Folder(t, 1)},
		{"import", s.sheet(300)},
		{"recommend", "--low", "13", "--high", "19"},
		{"export", "--out", filepath.Join(out, "closet.csv")},
		{"backup", filepath.Join(out, "closet.zip")},
		{"restore", "--force", backup},
	} {
		before := len(s.intact())
		// More and more room moves the failure from opening the closet to the last write.
		for _, kib := range []int{0, 33, 100, 1 << 20} {
			if s.cramped(kib, args...) {
				if kib == 0 {
					t.Errorf("%v succeeded with no room at all", args)
				}
				break
			}
			if after := len(s.intact()); after != before || kib == 1<<20 {
				t.Fatalf("%v failed in %d KiB, and %d garments became %d", args, kib, before, after)
			}
		}
	}
	if s.wantNoLeftovers(); len(s.intact()) != restoredSize {
		t.Error("the last command did not take effect")
	}
}

func TestAClosetCutShortAtItsMakingIsFinishedLater(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	if s.cramped(0, "seed") || s.cramped(40, "seed") {
		t.Fatal("a closet fits in 40 KiB")
	}
	if s.run("seed"); len(s.intact()) == 0 {
		t.Error("the closet is empty")
	}
}

func TestTheServerOutlastsAFullDisk(t *testing.T) {
	t.Parallel()
	s := seeingSite(t)
	s.Seed()
	had := len(s.intact())
	server := s.serve()
	room := func(size uint64) {
		s.must(unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	// The disk fills while a photo that was acknowledged is being described.
	calling, filled := make(chan struct{}), make(chan struct{})
	answer := llmtest.JSON(phototest.Reply(phototest.Described()))
	s.Model.Script("garments", llmtest.Func(func(*llmtest.Request) llmtest.Reply { close(calling); <-filled; return answer }), answer)
	writes := func(n int) []apiReply {
		return []apiReply{
			server.sendJSON("garments", `{"name":"red scarf"}`), server.sendJSON("recommendations", typedDay),
			server.sendPhoto("photo.jpg", bytes.NewReader(phototest.JPEG(t, n))),
		}
	}
	wantAll := func(replies []apiReply, right func(apiReply) bool) {
		t.Helper()
		if i := slices.IndexFunc(replies, func(r apiReply) bool { return !right(r) }); i >= 0 {
			t.Fatalf("write %d gave %v", i, replies[i])
		}
	}
	accepted := func(r apiReply) bool { return r.status/100 == 2 }
	wantAll(writes(0), accepted)
	<-calling
	room(0)
	close(filled)
	testclock.Await(s.t, "the photo to be let go", func() bool { locks, _ := filepath.Glob(s.path("incoming/*.lock")); return len(locks) == 0 })
	wantAll(writes(1), func(r apiReply) bool {
		return r.status == http.StatusInsufficientStorage && strings.Contains(r.body, diskFull)
	})
	server.get(t, "/api/v1/closets/default/garments", http.StatusOK)

	room(unix.RLIM_INFINITY)
	wantAll(writes(2), accepted)
	s.awaitUploads()
	server.stop(t)
	if got := len(s.intact()) - had; got != 4 {
		t.Errorf("two garments and two photos were acknowledged, and %d are there", got)
	}
	s.wantNoLeftovers()
}

func TestABackupNeedsNoRoomOnTheClosetsDisk(t *testing.T) {
	t.Parallel()
	s := seeingSite(t)
	s.run("add", phototest.Folder(t, 1))
	want := len(s.intact())
	s.Restart()
	restores := func(how string, backup []byte) {
		t.Helper()
		restored, err := newSite(t).Closet.Restore(t.Context(), bytes.NewReader(backup), false)
		if err != nil || restored.Garments != want || restored.Files == 0 {
			t.Errorf("%s: restored %+v, %v", how, restored, err)
		}
	}
	for _, flag := range []string{"--all=false", "--all"} {
		cmd := processOn(t, s.Rig)
		shell := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f 0; exec "$@"`, "sh", cmd.Path, "backup", "-", flag)
		shell.Env = cmd.Env
		backup, err := shell.Output()
		s.must(err)
		restores(flag, backup)
	}
	server := s.serve()
	s.must(unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: unix.RLIM_INFINITY}, nil))
	for _, route := range []string{"/api/v1/closets/default/backup", "/api/v1/backup", "/c/default/backup", "/c/default/backup/all"} {
		restores(route, []byte(server.get(t, route, http.StatusOK)))
	}
	server.stop(t)
}

func TestOutputThatCannotBeWrittenFailsTheCommand(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Seed()
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	s.must(err)
	defer full.Close()
	for _, line := range []string{
		"list", "list --json", "export", "backup -", "config", "config get units", "insights", "recommend --low 13 --high 19",
		"version", "--version", "--help", "completion bash",
	} {
		var stderr bytes.Buffer
		cmd := processOn(t, s.Rig, strings.Fields(line)...)
		cmd.Stdout, cmd.Stderr = full, &stderr
		if err := cmd.Run(); cmd.ProcessState.ExitCode() != 1 || strings.Count(stderr.String(), "standard output: "+diskFull) != 1 {
			t.Errorf("%s: %v\n%s", line, err, &stderr)
		}
	}
}
