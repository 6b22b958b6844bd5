package api_test

import "testing"

// dressedClient has a T-shirt g1, a shirt g2, jeans g3, shorts g4 and sneakers g5.
func dressedClient(t *testing.T) *client {
	t.Helper()
	c := newClient(t)
	c.Add("White T-shirt", "Blue oxford shirt", "Black jeans", "Red shorts", "White sneakers")
	return c
}

func TestAWornGarmentIsInTheWashUntilWashed(t *testing.T) {
	c := dressedClient(t)
	c.do("POST wears", `{"garment_ids":["g1","g3"],"date":"yesterday"}`).Want(201, `"id":"w1"`, `"added":true`)
	c.do("POST wears", `{"garment_ids":["g3","g1"],"date":"2026-03-04"}`).Want(201, `"id":"w1"`, `"added":false`)
	c.do("GET calendar").Want(200, `{"date":"2026-03-04","wears":[{"id":"w1"`)
	c.do("GET wears?from=today").Want(200, `{"wears":[]}`)
	c.do("POST recommendations", `{"scenario":"mild-office"}`).Want(201)
	c.do("GET garments/g1/why").Want(200, `"reason":"in_wash"`)
	c.do("GET recommendations/r1/why").Want(200, `"reason":"in_wash"`, `"reason":"suggested"`)

	c.do("POST laundry/wash", `{"garment_ids":["g1","g99"]}`).Want(404)
	c.do("GET laundry").Want(200, `"in_wash":true`, `"wears_left":5`)
	c.do("POST laundry/wash", `{"garment_ids":["g1"]}`).Want(200, "White T-shirt")
	c.do("POST laundry/wash", `{"all":true}`).Want(200, "Black jeans").Lacks("White T-shirt")
	c.do("GET laundry").Want(200, `{"laundry":[]}`)

	c.do("POST wears", `{"run":"r1","outfit":1}`).Want(201, `"date":"2026-03-05"`)
	c.do("DELETE wears/w1").Want(200)
	c.do("GET wears").Want(200, `"w2"`).Lacks(`"w1"`)
}

func TestRulesAndRoutineAreKept(t *testing.T) {
	c := dressedClient(t)
	c.do("POST rules", `{"kind":"never","subjects":["shorts"],"occasions":["work"]}`).Want(201, `"matches":[["g4"]]`)
	c.do("POST rules", `{"kind":"always","subjects":["shorts"]}`).Want(409)
	c.do("GET rules").Want(200, "never shorts, for work")
	c.do("DELETE rules/s1").Want(200)
	c.do("GET rules").Want(200, `{"rules":[]}`)
	c.do("PATCH routine", `{"occasions":{"weekdays":"work"},"work_formality":4}`).Want(200)
	c.do("PATCH routine", `{"cycling":true}`).Want(200)
	c.do("GET routine").Want(200, `"friday":"work"`, `"work_formality":4`, `"cycling":true`)
}

func TestOpinionsTeachAndCanBeTakenBack(t *testing.T) {
	c := dressedClient(t)
	c.do("POST opinions", `{"verdict":"too_cold"}`).Want(200, `"colder_by_c":1.5`)
	c.do("POST opinions", `{"verdict":"turned_down","garment_ids":["g1","g4"]}`).Want(200, `"name":"red"`)
	c.do("POST opinions/withdraw", `{"garment_ids":["g4","g1"]}`).Want(200, `"colder_by_c":1.5`, `"dislikes":[]`)
	c.do("GET opinions").Want(200, "too_cold").Lacks("turned_down")
	c.do("POST favorites", `{"garment_ids":["g2","g3"],"name":"Friday"}`).Want(201, `"id":"f1"`)
	c.do("DELETE taste").Want(200, `"colder_by_c":0`)
	c.do("GET favorites").Want(200, "Friday")
	c.do("POST wears", `{"favorite":"f1"}`).Want(201, "Blue oxford shirt")
	c.do("DELETE favorites/f1").Want(200)
	c.do("GET favorites").Want(200, `{"favorites":[]}`)
}

func TestDailyRoutesRefuseBadInput(t *testing.T) {
	c := dressedClient(t)
	for _, bad := range [][3]string{
		{"POST wears", `{}`, "name the outfit"},
		{"POST wears", `{"garment_ids":["g1"],"date":"2027-01-01"}`, "has not come yet"},
		{"GET wears?to=soon", "", "soon"},
		{"GET calendar?month=13", "", "not a month"},
		{"POST laundry/wash", `{}`, "either"},
		{"POST laundry/wash", `{"all":true,"garment_ids":["g1"]}`, "either"},
		{"POST rules", `{"kind":"seldom","subjects":["shorts"]}`, "seldom"},
		{"PATCH routine", `{"work_formality":9}`, "1 to 5"},
		{"POST opinions", `{"verdict":"skipped"}`, "a verdict is"},
	} {
		c.do(bad[0], bad[1]).Want(400, bad[2])
	}
}
