package sheet

import (
	"fmt"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// Closet is what a sheet is merged into, or written from.
type Closet struct {
	Garments []wardrobe.Garment
	// Marks maps the mark of every garment that the closet has ever held to its id.
	Marks map[string]string
	// Memories are oldest first.
	Memories []Memory
}

// Memory is one version of a row, as it came in. It is stored as JSON.
type Memory struct {
	GarmentID string `json:"-"`
	// Sheet numbers the sheet that the row is of, and Line the row through all its versions.
	Sheet int         `json:"sheet"`
	Line  int         `json:"line"`
	Key   string      `json:"key"`
	Print fingerprint `json:"print"`
	Name  string      `json:"name"`
	Cells []uint32    `json:"cells,omitempty"`
	Ref   string      `json:"ref,omitempty"`
	// Stamp is set for a row that was exported from this closet.
	Stamp string `json:"stamp,omitempty"`
	Photo string `json:"photo,omitempty"`
	// Piece numbers, from 1, the garments that one row of a suit gave.
	Piece int `json:"piece,omitempty"`
}

func (r *Row) memory() Memory {
	return Memory{Key: r.key, Print: fingerprintOf(&r.Garment), Name: nameKey(&r.Garment), Cells: r.cells, Ref: r.ref, Piece: r.piece}
}

func nameKey(g *wardrobe.Garment) string { return strings.ToLower(g.Name) }

// A match is what a row was the last time.
type match struct {
	// last has no Print where the garment never came from this row.
	last *Memory
	// stale says that the row is as it was in a version before the last.
	stale bool
}

// A matcher pairs rows with garments, on the strongest evidence first. Each
// garment goes to one row at most.
type matcher struct {
	closet  Closet
	rows    []Row
	now     []Memory
	matches []match
	// latest has the last version of each line, in the order of lines.
	latest []*Memory
	byLine map[int]*Memory
	// The lines and the garments that are already matched.
	lines    map[int]bool
	garments map[string]bool
	// votes counts the rows matched in each earlier sheet.
	votes map[int]int
	// left has, by name, the lines of this sheet that no row has matched.
	left map[string]*Memory
}

func newMatcher(rows []Row, closet Closet) *matcher {
	m := &matcher{
		closet: closet, rows: rows, now: make([]Memory, len(rows)), matches: make([]match, len(rows)),
		byLine: map[int]*Memory{}, lines: map[int]bool{}, garments: map[string]bool{}, votes: map[int]int{},
	}
	for i := range rows {
		m.now[i] = rows[i].memory()
	}
	for i := range closet.Memories {
		m.byLine[closet.Memories[i].Line] = &closet.Memories[i]
	}
	for _, last := range m.byLine {
		m.latest = append(m.latest, last)
	}
	slices.SortFunc(m.latest, func(a, b *Memory) int { return a.Line - b.Line })
	return m
}

func (m *matcher) run() {
	key, name := func(v *Memory) string { return v.Key }, func(v *Memory) string { return v.Name }
	ref := func(v *Memory) string { return v.Ref }
	m.byStamp()
	m.pair(m.latest, key, nil)
	m.byOlderVersion()
	// A mark is unique, but ids of other programs repeat between sheets, so their names must agree too.
	m.pair(m.latest, ref, func(row, old *Memory) bool {
		return !strings.Contains(row.Ref, " ") || row.Name == old.Name && len(differences(row, old)) <= 2
	})
	m.pair(m.latest, name, sameThing)
	// A row that differs this much counts as an edit only in a sheet that was imported before.
	edited := m.linesOfKnownSheets()
	m.pair(edited, name, fewEdits)
	m.pair(edited, ref, func(row, old *Memory) bool { return same(row, old, wardrobe.FieldCategory) && couldBeRenamed(row, old) })
	m.pair(edited, allButName, renamed)
	m.pair(m.unmatched(), name, func(row, old *Memory) bool {
		return same(row, old, wardrobe.FieldColors) && !contradict(row, old) && isWished(row) == isWished(old)
	})
	m.left = map[string]*Memory{}
	for _, old := range edited {
		if m.free(old) && old.GarmentID != "" {
			m.left[old.Name] = old
		}
	}
}

func (m *matcher) free(old *Memory) bool {
	return !m.lines[old.Line] && !m.garments[old.GarmentID]
}

func (m *matcher) claim(i int, old *Memory, stale bool) {
	m.matches[i] = match{old, stale}
	if old.Line != 0 {
		m.lines[old.Line] = true
		m.votes[old.Sheet]++
	}
	if old.GarmentID != "" {
		m.garments[old.GarmentID] = true
	}
}

// byStamp matches the rows that this closet exported. Of copies of one row, the
// one with its name unchanged is the garment.
func (m *matcher) byStamp() {
	lasts, seen := map[string]*Memory{}, map[string]bool{}
	for i, old := range m.closet.Memories {
		lasts[old.Stamp], seen[old.Stamp+old.Key] = &m.closet.Memories[i], true
	}
	taken := map[string]bool{}
	for _, likeness := range []func(now, then fingerprint) bool{
		func(now, then fingerprint) bool { return now == then },
		func(now, then fingerprint) bool { return now.of(wardrobe.FieldName) == then.of(wardrobe.FieldName) },
		func(_, _ fingerprint) bool { return true },
	} {
		for i := range m.rows {
			s, now := m.rows[i].stamp, &m.now[i]
			id, ours := m.closet.Marks[s.mark]
			if !ours || taken[s.mark] || !likeness(now.Print, s.print) {
				continue
			}
			taken[s.mark], now.Stamp = true, s.String()
			if last := lasts[now.Stamp]; last != nil {
				m.claim(i, last, now.Key != last.Key && (now.Print == s.print || seen[now.Stamp+now.Key]))
			} else {
				m.claim(i, &Memory{GarmentID: id, Print: s.print, Stamp: now.Stamp}, false)
			}
		}
	}
}

func (m *matcher) byOlderVersion() {
	older := map[string][]int{}
	for _, old := range m.closet.Memories {
		older[old.Key] = append(older[old.Key], old.Line)
	}
	for i := range m.rows {
		key := m.now[i].Key
		for m.matches[i].last == nil && len(older[key]) > 0 {
			if last := m.byLine[older[key][0]]; m.free(last) {
				m.claim(i, last, true)
			}
			older[key] = older[key][1:]
		}
	}
}

// pair gives each row that has no match the most similar of the candidates that
// share its group and fit it. With no fits, the first will do.
func (m *matcher) pair(candidates []*Memory, group func(*Memory) string, fits func(row, old *Memory) bool) {
	// Looking at only so many keeps the time linear when thousands share a name.
	const maxCandidates = 40
	groups := map[string][]*Memory{}
	for _, old := range candidates {
		if m.free(old) && group(old) != "" {
			groups[group(old)] = append(groups[group(old)], old)
		}
	}
	for i := 0; len(groups) > 0 && i < len(m.rows); i++ {
		if m.matches[i].last != nil {
			continue
		}
		row := &m.now[i]
		rivals, best := groups[group(row)], -1
		for j, old := range rivals[:min(len(rivals), maxCandidates)] {
			if m.free(old) && (fits == nil || fits(row, old)) && (best < 0 || fits != nil && shared(row, old) > shared(row, rivals[best])) {
				best = j
			}
		}
		if best >= 0 {
			m.claim(i, rivals[best], false)
			copy(rivals[1:], rivals[:best])
			groups[group(row)] = rivals[1:]
		}
	}
}

// linesOfKnownSheets returns the lines of the sheets that about half of this one was found in.
func (m *matcher) linesOfKnownSheets() []*Memory {
	sizes := map[int]int{}
	for _, old := range m.latest {
		sizes[old.Sheet]++
	}
	return slices.DeleteFunc(slices.Clone(m.latest), func(old *Memory) bool {
		votes := m.votes[old.Sheet]
		return votes == 0 || 2*votes+1 < min(sizes[old.Sheet], len(m.rows))
	})
}

// unmatched describes the garments that no row has matched, for rows that were never
// imported before. Sample garments are not the owner's, so only an export of them can match them.
func (m *matcher) unmatched() []*Memory {
	samples := slices.ContainsFunc(m.rows, func(r Row) bool { return r.Garment.Source == wardrobe.SourceSample })
	var all []*Memory
	for i := range m.closet.Garments {
		if g := &m.closet.Garments[i]; !m.garments[g.ID] && (samples || g.Source != wardrobe.SourceSample) && g.Status != wardrobe.Retired {
			all = append(all, &Memory{GarmentID: g.ID, Name: nameKey(g), Print: fingerprintOf(g)})
		}
	}
	return all
}

// shared counts the cells beside the name that two rows have in common.
func shared(a, b *Memory) (n int) {
	for _, cell := range a.Cells {
		if _, found := slices.BinarySearch(b.Cells, cell); found {
			n++
		}
	}
	return n
}

func same(a, b *Memory, f wardrobe.Field) bool { return a.Print.of(f) == b.Print.of(f) }

// differences returns the fields that tell garments apart, for which two rows give different answers.
func differences(a, b *Memory) (fields []wardrobe.Field) {
	for _, f := range []wardrobe.Field{
		wardrobe.FieldCategory, wardrobe.FieldType, wardrobe.FieldColors, wardrobe.FieldPattern,
		wardrobe.FieldMaterial, wardrobe.FieldBrand, wardrobe.FieldBought, wardrobe.FieldPrice,
	} {
		now, then := a.Print.of(f), b.Print.of(f)
		// A type follows from the category, and a material from the type.
		follows := f == wardrobe.FieldType && len(fields) > 0 || f == wardrobe.FieldMaterial && !same(a, b, wardrobe.FieldType)
		if now != then && !follows && !isUnknown(now) && !isUnknown(then) {
			fields = append(fields, f)
		}
	}
	return fields
}

func isUnknown(hash string) bool { return hash == hashOf("") || hash == hashOf(wardrobe.Solid) }

func isWished(v *Memory) bool { return v.Print.of(asStatus) == hashOf(string(wardrobe.Wishlist)) }

// contradict reports whether two rows differ in more than a price, a material or a type could be corrected.
func contradict(a, b *Memory) bool {
	fields := differences(a, b)
	otherSuit := a.Piece > 0 && b.Piece > 0 && !same(a, b, wardrobe.FieldSet)
	return otherSuit || len(fields) > 1 ||
		len(fields) == 1 && fields[0] != wardrobe.FieldPrice && fields[0] != wardrobe.FieldMaterial && fields[0] != wardrobe.FieldType
}

// sameThing reports whether a row of the same name is surely the old one: it has
// only gained or lost cells, or it is in the same form and nothing tells them apart.
func sameThing(row, old *Memory) bool {
	n, fewer := shared(row, old), min(len(row.Cells), len(old.Cells))
	if isWished(row) != isWished(old) {
		return false
	} else if n == fewer && (n > 0 || !contradict(row, old)) {
		return true
	}
	return 2*n+1 >= fewer && same(row, old, wardrobe.FieldColors) && !contradict(row, old)
}

// fewEdits reports whether a row of the same name is the old one, corrected. One that differs in
// two things that tell garments apart has replaced it: to keep both loses nothing.
func fewEdits(row, old *Memory) bool {
	n, fewer := shared(row, old), min(len(row.Cells), len(old.Cells))
	return (2*n+1 >= fewer || fewer-n <= 2) && len(differences(row, old)) <= 1
}

// namesakeWarning tells why a row is new, if it has the name of one that has left its sheet.
func (m *matcher) namesakeWarning(i int) wardrobe.Message {
	if old := m.left[m.now[i].Name]; old != nil {
		if fields := differences(&m.now[i], old); len(fields) > 0 {
			return wardrobe.Msg("sheet.another_garment", "name", m.rows[i].Garment.Name, "id", old.GarmentID, "fields", fields)
		}
	}
	return wardrobe.Message{}
}

// couldBeRenamed reports whether nothing but the name tells two rows apart. Names of two types must share a word.
func couldBeRenamed(row, old *Memory) bool {
	fields := differences(row, old)
	if len(fields) == 1 && fields[0] == wardrobe.FieldType {
		return slices.ContainsFunc(wordsOf(row.Name), func(word string) bool { return !isQuality(word) && slices.Contains(wordsOf(old.Name), word) })
	}
	return len(fields) == 0
}

func allButName(v *Memory) string { return fmt.Sprint(v.Piece, v.Cells) }

// renamed tells a new name from a new garment, where all other cells are the same.
func renamed(row, old *Memory) bool {
	const enoughCells = 4
	if !couldBeRenamed(row, old) {
		return false
	} else if len(row.Cells) >= enoughCells || len(row.Cells) > 0 && same(row, old, wardrobe.FieldType) && !contradict(row, old) {
		return true
	}
	short, long := wordsOf(row.Name), wordsOf(old.Name)
	if len(short) > len(long) {
		short, long = long, short
	}
	return !contradict(row, old) && !slices.ContainsFunc(short, func(word string) bool { return !slices.Contains(long, word) })
}
