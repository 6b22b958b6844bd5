package app

import (
	"fmt"
	"io/fs"
	"os"
)

const (
	megabyte = 1 << 20
	// bulkyFolder is the size, in bytes, from which the owner is told how to shrink a folder.
	bulkyFolder = 100 * megabyte
)

// MeasurementsNote returns a sentence for the owner once the measurements have
// grown large, and otherwise "". They were paid for, so nothing deletes them unasked.
func (a *App) MeasurementsNote() string {
	size := folderSize(a.MeasurementsDir())
	if size < bulkyFolder {
		return ""
	}
	return fmt.Sprintf("%s holds %s; you can delete any file in its folders evals and benchmarks, and keep your ratings.",
		a.MeasurementsDir(), megabytes(size))
}

// checkDiskUse reports on the folders that no closet's pruning reaches.
func (a *App) checkDiskUse() Check {
	cache := folderSize(a.cache().Dir)
	check := passed("disk use", fmt.Sprintf("measurements take %s and the cache %s", megabytes(folderSize(a.MeasurementsDir())), megabytes(cache)))
	check.Fix = a.MeasurementsNote()
	if check.Fix == "" && cache >= bulkyFolder {
		check.Fix = "You can delete " + a.cache().Dir + " and lose nothing."
	}
	return check
}

// folderSize returns the bytes of the files under dir, leaving out what cannot be read.
func folderSize(dir string) (size int64) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			if info, err := entry.Info(); err == nil {
				size += info.Size()
			}
		}
		return nil
	})
	return size
}

func megabytes(size int64) string { return fmt.Sprintf("%.1f MB", float64(size)/megabyte) }
