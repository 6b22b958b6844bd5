package eval

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// The judges.
const (
	suitability  = "suitability"
	faithfulness = "faithfulness"
)

func judgeNames() []string { return []string{suitability, faithfulness} }

// passes reports whether a judge's score, or a mean of them, reaches the mark.
func passes(score float64) bool {
	const mark, slack = 0.7, 1e-9 // in floating point, the mean of three 0.7s is less than 0.7
	return score >= mark-slack
}

// rubric is a judge's instructions. Its version is the one that the file declares
// and a digest, so that an edit shows even if nobody raised the number.
type rubric struct{ judge, version, text string }

// rubric prefers the owner's file to the built-in one.
func (l Lab) rubric(judge string) (rubric, error) {
	const longestVersion, digestLength = 20, 8
	content, err := os.ReadFile(l.path(rubricsDir, judge+".txt"))
	if errors.Is(err, fs.ErrNotExist) {
		content, err = builtInFiles.ReadFile(rubricsDir + "/" + judge + ".txt")
	}
	r := rubric{judge: judge, text: cleanText(content)}
	if rest, ok := strings.CutPrefix(r.text, "version:"); ok {
		r.version, r.text, _ = strings.Cut(rest, "\n")
		r.version = words.OneLine(r.version, longestVersion) + "-"
	}
	r.version += digest(r.text)[:digestLength]
	return r, err
}

// judgment is the schema of both judges. It lists the scores because llama.cpp and Ollama
// enforce a range only for integers.
type judgment struct {
	Score  float64 `json:"score" validate:"min=0,max=1" jsonschema:"minimum=0,maximum=1,enum=0,enum=0.1,enum=0.2,enum=0.3,enum=0.4,enum=0.5,enum=0.6,enum=0.7,enum=0.8,enum=0.9,enum=1"`
	Reason string  `json:"reason" jsonschema:"maxLength=300"`
}

// judgeResult is one judge's answer.
type judgeResult struct {
	Judge string `json:"judge"`
	// Score is nil if the call failed, and Reason then says why.
	Score  *float64 `json:"score"`
	Reason string   `json:"reason"`
	// Calls is empty if no request was made.
	Calls wardrobe.List[wardrobe.Call] `json:"calls"`
}

// judgeSet is the two judges on one model.
type judgeSet struct {
	// model is nil if the judges are not run.
	model   *llm.Model
	meter   *app.Meter
	rubrics []rubric
	// fatal is the message of the failure after which no more calls are made.
	fatal string
}

func (l Lab) newJudgeSet(ctx context.Context, model string) (*judgeSet, error) {
	meter, err := l.App.Meter(ctx, model)
	if err != nil {
		return nil, err
	}
	rubrics, err := l.rubrics()
	return &judgeSet{model: meter.Model(model), meter: meter, rubrics: rubrics}, err
}

func (l Lab) rubrics() (rubrics []rubric, _ error) {
	for _, judge := range judgeNames() {
		r, err := l.rubric(judge)
		if err != nil {
			return nil, err
		}
		rubrics = append(rubrics, r)
	}
	return rubrics, nil
}

// recordIn records in an eval who judges it.
func (j *judgeSet) recordIn(r *record, samples int) {
	r.JudgeModel, r.Samples, r.RubricVersions = named(j.model.Name()), samples, map[string]string{}
	for _, rubric := range j.rubrics {
		r.RubricVersions[rubric.judge] = rubric.version
	}
}

// ask gives a result without a score if the call fails. An error means that ctx
// ended or the ledger failed.
func (j *judgeSet) ask(ctx context.Context, r rubric, e Exhibit) (judgeResult, error) {
	const maxTokens, maxReason = 600, 400
	if j.fatal != "" {
		return judgeResult{Judge: r.judge, Reason: j.fatal}, nil
	}
	answer, err := llm.Ask[judgment](ctx, j.model, llm.Request{
		Agent: wardrobe.AgentJudge, Schema: "judge_" + r.judge, System: r.text, User: e.prompt(), MaxTokens: maxTokens,
	})
	v := judgeResult{Judge: r.judge, Calls: j.meter.Take()}
	if err == nil {
		v.Score, v.Reason = &answer.Score, words.OneLine(words.WithoutLinks(answer.Reason), maxReason)
		return v, nil
	}
	v.Reason = err.Error()
	failure, ok := errors.AsType[*llm.Error](err)
	if !ok {
		return v, err
	}
	if failure.Fatal {
		j.fatal = failure.Error()
	}
	return v, nil
}

// judgeTrial puts the outfits that survived, if any did, to each judge.
func (j *judgeSet) judgeTrial(ctx context.Context, r *record, c *caseRecord, t *trial) error {
	if j.model == nil || len(t.Guarded) == 0 {
		return nil
	}
	exhibit := r.exhibit(c, t.Guarded...)
	for _, rubric := range j.rubrics {
		for range r.Samples {
			v, err := j.ask(ctx, rubric, exhibit)
			t.Verdicts = append(t.Verdicts, v)
			if err != nil {
				return err
			}
		}
	}
	return nil
}
