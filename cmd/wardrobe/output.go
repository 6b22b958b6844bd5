package main

import (
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

// show writes a result to standard output: as JSON if that was asked for, and
// otherwise as text does.
func (c *cli) show(result any, text func(*report.Terminal)) error {
	if c.json {
		return writeJSON(c.stdout, result)
	}
	units := wardrobe.Metric
	if c.app != nil {
		units = c.app.Settings().Units
	}
	text(report.NewTerminal(c.stdout, units))
	return nil
}

func writeJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

// showGarments lists garments, or says ifNone.
func (c *cli) showGarments(garments []wardrobe.Garment, ifNone string) error {
	return c.show(wardrobe.List[wardrobe.Garment](garments), func(t *report.Terminal) {
		if len(garments) > 0 {
			t.Garments(garments)
		} else if ifNone != "" {
			c.note("%s", ifNone)
		}
	})
}

// showChanged lists the garments that a command changed, and passes on its
// error about those it could not. Where some were changed the command failed in
// part, whatever the reason, and was not used wrongly.
func (c *cli) showChanged(verb string, changed []wardrobe.Garment, refused error) error {
	if refused != nil && len(changed) == 0 {
		return refused
	}
	if err := c.showGarments(changed, ""); err != nil {
		return err
	}
	c.note("%s %s.", verb, wardrobe.CountOf(len(changed), "garment"))
	if refused != nil {
		return wardrobe.Errorf(wardrobe.Conflict, "%w", refused)
	}
	return nil
}

// say writes a line of a result.
func (c *cli) say(format string, args ...any) {
	fmt.Fprintln(c.stdout, wardrobe.Printable(fmt.Sprintf(format, args...)))
}

// note writes a line that is not a result.
func (c *cli) note(format string, args ...any) {
	fmt.Fprintln(c.stderr, wardrobe.Printable(fmt.Sprintf(format, args...)))
}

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
		return wardrobe.Errorf(wardrobe.Invalid, "this is not text for a terminal; name a file or redirect the output")
	}
	return fill(c.stdout)
}

func (c *cli) showSections(result any, sections ...wardrobe.Section) error {
	return c.show(result, func(t *report.Terminal) { t.Sections(sections...) })
}
