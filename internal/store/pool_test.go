package store

import (
	"context"
	"errors"
	"io"
	"os"
	"testing"
	"time"

	"wardrobe/internal/testclock"
)

func backUp(ctx context.Context, dir string, w io.Writer) error {
	archive := NewArchive(w, testclock.Now())
	_, _, err := archive.AddCloset(ctx, dir, "")
	return errors.Join(err, archive.Close())
}

func pooledStore(t *testing.T, p *Pool, dir string) *Store {
	t.Helper()
	s, err := p.Open(t.Context(), dir)
	must(t, err)
	t.Cleanup(func() { must(t, p.Close()) })
	must(t, s.Check(t.Context()))
	return s
}

func TestAnIdleClosetIsClosedAndStillServesItsHolder(t *testing.T) {
	p, dir := NewPool(testclock.Now), t.TempDir()
	p.idleAfter = time.Millisecond
	held := pooledStore(t, p, dir)
	testclock.Await(t, "the closet to close", func() bool { return held.db.Stats().OpenConnections == 0 })
	_, err := held.exec(t.Context(), "UPDATE closet SET revision = 7")
	must(t, err)
	if open := held.db.Stats().OpenConnections; open != 0 {
		t.Errorf("its holder left %d connections open", open)
	}
	if pooledStore(t, p, dir).shared == held.shared {
		t.Error("the pool kept the idle closet's rows")
	}
}

func TestOnlyTheLatestClosetsStayOpen(t *testing.T) {
	p := NewPool(testclock.Now)
	p.idleAfter = time.Hour
	var stores []*Store
	for range maxActive + 1 {
		stores = append(stores, pooledStore(t, p, t.TempDir()))
	}
	if first, second := stores[0].db.Stats().OpenConnections, stores[1].db.Stats().OpenConnections; first != 0 || second == 0 {
		t.Errorf("the first has %d connections and the second %d", first, second)
	}
}

func TestAClosetThatWasMovedAwayIsNotWrittenTo(t *testing.T) {
	p, dir := NewPool(testclock.Now), t.TempDir()+"/sam"
	moved := pooledStore(t, p, dir)
	must(t, os.Rename(dir, dir+"-moved"))
	if pooledStore(t, p, dir).db == moved.db || !Exists(dir) {
		t.Error("the pool gave the closet that was moved")
	}
}

func TestEveryConnectionSyncsFully(t *testing.T) {
	var on bool
	must(t, pooledStore(t, NewPool(testclock.Now), t.TempDir()).db.QueryRowContext(t.Context(), "PRAGMA fullfsync").Scan(&on))
	if !on {
		t.Error("fullfsync is off")
	}
}
