package pages

import (
	"cmp"
	"errors"
	"io"
	"mime/multipart"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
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

// restoreBackup streams the archive, so leave to replace counts only if it comes before it.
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
		return v.done("/garments", "Restored "+wardrobe.CountOf(restored.Garments, "garment")+" from the backup.")
	case errors.Is(err, app.ErrHasData):
		err = wardrobe.Errorf(wardrobe.Conflict, "this closet already has data, so nothing was changed; to replace it, check the box and choose the backup again")
	case err == nil:
		err = wardrobe.Errorf(wardrobe.Invalid, "choose a backup file")
	}
	view := v.importView()
	view.restore = f
	return v.showAgain(f, err, importTitle, importPage(view))
}
