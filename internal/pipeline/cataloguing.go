package pipeline

import (
	"context"

	"wardrobe/catalog"
	"wardrobe/internal/wardrobe"
)

// Entry is what cataloguing made of one photo.
type Entry struct {
	// Drafts is empty for a photo of no clothing.
	Drafts []wardrobe.Garment `json:"drafts"`
	// Findings has, for each of the drafts, why a model's description of it is doubted.
	Findings [][]wardrobe.Finding `json:"findings"`
	// StoodIn is why the recognizer stood in for the model; zero if it did not.
	StoodIn wardrobe.Message `json:"stood_in_code,omitzero"`
	// Sighting is what the recognizer saw, whoever described the photo.
	Sighting wardrobe.Sighting `json:"sighting"`
}

// Cataloguing is the state of one photo on its way into the closet.
type Cataloguing struct {
	// Decode saves the photo's pictures and looks at them.
	Decode func(context.Context) (catalog.Sight, error)
	// A nil Batch leaves the work to the recognizer.
	Batch *catalog.Batch
	// Hold stores the entry.
	Hold func(context.Context, Entry) error

	sight catalog.Sight
	entry Entry
}

// Run takes the photo through its stages. Of their checkpoints only that of
// describe can be restored, and it is the only one that may have been paid for.
func (c *Cataloguing) Run(ctx context.Context, p *Progress) error {
	return Run(ctx, p, c, decodeStage(), describeStage(), validateStage(p), holdStage())
}

func unchecked[Out any](*Cataloguing, Out) error { return nil }

// decodeStage halts on a file that cannot be read, before anything is paid for.
func decodeStage() Step[Cataloguing] {
	return Stage[Cataloguing, *Cataloguing, catalog.Sight]{
		Name:   wardrobe.StageDecode,
		Input:  whole[Cataloguing],
		Run:    func(ctx context.Context, c *Cataloguing) (catalog.Sight, error) { return c.Decode(ctx) },
		Check:  unchecked[catalog.Sight],
		Output: func(c *Cataloguing, s catalog.Sight) { c.sight = s },
	}.Step()
}

// describeStage falls back to the recognizer.
func describeStage() Step[Cataloguing] {
	recognized := func(_ context.Context, c *Cataloguing, _ []wardrobe.Garment) ([]wardrobe.Garment, error) {
		draft, err := c.sight.Draft()
		return []wardrobe.Garment{draft}, err
	}
	return Stage[Cataloguing, *Cataloguing, []wardrobe.Garment]{
		Name:  wardrobe.StageDescribe,
		Input: whole[Cataloguing],
		Run: func(ctx context.Context, c *Cataloguing) ([]wardrobe.Garment, error) {
			if c.Batch == nil {
				return recognized(ctx, c, nil)
			}
			return c.Batch.Describe(ctx, c.sight)
		},
		Check:    func(_ *Cataloguing, drafts []wardrobe.Garment) error { return checkDrafts(drafts) },
		Fallback: recognized,
		Output:   func(c *Cataloguing, drafts []wardrobe.Garment) { c.entry.Drafts = drafts },
	}.Step()
}

// validateStage checks a model's drafts against what the recognizer saw.
func validateStage(p *Progress) Step[Cataloguing] {
	return Stage[Cataloguing, *Cataloguing, Entry]{
		Name:  wardrobe.StageValidate,
		Input: whole[Cataloguing],
		Run: func(_ context.Context, c *Cataloguing) (Entry, error) {
			entry := Entry{StoodIn: p.checkpoint(wardrobe.StageDescribe).NoteCode, Sighting: c.sight.Sighting()}
			var err error
			entry.Drafts, entry.Findings, err = c.sight.Check(c.entry.Drafts)
			return entry, err
		},
		Check:  func(_ *Cataloguing, entry Entry) error { return checkDrafts(entry.Drafts) },
		Output: func(c *Cataloguing, entry Entry) { c.entry = entry },
	}.Step()
}

func holdStage() Step[Cataloguing] {
	return Stage[Cataloguing, *Cataloguing, struct{}]{
		Name:   wardrobe.StageHold,
		Input:  whole[Cataloguing],
		Run:    func(ctx context.Context, c *Cataloguing) (struct{}, error) { return struct{}{}, c.Hold(ctx, c.entry) },
		Check:  unchecked[struct{}],
		Output: func(*Cataloguing, struct{}) {},
	}.Step()
}

func checkDrafts(drafts []wardrobe.Garment) error {
	for i := range drafts {
		if err := drafts[i].Validate(); err != nil {
			return err
		}
	}
	return nil
}
