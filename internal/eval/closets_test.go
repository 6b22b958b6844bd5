package eval

import (
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
)

func TestEvalsAndRatingsStayWithTheirCloset(t *testing.T) {
	rig := apptest.New(t)
	labOf := func(name string) Lab { return Lab{App: must(rig.App.Closet(name))(t).App()} }
	want := func(name string, evals, ratings int) {
		t.Helper()
		lab := labOf(name)
		if listed, rated := len(must(lab.List(name))(t)), must(lab.Summary(name))(t).Ratings; listed != evals || rated != ratings {
			t.Errorf("%s has %d evals and %d ratings, want %d and %d", name, listed, rated, evals, ratings)
		}
	}
	for _, name := range []string{"sam", "kim"} {
		lab := labOf(name)
		must(lab.Run(t.Context(), once()))(t)
		// Both are of the sample garments, so both are offered the same outfits.
		item := must(lab.NextItem(name))(t)
		if err := lab.Rate(name, item.Key, Rating{3, 3}); err != nil || item.Left != 18 {
			t.Fatalf("%s had %d to rate: %v", name, item.Left, err)
		}
	}
	want("sam", 1, 1)
	want("default", 0, 0)
	if _, err := labOf("kim").Saved("e1"); wardrobe.KindOf(err) != wardrobe.NotFound {
		t.Errorf("Kim opened Sam's eval: %v", err)
	}

	sam, kim := must(rig.App.Closet("sam"))(t), must(rig.App.Closet("kim"))(t)
	if sam.Create(t.Context()) != nil || kim.Create(t.Context()) != nil {
		t.Fatal("the closets were not made")
	}
	must(sam.Rename("samuel"))(t)
	must(kim.Discard(t.Context(), false))(t)
	want("samuel", 1, 1)
	want("sam", 0, 0)
	want("kim", 0, 0)
}
