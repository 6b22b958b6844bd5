// Package store keeps a closet as one SQLite file and its photos, and backs both
// up. It holds all of the SQL, and the file cache that closets share.
package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"wardrobe/internal/wardrobe"
)

const (
	fileName   = "closet.db"
	driverName = "closet"
	// gateTime bounds the wait behind a process that was suspended while it held the gate.
	gateTime = 10 * time.Second
)

// Every pooled connection needs these, so they go in the connection string.
// Immediate transactions wait for another writer instead of failing halfway,
// and full syncing puts each commit on the disk before it is acknowledged.
// database/sql lends a connection to one goroutine at a time, so SQLite need not lock it for each column.
// The journal mode is kept in the file, and is set once its format is known to be ours.
const options = "_busy_timeout=30000&_foreign_keys=on&_txlock=immediate&_synchronous=FULL&_mutex=no&_stmt_cache_size=32"

// Store is one closet's database. It is safe for concurrent use, also by
// several processes.
type Store struct {
	*shared
	// tx is set in the Store that Atomically hands to its function.
	tx *sql.Tx
	// prepared holds the writes of tx, which the driver would compile anew each time.
	prepared map[string]*sql.Stmt
}

type shared struct {
	db  *sql.DB
	now func() time.Time
	// writing queues this process's writers, which SQLite would leave to poll.
	writing sync.Mutex
	// gate is held by the process whose turn to write comes next; nil with no folder.
	gate      *flock.Flock
	keep      retention
	garments  remembered[wardrobe.Garment]
	confirmed remembered[wardrobe.Garment]
	wears     remembered[wardrobe.Wear]
	pictures  remembered[wardrobe.Picture]
}

// Exists reports whether dir holds a closet.
func Exists(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, fileName))
	return err == nil
}

// IsDatabaseFile reports whether path is the database of a closet, or one of the files that SQLite keeps beside it.
func IsDatabaseFile(path string) bool {
	return namesDatabase(filepath.Base(path)) && Exists(filepath.Dir(path))
}

func namesDatabase(name string) bool {
	name, _, _ = strings.Cut(name, "-")
	return strings.EqualFold(name, fileName)
}

// Open opens the closet in dir, creating or migrating it as needed.
func Open(ctx context.Context, dir string, now func() time.Time) (*Store, error) {
	return openWith(ctx, dir, now, migrations)
}

func openWith(ctx context.Context, dir string, now func() time.Time, schema fs.FS) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, wardrobe.Wrap(plainly(err), "store.cannot_make_folder")
	}
	// Two processes must not both create or migrate the file.
	lock := flock.New(filepath.Join(dir, "closet.lock"))
	if err := lock.Lock(); err != nil {
		return nil, wardrobe.Wrap(plainly(err), "store.cannot_open", "folder", dir)
	}
	defer lock.Close()
	db, err := openFile(dir)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, db, dir, schema); err != nil {
		return nil, errors.Join(wardrobe.Wrap(plainly(err), "store.cannot_open", "folder", dir), db.Close())
	}
	return newStore(db, dir, now), nil
}

func newStore(db *sql.DB, dir string, now func() time.Time) *Store {
	gate := flock.New(filepath.Join(dir, "write.lock"))
	return &Store{shared: &shared{db: db, now: now, gate: gate, keep: usualRetention()}}
}

func openFile(dir string) (*sql.DB, error) { return openFileWith(dir, options) }

func openFileWith(dir, options string) (*sql.DB, error) {
	path := url.URL{Path: filepath.ToSlash(filepath.Join(dir, fileName))}
	return sql.Open(driverName, "file:"+path.EscapedPath()+"?"+options)
}

// OpenEmpty returns an empty closet that touches no file and refuses writes. It
// answers for a closet that has not been created.
func OpenEmpty(ctx context.Context) (*Store, error) {
	db, err := sql.Open(driverName, ":memory:")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // each connection would be another database
	if err := migrate(ctx, db, "", migrations); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	if _, err := db.ExecContext(ctx, "PRAGMA query_only = on"); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Store{shared: &shared{db: db, now: time.Now, keep: usualRetention()}}, nil
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// Atomically runs work in one transaction: all that it does through the Store
// it is given is kept, or none. Calls may nest.
func (s *Store) Atomically(ctx context.Context, work func(*Store) error) error {
	if s.tx != nil {
		return work(s)
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	tx, err := s.begin(ctx, s.db.BeginTx)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after a commit
	if err := work(&Store{shared: s.shared, tx: tx}); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return cannotWrite(err)
	}
	return nil
}

// begin starts a write, for a caller that holds s.writing. SQLite lets a waiting
// process only poll, so a busy server could keep a command out for good; holding
// the gate while it waits keeps the server from starting its next write first.
func (s *Store) begin(ctx context.Context, start func(context.Context, *sql.TxOptions) (*sql.Tx, error)) (*sql.Tx, error) {
	if s.gate != nil {
		wait, cancel := context.WithTimeout(ctx, gateTime)
		defer cancel()
		if held, _ := s.gate.TryLockContext(wait, time.Millisecond); held {
			defer s.gate.Unlock() //nolint:errcheck // it only orders writers; SQLite keeps them apart
		}
	}
	tx, err := start(ctx, nil)
	if err != nil {
		return nil, cannotWrite(err)
	}
	return tx, nil
}

// ErrCannotWrite is in the chain of every write that the database failed or refused.
var ErrCannotWrite = wardrobe.Internal.Err("store.cannot_write")

func cannotWrite(err error) error { return wardrobe.Wrap(plainly(err), "store.cannot_write") }
