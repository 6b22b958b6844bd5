package app

import (
	"runtime/debug"
	"time"

	"wardrobe/internal/words"
)

// Stamp says when a measurement was made, and by which build.
type Stamp struct {
	StartedAt time.Time `json:"started_at"`
	Version   string    `json:"version"`
	// Commit is nil if the build recorded none.
	Commit *string `json:"commit"`
	// Modified says that the build had changes beyond that commit.
	Modified bool `json:"modified"`
}

// Stamp returns the stamp of a measurement that starts now.
func (a *App) Stamp() Stamp {
	stamp := Stamp{StartedAt: a.now().UTC().Truncate(time.Second), Version: a.version}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			switch setting.Key {
			case "vcs.revision":
				stamp.Commit = new(setting.Value)
			case "vcs.modified":
				stamp.Modified = setting.Value == "true"
			}
		}
	}
	return stamp
}

// Build names the build: "Commit 1a2b3c4d5e6f".
func (s Stamp) Build() string {
	return words.Text("eval.build", "version", s.Version, "commit", s.Commit, "modified", s.Modified)
}
