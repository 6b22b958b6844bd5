package eval

import (
	"os"
	"strings"
	"testing"

	"wardrobe/internal/llm/llmtest"
)

func TestAStylistThatStopsAnsweringEndsTheEval(t *testing.T) {
	rig, lab := scripted(t, nil)
	rig.Model.Script("outfits", llmtest.Endless())
	res, err := lab.Run(t.Context(), Options{Trials: 100, Samples: 1})
	wantText(t, err, "3 in a row", "4 MB")
	wantRequests(t, rig, 3, 0)
	if saved := must(lab.Saved(res.ID))(t); saved.Calls != 3 || saved.Stopped == nil {
		t.Errorf("saved with %d calls, and stopped for %v", saved.Calls, saved.Stopped)
	}
}

func TestJudgesThatStopAnsweringLeaveTheRestUnscored(t *testing.T) {
	rig, lab := scripted(t, nil)
	judges(rig, llmtest.Endless())
	res := must(lab.Run(t.Context(), once()))(t)
	wantScores(t, res, map[string]string{"complete raw": "18/18", "suitability guarded": "0/0"})
	audit, err := lab.Audit(t.Context())
	if res.Calls != 6+3 || audit.Calls != 3 || err == nil {
		t.Errorf("the eval made %d calls, and the audit %d, ending with %v", res.Calls, audit.Calls, err)
	}
}

func TestOnlyTheStartOfALongReplyIsSaved(t *testing.T) {
	rig, lab := scripted(t, nil)
	rig.Model.Script("outfits", llmtest.Text(strings.Repeat("né ", 1<<18)))
	id := must(lab.Run(t.Context(), once()))(t).ID
	if size := must(os.Stat(lab.path(evalsDir, id+".json")))(t).Size(); size > 1<<19 {
		t.Errorf("six replies of 1 MB were saved in %d bytes", size)
	}
	if reply := must(lab.load(id))(t).Cases[0].Trials[0].Calls[0].Reply; !strings.HasPrefix(reply, "né né") || !strings.HasSuffix(reply, "…") {
		t.Errorf("the saved reply is %.20q, without its start or a sign of the cut", reply)
	}
}
