package bench

import (
	"cmp"
	"context"
	_ "embed" // for the prompts
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/invopop/jsonschema"

	"wardrobe/internal/llm"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/stylist"
)

var (
	//go:embed prompts/supervisor.txt
	supervisorPrompt string
	//go:embed prompts/triage.txt
	triagePrompt string
	//go:embed prompts/moderator.txt
	moderatorPrompt string
)

// agentRouter marks a call that decides who works or whose work stands, and makes nothing itself.
const agentRouter wardrobe.Agent = "router"

const routingTokens = 200

type step = pipeline.Step[pipeline.Recommendation]

// mode is one way to route a request.
type mode struct {
	name string
	// routing and work are the calls of a request with no retry and no ambiguous weather.
	routing, work int
	// maxTurns caps the calls that the mode's own agents may make for one request.
	// The stylist's one retry is the pipeline's, in every mode, and is not among them.
	maxTurns int
	route    func(*routedRequest, context.Context) error
}

func modes() []mode {
	stages := len(pipeline.RecommendationStages())
	return []mode{
		{name: modeRules, route: (*routedRequest).inOrder},
		{name: "pipeline", work: 1, route: (*routedRequest).inOrder},
		{name: "supervisor", routing: stages, work: 1, maxTurns: 2 * stages, route: (*routedRequest).supervised},
		{name: "handoff", routing: 1, work: 1, maxTurns: 2, route: (*routedRequest).handedOff},
		{name: "panel", routing: 1, work: 2, maxTurns: 3, route: (*routedRequest).byPanel},
	}
}

var errOutOfTurns = wardrobe.Internal.Err("bench.out_of_turns")

// routedRequest is one request as a mode routes it.
type routedRequest struct {
	mode      mode
	err       error
	progress  *pipeline.Progress
	state     *pipeline.Recommendation
	turnsLeft int
	// trace names whoever held the request, in order. A hop is a step from one to the next.
	trace []string
}

// spend takes turns from the cap before the calls are made.
func (j *routedRequest) spend(turns int) error {
	if j.turnsLeft -= turns; j.turnsLeft < 0 {
		return errOutOfTurns
	}
	return nil
}

func (j *routedRequest) run(ctx context.Context, steps ...step) error {
	for _, s := range steps {
		j.trace = append(j.trace, s.Name)
		if err := pipeline.Run(ctx, j.progress, j.state, s); err != nil {
			return err
		}
	}
	return nil
}

func (j *routedRequest) inOrder(ctx context.Context) error {
	return j.run(ctx, pipeline.RecommendationStages()...)
}

// runWith runs the declared stages with another source of proposals.
func (j *routedRequest) runWith(ctx context.Context, propose pipeline.Proposer) error {
	steps := pipeline.RecommendationStages()
	steps[slices.IndexFunc(steps, func(s step) bool { return s.Name == wardrobe.StageStylist })] = pipeline.StylistStageBy(propose)
	return j.run(ctx, steps...)
}

// decide makes one routing call.
func decide[T any](ctx context.Context, j *routedRequest, question llm.Request) (answer T, err error) {
	if err := j.spend(1); err != nil {
		return answer, err
	}
	question.Agent, question.MaxTokens = agentRouter, routingTokens
	return llm.Ask[T](ctx, j.state.StylistModel, question)
}

func (j *routedRequest) request() string {
	return fmt.Sprintf("Request: %s for %q.", words.Text("number.outfit", "count", j.state.Brief.Count), j.state.Brief.Occasion.Name)
}

type nextStage struct {
	Next string `json:"next" validate:"required" jsonschema:"enum=forecast,enum=constraints,enum=shortlist,enum=stylist,enum=report"`
}

// supervised has a model pick each stage, which then reports back. A pick that
// cannot run wastes the turn. Code ends the run after the last stage.
func (j *routedRequest) supervised(ctx context.Context) error {
	const supervisor = "supervisor"
	j.trace = append(j.trace, supervisor)
	done, refusal := []string{}, ""
	for waiting := pipeline.RecommendationStages(); len(waiting) > 0; {
		pick, err := decide[nextStage](ctx, j, llm.Request{
			Schema: "route_next", System: supervisorPrompt,
			User: fmt.Sprintf("%s\nStages done: [%s].%s", j.request(), strings.Join(done, ", "), refusal),
		})
		if err != nil {
			return err
		}
		if pick.Next != waiting[0].Name {
			refusal = fmt.Sprintf("\nYour last pick, %q, cannot run now.", words.OneLine(pick.Next, 40))
			continue
		}
		if err := j.run(ctx, waiting[0]); err != nil {
			return err
		}
		j.trace = append(j.trace, supervisor)
		done, refusal, waiting = append(done, pick.Next), "", waiting[1:]
	}
	return nil
}

