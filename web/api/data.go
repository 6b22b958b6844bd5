package api

import (
	"cmp"
	"io"
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/attachment"
)

const fileField = "file"

func dataRoutes() []route {
	return []route{
		handle(route{
			id: "importSheet", method: http.MethodPost, path: inCloset + "/import", files: fileField, oneFile: true,
			summary: "Bring in a spreadsheet or a list",
			about:   "CSV, TSV, xlsx, JSON, YAML or one garment a line, up to 20 MB and 50,000 rows. Bad rows are listed as rejected, and the rest come in. No photo is attached.",
			query: []parameter{
				{"confirm", false, "Confirm the rows whose category is sure."},
				{"dry_run", false, "Report what would happen, and change nothing."},
				{"restore", false, "Bring back the deleted garments that the file lists."},
				{"encoding", "windows-1251", "The encoding of a text file that is not Unicode."},
				{"map", []string{"Shade=colors"}, "HEADER=FIELD, once for each column to correct."},
			},
		}, importSheet),
		handle(route{
			id: "undoImport", method: http.MethodPost, path: inCloset + "/import/undo", summary: "Undo the latest import",
			about: "A garment that has been edited or used since stays as it is.",
			query: []parameter{{"id", "i3", "The id that the import gave. If another is the latest, that is a conflict."}},
		}, func(c *call) (app.UndoneImport, error) { return c.closet.UndoImport(c.Context(), c.param("id")) }),
		handleFile(route{
			id: "exportGarments", method: http.MethodGet, path: inCloset + "/export", summary: "Download every garment",
			query: []parameter{{"format", "csv", "csv, xlsx or json; csv unless set."}},
		}, exportGarments, "text/csv", app.ExportFormat("xlsx").MediaType(), "application/json"),
		handleFile(route{
			id: "getBackup", method: http.MethodGet, path: inCloset + "/backup", summary: "Download the database and photos as one archive",
		}, getBackup, "application/zip"),
		handleFile(route{
			id: "getHouseholdBackup", method: http.MethodGet, path: "/backup", summary: "Download every closet, the settings and the measurements as one archive",
			about: "Passwords, keys and the daily message's addresses are left out.",
		}, getHouseholdBackup, "application/zip"),
		handle(route{
			id: "restoreBackup", method: http.MethodPost, path: inCloset + "/restore", files: fileField, oneFile: true,
			summary: "Put a backup in place of the closet",
			about: "The archive, of up to 8 GB, is checked first. After an error the closet is as it was. " +
				"The backup of a household goes to each closet that it holds, with its measurements and those settings that name no model or server.",
			query: []parameter{{"replace", false, "Replace a closet that has data, which is otherwise a conflict."}},
		}, restoreBackup),
	}
}

func importSheet(c *call) (app.Imported, error) {
	corrections, err := app.ParseCorrections("map", c.URL.Query()["map"])
	if err != nil {
		return app.Imported{}, err
	}
	// No folder is given, so a sheet cannot name a file on the server.
	opts := app.ImportOptions{Map: corrections, Encoding: c.param("encoding"), Confirm: c.flag("confirm"), DryRun: c.flag("dry_run"), Restore: c.flag("restore")}
	return withFile(c, func(file io.Reader) (app.Imported, error) { return c.closet.Import(c.Context(), file, opts) })
}

func exportGarments(c *call) (http.HandlerFunc, error) {
	format, err := app.ParseExportFormat(cmp.Or(c.param("format"), "csv"))
	return func(w http.ResponseWriter, r *http.Request) {
		if err := attachment.Export(w, r, c.app, c.closet, format); err != nil {
			c.fail(w, err)
		}
	}, err
}

func getBackup(c *call) (http.HandlerFunc, error) {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := attachment.Backup(w, r, c.app, c.closet); err != nil {
			c.fail(w, err)
		}
	}, nil
}

func getHouseholdBackup(c *call) (http.HandlerFunc, error) {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := attachment.BackupAll(w, r, c.app); err != nil {
			c.fail(w, err)
		}
	}, nil
}

// restored leaves out where the old closet is kept, which is a path on the server.
type restored struct {
	app.Archived
	Replaced      bool                  `json:"replaced" jsonschema_description:"Whether the closet had data, which is kept in its folder."`
	MissingPhotos wardrobe.List[string] `json:"missing_photos" jsonschema_description:"The closet's garments whose photo the backup lacks."`
	Closets       wardrobe.List[string] `json:"closets" jsonschema_description:"The closets that were restored."`
}

func restoreBackup(c *call) (restored, error) {
	result, err := withFile(c, func(file io.Reader) (app.Restored, error) {
		return c.closet.Restore(c.Context(), file, c.flag("replace"))
	})
	reply := restored{Archived: result.Archived}
	for _, one := range result.Closets {
		reply.Closets = append(reply.Closets, one.Closet)
		if one.Closet == c.closet.Name() {
			reply.Replaced, reply.MissingPhotos = one.Previous != nil, one.MissingPhotos
		}
	}
	return reply, err
}
