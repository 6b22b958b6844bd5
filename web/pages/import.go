package pages

import (
	"bytes"
	"net/url"
	"slices"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// These keep the page of a very long sheet small.
const (
	previewTiles    = 24
	previewProblems = 50
	maxGear         = 100
	// previewOpenWarnings is how many warnings are shown unfolded.
	previewOpenWarnings = 5
)

func (s *site) registerImport() {
	s.handle("GET /import", func(v *visit) error { return v.show(words.Text("label.page_import"), importPage(v.importView())) })
	s.handle("POST /import", importSheet)
	s.handle("GET /import/done", showImported)
	s.handle("GET /export", downloadExport)
}

// importView is the page for import, export, backup and restore.
type importView struct {
	sheet, restore *form
	garments       int
	// exists is true of a closet that was ever written to, though it may have no garments.
	exists bool
}

func (v *visit) importView() importView {
	// A damaged closet must still get this page, from which it is restored.
	garments, _ := v.closet.Garments(v.ctx, "")
	return importView{sheet: newForm(nil), restore: newForm(nil), garments: len(garments), exists: v.closet.Exists()}
}

// importSheet previews a sheet, or imports it if the form says how. It gives no
// folder, so a sheet cannot name a file on the server.
func importSheet(v *visit) error {
	sent, err := v.readSheetForm()
	if err != nil {
		return v.refuseSheet(sent.form, err)
	}
	as := sent.Get("as")
	opts := app.ImportOptions{Map: sent.corrections(), Confirm: as != "drafts", DryRun: as != "drafts" && as != "confirmed"}
	result, err := v.closet.Import(v.ctx, bytes.NewReader(sent.content), opts)
	switch {
	case err != nil && len(opts.Map) > 0:
		return v.refuseCorrections(sent, err)
	case err != nil:
		return v.refuseSheet(sent.form, err)
	case opts.DryRun:
		return v.show(words.Text("page.preview"), importPreviewPage(importPreview{result, sent}))
	}
	return v.redirect("/import/done?" + importOutcome(result).Encode())
}

func (v *visit) refuseSheet(f *form, err error) error {
	view := v.importView()
	view.sheet = f
	return v.showAgain(f, err, words.Text("label.page_import"), importPage(view))
}

// refuseCorrections shows the refused column choices again, with a preview that ignores them.
func (v *visit) refuseCorrections(sent sheetForm, refusal error) error {
	result, err := v.closet.Import(v.ctx, bytes.NewReader(sent.content), app.ImportOptions{Confirm: true, DryRun: true})
	if err != nil {
		return v.refuseSheet(sent.form, err)
	}
	return v.showAgain(sent.form, refusal, words.Text("page.preview"), importPreviewPage(importPreview{result, sent}))
}

// importPreview is a dry run that confirms, so its drafts are the rows whose category is unsure.
type importPreview struct {
	app.Imported
	sent sheetForm
}

func (p importPreview) changes() int { return len(p.Added) + len(p.Updated) }

// chosen returns the meaning to show for a column, and whether the person chose it.
func (p importPreview) chosen(column app.SheetColumn) (meaning string, corrected bool) {
	for _, c := range p.sent.corrections() {
		if c.Header == column.Header {
			return c.Meaning, true
		}
	}
	return column.Meaning, false
}

// rowRemarks is one kind of remark on rows.
type rowRemarks struct {
	title string
	rows  []app.RowProblem
	open  bool
}

func (p importPreview) remarks() []rowRemarks {
	var conflicts []app.RowProblem
	for _, c := range p.Conflicts {
		conflicts = append(conflicts, c.Problem)
	}
	return slices.DeleteFunc([]rowRemarks{
		{words.Text("page.rows_rejected"), p.Rejected, true},
		{words.Text("page.rows_in_conflict"), conflicts, true},
		{words.Text("page.rows_with_warnings"), p.Warnings, len(p.Warnings) <= previewOpenWarnings},
		{words.Text("page.rows_skipped"), p.Skipped, false},
	}, func(r rowRemarks) bool { return len(r.rows) == 0 })
}

// meaningOptions includes current, which for an exported sheet may be a field that is not offered.
func meaningOptions(current string) []option {
	meanings := app.ColumnMeanings()
	if !slices.Contains(meanings, current) {
		meanings = append(meanings, current)
	}
	return namedOptions("label.column_", meanings...)
}

// importOutcome is the query of the page that follows an import, so that the page can
// be opened again. The new garments have consecutive ids, since one transaction added them.
func importOutcome(result app.Imported) url.Values {
	query := url.Values{}
	for name, n := range map[string]int{"added": len(result.Added), "updated": len(result.Updated), "unchanged": result.Unchanged, "rejected": len(result.Rejected)} {
		query.Set(name, strconv.Itoa(n))
	}
	if len(result.Added) > 0 {
		query.Set("first", result.Added[0].ID)
		query.Set("last", result.Added[len(result.Added)-1].ID)
	}
	return query
}

type importedView struct {
	added, updated, unchanged, rejected, drafts int
	// gear is the new outer layers, and then the new shoes.
	gear []wardrobe.Garment
}

func showImported(v *visit) error {
	garments, err := v.closet.Garments(v.ctx, "")
	if err != nil {
		return err
	}
	number := func(name string) int {
		n, _ := strconv.Atoi(v.r.FormValue(name)) // a missing one is none
		return max(n, 0)
	}
	view := importedView{added: number("added"), updated: number("updated"), unchanged: number("unchanged"), rejected: number("rejected"), drafts: wardrobe.CountDrafts(garments)}
	first, last := v.r.FormValue("first"), v.r.FormValue("last")
	for _, category := range []wardrobe.Category{wardrobe.Outer, wardrobe.Shoes} {
		for _, g := range garments {
			if g.Category == category && last != "" && wardrobe.CompareIDs(first, g.ID) <= 0 && wardrobe.CompareIDs(g.ID, last) <= 0 {
				view.gear = append(view.gear, g)
			}
		}
	}
	return v.show(words.Text("page.imported"), importedPage(view))
}

// gearFacts gives a garment's warmth and waterproofing, and says which is a guess.
func gearFacts(g wardrobe.Garment) []string {
	marked := func(f wardrobe.Field, text string) string {
		if g.Assumes(f) || g.Doubts(f) {
			return words.Text("page.assumed", "fact", text)
		}
		return text
	}
	return []string{
		marked(wardrobe.FieldWarmth, words.Text("page.for_days", "warmth", words.Warmth(g.Warmth))),
		marked(wardrobe.FieldWaterproof, words.Text("page.waterproof", "yes", g.Waterproof)),
	}
}
