package main

import (
	"path/filepath"
	"strings"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app/apptest"
)

func TestPhotosAtTheCommandLine(t *testing.T) {
	r, dir := apptest.New(t), phototest.Folder(t, 2)
	first := filepath.Join(dir, "IMG_00.jpg")
	for _, step := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"add", first}, 0, "`wardrobe recognizer install` (460 MB)"},
		{[]string{"photo", "g1"}, 0, "g1 is shown as its photo. It has no cut-out."},
		{[]string{"photo", "G1", "--rotate", "-90"}, 0, "turned 270° clockwise"},
		{[]string{"photo", "g1", "--rotate", "45"}, 2, "multiple of 90"},
		{[]string{"photo", "g1", "--show", "cutout"}, 1, "g1 has no cut-out"},
		{[]string{"photo", "g1", "--remove", "--rotate", "90"}, 2, "no other flag"},
		{[]string{"reanalyze", "--all"}, 0, "Reanalyzed 1 garment"},
		{[]string{"reanalyze", "--all", "g1"}, 2, "garment ids, or --all"},
		{[]string{"photo", "g1", "--remove"}, 0, "Removed the photo"},
		{[]string{"photo", "g1"}, 1, "g1 has no photo"},
		{[]string{"photo", "g1", "--file", filepath.Join(dir, "IMG_01.jpg"), "--json"}, 0, `"rotation": 0`},
		{[]string{"config", "set", "model", "small"}, 0, "Your text model, small, also describes photos"},
		{[]string{"config", "set", "vision_model", "none"}, 0, "The basic recognizer describes photos"},
	} {
		cmd := processOn(t, r, step.args...)
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != step.status || !strings.Contains(string(out), step.want) {
			t.Errorf("%v: %v, want %d and %q\n%s", step.args, cmd.ProcessState, step.status, step.want, out)
		}
	}
}
