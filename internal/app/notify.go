package app

import (
	"cmp"
	"context"
	"errors"
	"net/url"

	"wardrobe/internal/config"
	"wardrobe/internal/notify"
	"wardrobe/internal/report"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// NotifyRequest asks for the day's outfit to be sent.
type NotifyRequest struct {
	Request
	// Ntfy and Webhook are addresses. If either is set, the saved ones are not used.
	Ntfy    string `json:"-"`
	Webhook string `json:"-"`
	// Again sends even where the day's outfit has already gone.
	Again bool `json:"again"`
}

// Notification is what came of a NotifyRequest.
type Notification struct {
	Date wardrobe.Date `json:"date"`
	// RunID, Title and Message are empty if there was nothing to send.
	RunID      string                  `json:"run_id"`
	Title      string                  `json:"title"`
	Message    string                  `json:"message"`
	Deliveries wardrobe.List[Delivery] `json:"deliveries"`
	// Credit is that of a preview's weather, or nil.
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

// AlreadySent is the status of a Delivery that was made earlier in the day.
const AlreadySent = "already_sent"

// Notify sends the day's first outfit to each target that has not had it yet.
// The error joins those of the targets that failed.
func (c *Closet) Notify(ctx context.Context, req NotifyRequest) (Notification, error) {
	settings := c.app.Settings().Notify
	if req.Ntfy != "" || req.Webhook != "" {
		settings = config.Notify{Ntfy: req.Ntfy, Webhook: req.Webhook, NtfyToken: tokenFor(req.Ntfy, settings)}
	}
	targets, err := targetsOf(settings)
	if err != nil {
		return Notification{}, err
	}
	return c.notify(ctx, req.Request, targets, func(d store.Delivery) bool { return req.Again || d.Status != store.DeliverySent })
}

// PreviewNotification returns the message that Notify would send, and sends nothing.
// With req.BuiltIn, asking again starts no new run.
func (c *Closet) PreviewNotification(ctx context.Context, req Request) (Notification, error) {
	if !req.BuiltIn {
		m, err := c.message(ctx, req, "")
		return previewOf(m), err
	}
	// Suggest needs no BuiltIn, and without it finds the run that Today shows.
	req.Count, req.BuiltIn = cmp.Or(req.Count, DefaultCount), false
	suggestions, err := c.Suggest(ctx, req)
	if err != nil {
		return Notification{}, err
	}
	m, err := c.worded(ctx, suggestions.Report)
	return previewOf(m), err
}

func previewOf(m notify.Message) Notification {
	preview := Notification{Date: m.Report.Date, RunID: m.Report.ID, Title: m.Title, Message: m.Text}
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
		return nil, wardrobe.Errorf(wardrobe.Invalid, "there is nowhere to send the outfit; save an address with "+
			"`wardrobe config set ntfy_url https://ntfy.sh/TOPIC` or `wardrobe config set webhook_url ADDRESS`")
	}
	return targets, err
}

// message recommends outfits and words the first. Given the run of an earlier
// attempt, it goes on from that, so that no model is paid twice.
func (c *Closet) message(ctx context.Context, req Request, runID string) (m notify.Message, err error) {
	if req.Count = cmp.Or(req.Count, DefaultCount); runID == "" {
		m.Report, err = c.Recommend(ctx, req)
	} else {
		m.Report, err = c.Resume(ctx, runID, nil)
	}
	if err != nil {
		return m, err
	}
	return c.worded(ctx, m.Report)
}

// worded leads with the day's planned outfit, unless something speaks against it.
func (c *Closet) worded(ctx context.Context, r wardrobe.Report) (notify.Message, error) {
	m, settings := notify.Message{Report: r}, c.app.Settings()
	m.Title, m.Text = report.Message(r, settings.Units)
	if settings.PublicURL != "" {
		m.Link = settings.PublicURL + "/c/" + url.PathEscape(c.name) + "/"
	}
	planned, err := c.PlannedFor(ctx, r)
	if planned != nil && len(planned.Cautions) == 0 {
		m.Text = report.PlannedFirst(planned.Plan.Kind, planned.Garments, r.Outfits[0]) + m.Text
	}
	return m, err
}
