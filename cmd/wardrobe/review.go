package main

import (
	"context"
	"errors"
	"fmt"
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

const reviewKeys = "Enter accepts; e edits; r rejects; s skips; u undoes; q quits."

func (c *cli) reviewCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "review",
		Short: "Step through the drafts to accept, edit or reject them",
		Long: "Step through the drafts. " + reviewKeys + "\n\nA number picks one of the types offered. " +
			"A field and a value, like \"color navy\" or \"warmth 4\", sets that field.",
		Args: noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			r := &review{cli: c, closet: closet, screen: report.NewTerminal(c.stderr, c.writer())}
			return r.run(ctx)
		}),
	}
}

// review is one sitting. Each edit and decision is stored as it is made.
type review struct {
	*cli
	closet *app.Closet
	screen *report.Terminal
	lines  <-chan string
	drafts []wardrobe.Garment
	notes  map[string][]wardrobe.Message
	// decided has an entry for each draft before the one on show.
	decided []decided
}

// decided is a draft as a decision left it, under the word for that decision.
type decided struct {
	verb    string
	garment wardrobe.Garment
}

const (
	accept = "Accepted"
	reject = "Rejected"
	skip   = "Skipped"
)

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
		return r.show(reviewed{}, func(*report.Terminal) { r.note("There are no drafts to review.") })
	}
	if r.notes, err = r.closet.DraftNotes(ctx); err != nil {
		return err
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
	return errors.Join(err, r.sumUp())
}

func (r *review) sumUp() error {
	by := map[string][]wardrobe.Garment{}
	for _, d := range r.decided {
		by[d.verb] = append(by[d.verb], d.garment)
	}
	result := reviewed{by[accept], by[reject], len(r.drafts) - len(by[accept]) - len(by[reject])}
	return r.show(result, func(*report.Terminal) {
		r.say("Accepted %d and rejected %d; %s left.", len(result.Accepted), len(result.Rejected), wardrobe.CountOf(result.Left, "draft"))
	})
}

// step shows the draft and asks until an answer is understood. Quitting gives io.EOF.
func (r *review) step(ctx context.Context) error {
	g := &r.drafts[len(r.decided)]
	r.screen.Draft(fmt.Sprintf("%s, %d of %d", g.ID, len(r.decided)+1, len(r.drafts)), g, strings.Join(words.Writer{}.SayAll(r.notes[g.ID]), " "), r.thumbnail(g))
	if types := app.LikelyTypes(*g); len(types) > 0 {
		r.screen.Choices("What is it?", types)
	}
	r.note(reviewKeys)
	for {
		answer, err := r.prompt(ctx, r.lines, "> ")
		if err == nil {
			err = r.obey(ctx, g, answer)
		}
		if err == nil || wardrobe.KindOf(err) == wardrobe.Internal {
			return err
		}
		r.note("%v", err)
	}
}

func (r *review) obey(ctx context.Context, g *wardrobe.Garment, answer string) error {
	switch strings.ToLower(answer) {
	case "", "a", "accept", "y", "yes":
		return r.decide(ctx, accept, r.closet.Confirm)
	case "r", "reject":
		return r.decide(ctx, reject, r.closet.Reject)
	case "s", "skip":
		r.decided = append(r.decided, decided{skip, *g})
		return nil
	case "u", "undo":
		return r.undo(ctx)
	case "q", "quit":
		return io.EOF
	case "e", "edit":
		line, err := r.prompt(ctx, r.lines, `Field and value, like "color navy": `)
		if err != nil || line == "" {
			return err
		}
		return r.set(ctx, g, line)
	}
	types := app.LikelyTypes(*g)
	if n, err := strconv.Atoi(answer); err == nil && n >= 1 && n <= len(types) {
		return r.choose(ctx, g, types[n-1])
	}
	return r.set(ctx, g, answer)
}

// choose sets the type, and accepts the draft if that was its only doubt.
func (r *review) choose(ctx context.Context, g *wardrobe.Garment, typeName string) error {
	before := *g
	if err := r.edit(ctx, g, wardrobe.Edits{wardrobe.FieldType: typeName}); err != nil || len(g.Uncertain) > 0 {
		return err
	}
	err := r.decide(ctx, accept, r.closet.Confirm)
	if err == nil {
		*g = before // undoing it offers the choice again
	}
	return err
}

// set reads a field and its value, a field whose value it then asks for, or the name of a type.
func (r *review) set(ctx context.Context, g *wardrobe.Garment, line string) (err error) {
	name, value := line, ""
	if i := strings.IndexAny(line, " =:"); i > 0 {
		name, value = line[:i], strings.TrimLeft(line[i:], " =:")
	}
	field := wardrobe.Field(strings.ReplaceAll(strings.ToLower(name), "-", "_"))
	if field == "color" {
		field = wardrobe.FieldColors
	}
	if !slices.Contains(wardrobe.Fields(), field) {
		if _, isType := lexicon.LookupType(line); isType {
			return r.edit(ctx, g, wardrobe.Edits{wardrobe.FieldType: line})
		}
		return wardrobe.Errorf(wardrobe.Invalid, `To change a field, type it with its value, like "color navy" or "warmth 4". %s`, reviewKeys)
	}
	if value == "" {
		if value, err = r.prompt(ctx, r.lines, fmt.Sprintf("%s: ", field)); err != nil || value == "" {
			return err
		}
	}
	return r.edit(ctx, g, wardrobe.Edits{field: value})
}

func (r *review) edit(ctx context.Context, g *wardrobe.Garment, edits wardrobe.Edits) error {
	edited, err := r.closet.Edit(ctx, []string{g.ID}, edits)
	if err == nil {
		*g = edited[0]
	}
	return err
}

func (r *review) decide(ctx context.Context, verb string, act func(context.Context, []string) ([]wardrobe.Garment, error)) error {
	done, err := act(ctx, []string{r.drafts[len(r.decided)].ID})
	if err != nil {
		return err
	}
	r.decided = append(r.decided, decided{verb, done[0]})
	r.note("%s %s, %s.", verb, done[0].ID, done[0].Name)
	return nil
}

func (r *review) undo(ctx context.Context) error {
	last := len(r.decided) - 1
	if last < 0 {
		return wardrobe.Errorf(wardrobe.Conflict, "There is nothing to undo.")
	}
	if r.decided[last].verb != skip {
		if err := r.closet.RestoreDraft(ctx, r.drafts[last]); err != nil {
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
