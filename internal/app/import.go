package app

import (
	"context"
	"io"

	"wardrobe/internal/sheet"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// ImportOptions says how a sheet comes in.
type ImportOptions struct {
	// Confirm confirms the rows whose category is sure; the rest stay drafts.
	Confirm bool
	// DryRun reports what would happen and changes nothing. New garments have no ids.
	DryRun bool
}

// Imported is what an import did, in row order.
type Imported struct {
	Added     wardrobe.List[wardrobe.Garment] `json:"added"`
	Updated   wardrobe.List[wardrobe.Garment] `json:"updated"`
	Unchanged int                             `json:"unchanged"`
	Skipped   wardrobe.List[sheet.Problem]    `json:"skipped"`
	Rejected  wardrobe.List[sheet.Problem]    `json:"rejected"`
	Columns   map[string]string               `json:"columns"`
}

// Import brings a sheet's rows in, all at once or not at all. Rows that came
// in before are not added again.
func (c *Closet) Import(ctx context.Context, r io.Reader, opts ImportOptions) (Imported, error) {
	read, err := sheet.Read(r)
	if err != nil {
		return Imported{}, err
	}
	result := Imported{Skipped: read.Skipped, Rejected: read.Rejected, Columns: read.Columns}
	open := c.create
	if opts.DryRun {
		open = c.open
	}
	s, err := open(ctx)
	if err != nil {
		return result, err
	}
	take := func(s *store.Store) error {
		known, err := s.Origins(ctx, wardrobe.SourceSheet)
		for i := 0; err == nil && i < len(read.Rows); i++ {
			err = result.take(ctx, s, read.Rows[i], known, opts)
		}
		return err
	}
	if opts.DryRun {
		err = take(s)
		return result, err
	}
	err = s.Atomically(ctx, take)
	return result, err
}

func (result *Imported) take(ctx context.Context, s *store.Store, row sheet.Row, known map[string]string, opts ImportOptions) (err error) {
	id, seen := known[row.Key]
	if !seen {
		g, _ := confirmIfSure(row.Garment, opts)
		if !opts.DryRun {
			g, err = s.AddGarmentFrom(ctx, row.Key, g)
		}
		result.Added = append(result.Added, g)
		return err
	}
	var g wardrobe.Garment
	if id != "" {
		if g, err = s.Garment(ctx, id); err != nil {
			return err
		}
	}
	g, changed := confirmIfSure(g, opts)
	if !changed {
		result.Unchanged++
		return nil
	}
	result.Updated = append(result.Updated, g)
	if opts.DryRun {
		return nil
	}
	return s.UpdateGarment(ctx, g)
}

func confirmIfSure(g wardrobe.Garment, opts ImportOptions) (wardrobe.Garment, bool) {
	if !opts.Confirm || g.Status != wardrobe.Draft || g.Doubts(wardrobe.FieldCategory) {
		return g, false
	}
	confirmed, err := g.Confirm()
	if err != nil {
		return g, false
	}
	return confirmed, true
}
