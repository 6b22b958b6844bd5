package pretrained

import (
	"errors"
	"io/fs"
	"os"
)

// State is how far a model is from being usable.
type State string

// The states.
const (
	Missing State = "missing"
	// Partial is an install that was begun and can be continued.
	Partial   State = "partial"
	Installed State = "installed"
	// Damaged is a file that cannot be read, or is not what was installed.
	Damaged State = "damaged"
)

// Sizes are in bytes.
type Sizes struct {
	// DownloadBytes is a whole download, and RemainingBytes what Install would still fetch.
	DownloadBytes  int64 `json:"download_bytes"`
	RemainingBytes int64 `json:"remaining_bytes"`
	// DiskBytes is the room that the files take now.
	DiskBytes int64 `json:"disk_bytes"`
}

// Status describes a folder of models. State and Sizes sum up Models.
type Status struct {
	State  State  `json:"state"`
	Folder string `json:"folder"`
	Sizes
	Models []ModelStatus `json:"models"`
}

// ModelStatus describes one model.
type ModelStatus struct {
	Name       string `json:"name"`
	Repository string `json:"repository"`
	Revision   string `json:"revision"`
	State      State  `json:"state"`
	Sizes
}

// StatusOf reads no file, so it is quick enough for any page. It knows of damage that leaves a
// file's size unchanged only once this process has used or verified that file.
func StatusOf(dir string) Status { return all().status(dir, (*Model).glance) }

// Verify is StatusOf after checking the content of each file.
func Verify(dir string) Status { return all().status(dir, (*Model).verify) }

// check returns nil if a model's weights are sound, and fs.ErrNotExist if there are none.
type check func(m *Model, dir string) error

func (models set) status(dir string, check check) Status {
	status := Status{Folder: dir}
	count := map[State]int{}
	for _, m := range models {
		each := m.status(dir, check(m, dir))
		status.Models = append(status.Models, each)
		status.DownloadBytes += each.DownloadBytes
		status.RemainingBytes += each.RemainingBytes
		status.DiskBytes += each.DiskBytes
		count[each.State]++
	}
	switch {
	case count[Damaged] > 0:
		status.State = Damaged
	case count[Installed] == len(models):
		status.State = Installed
	case count[Missing] == len(models):
		status.State = Missing
	default:
		status.State = Partial
	}
	return status
}

// status takes the result of a check.
func (m *Model) status(dir string, checked error) ModelStatus {
	whole, downloaded := m.checkpoint.needed.size(), sizeOf(m.downloadPath(dir))
	status := ModelStatus{m.Name, m.Repository, m.Revision, Missing, Sizes{
		DownloadBytes: whole, RemainingBytes: max(0, whole-downloaded), DiskBytes: downloaded + sizeOf(m.weightsPath(dir)),
	}}
	switch {
	case checked == nil:
		status.State, status.RemainingBytes = Installed, 0
	case !errors.Is(checked, fs.ErrNotExist):
		status.State = Damaged
	case downloaded > 0:
		status.State = Partial
	}
	return status
}

// sizeOf is 0 for a file that is not there.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// Megabytes rounds a size as people are told it.
func Megabytes(bytes int64) int64 { return (bytes + 500_000) / 1_000_000 }
