package pages

import (
	"cmp"
	"errors"
	"io"
	"mime/multipart"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/web/attachment"
)

func downloadExport(v *visit) error {
	format, err := app.ParseExportFormat(cmp.Or(v.r.FormValue("format"), "csv"))
	if err != nil {
		return err
	}
	return attachment.Export(v.w, v.r, v.app, v.closet, format)
}

func downloadBackup(v *visit) error { return attachment.Backup(v.w, v.r, v.app, v.closet) }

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
		return v.done("/garments", count(restored.Garments, "flash.restored"))
	case errors.Is(err, app.ErrHasData):
		err = wardrobe.Conflict.Err("form.has_data")
	case err == nil:
		err = wrongField("backup", "form.no_backup")
	}
	view := v.importView()
	view.restore = f
	return v.showAgain(f, err, words.Text("label.page_import"), importPage(view))
}
