package pages

import (
	"cmp"
	"errors"
	"io"
	"mime/multipart"
	"net/url"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/web/attachment"
)

func (s *site) registerBackup() {
	s.handle("GET /backup", func(v *visit) error { return attachment.Backup(v.w, v.r, v.app, v.closet) })
	s.handle("GET /backup/all", func(v *visit) error { return attachment.BackupAll(v.w, v.r, v.app) })
	s.handle("POST /restore", restoreBackup)
	s.handle("GET /import/restored", showRestored)
}

func downloadExport(v *visit) error {
	format, err := app.ParseExportFormat(cmp.Or(v.r.FormValue("format"), "csv"))
	if err != nil {
		return err
	}
	return attachment.Export(v.w, v.r, v.app, v.closet, format)
}

// restoreBackup streams the archive, so the "replace" box counts only if it comes first.
func restoreBackup(v *visit) error {
	f := newForm(nil)
	var restored *app.Restored
	err := v.eachFormPart(func(part *multipart.Part) error {
		switch {
		case part.FormName() == "replace":
			answer, err := io.ReadAll(io.LimitReader(part, 8))
			f.Set("replace", string(answer))
			return err
		case part.FormName() == "backup" && part.FileName() != "" && restored == nil:
			result, err := v.closet.Restore(v.ctx, part, f.chosen("replace", "yes"))
			if err == nil {
				restored = &result
			}
			return err
		}
		return nil
	})
	switch {
	case restored != nil:
		return v.afterRestore(restored)
	case errors.Is(err, app.ErrHasData):
		err = wardrobe.Conflict.Err("form.has_data")
	case err == nil:
		err = wrongField("backup", "form.no_backup")
	}
	view := v.importView()
	view.restore = f
	return v.showAgain(f, err, words.Text("label.page_import"), importPage(view))
}

// afterRestore leads to the closet, or to a page of its own if there is more to say than a count.
func (v *visit) afterRestore(restored *app.Restored) error {
	if !restored.Household && len(restored.MissingPhotos)+len(restored.LeftOut) == 0 {
		return v.done("/garments", count(restored.Garments, "flash.restored"))
	}
	outcome := url.Values{"left_out": restored.LeftOut}
	for _, one := range restored.Closets {
		outcome.Add("closet", one.Closet)
	}
	return v.redirect("/import/restored?" + outcome.Encode())
}

type restoredCloset struct {
	name          string
	garments      int
	lackingPhotos []wardrobe.Garment
}

func showRestored(v *visit) error {
	var closets []restoredCloset
	for _, name := range v.r.URL.Query()["closet"] {
		closet, err := v.app.Closet(name)
		if err != nil {
			return err
		}
		garments, err := closet.Garments(v.ctx, "")
		if err != nil {
			return err
		}
		closets = append(closets, restoredCloset{closet.Name(), len(garments), closet.LackingPhotos(garments)})
	}
	return v.show(words.Text("backup.title"), restoredPage(closets, v.r.URL.Query()["left_out"]))
}
