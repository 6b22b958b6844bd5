package main

import (
	"bufio"
	"context"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/textfile"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) readOccasionsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "read [OCCASION...]",
		Short:   "Show which dress code each occasion gets; with none, read one from each line of standard input",
		Example: `  wardrobe dress-codes read "celebration of life" "gym then office"`,
		RunE:    c.inCloset(c.readOccasions),
	}
}

func (c *cli) readOccasions(ctx context.Context, closet *app.Closet, occasions []string) error {
	if len(occasions) == 0 {
		text, err := io.ReadAll(c.stdin)
		if err != nil {
			return err
		}
		occasions = strings.FieldsFunc(string(textfile.Decode(text)), func(r rune) bool { return r == '\n' || r == '\r' })
	}
	var readings wardrobe.List[app.OccasionReading]
	var rows [][]string
	for _, occasion := range occasions {
		r, err := closet.ReadOccasion(ctx, occasion)
		if err != nil {
			return err
		}
		readings, rows = append(readings, r), append(rows, []string{r.Occasion, report.CodeTaken(r.DressCode), alsoRead(r)})
	}
	return c.show(readings, func(t *report.Terminal) { t.Table(words.Columns("occasion.read_columns"), rows) })
}

func alsoRead(r app.OccasionReading) string {
	var also []string
	for _, p := range r.OtherParts {
		also = append(also, words.Text("occasion.also_part", "words", p.Words, "name", p.DressCode.Name))
	}
	for _, wish := range r.Wishes {
		also = append(also, words.Text("occasion.also_wish", "words", wish))
	}
	for _, clause := range r.Unread {
		also = append(also, words.Text("occasion.also_unread", "words", clause))
	}
	return strings.Join(also, "; ")
}

// askAboutOccasions has a person at a terminal teach the occasions that are not understood.
// A script is never asked: its result says that the code is a guess.
func (c *cli) askAboutOccasions(ctx context.Context, closet *app.Closet, occasions ...string) error {
	if c.json || !report.IsTerminal(c.stdin) || !report.IsTerminal(c.stderr) || !report.IsTerminal(c.stdout) {
		return nil
	}
	answers := bufio.NewScanner(c.stdin)
	for _, occasion := range occasions {
		r, err := closet.ReadOccasion(ctx, occasion)
		if err != nil {
			return err
		}
		for asking := !r.DressCode.Understood && r.CanBeTaught(); asking; {
			c.tell("occasion.ask", "words", r.Words, "names", wardrobe.BroadDressCodeNames(), "name", r.DressCode.Name)
			answer, err := nextLine(ctx, answers)
			if answer != "" {
				_, err = closet.Teach(ctx, r.Words, answer)
			}
			if asking = err != nil && wardrobe.KindOf(err) == wardrobe.Invalid; err != nil && !asking {
				return err
			}
		}
	}
	return nil
}

// nextLine returns "" at the end of the input, and gives up when the command is interrupted.
func nextLine(ctx context.Context, lines *bufio.Scanner) (string, error) {
	read := make(chan bool, 1)
	go func() { read <- lines.Scan() }()
	select {
	case <-read:
		return strings.TrimSpace(lines.Text()), lines.Err()
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
