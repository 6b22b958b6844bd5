package eval

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gofrs/flock"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

var evalID = regexp.MustCompile(`^e[1-9]\d{0,8}$`)

// savedIDs returns the ids of the saved evals, the newest first.
func (l Lab) savedIDs() ([]string, error) {
	paths, err := jsonFiles(l.path(evalsDir))
	var ids []string
	for _, path := range paths {
		if id := strings.TrimSuffix(filepath.Base(path), ".json"); evalID.MatchString(id) {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b string) int { return wardrobe.CompareIDs(b, a) })
	return ids, err
}

// save gives an eval the next id and writes it.
func (l Lab) save(r *record) error {
	if err := os.MkdirAll(l.path(evalsDir), 0o700); err != nil {
		return err
	}
	lock := flock.New(l.path(evalsDir, ".lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	ids, err := l.savedIDs()
	if err != nil {
		return err
	}
	last := 0
	if len(ids) > 0 {
		last, _ = strconv.Atoi(ids[0][1:]) // it matched evalID
	}
	r.ID = "e" + strconv.Itoa(last+1)
	return writeJSON(l.path(evalsDir, r.ID+".json"), r)
}

// load returns an eval that the lab may open.
func (l Lab) load(id string) (*record, error) {
	r, err := l.read(id)
	if closet := l.App.ClosetName(); err == nil && closet != "" && !l.OpensAll && r.Owner != l.idOf(closet) {
		return nil, wardrobe.NotFound.Err("eval.no_such_eval", "id", id)
	}
	return r, err
}

// read returns anyone's eval, under the name that its closet has now.
func (l Lab) read(id string) (*record, error) {
	missing := wardrobe.NotFound.Err("eval.no_such_eval", "id", id)
	if id = wardrobe.CleanID(id); !evalID.MatchString(id) {
		return nil, missing
	}
	path := l.path(evalsDir, id+".json")
	r, err := readJSON[record](path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, missing
	case err != nil:
		return nil, err
	case len(r.Cases) == 0 || slices.ContainsFunc(r.Cases, func(c caseRecord) bool { return len(c.BuiltIn.Shown) == 0 }):
		return nil, wardrobe.Unreadable.Err("eval.not_an_eval", "path", path)
	}
	r.ID, r.Owner = id, l.ownerOf(r.Owner, r.Closet)
	if r.Closet != app.SampleCloset {
		r.Closet = cmp.Or(l.App.Settings().ClosetName(r.Owner), r.Closet)
	}
	return &r, nil
}

// eachRecord visits the evals of a closet, or all for no name,
// the newest first. It holds one at a time, however many are saved.
func (l Lab) eachRecord(closet string, visit func(*record)) error {
	ids, err := l.savedIDs()
	if err != nil {
		return err
	}
	owner := l.idOf(closet)
	for _, id := range ids {
		r, err := l.read(id)
		if err != nil {
			return err
		}
		if closet == "" || r.Owner == owner {
			visit(r)
		}
	}
	return nil
}

// Saved returns one saved eval, or a NotFound error.
func (l Lab) Saved(id string) (Result, error) {
	r, err := l.load(id)
	if err != nil {
		return Result{}, err
	}
	return l.result(r), nil
}

// List returns the saved evals of a closet, or all for no name, the newest first.
func (l Lab) List(closet string) (wardrobe.List[Result], error) {
	var results []Result
	if err := l.eachRecord(closet, func(r *record) { results = append(results, l.result(r)) }); err != nil {
		return nil, err
	}
	return results, nil
}
