package api_test

import (
	"testing"

	"github.com/getkin/kin-openapi/openapi3filter"
)

func TestADayIsSetSwappedAndExported(t *testing.T) {
	openapi3filter.RegisterBodyDecoder("text/calendar", openapi3filter.FileBodyDecoder)
	c := newClient(t)
	c.Add("White shirt", "Blue jeans", "Beige chinos")
	c.do("GET days?days=2").Want(200, `"date":"2026-03-06"`, `"outfit":null`)
	c.do("GET days.ics").Want(404)
	c.do("PATCH days/friday", `{"garment_ids":["g1","g2"],"place":"Seoul","hours":"9-12","note":"Fair"}`).Want(200, `"kept":true`, `"hours":"9-12"`, "Seoul")
	c.do("POST days/friday/swap", `{"garment_id":"g2","with":"g3"}`).Want(200, "Beige chinos").Lacks("Blue jeans")
	c.do("POST days/friday/redo", `{}`).Want(200, "Blue jeans", `"kept":false`)
	c.do("GET days.ics").Want(200, "SEQUENCE:0", "20260306")
	c.do("PATCH days/friday", `{"clear":true}`).Want(200, `"outfit":null`, "Fair")
	c.do("GET days/friday/photo").Want(404)
	c.do("PATCH days/friday", `{"garment_ids":["g9"]}`).Want(404)
	c.do("POST days/yesterday/redo", `{}`).Want(400, "is over")
	c.do("GET days?days=0").Want(400)
	c.do("GET days/soon").Want(400)
}
