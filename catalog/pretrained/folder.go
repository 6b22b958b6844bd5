package pretrained

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"wardrobe/internal/wardrobe"
)

// searchDepth reaches into a Hugging Face cache: hub/models--OWNER--NAME/snapshots/REVISION.
const searchDepth = 5

// copyFrom installs the first sound file of the model within folder. Files are known by size and
// checksum, since every checkpoint has the same name.
func (m *Model) copyFrom(ctx context.Context, folder, dir string) error {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return wardrobe.NotFound.Err("pretrained.no_folder", "folder", folder)
	}
	failure := wardrobe.NotFound.Err("pretrained.not_in_folder", "folder", folder, "model", m.Repository,
		"bytes", m.checkpoint.size, "address", newHub("").address(m))
	for depth, within := 0, ""; depth <= searchDepth && ctx.Err() == nil; depth, within = depth+1, within+"*/" {
		names, _ := fs.Glob(os.DirFS(folder), within+"*.*") // the pattern is valid
		for _, name := range names {
			path := filepath.Join(folder, name)
			if size := sizeOf(path); size != m.checkpoint.size && size != m.weights.size {
				continue
			}
			err := m.copyFile(ctx, path, dir)
			if !errors.Is(err, errChecksum) {
				return err
			}
			failure = wardrobe.Unreadable.Err("pretrained.wrong_file", "file", path, "model", m.Repository, "address", newHub("").address(m))
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return failure
}

func (m *Model) copyFile(ctx context.Context, path, dir string) error {
	file, err := os.Open(path)
	if err != nil {
		return wardrobe.Unreadable.Err("pretrained.cannot_read", "cause", err)
	}
	defer file.Close()
	if sizeOf(path) == m.checkpoint.size {
		return m.convert(ctx, file, dir)
	}
	return m.writeWeights(ctx, dir, func(w io.Writer) error { return copyChecked(w, file, m.weights.sha256) })
}
