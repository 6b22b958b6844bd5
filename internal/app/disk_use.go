package app

import (
	"io/fs"
	"os"

	"wardrobe/internal/wardrobe"
)

const (
	megabyte = 1 << 20
	// largeFolder is the size, in bytes, from which the owner is told how to shrink a folder.
	largeFolder = 100 * megabyte
)

// MeasurementsNote tells the owner once the measurements have grown large, and is
// otherwise zero. They were paid for, so nothing deletes them unasked.
func (a *App) MeasurementsNote() wardrobe.Message {
	size := folderSize(a.MeasurementsDir())
	if size < largeFolder {
		return wardrobe.Message{}
	}
	return wardrobe.Msg("doctor.large_measurements", "folder", a.MeasurementsDir(), "megabytes", megabytes(size))
}

// checkDiskUse reports on the folders that no closet's pruning reaches.
func (a *App) checkDiskUse() Check {
	cache, fix := folderSize(a.cache().Dir), a.MeasurementsNote()
	if fix.IsZero() && cache >= largeFolder {
		fix = wardrobe.Msg("doctor.large_cache", "folder", a.cache().Dir)
	}
	detail := wardrobe.Msg("doctor.disk_use", "measurements", megabytes(folderSize(a.MeasurementsDir())), "cache", megabytes(cache))
	return Check{Name: "disk use"}.with(CheckOK, detail, fix)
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

func megabytes(size int64) float64 { return float64(size) / megabyte }
