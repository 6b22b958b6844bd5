package pages

import (
	"bytes"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// These keep the page of a very long sheet small.
const (
	previewTiles    = 24
	previewProblems = 50
	previewRows     = 1000
	maxGear         = 100
	// previewOpenWarnings is how many warnings are shown unfolded.
	previewOpenWarnings = 5
)

func (s *site) registerImport() {
	s.handle("GET /import", func(v *visit) error { return v.show(words.Text("label.page_import"), importPage(v.importView())) })
	s.handle("POST /import", importSheet)
	s.handle("GET /import/done", showImported)
	s.handle("POST /import/undo", withForm(undoImport))
	s.handle("GET /export", downloadExport)
}

// importView is the page for import, export, backup and restore.
type importView struct {
	sheet, restore *form
	garments       int
	// exists is true of a closet that was ever written to, though it may have no garments.
	exists bool
	// lastImport is the id of the import that can be undone, if any.
	lastImport string
}

func (v *visit) importView() importView {
	// A damaged closet must still get this page, from which it is restored.
	garments, _ := v.closet.Garments(v.ctx, "")
	last, _ := v.closet.LastImport(v.ctx)
	return importView{lastImport: last, sheet: newForm(nil), restore: newForm(nil), garments: len(garments), exists: v.closet.Exists()}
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
	opts.Restore = sent.Has("restore") && !opts.DryRun // a preview always lists the deleted garments, beside the box that brings them back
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

func undoImport(v *visit, f *form) error {
	undone, err := v.closet.UndoImport(v.ctx, f.Get("import"))
	if err != nil {
		return v.refuse("/import", err)
	}
	return v.done("/import", v.words().Say(undone.Message()))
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

func (p importPreview) changes() int {
	return len(p.Added) + len(p.Updated) + len(p.Deleted) + p.DaysLogged
}

// restoreForm has the box ticked if the sheet has nothing else to bring.
func (p importPreview) restoreForm() *form {
	if p.sent.Has("restore") || len(p.Added)+len(p.Updated)+p.Unchanged == 0 {
		return newForm(url.Values{"restore": {"yes"}})
	}
	return newForm(nil)
}

// newGarmentFacts says how a new garment was read, in a line.
func newGarmentFacts(g wardrobe.Garment) string {
	facts := []string{words.Text("sheet.category_unsure")}
	if g.Category != "" && !g.Doubts(wardrobe.FieldCategory) {
		facts[0] = slotName(g.Category)
	}
	if g.Status == wardrobe.Wishlist || g.Status == wardrobe.Retired {
		facts = append(facts, valueName(g.Status))
	}
	return strings.Join(facts, " · ")
}

func shownValue(text string) string {
	return fmt.Sprintf("%.200s", strings.ReplaceAll(text, "|", ", "))
}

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
	query := url.Values{"import": {result.ID}}
	for name, n := range map[string]int{
		"added": len(result.Added) + len(result.Restored), "updated": len(result.Updated), "unchanged": result.Unchanged,
		"rejected": len(result.Rejected), "deleted": len(result.Deleted), "days": result.DaysLogged,
	} {
		query.Set(name, strconv.Itoa(n))
	}
	if len(result.Added) > 0 {
		query.Set("first", result.Added[0].ID)
		query.Set("last", result.Added[len(result.Added)-1].ID)
	}
	return query
}

type importedView struct {
	added, updated, unchanged, rejected, deleted, days, drafts int
	// undo is the import's id, while it is the one that can be undone.
	undo string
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
	view.deleted, view.days = number("deleted"), number("days")
	if view.undo, err = v.closet.LastImport(v.ctx); err != nil {
		return err
	} else if view.undo != v.r.FormValue("import") {
		view.undo = ""
	}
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
