package pages_test

import (
	"net/url"
	"testing"

	"wardrobe/web/webtest"
)

func TestSettingsTurnAccessoriesOffAndOn(t *testing.T) {
	site := webtest.New(t)
	site.Add("white shirt", "khaki chinos", "brown loafers", "brown leather belt")
	const today = todayPath + "?low=19&high=23"
	site.Get(today).Want(200, "leather belt")
	site.PostForm(todayPath+"settings", url.Values{"accessories": {"off"}}).Follow().Want(200, `value="off" checked`)
	site.Get(today).Want(200, "chinos").Lacks("leather belt")
	site.PostForm(todayPath+"settings", url.Values{"accessories": {"some"}}).Want(400, "on or off")
	site.PostForm(todayPath+"settings", url.Values{"accessories": {"on"}}).Follow().Want(200, `value="on" checked`)
	site.Get(today).Want(200, "leather belt")
}

func TestATypedSuitIsShownAsItsPieces(t *testing.T) {
	site := webtest.New(t)
	site.PostForm(todayPath+"garments/new", url.Values{"name": {"Navy suit"}}).Follow().Want(200, "Navy suit jacket", "Navy suit trousers")
}
