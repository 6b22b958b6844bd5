package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"wardrobe/internal/testclock"
	"wardrobe/internal/wardrobe"
)

func open(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(t.Context(), dir, testclock.Now)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func coat() wardrobe.Garment {
	return wardrobe.Garment{
		Name: "Robert'); DROP TABLE garments;-- coat", Type: "peacoat", Category: wardrobe.Outer,
		Colors: []string{"navy", "gray"}, Pattern: "plaid", Material: "wool", Warmth: 4, Formality: 3, Windproof: true,
		Occasions: []string{"work", "dinner"}, Set: "set", Brand: "Brand", Price: new(0.0), Bought: new(wardrobe.Date("2025-02-03")),
		Quantity: 2, Notes: "two\nlines", Status: wardrobe.Draft, Uncertain: []wardrobe.Field{"type"},
		Assumed: []wardrobe.Field{"windproof", "warmth"}, Stated: []wardrobe.Field{"name"}, Source: wardrobe.SourceManual, File: "é (1).JPG",
		Photo: "abc", WashAfter: new(0), Lent: true,
	}
}

func add(t *testing.T, s *Store, g wardrobe.Garment) wardrobe.Garment {
	t.Helper()
	g, err := s.AddGarment(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestGarmentsComeBackWholeFromAFolderOfAnyName(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "what? #1 100% é")
	bare := wardrobe.Garment{Name: "haori", Warmth: 3, Formality: 2, Quantity: 1, Status: wardrobe.Draft, Source: wardrobe.SourceSheet}
	s := open(t, dir)
	want := []wardrobe.Garment{add(t, s, coat()), add(t, s, bare)}
	got, err := open(t, dir).Garments(t.Context(), "")
	if diff := cmp.Diff(want, got); err != nil || diff != "" || !Exists(dir) {
		t.Errorf("error %v, exists %t, diff:\n%s", err, Exists(dir), diff)
	}
}

func TestIDsAreNeverReused(t *testing.T) {
	s := open(t, t.TempDir())
	first := add(t, s, coat())
	if err := s.DeleteGarment(t.Context(), first.ID); err != nil {
		t.Fatal(err)
	}
	if second := add(t, s, coat()); second.ID != "g2" {
		t.Errorf("the id after %s is %s", first.ID, second.ID)
	}
	for _, id := range []string{"g1", "2", "g02", "g+2", "r2", ""} {
		if _, err := s.Garment(t.Context(), id); wardrobe.KindOf(err) != wardrobe.NotFound {
			t.Errorf("%q gives %v, want not found", id, err)
		}
	}
}

func TestADeletionCanBeUndoneForAWeek(t *testing.T) {
	s := open(t, t.TempDir())
	old, recent := add(t, s, coat()), add(t, s, coat())
	for i, g := range []wardrobe.Garment{old, recent} {
		s.now = func() time.Time { return testclock.Now().AddDate(0, 0, 8*i) }
		if err := s.DeleteGarment(t.Context(), g.ID); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := s.UndeleteGarment(t.Context(), old.ID); wardrobe.KindOf(err) != wardrobe.NotFound {
		t.Errorf("undoing an old deletion gives %v", err)
	}
	if got, err := s.UndeleteGarment(t.Context(), recent.ID); err != nil || !cmp.Equal(got, recent) {
		t.Errorf("undoing a recent deletion gives %+v, %v", got, err)
	}
}

func TestAnotherProcessesEditIsSeenAtOnce(t *testing.T) {
	dir := t.TempDir()
	ours, theirs := open(t, dir), open(t, dir)
	g := add(t, ours, coat())
	for _, name := range []string{"first name", "second name"} {
		g.Name = name
		if err := theirs.UpdateGarment(t.Context(), g); err != nil {
			t.Fatal(err)
		}
		if all, _ := ours.Garments(t.Context(), ""); all[0].Name != name {
			t.Errorf("name = %q, want %q", all[0].Name, name)
		}
	}
}

func TestConfirmedFollowsEachChangeOfStatus(t *testing.T) {
	s := open(t, t.TempDir())
	first, second := add(t, s, coat()), add(t, s, coat())
	for _, step := range []struct {
		garment wardrobe.Garment
		status  wardrobe.Status
		want    []string
	}{
		{second, wardrobe.Confirmed, []string{"g2"}},
		{first, wardrobe.Confirmed, []string{"g1", "g2"}},
		{second, wardrobe.Retired, []string{"g1"}},
		{first, wardrobe.Retired, nil},
	} {
		step.garment.Status = step.status
		err := s.UpdateGarment(t.Context(), step.garment)
		confirmed, readErr := s.Confirmed(t.Context())
		var got []string
		for _, g := range confirmed {
			got = append(got, g.ID)
		}
		if err = errors.Join(err, readErr); err != nil || !cmp.Equal(got, step.want) {
			t.Errorf("with %s %s: %v, want %v (%v)", step.garment.ID, step.status, got, step.want, err)
		}
	}
}

func TestAddingToOneGarmentsListLeavesAnEqualOneAlone(t *testing.T) {
	s := open(t, t.TempDir())
	g := coat()
	g.Colors = []string{"navy", "gray", "white"} // three leave a slice room for a fourth
	add(t, s, g)
	add(t, s, g)
	all, err := s.Garments(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	all[0].Colors, all[1].Colors = append(all[0].Colors, "red"), append(all[1].Colors, "pink")
	if got := all[0].Colors[3]; got != "red" {
		t.Errorf("the color added is %s", got)
	}
}

func TestAFailedTransactionKeepsNothing(t *testing.T) {
	s := open(t, t.TempDir())
	stop := errors.New("stop")
	err := s.Atomically(t.Context(), func(s *Store) error {
		add(t, s, coat())
		return stop
	})
	if all, _ := s.Garments(t.Context(), ""); !errors.Is(err, stop) || len(all) != 0 {
		t.Errorf("error %v with %d garments kept", err, len(all))
	}
}

func TestAnInvalidGarmentIsNotStored(t *testing.T) {
	g := coat()
	g.Status, g.Category = wardrobe.Confirmed, ""
	if _, err := open(t, t.TempDir()).AddGarment(t.Context(), g); wardrobe.KindOf(err) != wardrobe.Invalid {
		t.Errorf("error = %v, want invalid", err)
	}
}

func TestManyCanCreateAndWriteOneClosetAtOnce(t *testing.T) {
	dir := t.TempDir()
	var group errgroup.Group
	for range 8 {
		group.Go(func() error {
			s, err := Open(t.Context(), dir, testclock.Now)
			if err != nil {
				return err
			}
			_, err = s.AddGarment(t.Context(), coat())
			return errors.Join(err, s.Close())
		})
	}
	err := group.Wait()
	if all, _ := open(t, dir).Garments(t.Context(), ""); err != nil || len(all) != 8 {
		t.Errorf("%d garments: %v", len(all), err)
	}
}

func TestANewerClosetIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	if _, err := s.exec(t.Context(), "INSERT INTO migrations (version_id, is_applied) VALUES (999, 1)"); err != nil {
		t.Fatal(err)
	}
	s.Close()
	before, _ := os.ReadFile(filepath.Join(dir, fileName))
	_, err := Open(t.Context(), dir, testclock.Now)
	after, _ := os.ReadFile(filepath.Join(dir, fileName))
	if err == nil || !strings.Contains(err.Error(), "newer") || !bytes.Equal(before, after) {
		t.Errorf("error %v; untouched %t", err, bytes.Equal(before, after))
	}
}

func TestTheCacheForgetsWhatIsOld(t *testing.T) {
	c := Cache{Dir: filepath.Join(t.TempDir(), "cache")}
	if err := c.Save(t.Context(), "../key", []byte("data")); err != nil {
		t.Fatal(err)
	}
	if data, err := c.Load(t.Context(), "../key"); err != nil || string(data) != "data" {
		t.Errorf("loaded %q, %v", data, err)
	}
	old := time.Unix(0, 0)
	if err := os.Chtimes(c.path("../key"), old, old); err != nil {
		t.Fatal(err)
	}
	if data, err := c.Load(t.Context(), "../key"); err != nil || data != nil {
		t.Errorf("loaded %q, %v after it expired", data, err)
	}
}

func TestEveryCommitIsSynced(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir(), testclock.Now)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var level int
	if err := s.db.QueryRowContext(t.Context(), "PRAGMA synchronous").Scan(&level); err != nil || level != 2 {
		t.Errorf("synchronous is %d, want 2 (FULL): %v", level, err)
	}
}
