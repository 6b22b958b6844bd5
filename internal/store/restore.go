package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// ErrHasData says that a restore would replace something.
var ErrHasData = wardrobe.Conflict.Err("store.has_data")

// Restore puts a backup in place of the closet in dir. The pictures go first,
// beside those that are there; then one transaction swaps every table's rows. So
// whoever has the closet open, and whenever this is stopped, it is the old closet
// or the new one. Ids that either of them gave out are not given out again.
func (s *Store) Restore(ctx context.Context, dir string, from *Unpacked, replace bool) error {
	pictures := from.pictures()
	if len(pictures) > 0 {
		if err := (PhotoFiles{dir}).Prepare(); err != nil {
			return err
		}
	}
	// Held throughout, the folder is searched for leftovers once and not for each picture.
	defer durable.Hold(filepath.Join(dir, picturesFolder))()
	for _, name := range pictures {
		if err := errors.Join(from.Place(name, dir), ctx.Err()); err != nil {
			return err
		}
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	// The connection is changed below, so it must not go back to the pool.
	defer conn.Raw(func(any) error { return driver.ErrBadConn }) //nolint:errcheck // returns the error that it is given
	if _, err := conn.ExecContext(ctx, "PRAGMA foreign_keys = off; ATTACH ? AS backup", filepath.Join(from.dir, fileName)); err != nil {
		return wardrobe.Wrap(plainly(err), "store.cannot_read_backup")
	}
	tx, err := s.begin(ctx, conn.BeginTx)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after a commit
	within := &Store{shared: s.shared, tx: tx}
	if has, err := within.HasData(ctx); err != nil {
		return err
	} else if has && !replace {
		return ErrHasData
	}
	if err := within.swapRows(ctx); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return cannotWrite(err)
	}
	return nil
}

// Place copies one of the backup's files to its path below dir.
func (u *Unpacked) Place(name, dir string) error {
	to := filepath.Join(dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return cannotWrite(err)
	}
	file, err := os.Open(u.Path(name))
	if err != nil {
		return err
	}
	defer file.Close()
	return durable.Write(to, func(w io.Writer) error {
		_, err := io.Copy(w, file)
		return err
	})
}

// swapRows takes only rows from the attached backup. The schema stays our own.
func (s *Store) swapRows(ctx context.Context) error {
	triggers, err := selectAll(ctx, s, func(t *[2]string) []any { return []any{&t[0], &t[1]} },
		"SELECT name, sql FROM main.sqlite_schema WHERE type = 'trigger'")
	if err != nil {
		return err
	}
	tables, err := s.tables(ctx)
	if err != nil {
		return err
	}
	var before, copies, after []string
	for _, t := range triggers {
		before, after = append(before, "DROP TRIGGER main."+quoted(t[0])), append(after, t[1])
	}
	for _, table := range tables {
		copies = append(copies, fmt.Sprintf("DELETE FROM main.%[1]s; INSERT INTO main.%[1]s SELECT * FROM backup.%[1]s", quoted(table)))
	}
	after = append(after, `INSERT INTO main.sqlite_sequence SELECT name, seq FROM backup.sqlite_sequence;
		DELETE FROM main.sqlite_sequence WHERE rowid NOT IN (SELECT id FROM (SELECT rowid AS id, max(seq) FROM main.sqlite_sequence GROUP BY name));
		UPDATE main.closet SET revision = random()`)
	for _, statements := range [][]string{before, copies, after} {
		if _, err := s.tx.ExecContext(ctx, strings.Join(statements, ";\n")); err != nil {
			return wardrobe.Wrap(plainly(err), "store.cannot_restore")
		}
	}
	return s.checkReferences(ctx)
}

func (s *Store) checkReferences(ctx context.Context) error {
	var table string
	if err := s.conn().QueryRowContext(ctx, `SELECT "table" FROM pragma_foreign_key_check`).Scan(&table); !errors.Is(err, sql.ErrNoRows) {
		return errors.Join(damagedBackup(wardrobe.Internal.Err("store.broken_reference", "table", table)), err)
	}
	return nil
}

// tables returns the names of the tables that hold the closet's content.
func (s *Store) tables(ctx context.Context) ([]string, error) {
	return s.selectStrings(ctx,
		"SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name <> 'migrations' AND name NOT LIKE 'sqlite%'")
}

func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// HasData reports whether any table holds more than it does in a new closet.
func (s *Store) HasData(ctx context.Context) (bool, error) {
	fresh, err := OpenEmpty(ctx)
	if err != nil {
		return false, err
	}
	defer fresh.Close()
	usual, err := fresh.countRows(ctx)
	if err != nil {
		return false, err
	}
	rows, err := s.countRows(ctx)
	return rows > usual, err
}

func (s *Store) countRows(ctx context.Context) (total int, err error) {
	tables, err := s.tables(ctx)
	for i := 0; err == nil && i < len(tables); i++ {
		var n int
		err = s.conn().QueryRowContext(ctx, "SELECT count(*) FROM main."+quoted(tables[i])).Scan(&n)
		total += n
	}
	return total, err
}
