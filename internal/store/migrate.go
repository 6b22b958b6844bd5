package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"

	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// A released migration never changes. Each commits together with its version record.
//
//go:embed migrations/*.sql
var migrations embed.FS

// migrate brings the schema up to date. It refuses a newer one untouched, and
// leaves a copy of an older one in dir first. schema holds the folder "migrations".
func migrate(ctx context.Context, db *sql.DB, dir string, schema fs.FS) error {
	files, err := fs.Sub(schema, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files, goose.WithTableName("migrations"))
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	latest := sources[len(sources)-1].Version
	current, err := schemaVersion(ctx, db)
	if err != nil {
		return err
	}
	if current > latest {
		return wardrobe.Conflict.Err("store.newer_format", "format", current, "latest", latest)
	}
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil || current == latest {
		return err
	}
	if current > 0 {
		if err := copyBeforeMigrating(ctx, db, dir, current); err != nil {
			return err
		}
	}
	_, err = provider.Up(ctx)
	return err
}

// schemaVersion returns 0 for a new file. Unlike goose's own reading, it never writes.
func schemaVersion(ctx context.Context, db *sql.DB) (version int64, err error) {
	var tracked bool
	err = db.QueryRowContext(ctx, "SELECT count(*) FROM sqlite_schema WHERE name = 'migrations'").Scan(&tracked)
	if err != nil || !tracked {
		return 0, err
	}
	err = db.QueryRowContext(ctx, "SELECT coalesce(max(version_id), 0) FROM migrations").Scan(&version)
	return version, err
}

func copyBeforeMigrating(ctx context.Context, db *sql.DB, dir string, version int64) error {
	scratch, remove, err := durable.TempDir(dir)
	if err != nil {
		return err
	}
	defer remove()
	if _, err := db.ExecContext(ctx, "VACUUM INTO ?", filepath.Join(scratch, fileName)); err != nil {
		return wardrobe.Wrap(err, "store.cannot_copy_old_format")
	}
	return os.Rename(filepath.Join(scratch, fileName), filepath.Join(dir, fmt.Sprintf("closet-format-%d.db", version)))
}
