package app_test

import (
	"archive/zip"
	"bytes"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
)

func closetPath(r *apptest.Rig, name string) string {
	return filepath.Join(r.Env["WARDROBE_DATA"], "closets", "default", name)
}

func backupOf(t *testing.T, r *apptest.Rig) []byte {
	t.Helper()
	var archive bytes.Buffer
	if _, err := r.Closet.Backup(t.Context(), &archive); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func namesIn(t *testing.T, c *app.Closet) string {
	t.Helper()
	garments, err := c.Garments(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, g := range garments {
		names = append(names, g.ID+" "+g.Name)
	}
	return strings.Join(names, ", ")
}

func alterCloset(t *testing.T, r *apptest.Rig, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite3", closetPath(r, "closet.db"))
	if err == nil {
		_, err = db.ExecContext(t.Context(), statement)
	}
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
}

// rezipped returns the archive with one file added or replaced.
func rezipped(t *testing.T, archive []byte, name string, content []byte) []byte {
	t.Helper()
	old, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range old.File {
		if f.Name != name {
			err = errors.Join(err, w.Copy(f))
		}
	}
	file, _ := w.Create(name)
	_, written := io.Copy(file, bytes.NewReader(content))
	if err := errors.Join(err, written, w.Close()); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestRestoreUnderARunningApp(t *testing.T) {
	r := apptest.New(t)
	r.Add("coat")
	archive := backupOf(t, r)
	r.Add("hat")
	namesIn(t, r.Closet) // fills the cache
	other := apptest.New(t, r.Env)
	if _, err := other.Closet.Restore(t.Context(), bytes.NewReader(archive), false); !errors.Is(err, app.ErrHasData) {
		t.Fatalf("an unforced restore gave %v", err)
	}
	restored, err := other.Closet.Restore(t.Context(), bytes.NewReader(archive), true)
	if err != nil {
		t.Fatal(err)
	}
	r.Add("scarf")
	if got := namesIn(t, r.Closet); got != "g1 coat, g3 scarf" {
		t.Errorf("the running app sees %s", got)
	}
	previous, _ := os.ReadFile(*restored.Previous)
	if _, err := r.Closet.Restore(t.Context(), bytes.NewReader(previous), true); err != nil || namesIn(t, r.Closet) != "g1 coat, g2 hat" {
		t.Errorf("undoing the restore gave %s, %v", namesIn(t, r.Closet), err)
	}
}

func TestBackupCarriesPicturesAndEveryTable(t *testing.T) {
	from, to := apptest.New(t), apptest.New(t)
	from.Add("coat")
	alterCloset(t, from, "INSERT INTO runs (id, started_at, request, occasion, requested) VALUES (7, 0, '{}', 'work', 1); DELETE FROM garments; DELETE FROM marks")
	picture := filepath.Join("photos", "ab", "c.jpg")
	if err := errors.Join(os.MkdirAll(filepath.Dir(closetPath(from, picture)), 0o700), os.WriteFile(closetPath(from, picture), []byte("pixels"), 0o600)); err != nil {
		t.Fatal(err)
	}
	waiting := filepath.Join("incoming", "ORIGINAL")
	alterCloset(t, from, "INSERT INTO uploads (key, file, state, note, original) VALUES ('k', 'a.jpg', 'waiting', 'null', 'ORIGINAL')")
	if err := errors.Join(os.MkdirAll(closetPath(from, "incoming"), 0o700), os.WriteFile(closetPath(from, waiting), []byte("pixels"), 0o600)); err != nil {
		t.Fatal(err)
	}
	archive := backupOf(t, from)
	if _, err := to.Closet.Restore(t.Context(), bytes.NewReader(archive), false); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{picture, waiting} {
		if content, err := os.ReadFile(closetPath(to, name)); string(content) != "pixels" {
			t.Errorf("%s holds %q, %v", name, content, err)
		}
	}
	if _, err := to.Closet.Restore(t.Context(), bytes.NewReader(archive), false); !errors.Is(err, app.ErrHasData) {
		t.Errorf("a closet with no garments counts as empty: %v", err)
	}
	if id := to.Add("hat")[0]; id != "g2" {
		t.Errorf("the next id is %s, want g2", id)
	}
}

func TestBadBackupsLeaveTheClosetWhole(t *testing.T) {
	r, odd := apptest.New(t), apptest.New(t)
	r.Add("coat")
	good := backupOf(t, r)
	odd.Add("hat")
	alterCloset(t, odd, "UPDATE marks SET garment_id = 99")
	dangling := backupOf(t, odd)
	alterCloset(t, odd, "INSERT INTO migrations (version_id, is_applied) VALUES (999, 1)")
	for want, archive := range map[string][]byte{
		"not a zip":          []byte("name\ncoat\n"),
		"cut short":          good[:len(good)/2],
		"outside the closet": rezipped(t, good, "photos/../../escaped", nil),
		"no part of":         rezipped(t, good, "closet.db-wal", nil),
		"too large":          rezipped(t, good, "photos/zeros", make([]byte, 30<<20)),
		"is damaged":         rezipped(t, good, "closet.db", []byte(strings.Repeat("junk", 500))),
		"not a closet":       rezipped(t, good, "closet.db", nil),
		"is missing":         dangling,
		"newer wardrobe":     backupOf(t, odd),
	} {
		_, err := r.Closet.Restore(t.Context(), bytes.NewReader(archive), true)
		if err == nil || !strings.Contains(err.Error(), want) || namesIn(t, r.Closet) != "g1 coat" {
			t.Errorf("want %q, got %v and %s", want, err, namesIn(t, r.Closet))
		}
	}
}

func TestRestoreOverADamagedCloset(t *testing.T) {
	r := apptest.New(t)
	r.Add("coat")
	archive := backupOf(t, r)
	r.Restart()
	if err := os.WriteFile(closetPath(r, "closet.db"), bytes.Repeat([]byte("junk"), 500), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := r.Closet.Restore(t.Context(), bytes.NewReader(archive), true); err != nil || namesIn(t, r.Closet) != "g1 coat" {
		t.Errorf("got %v", err)
	}
}

func TestRestoreNamesGarmentsThatLackTheirPhoto(t *testing.T) {
	r := apptest.New(t)
	r.Add("coat")
	r.Add("hat")
	alterCloset(t, r, "UPDATE garments SET photo = '"+strings.Repeat("a", 32)+"' WHERE name = 'hat'")
	restored, err := apptest.New(t).Closet.Restore(t.Context(), bytes.NewReader(backupOf(t, r)), false)
	if err != nil || strings.Join(restored.MissingPhotos, " ") != "g2" {
		t.Errorf("got %+v, %v", restored, err)
	}
}

func TestBadHouseholdBackupsChangeNothing(t *testing.T) {
	from, to := apptest.New(t), apptest.New(t)
	from.Add("coat")
	var good bytes.Buffer
	if _, err := from.App.BackupAll(t.Context(), &good); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"closets/zoe/closet.db": "junk", "closets/zoe/photos/a.jpg": "", "closets/closet.db": "", "sessions/a": "", "closet.db": "", "settings.json": "{}",
		"measurements/ledger/closet.db-wal": "", "household.json": `{"values":{"hours":"never"}}`,
	} {
		_, err := to.Closet.Restore(t.Context(), bytes.NewReader(rezipped(t, good.Bytes(), name, []byte(content))), true)
		if err == nil || to.Closet.Exists() {
			t.Errorf("with %s, got %v", name, err)
		}
	}
	sent := rezipped(t, good.Bytes(), "household.json", []byte(`{"values":{"hours":"9-17","password":"theirs","public_url":"https://other.example","model":"theirs"}}`))
	restored, err := to.Closet.Restore(t.Context(), bytes.NewReader(sent), true)
	if s := to.App.Settings(); err != nil || s.Hours.String() != "9-17" || s.Password+s.PublicURL+s.Models.Stylist != "" || len(restored.LeftOut) != 3 {
		t.Errorf("got %+v, %v and %+v", restored, err, s)
	}
}
