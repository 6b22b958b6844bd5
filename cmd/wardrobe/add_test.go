//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/testclock"
	"wardrobe/internal/wardrobe"
)

// processOn returns the real command, in the rig's environment.
func processOn(t testing.TB, r *apptest.Rig, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "wardrobe", args...)
	for name, value := range r.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return cmd
}

func TestTheSameCommandFinishesABatchThatWasStopped(t *testing.T) {
	const photos, finished = 10, 4
	for _, signal := range []os.Signal{os.Kill, os.Interrupt} {
		r, dir := apptest.New(t, apptest.WithModel()), phototest.Folder(t, photos)
		answer := llmtest.JSON(phototest.Reply(phototest.Described()))
		r.Model.Script("garments", append(slices.Repeat([]llmtest.Reply{answer}, finished), llmtest.Hang())...)
		cmd := processOn(t, r, "add", dir)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		// All four workers hang only once the answered photos are held.
		testclock.Await(t, "the workers", func() bool { return len(r.Model.Requests("garments")) >= finished+4 })
		if err := cmd.Process.Signal(signal); err != nil || cmd.Wait() == nil {
			t.Fatalf("%v did not stop it: %v", signal, err)
		}
		before := len(r.Model.Requests("garments"))
		r.Model.Script("garments", answer)
		out, err := processOn(t, r, "add", dir).CombinedOutput()
		if err != nil || !strings.Contains(string(out), "6 calls") {
			t.Fatalf("after %v: %v\n%s", signal, err, out)
		}
		drafts, _ := r.Closet.Garments(t.Context(), wardrobe.Draft)
		if calls := len(r.Model.Requests("garments")) - before; len(drafts) != photos || calls != photos-finished {
			t.Errorf("after %v, %d more calls left %d drafts", signal, calls, len(drafts))
		}
	}
}

func TestReviewStepsThroughDrafts(t *testing.T) {
	r := apptest.New(t, apptest.WithModel())
	r.Model.Script("garments", llmtest.JSON(phototest.Reply(
		phototest.Described(), phototest.Described("name", "Red shoes", "type", "shoes", "category", "shoes", "uncertain", []string{"type"}),
		phototest.Described(), phototest.Described(), phototest.Described(),
	)))
	if out, err := processOn(t, r, "add", phototest.Folder(t, 1)).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	cmd := processOn(t, r, "review")
	cmd.Stdin = strings.NewReader("u\nwhat\nwarmth 9\ncolor navy\nr\nu\n\n2\nu\n5\r\nr\ne\nbrand\nAcme\ns\n")
	out, err := cmd.CombinedOutput()
	for _, want := range []string{"nothing to undo", "warmth must be", "? type", "[5] sandals", "Accepted 2 and rejected 1; 2 drafts left."} {
		if err != nil || !strings.Contains(string(out), want) {
			t.Fatalf("%v; want %q in\n%s", err, want, out)
		}
	}
	all, _ := r.Closet.Garments(t.Context(), "")
	var got []string
	for _, g := range all {
		got = append(got, fmt.Sprint(g.ID, " ", g.Status, " ", g.Colors[0], " ", g.Type, g.Brand))
	}
	if want := []string{"g1 confirmed navy chinos", "g2 confirmed red sandals", "g4 draft red chinosAcme", "g5 draft red chinos"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAddExitsAsScriptsExpect(t *testing.T) {
	r, dir := apptest.New(t), phototest.Folder(t, 1)
	for want, args := range map[int][][]string{
		1: {{t.TempDir()}, {"missing.jpg"}},
		2: {{}, {dir, "--name", "cap"}, {"--type", "cap"}},
	} {
		for _, a := range args {
			cmd := processOn(t, r, append([]string{"add"}, a...)...)
			if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != want || r.Closet.Exists() {
				t.Errorf("add %v: %v, want %d and no closet\n%s", a, cmd.ProcessState, want, out)
			}
		}
	}
	out, err := processOn(t, r, "add", "--json", dir, "missing.jpg").Output()
	var got addResult
	if json.Unmarshal(out, &got) != nil || err == nil || len(got.Added) != 1 || got.Failed[0].File != "missing.jpg" || got.Added[0].Source != wardrobe.SourceRecognizer {
		t.Errorf("got %v\n%s", err, out)
	}
}
