package store

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"wardrobe/internal/testclock"
	"wardrobe/internal/wardrobe"
)

// schemaUpTo returns the first n migrations, followed by the given ones.
func schemaUpTo(t *testing.T, n int, more ...string) fstest.MapFS {
	schema := fstest.MapFS{}
	for _, name := range migrationNames(t)[:n] {
		text, err := migrations.ReadFile(name)
		must(t, err)
		schema[name] = &fstest.MapFile{Data: bytes.ReplaceAll(text, []byte("\r"), nil)}
	}
	for _, statements := range more {
		schema[fmt.Sprintf("migrations/%03d_test.sql", len(schema)+1)] = &fstest.MapFile{Data: []byte("-- +goose Up\n" + statements)}
	}
	return schema
}

func migrationNames(t *testing.T) []string {
	names, err := fs.Glob(migrations, "migrations/*.sql")
	must(t, err)
	return names
}

func dumpOf(t *testing.T, format int) string {
	dump, err := os.ReadFile(fmt.Sprintf("testdata/format-%d.sql", format))
	if err != nil {
		t.Fatalf("each format needs a closet, as testdata/README.md describes: %v", err)
	}
	return strings.ReplaceAll(string(dump), "\r", "")
}

// closetOf returns a folder with the fixture of a format, and its store as it is, not migrated.
func closetOf(t *testing.T, format int) (dir string, s *Store) {
	dir = t.TempDir()
	s = unmigrated(t, dir)
	_, err := s.db.ExecContext(t.Context(), dumpOf(t, format))
	must(t, err)
	return dir, s
}

func unmigrated(t *testing.T, dir string) *Store {
	db, err := openFile(dir)
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return &Store{shared: &shared{db: db, now: testclock.Now}}
}

func census(t *testing.T, s *Store) map[string]int {
	tables, err := s.tables(t.Context())
	must(t, err)
	counts := map[string]int{}
	for _, table := range tables {
		counts[table] = rowsIn(t, s, quoted(table))
	}
	return counts
}

func definitions(t *testing.T, s *Store) []string {
	all, err := selectAll(t.Context(), s, func(text *string) []any { return []any{text} },
		"SELECT sql FROM sqlite_schema WHERE sql NOTNULL AND name <> 'migrations' ORDER BY name")
	must(t, err)
	return all
}

func TestEachFormatIsFrozenAndItsClosetOpensWhole(t *testing.T) {
	for i, name := range migrationNames(t) {
		format, schema := i+1, schemaUpTo(t, i+1)
		header := fmt.Sprintf("-- %s %x\n", name, sha256.Sum256(schema[name].Data))
		if !strings.HasPrefix(name, fmt.Sprintf("migrations/%03d_", format)) || !strings.HasPrefix(dumpOf(t, format), header) {
			t.Fatalf("a released migration must not change, and numbers have no gaps; a new format's closet starts with\n%s", header)
		}
		dir, old := closetOf(t, format)
		fresh, err := openWith(t.Context(), t.TempDir(), testclock.Now, schema)
		must(t, err)
		if diff := cmp.Diff(definitions(t, fresh), definitions(t, old)); diff != "" {
			t.Errorf("the closet of format %d is not of that format:\n%s", format, diff)
		}
		before := census(t, old)
		must(t, fresh.Close(), old.Close())
		s := open(t, dir)
		must(t, s.Check(t.Context()))
		after := census(t, s)
		for table, n := range before {
			if n == 0 || after[table] != n {
				t.Errorf("format %d: %s had %d rows, and has %d", format, table, n, after[table])
			}
		}
	}
}

