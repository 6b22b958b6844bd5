package eval

import (
	"os"
	"path/filepath"
	"testing"
)

func TestNothingIsAskedThatCouldNotBeRecorded(t *testing.T) {
	rig, lab := scripted(t, nil)
	dir := rig.App.MeasurementsDir()
	if err := os.MkdirAll(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "ledger"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if res, err := lab.Run(t.Context(), once()); err == nil || res.ID != "" {
		t.Errorf("with no ledger, eval %q was made, and the error is %v", res.ID, err)
	}
	if _, err := lab.Audit(t.Context()); err == nil {
		t.Error("with no ledger, an audit was made")
	}
	wantRequests(t, rig, 0, 0)
}
