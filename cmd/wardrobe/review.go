package main

import (
	"context"
	"errors"
	"image"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/photos"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) reviewCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "review",
		Short: "Step through the drafts to accept, edit or reject them",
		Long: `Step through the drafts. Enter accepts; e edits; r rejects; s skips; u undoes; q quits.

A number picks one of the answers offered. A field and a value, like "color navy" or "warmth 4", sets that field.`,
		Args: noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			r := &review{cli: c, closet: closet, screen: report.NewTerminal(c.stderr, c.writer())}
			return r.run(ctx)
		}),
	}
}

// review is one run of the command. Each edit and decision is stored as it is made.
type review struct {
	*cli
	closet *app.Closet
	screen *report.Terminal
	lines  <-chan string
	drafts []wardrobe.Garment
	// decided has an entry for each draft before the one on show. That of a skipped draft is empty.
	decided []decided
}

// decided is what became of a draft, with the id of the change.
type decided struct {
	app.Decided
	change string
}

// reviewed is the result of review.
type reviewed struct {
	Accepted wardrobe.List[wardrobe.Garment] `json:"accepted"`
	Rejected wardrobe.List[wardrobe.Garment] `json:"rejected"`
	Left     int                             `json:"left"`
}

func (r *review) run(ctx context.Context) (err error) {
	if r.drafts, err = r.closet.Garments(ctx, wardrobe.Draft); err != nil {
		return err
	}
	if len(r.drafts) == 0 {
		return r.show(reviewed{}, func(*report.Terminal) { r.tell("review.no_drafts") })
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r.lines = readLines(ctx, r.stdin)
	for err == nil && len(r.decided) < len(r.drafts) {
		err = r.step(ctx)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return errors.Join(err, r.summarize())
}

func (r *review) summarize() error {
	var result reviewed
	for _, d := range r.decided {
		result.Accepted, result.Rejected = append(result.Accepted, d.Accepted...), append(result.Rejected, d.Rejected...)
	}
	result.Left = len(r.drafts) - len(result.Accepted) - len(result.Rejected)
	return r.show(result, func(*report.Terminal) {
		r.print("review.summary", "accepted", len(result.Accepted), "rejected", len(result.Rejected), "count", result.Left)
	})
}

// step shows the draft and asks until an answer is understood. Quitting gives io.EOF.
func (r *review) step(ctx context.Context) error {
	reviews, err := r.closet.Reviews(ctx, r.drafts[len(r.decided)])
	if err != nil {
		return err
	}
	question := r.showDraft(reviews[0])
	for {
		answer, err := r.prompt(ctx, r.lines, "> ")
		if err == nil {
			err = r.handle(ctx, question, answer)
		}
		if err == nil || wardrobe.KindOf(err) == wardrobe.Internal {
			return err
		}
		r.tellMessage(wardrobe.MessageOf(err))
	}
}

// showDraft returns the question whose choices it has numbered, which is zero if nothing is in doubt.
func (r *review) showDraft(draft app.Review) (question app.Question) {
	g, notes := &draft.Draft, slices.Clone(draft.Notes)
	switch draft.Subject {
	case wardrobe.SubjectNotClothes:
		notes = append(notes, wardrobe.Msg("review.not_clothes"))
	case wardrobe.SubjectUnfamiliar:
		notes = append(notes, wardrobe.Msg("review.unfamiliar"))
	}
	if draft.SameAs != nil {
		notes = append(notes, wardrobe.Msg("review.same_as", "garment", draft.SameAs))
	}
	if len(draft.Asked) > 0 {
		question = draft.Asked[0]
	}
	if question.Suggested != "" {
		notes = append(notes, wardrobe.Msg("review.suggested", "value", question.Suggested))
	}
	heading := words.Text("review.position", "id", g.ID, "place", len(r.decided)+1, "total", len(r.drafts))
	r.screen.Draft(heading, g, strings.Join(r.writer().SayAll(notes), " "), r.thumbnail(g))
	if len(question.Choices) > 0 {
		r.screen.Choices(words.Text("review.question", "field", question.Field), question.Choices)
	}
	r.tell("review.keys")
	return question
}

func (r *review) handle(ctx context.Context, question app.Question, answer string) error {
	g := &r.drafts[len(r.decided)]
	switch strings.ToLower(answer) {
	case "", "a", "accept", "y", "yes":
		if g.Category == "" {
			return wardrobe.Conflict.Err("review.needs_type")
		}
		return r.decide(ctx, app.Decision{Outcome: app.Accept})
	case "r", "reject":
		return r.decide(ctx, app.Decision{Outcome: app.Reject})
	case "s", "skip":
		r.decided = append(r.decided, decided{})
		return nil
	case "u", "undo":
		return r.undo(ctx)
	case "q", "quit":
		return io.EOF
	case "e", "edit":
		line, err := r.prompt(ctx, r.lines, words.Text("review.ask_edit"))
		if err != nil || line == "" {
			return err
		}
		return r.set(ctx, line)
	}
	if n, err := strconv.Atoi(answer); err == nil && n >= 1 && n <= len(question.Choices) {
		answers := wardrobe.Edits{question.Field: app.AnswerText(g, question.Field, question.Choices[n-1])}
		return r.decide(ctx, app.Decision{Answers: answers, Outcome: app.AcceptIfSure})
	}
	return r.set(ctx, answer)
}

// set reads a field and its value, a field whose value it then asks for, or the name of a type.
func (r *review) set(ctx context.Context, line string) (err error) {
	name, value := line, ""
	if i := strings.IndexAny(line, " =:"); i > 0 {
		name, value = line[:i], strings.TrimLeft(line[i:], " =:")
	}
	field := wardrobe.Field(strings.ReplaceAll(strings.ToLower(name), "-", "_"))
	if field == "color" {
		field = wardrobe.FieldColors
	}
	if !slices.Contains(wardrobe.Fields(), field) {
		if _, isType := lexicon.LookupType(line); !isType {
			return wardrobe.Invalid.Err("review.not_understood")
		}
		field, value = wardrobe.FieldType, line
	}
	if value == "" {
		if value, err = r.prompt(ctx, r.lines, string(field)+": "); err != nil || value == "" {
			return err
		}
	}
	return r.decide(ctx, app.Decision{Answers: wardrobe.Edits{field: value}})
}

// decide moves on to the next draft, unless the one on show is still a draft.
func (r *review) decide(ctx context.Context, decision app.Decision) error {
	g := &r.drafts[len(r.decided)]
	ctx, change := app.Undoable(ctx)
	done, err := r.closet.Decide(ctx, map[string]app.Decision{g.ID: decision})
	switch {
	case err != nil:
		return err
	case len(done.Left) > 0:
		*g = done.Left[0]
		return nil
	case len(done.Accepted) > 0:
		r.tell("review.accepted_draft", "garment", done.Accepted[0])
	default:
		r.tell("review.rejected_draft", "garment", done.Rejected[0])
	}
	r.decided = append(r.decided, decided{done, change.ID()})
	return nil
}

func (r *review) undo(ctx context.Context) error {
	last := len(r.decided) - 1
	if last < 0 {
		return wardrobe.Conflict.Err("review.nothing_to_undo")
	}
	if change := r.decided[last].change; change != "" {
		if _, err := r.closet.Undo(ctx, change); err != nil {
			return err
		}
	}
	r.decided = r.decided[:last]
	return nil
}

// thumbnail returns nil if there is none to show.
func (r *review) thumbnail(g *wardrobe.Garment) image.Image {
	path, err := r.closet.Photos().Path(g.Photo, photos.Thumbnail)
	if err != nil {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	picture, _, _ := image.Decode(f)
	return picture
}