func TestAClosetAndABackupOfTheFirstReleaseKeepTheirNotesAndPhotos(t *testing.T) {
	const key = "0123456789abcdef0123456789abcdef"
	ctx := t.Context()
	dir, old := closetOf(t, 1)
	_, err := old.db.ExecContext(ctx, `INSERT INTO uploads (key, file, state, note, original) VALUES ('', 'a.jpg', 'failed', 'it is "cut" short', '')`)
	files := PhotoFiles{dir}
	must(t, err, files.Prepare(), files.Save(key, "display", ".jpg", []byte("a photo")))
	before := census(t, old)
	// The archive is as that release wrote it: the database and the folder of photos.
	must(t, old.Close())
	var archive bytes.Buffer
	zipped := NewArchive(&archive, time.Time{})
	for _, name := range []string{"photos/" + key + "-display.jpg", fileName} {
		must(t, zipped.addFile(os.DirFS(dir), name, name, zip.Deflate))
	}
	must(t, zipped.Close())
	backup, err := Unpack(ctx, &archive, t.TempDir())
	must(t, err)
	defer backup.Close()
	elsewhere := t.TempDir()
	restored := open(t, elsewhere)
	must(t, restored.Restore(ctx, elsewhere, backup, false))

	for dir, s := range map[string]*Store{dir: open(t, dir), elsewhere: restored} {
		notes, errNotes := s.DraftNotes(ctx)
		uploads, errUploads := s.Uploads(ctx)
		picture, errPicture := s.Picture(ctx, key)
		_, errFile := PhotoFiles{dir}.Path(picture.Key(), "display")
		must(t, errNotes, errUploads, errPicture, errFile)
		after := census(t, s)
		maps.DeleteFunc(after, func(table string, _ int) bool { return before[table] == 0 }) // later formats have more tables
		got := []any{after, notes["g7"], uploads[0].Note.IsZero(), uploads[1].Note}
		want := []any{before, []wardrobe.Message{wardrobe.Verbatim("The type is in doubt.")}, true, wardrobe.Verbatim(`it is "cut" short`)}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
}

const addColumn = "ALTER TABLE garments ADD COLUMN lining TEXT NOT NULL DEFAULT 'unknown';"

func TestAnOlderClosetIsCopiedAndThenMigrated(t *testing.T) {
	ctx, format := t.Context(), len(migrationNames(t))
	dir, old := closetOf(t, format)
	before, shape := census(t, old), definitions(t, old)
	unchanged := func(s *Store) bool { return cmp.Equal(census(t, s), before) && cmp.Equal(definitions(t, s), shape) }

	_, err := openWith(ctx, dir, testclock.Now, schemaUpTo(t, format, "DELETE FROM rules;\n"+addColumn+"\nSELECT * FROM nowhere;"))
	if err == nil || !unchanged(old) {
		t.Fatalf("a migration that fails gave %v, or was not rolled back", err)
	}
	s, err := openWith(ctx, dir, testclock.Now, schemaUpTo(t, format, addColumn))
	must(t, err)
	defer s.Close()
	if n := rowsIn(t, s, "garments WHERE lining = 'unknown'"); n != before["garments"] {
		t.Errorf("%d garments were migrated", n)
	}
	back := t.TempDir()
	must(t, os.Rename(filepath.Join(dir, fmt.Sprintf("closet-format-%d.db", format)), filepath.Join(back, fileName)))
	if !unchanged(open(t, back)) {
		t.Error("the copy is not the closet as it was")
	}
}

func TestAnOlderBackupIsMigratedAndANewerRefused(t *testing.T) {
	ctx, format := t.Context(), len(migrationNames(t))
	dir, old := closetOf(t, format)
	var older, newer bytes.Buffer
	err := backUp(ctx, dir, &older)
	must(t, err)
	next, dir := schemaUpTo(t, format, addColumn), t.TempDir()
	s, err := openWith(ctx, dir, testclock.Now, next)
	must(t, err)
	defer s.Close()
	backup, err := unpackWith(ctx, &older, t.TempDir(), next)
	must(t, err)
	defer backup.Close()
	must(t, s.Restore(ctx, dir, backup, false))
	if diff := cmp.Diff(census(t, old), census(t, s)); diff != "" || rowsIn(t, s, "garments WHERE lining = 'unknown'") == 0 {
		t.Errorf("the restored closet differs:\n%s", diff)
	}
	err = backUp(ctx, dir, &newer)
	must(t, err)
	if _, err := Unpack(ctx, &newer, t.TempDir()); err == nil || !strings.Contains(err.Error(), "newer wardrobe") {
		t.Errorf("a newer backup gives %v", err)
	}
}
