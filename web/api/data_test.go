package api_test

import (
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3filter"

	"wardrobe/internal/app"
	"wardrobe/web/webtest"
)

func init() {
	for _, mediaType := range []string{"application/zip", app.ExportFormat("xlsx").MediaType()} {
		openapi3filter.RegisterBodyDecoder(mediaType, openapi3filter.FileBodyDecoder)
	}
}

func (c *client) upload(path, content string) *webtest.Reply {
	c.t.Helper()
	return c.checked(c.PostFiles(path, nil, webtest.File{Field: "file", Name: "upload", Content: []byte(content)}))
}

func TestImportAndExport(t *testing.T) {
	c := newClient(t)
	const sheet = "Item,Maker\nWool peacoat,Acme\n"
	c.upload(closet+"import?dry_run=true", sheet).Want(200, "Wool peacoat")
	c.do("GET garments").Want(200).Lacks("peacoat")
	c.upload(closet+"import?confirm=true&map=Maker=ignore", sheet).Want(200, `"status":"confirmed"`, `"Maker":"ignore"`)
	for _, format := range []string{"csv", "xlsx", "json"} {
		exported := c.do("GET export?format=" + format).Want(200).Body
		c.upload("/api/v1/closets/"+format+"/import", exported).Want(200, `"name":"Wool peacoat"`).Lacks("Acme")
	}
	c.upload(closet+"import?restore=true", "red tee").Want(200, `"id":"i2"`)
	wantProblem(t, c.do("POST import/undo?id=i1"), 409, "another has come after it")
	c.do("POST import/undo?id=i2").Want(200, `"removed":1`)
	c.upload(closet+"import?encoding=windows-1251", "name,type\n\xcf\xe0\xeb\xfc\xf2\xee,coat\n").Want(200, `"name":"Пальто"`)
	wantProblem(t, c.upload(closet+"import?encoding=klingon", sheet), 400, "klingon")
	wantProblem(t, c.do("GET export?format=pdf"), 400, "pdf")
	wantProblem(t, c.upload(closet+"import?map=Maker", sheet), 400, "HEADER=FIELD")
	wantProblem(t, c.upload(closet+"import", strings.Repeat("x", app.MaxSheetBytes+1)), 413, "20 MB")
}

func TestBackupAndRestore(t *testing.T) {
	c := newClient(t)
	wantProblem(t, c.do("GET backup"), 404, "nothing to back up")
	c.Add("White tee")
	backup := c.do("GET backup").Want(200).Body
	c.Add("Blue jeans")
	wantProblem(t, c.upload(closet+"restore", backup), 409, "replace=true")
	wantProblem(t, c.upload(closet+"restore?replace=true", backup[:len(backup)/2]), 422, "cut short")
	c.do("GET garments").Want(200, "Blue jeans")
	c.upload(closet+"restore?replace=true", backup).Want(200, `"garments":1`, `"replaced":true`)
	c.do("GET garments").Want(200, "White tee").Lacks("Blue jeans")
}
