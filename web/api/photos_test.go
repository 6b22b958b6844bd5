package api_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3filter"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/testclock"
	"wardrobe/web/webtest"
)

func init() { openapi3filter.RegisterBodyDecoder("image/jpeg", openapi3filter.FileBodyDecoder) }

// photoFile returns a JPEG that is larger than a JSON request may be.
func photoFile(t *testing.T, name string, red uint8) webtest.File {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{R: red, A: 255}), image.Point{}, draw.Src)
	var content bytes.Buffer
	if err := jpeg.Encode(&content, picture, nil); err != nil {
		t.Fatal(err)
	}
	content.Write(make([]byte, 1<<20))
	return webtest.File{Field: "photos", Name: name, Content: content.Bytes()}
}

func TestPhotosBecomeDraftsAfterARestart(t *testing.T) {
	c := newClient(t, apptest.WithModel())
	c.Model.Script("garments", llmtest.Text(`{"garments":[{"name":"Red tee","type":"t-shirt","category":"top","colors":["red"],
		"pattern":"solid","material":"cotton","warmth":1,"formality":2,"waterproof":false,"windproof":false,"uncertain":[]}]}`))
	bad := webtest.File{Field: "photos", Name: "notes.txt", Content: []byte("no picture")}
	c.checked(c.PostFiles(closet+"photos", nil, bad, photoFile(t, "../tee.jpg", 200))).
		Want(202, `"file":"notes.txt","state":"failed"`, `"file":"tee.jpg","state":"waiting"`)
	c.Restart()

	var cataloguer sync.WaitGroup
	t.Cleanup(cataloguer.Wait)
	cataloguer.Go(func() { c.App.RunCataloguer(t.Context()) })
	testclock.Await(t, "the uploads", func() bool { return !strings.Contains(c.do("GET uploads").Body, "waiting") })
	c.do("GET uploads").Want(200, `"state":"done"`, `"garment_ids":["g1"]`)
	c.do("GET garments?status=draft").Want(200, `"name":"Red tee"`, `"file":"tee.jpg"`)
	if _, err := jpeg.Decode(strings.NewReader(c.do("GET garments/g1/photo?thumbnail=true").Want(200).Body)); err != nil {
		t.Error(err)
	}
	c.do("POST uploads/dismiss").Want(200, `{"uploads":[]}`)
}

func TestUploadsCanBeCanceled(t *testing.T) {
	c := newClient(t)
	c.PostFiles(closet+"photos", nil, photoFile(t, "tee.jpg", 200)).Want(202)
	c.do("POST uploads/cancel").Want(200, `"state":"canceled"`)
}

func TestUploadsThatAreRefused(t *testing.T) {
	s := webtest.New(t)
	s.Add("White tee")
	wantProblem(t, s.Get(closet+"garments/g1/photo"), 404, "no photo")
	wantProblem(t, s.SendJSON("POST", closet+"photos", "{}"), 415, "multipart/form-data")
	wantProblem(t, s.PostFiles(closet+"photos", nil, webtest.File{Field: "file", Name: "a.jpg"}), 400, "no file in the field photos")
	wantProblem(t, s.PostFiles(closet+"photos", nil, webtest.File{Field: "photos", Name: "a.jpg"}), 422, "a.jpg: the file is empty")
	for _, broken := range []string{"junk", "--x\r\nContent-Disposition: form-data; name=photos; filename=a.jpg\r\n\r\nhalf of it"} {
		wantProblem(t, s.Send("POST", closet+"photos", "multipart/form-data; boundary=x", strings.NewReader(broken)), 400, "cut short")
	}
	s.Get(closet+"uploads").Want(200, `{"uploads":[]}`)
}
