package pages_test

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"wardrobe/internal/store"
	"wardrobe/web/webtest"
)

func TestTheHouseholdIsBackedUpAndRestoredWithItsMissingPhotosNamed(t *testing.T) {
	from, to := webtest.New(t), webtest.New(t)
	from.Add("red coat")
	from.SendJSON(http.MethodPost, "/api/v1/closets/sam/garments", `{"name":"blue hat"}`).Want(http.StatusCreated)
	s, err := from.Closet.Store(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	g, err := s.Garment(t.Context(), "g1")
	g.Photo = strings.Repeat("a", store.KeyLength)
	if err := errors.Join(err, s.UpdateGarment(t.Context(), g), from.App.SaveSettings(map[string]string{"api_key": "a-secret"})); err != nil {
		t.Fatal(err)
	}
	from.Get("/c/default/import").Want(http.StatusOK, "/c/default/backup/all", "never in a backup")
	restore := func(route string, form url.Values) *webtest.Reply {
		backup := from.Get(route).Want(http.StatusOK).Body
		return to.PostFiles("/c/default/restore", form, webtest.File{Field: "backup", Name: "b.zip", Content: []byte(backup)})
	}
	restore("/c/default/backup", nil).Follow().Want(http.StatusOK, "lacks the photo of 1 garment", "red coat")
	restore("/c/default/backup/all", nil).Want(http.StatusConflict, "whole household")
	restore("/c/default/backup/all", url.Values{"replace": {"yes"}}).Follow().Want(http.StatusOK, "/c/sam/garments", "red coat", "api_key")
}