type referral struct {
	Specialist string `json:"specialist" validate:"oneof=everyday occasion outdoors" jsonschema:"enum=everyday,enum=occasion,enum=outdoors"`
}

// handedOff has triage name a specialist, who owns the answer: it consults no
// weather model, and nothing goes back to triage.
func (j *routedRequest) handedOff(ctx context.Context) error {
	j.trace = append(j.trace, "triage")
	to, err := decide[referral](ctx, j, llm.Request{Schema: "route_specialist", System: triagePrompt, User: j.request()})
	if err != nil {
		return err
	}
	j.state.WeatherModel = nil
	return j.runWith(ctx, func(ctx context.Context, s *stylist.Stylist) ([]wardrobe.Proposal, error) {
		j.trace[len(j.trace)-1] = to.Specialist + " specialist"
		return j.consult(ctx, s, "Your specialty is "+to.Specialist+" wear, and this answer is yours alone.")
	})
}

// consult asks one stylist for each role, all at once, and returns their proposals in that order.
func (j *routedRequest) consult(ctx context.Context, s *stylist.Stylist, roles ...string) ([]wardrobe.Proposal, error) {
	question, err := s.Question(stylist.Selection{})
	if err := errors.Join(err, j.spend(len(roles))); err != nil {
		return nil, err
	}
	answers, errs := make([][]wardrobe.Proposal, len(roles)), make([]error, len(roles))
	var asking sync.WaitGroup
	for i, role := range roles {
		asking.Go(func() {
			question := question
			question.System = role + " " + question.System
			answer, err := llm.Ask[stylist.Answer](ctx, j.state.StylistModel, question)
			answers[i], errs[i] = answer.Outfits, err
		})
	}
	asking.Wait()
	return slices.Concat(answers...), cmp.Or(errs...)
}

type ruling struct {
	Picks []int `json:"picks" validate:"min=1,dive,min=1"`
}

// byPanel has two stylists propose and a moderator pick. The guards see only the picks.
func (j *routedRequest) byPanel(ctx context.Context) error {
	return j.runWith(ctx, func(ctx context.Context, s *stylist.Stylist) ([]wardrobe.Proposal, error) {
		j.trace = append(j.trace, "second stylist")
		candidates, err := j.consult(ctx, s, "You put comfort first.", "You put style first.")
		if err != nil {
			return nil, err
		}
		j.trace = append(j.trace, "moderator")
		return j.moderate(ctx, s, candidates)
	})
}

func (j *routedRequest) moderate(ctx context.Context, s *stylist.Stylist, candidates []wardrobe.Proposal) (picked []wardrobe.Proposal, _ error) {
	const longestCandidate = 400
	brief, err := s.Describe()
	if err != nil {
		return nil, err
	}
	lines := []string{brief, "Candidates:"}
	for i, candidate := range candidates {
		text, _ := json.Marshal(candidate) // it has only strings
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, words.OneLine(string(text), longestCandidate)))
	}
	answer, err := decide[ruling](ctx, j, llm.Request{
		Schema: "route_picks", System: moderatorPrompt, User: strings.Join(lines, "\n"),
		Allow: func(schema *jsonschema.Schema) {
			picks := schema.Properties.Value("picks")
			picks.MinItems, picks.MaxItems = new(uint64(1)), new(uint64(j.state.Brief.Count))
			picks.Items.Minimum, picks.Items.Maximum = "1", json.Number(strconv.Itoa(max(len(candidates), 1)))
		},
	})
	for _, n := range answer.Picks {
		if n > len(candidates) {
			return nil, wardrobe.Internal.Err("bench.bad_pick", "pick", n, "candidates", len(candidates))
		}
		picked = append(picked, candidates[n-1])
	}
	return picked, err
}
