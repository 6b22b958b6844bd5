package pages

import (
	"net/url"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/daily"
	"wardrobe/internal/words"
)

func (s *site) registerMessage() {
	s.handle("GET /message", func(v *visit) error { return v.showMessage(newForm(nil), nil) })
	s.handle("POST /message", withForm(saveMessageSettings))
	s.handle("POST /message/send", sendMessage)
}

// messageView is all that the page of the daily message shows.
type messageView struct {
	daily.NotifyState
	form    *form
	preview daily.Notification
	// noPreview says why there is no message to show.
	noPreview string
}

// showMessage shows the page, with why a form was refused if cause is not nil.
func (v *visit) showMessage(f *form, cause error) (err error) {
	view := messageView{form: f}
	if view.NotifyState, err = daily.StateOf(v.ctx, v.closet); isRefusal(err) {
		f.Problem = v.sentence(err)
	} else if err != nil {
		return err
	}
	if !daily.HasOwn(v.closet) && !daily.IsHouseholds(v.closet) {
		view.At = nil // the household's time is for another closet
	}
	if view.At != nil && len(f.Values["at"]) == 0 {
		f.Set("at", *view.At)
	}
	f.Set("picture", view.Picture)
	if view.preview, err = v.previewMessage(); isRefusal(err) {
		view.noPreview = v.sentence(err)
	} else if err != nil {
		return err
	}
	return v.showAgain(f, cause, words.Text("label.page_message"), messagePage(view))
}

// previewMessage asks the built-in stylist, so that opening the page costs nothing.
func (v *visit) previewMessage() (daily.Notification, error) {
	req, err := v.request(query{})
	if err != nil {
		return daily.Notification{}, err
	}
	req.BuiltIn = true
	return daily.Preview(v.ctx, v.closet, req)
}

// messageOwner returns the app through which the page saves: the household's or the closet's.
func (v *visit) messageOwner() *app.App {
	if daily.IsHouseholds(v.closet) {
		return v.app.Household()
	}
	return v.app
}

// saveMessageSettings saves the fields that were sent. Only the time ever comes
// back on a form, since even a mistyped address may hold a secret.
func saveMessageSettings(v *visit, sent *form) error {
	given := func(name string) *string {
		if sent.Has(name) {
			return new(sent.Get(name))
		}
		return nil
	}
	change := daily.SettingsChange{At: given("at"), Ntfy: given("ntfy"), NtfyToken: given("token"), Webhook: given("webhook"), Picture: given("picture")}
	err := daily.SaveSettings(v.ctx, v.closet, v.messageOwner(), change)
	if err == nil {
		return v.done("/message", words.Text("flash.saved"))
	}
	f := newForm(url.Values{"at": sent.Values["at"]})
	f.summary = "form.not_saved"
	return v.showMessage(f, err)
}

// sendMessage leaves a message that is scheduled for later today to go as well.
func sendMessage(v *visit) error {
	req, err := v.request(query{})
	if err != nil {
		return v.showMessage(newForm(nil), err)
	}
	later := daily.ScheduledFor(v.closet, v.app.Today())
	sent, err := daily.Send(v.ctx, v.closet, daily.Request{Request: req, Extra: later != "", Again: v.r.PostFormValue("again") == "true"})
	if err != nil {
		return v.showMessage(newForm(nil), err)
	}
	if !slices.ContainsFunc(sent.Deliveries, func(d daily.Delivery) bool { return d.Status != daily.AlreadySent }) {
		return v.done("/message", words.Text("flash.already_sent"))
	}
	return v.done("/message", words.Text("flash.sent", "later", strings.TrimPrefix(later, "0")))
}

func (m messageView) target(kind string) *daily.TargetState {
	if i := slices.IndexFunc(m.Targets, func(t daily.TargetState) bool { return t.Kind == kind }); i >= 0 {
		return &m.Targets[i]
	}
	return nil
}

// usesHouseholdAddress reports whether the addresses are the household's, on a page that saves the closet's own.
func (m messageView) usesHouseholdAddress(v *visit) bool {
	return !m.OwnAddress && !daily.IsHouseholds(v.closet)
}

func (m messageView) allSent() bool {
	return !slices.ContainsFunc(m.Targets, func(t daily.TargetState) bool { return t.Status != "sent" })
}

func (m messageView) summary() string {
	switch {
	case len(m.Targets) == 0:
		return words.Text("page.message_unset")
	case m.At == nil:
		return words.Text("page.message_off")
	}
	return words.Text("page.message_on", "time", strings.TrimPrefix(*m.At, "0"))
}
