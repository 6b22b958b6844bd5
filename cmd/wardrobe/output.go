package main

import (
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// show writes a result to standard output: as JSON if that was asked for, and
// otherwise as text does.
func (c *cli) show(result any, text func(*report.Terminal)) error {
	if c.json {
		return writeJSON(c.stdout, result)
	}
	text(report.NewTerminal(c.stdout, c.writer()))
	return nil
}

// writer writes in the saved units, and with the garment names of the closet in use.
func (c *cli) writer() words.Writer {
	switch {
	case c.closetWriter != nil:
		return *c.closetWriter
	case c.app != nil:
		return c.app.Writer(words.CommandLine)
	}
	return words.Writer{}
}

func writeJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

// showGarments lists garments or, if there are none, tells the message with the code ifNone.
func (c *cli) showGarments(garments []wardrobe.Garment, ifNone string) error {
	return c.show(wardrobe.List[wardrobe.Garment](garments), func(t *report.Terminal) {
		if len(garments) > 0 {
			t.Garments(garments)
		} else if ifNone != "" {
			c.tell(ifNone)
		}
	})
}

// showChanged lists the garments that a command changed, counts them in the message with
// that code, and passes on the error about the others. If any were changed, that error is
// never one of usage.
func (c *cli) showChanged(code string, changed []wardrobe.Garment, refused error) error {
	if refused != nil && len(changed) == 0 {
		return refused
	}
	if err := c.showGarments(changed, ""); err != nil {
		return err
	}
	c.tell(code, "count", len(changed))
	if refused != nil {
		return &wardrobe.Error{Kind: wardrobe.Conflict, Message: wardrobe.MessageOf(refused)}
	}
	return nil
}

// print writes a message to standard output, as a line of a result. Arguments are as for wardrobe.Msg.
func (c *cli) print(code string, args ...any) { writeLine(c.stdout, c.writer().Text(code, args...)) }

// tell is print for standard error, which gets all that is not a result.
func (c *cli) tell(code string, args ...any) { c.tellMessage(wardrobe.Msg(code, args...)) }

// tellMessage writes a message to standard error, unless it is zero.
func (c *cli) tellMessage(m wardrobe.Message) {
	if !m.IsZero() {
		writeLine(c.stderr, c.writer().Say(m))
	}
}

func writeLine(w io.Writer, text string) { fmt.Fprintln(w, wardrobe.Printable(text)) }

// spin shows a spinner on a terminal until stop is called. Quick work shows nothing.
func (c *cli) spin(label string) (stop func()) {
	if !report.IsTerminal(c.stderr) {
		return func() {}
	}
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		bar := progressbar.NewOptions(-1, progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetDescription(label),
			progressbar.OptionSpinnerType(14), progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish())
		for {
			select {
			case <-time.After(120 * time.Millisecond):
				_ = bar.Add(1) // a spinner that cannot be drawn harms nothing
			case <-stopping:
				_ = bar.Clear()
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}

// writeBinary writes to standard output, unless a person would see it.
func (c *cli) writeBinary(fill func(io.Writer) error) error {
	if report.IsTerminal(c.stdout) {
		return wardrobe.Invalid.Err("cli.binary_on_terminal")
	}
	return fill(c.stdout)
}

func (c *cli) showSections(result any, sections ...wardrobe.Section) error {
	return c.show(result, func(t *report.Terminal) { t.Sections(sections...) })
}
