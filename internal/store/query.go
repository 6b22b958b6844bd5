package store

import (
	"cmp"
	"context"
	"database/sql"
	"strconv"
	"strings"

	"wardrobe/internal/wardrobe"
)

type conn interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func (s *Store) conn() conn {
	if s.tx != nil {
		return s.tx
	}
	return s.db
}

// exec runs one writing statement and returns the id of the row it inserted, if any.
func (s *Store) exec(ctx context.Context, query string, args ...any) (id int64, err error) {
	err = s.Atomically(ctx, func(s *Store) error {
		// The transaction ends with its context. Given one, the driver would start a goroutine for each statement.
		result, err := s.execPrepared(context.WithoutCancel(ctx), query, args)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return cannotWrite(err)
		}
		id, err = result.LastInsertId()
		return err
	})
	return id, err
}

// execPrepared compiles a statement once in a transaction, which closes it as it ends.
func (s *Store) execPrepared(ctx context.Context, query string, args []any) (sql.Result, error) {
	if s.prepared[query] == nil {
		statement, err := s.tx.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		if s.prepared == nil {
			s.prepared = map[string]*sql.Stmt{}
		}
		s.prepared[query] = statement
	}
	return s.prepared[query].ExecContext(ctx, args...)
}

// selectAll returns a T for each row. fields gives the places in a T to scan into.
func selectAll[T any](ctx context.Context, s *Store, fields func(*T) []any, query string, args ...any) ([]T, error) {
	return appendRows(ctx, s, nil, fields, query, args...)
}

// appendRows is selectAll for a caller that has made room.
func appendRows[T any](ctx context.Context, s *Store, all []T, fields func(*T) []any, query string, args ...any) ([]T, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// With a context that can be canceled, the driver starts a goroutine for each row.
	rows, err := s.conn().QueryContext(context.WithoutCancel(ctx), query, args...)
	if err != nil {
		return nil, cannotRead(err)
	}
	defer rows.Close()
	var row, zero T
	places := fields(&row)
	for rows.Next() {
		row = zero
		if err := rows.Scan(places...); err != nil {
			return nil, cannotRead(err)
		}
		all = append(all, row)
	}
	if err := rows.Err(); err != nil {
		return nil, cannotRead(err)
	}
	return all, nil
}

func cannotRead(err error) error { return wardrobe.Wrap(err, "store.cannot_read") }

// execEach runs, in one transaction, statements that take the same arguments.
func (s *Store) execEach(ctx context.Context, statements []string, args ...any) error {
	return s.Atomically(ctx, func(s *Store) error {
		for _, statement := range statements {
			if _, err := s.exec(ctx, statement, args...); err != nil {
				return err
			}
		}
		return nil
	})
}

// selectStrings returns the one column of each row.
func (s *Store) selectStrings(ctx context.Context, query string, args ...any) ([]string, error) {
	return selectAll(ctx, s, func(text *string) []any { return []any{text} }, query, args...)
}

// selectMap returns the second column of each row by its first.
func (s *Store) selectMap(ctx context.Context, query string, args ...any) (map[string]string, error) {
	rows, err := selectAll(ctx, s, func(row *[2]string) []any { return []any{&row[0], &row[1]} }, query, args...)
	values := make(map[string]string, len(rows))
	for _, row := range rows {
		values[row[0]] = row[1]
	}
	return values, err
}

// rowID returns the number in an id such as "g12", or 0, which no row has.
func rowID(prefix, id string) int64 {
	digits, ok := strings.CutPrefix(id, prefix)
	n, err := strconv.ParseInt(digits, 10, 64)
	if !ok || err != nil || digits != strconv.FormatInt(n, 10) {
		return 0
	}
	return n
}

func placeholders(n int) string { return strings.Repeat("?, ", n-1) + "?" }
