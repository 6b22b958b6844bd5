package eval

import (
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wardrobe/internal/app/apptest"
)

func TestAPairIsTheSameWhoeverChoseWhich(t *testing.T) {
	rig, lab := scripted(t, nil)
	rig.Seed()
	r := must(lab.load(must(lab.Run(t.Context(), Options{Closet: "default", Trials: 1, Samples: 1, NoJudges: true}))(t).ID))(t)
	for c, trial := range r.eachTrial {
		before := r.blindPair(c, trial, 0)
		trial.Guarded[0], c.BuiltIn.Shown[0] = c.BuiltIn.Shown[0], trial.Guarded[0]
		after := r.blindPair(c, trial, 0)
		if diff := cmp.Diff(before.Pair, after.Pair, cmp.AllowUnexported(Exhibit{})); diff != "" || before.ModelSide == after.ModelSide {
			t.Errorf("%s: the model is on side %s and then %s, and the pair tells:\n%s", c.Name, before.ModelSide, after.ModelSide, diff)
		}
		side := slices.Index([]Choice{ChooseA, ChooseB}, after.ModelSide)
		if shown := after.Pair.Outfits[side].GarmentIDs(); !slices.Equal(shown, trial.Guarded[0].GarmentIDs) {
			t.Errorf("%s: side %s shows %v, but the model chose %v", c.Name, after.ModelSide, shown, trial.Guarded[0].GarmentIDs)
		}
	}
}

// The files were written by the first release: an eval with two outfits and one
// pair, a rating of one outfit, and a choice of the model's side.
func TestAnswersGivenToTheFirstReleaseStillCountOnce(t *testing.T) {
	lab := Lab{App: apptest.New(t).App}
	if err := os.CopyFS(lab.path(), os.DirFS("testdata/first-release")); err != nil {
		t.Fatal(err)
	}
	if item := must(lab.NextItem("default"))(t); item.Left != 1 {
		t.Errorf("%d outfits are left to rate, want 1", item.Left)
	}
	if pair := must(lab.NextPair("default"))(t); pair != nil {
		t.Errorf("the pair is offered again: %+v", pair)
	}
	wantText(t, must(lab.Summary("default"))(t).Preferences, "preferred in 1 of 1 (0 ties")

	if err := lab.Choose("default", must(lab.blindPairs("default"))(t)[0].Pair.Key, ChooseSame); err != nil {
		t.Fatal(err)
	}
	wantText(t, must(lab.Summary("default"))(t).Preferences, "preferred in 0 of 0 (1 tie")
}
