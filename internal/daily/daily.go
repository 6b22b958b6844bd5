// Package daily sends the day's outfit to a phone: once a day to each saved address,
// on demand or at a set time.
package daily

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"

	"wardrobe/internal/app"
	"wardrobe/internal/config"
	"wardrobe/internal/notify"
	"wardrobe/internal/report"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Request asks for the day's outfit to be sent.
type Request struct {
	app.Request
	// Ntfy and Webhook are addresses. If either is set, the saved ones are not used.
	Ntfy    string `json:"-"`
	Webhook string `json:"-"`
	// Again sends even where the day's outfit has already gone.
	Again bool `json:"again"`
	// Extra sends a copy that does not count as the day's message, so a scheduled one still goes.
	Extra bool `json:"extra"`
}

// Notification is what came of a Request.
type Notification struct {
	Date wardrobe.Date `json:"date"`
	// RunID, Title and Message are empty if there was nothing to send.
	RunID      string                  `json:"run_id"`
	Title      string                  `json:"title"`
	Message    string                  `json:"message"`
	Deliveries wardrobe.List[Delivery] `json:"deliveries"`
	// Replaces is the time of the scheduled message that this one stands in for, or nil.
	Replaces *string `json:"replaces_scheduled"`
	// Body and Credit are the two parts of a preview's Message. Credit may be nil.
	Body   string           `json:"-"`
	Credit *wardrobe.Credit `json:"-"`
}

// Delivery is how the message fared at one target.
type Delivery struct {
	// To names the target, never its address.
	To string `json:"to"`
	// Status is "sent", "failed", "refused" or AlreadySent.
	Status string `json:"status"`
	Error  string `json:"error"`
}

// The statuses of a Delivery that arrived: now, or earlier in the day.
const (
	Sent        = store.DeliverySent
	AlreadySent = "already_sent"
)

// Send sends the day's first outfit to each target that has not had it yet.
// The error joins those of the targets that failed.
func Send(ctx context.Context, c *app.Closet, req Request) (Notification, error) {
	settings := c.App().Settings().Notify
	if req.Ntfy != "" || req.Webhook != "" {
		settings = config.Notify{Ntfy: req.Ntfy, Webhook: req.Webhook, NtfyToken: tokenFor(req.Ntfy, settings)}
	}
	targets, err := targetsOf(settings)
	if err != nil {
		return Notification{}, err
	}
	n, err := sendWhereDue(ctx, c, req, targets, func(d store.Delivery) bool { return req.Again || req.Extra || d.Status != store.DeliverySent })
	arrived := slices.ContainsFunc(n.Deliveries, func(d Delivery) bool { return d.Status == Sent })
	if at := ScheduledFor(c, n.Date); at != "" && settings.At != "" && arrived && !req.Extra {
		n.Replaces = &at
	}
	return n, err
}

// Preview returns the message that Send would send, and sends nothing.
func Preview(ctx context.Context, c *app.Closet, req app.Request) (Notification, error) {
	m, err := recommend(ctx, c, req, "")
	return previewOf(m), err
}

func previewOf(m notify.Message) Notification {
	preview := Notification{Date: m.Report.Date, RunID: m.Report.ID, Title: m.Title, Message: m.Text, Body: m.Body}
	if m.Report.Forecast != nil {
		preview.Credit = m.Report.Forecast.Credit
	}
	return preview
}

// tokenFor keeps the saved token from any server but the saved topic's.
func tokenFor(address string, saved config.Notify) string {
	if saved.Ntfy != "" && !notify.SameServer(address, saved.Ntfy) {
		return ""
	}
	return saved.NtfyToken
}

func targetsOf(settings config.Notify) (targets []notify.Target, err error) {
	add := func(target notify.Target, wrong error) {
		targets, err = append(targets, target), errors.Join(err, wrong)
	}
	if settings.Ntfy != "" {
		add(notify.Ntfy(settings.Ntfy, settings.NtfyToken))
	}
	if settings.Webhook != "" {
		add(notify.Webhook(settings.Webhook))
	}
	if len(targets) == 0 {
		return nil, wardrobe.Invalid.Err("daily.no_address")
	}
	return targets, err
}

// recommend makes the message from what Today shows, or else from a new run. Given the
// run of an earlier attempt, it goes on from that, so that no model is paid twice.
func recommend(ctx context.Context, c *app.Closet, req app.Request, runID string) (m notify.Message, err error) {
	req.Count = cmp.Or(req.Count, app.DefaultCount)
	var stands bool
	switch m.Report, stands, err = c.Standing(ctx, req); {
	case stands, err != nil:
	case runID == "":
		m.Report, err = c.Recommend(ctx, req)
	default:
		m.Report, err = c.Resume(ctx, runID, nil)
	}
	if err != nil {
		return plannedInstead(ctx, c, req, m, err)
	}
	return compose(ctx, c, m.Report)
}

// compose leads with the day's planned outfit, or else says what speaks against it.
func compose(ctx context.Context, c *app.Closet, r wardrobe.Report) (notify.Message, error) {
	m := notify.Message{Report: r, Outfit: r.Shown()[0].Items, Link: linkTo(c)}
	m.Title, m.Body = report.Message(r, c.App().Writer(words.CommandLine))
	m.Title = titleFor(c, m.Title)
	planned, err := c.PlannedOn(ctx, r.Date, r.Forecast)
	if planned != nil && app.CanBeWorn(planned.Outfit) {
		m.Body = report.PlannedFirst(planned, r.Shown()[0].Outfit, c.App().Writer(words.CommandLine)) + m.Body
		m.Outfit = planned.Outfit.Items
	} else if planned != nil {
		m.Body += report.PlanSetAside(slices.DeleteFunc(planned.Outfit.Warnings, func(f wardrobe.Finding) bool { return !app.Blocks(f) }))
	}
	m.Text = withCredit(m.Body, r.Forecast)
	return m, err
}

// linkTo returns the address of the closet's Today, or "" if no public one is set.
func linkTo(c *app.Closet) string {
	if public := c.App().Settings().PublicURL; public != "" {
		return public + "/c/" + url.PathEscape(c.Name()) + "/"
	}
	return ""
}

func withCredit(body string, forecast *wardrobe.Forecast) string {
	if forecast == nil || forecast.Credit == nil {
		return body
	}
	return body + "\n" + forecast.Credit.Text + " " + forecast.Credit.LicenseURL
}
