package daily

import (
	"cmp"
	"context"
	"strings"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/config"
	"wardrobe/internal/notify"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// NotifyState is how the daily message is set up, and how today's fared. It holds no address.
type NotifyState struct {
	// At is the time at home at which the server sends, like "07:30", or nil for never.
	At *string `json:"at"`
	// Closet is the one that the server sends for at that time. It is another while this one has no message of its own.
	Closet string `json:"closet"`
	// Picture is "on" if the outfit's picture goes along where the service takes one, and else "off".
	Picture string `json:"picture"`
	// OwnAddress is true if the targets are the closet's own, and not the household's.
	OwnAddress bool                       `json:"own_address"`
	Date       wardrobe.Date              `json:"date"`
	Targets    wardrobe.List[TargetState] `json:"targets"`
}

// TargetState is a saved target with the day's delivery to it.
type TargetState struct {
	// Kind is "ntfy" or "webhook".
	Kind string `json:"kind"`
	// To names the target, never its address.
	To string `json:"to"`
	// Status is "unsent", "sent", "failed" or "refused".
	Status string `json:"status"`
	// Error is Failure as text for the API.
	Error   string           `json:"error"`
	Failure wardrobe.Message `json:"-"`
	// TriedAt is by the clocks at home, and nil while the status is "unsent".
	TriedAt *time.Time `json:"tried_at"`
}

// StateOf reports on a closet's message of today.
func StateOf(ctx context.Context, c *app.Closet) (NotifyState, error) {
	settings := c.App().Settings()
	state := NotifyState{Closet: c.Name(), Picture: strings.ToLower(settings.Value("notify_picture").Value), OwnAddress: settings.HasOwn("ntfy_url"), Date: c.App().Today()}
	if !HasOwn(c) && !c.App().Confined() {
		state.Closet = settings.Closet
	}
	if at := settings.Notify.At; at != "" && (!c.App().Confined() || scheduledTime(c) != "") {
		state.At = &at
	}
	if settings.Notify.Ntfy+settings.Notify.Webhook == "" {
		return state, nil
	}
	targets, err := targetsOf(settings.Notify)
	if err != nil {
		return state, err
	}
	s, err := c.Store(ctx)
	if err != nil {
		return state, err
	}
	for _, target := range targets {
		d, err := deliveryTo(ctx, s, state.Date, target)
		if err != nil {
			return state, err
		}
		t := TargetState{Kind: target.Kind(), To: target.String(), Status: cmp.Or(d.Status, "unsent"), Error: c.App().Writer(words.API).Say(d.Failure), Failure: d.Failure}
		if d.Attempts > 0 {
			t.TriedAt = new(d.TriedAt.In(c.App().Now().Location()))
		}
		state.Targets = append(state.Targets, t)
	}
	return state, nil
}

// HasOwn reports whether a closet has an address or a time of its own.
func HasOwn(c *app.Closet) bool { return c.App().Settings().HasOwn("ntfy_url", "notify_at") }

// IsHouseholds reports whether a closet's message is the household's, which others fall back on.
func IsHouseholds(c *app.Closet) bool {
	return !HasOwn(c) && !c.App().Confined() && (isUsual(c) || c.Name() == app.SampleCloset)
}

// titleFor names the closet in a title that arrives at the household's addresses, beside the usual closet's.
func titleFor(c *app.Closet, title string) string {
	settings := c.App().Settings()
	usual, err := c.App().Closet(settings.UsualCloset)
	unnamed := err == nil && usual.Name() == c.Name() || c.Name() == app.SampleCloset
	if unnamed || settings.HasOwn("ntfy_url") || settings.Notify.Ntfy+settings.Notify.Webhook == "" {
		return title
	}
	return words.Text("daily.title_for_closet", "closet", c.Name(), "title", title)
}

// IsLocked reports whether the environment keeps owner from changing a setting of the message. It fixes
// the addresses and the picture for every closet, and the time only for the household.
func IsLocked(owner *app.App, name string) bool {
	ownTime := name == "notify_at" && owner.ClosetName() != ""
	return !ownTime && owner.Household().Settings().Value(name).From == config.FromEnvironment
}

// SettingsChange changes the settings of the daily message. A nil field stays as
// it is, and an empty one is removed.
type SettingsChange struct{ At, Ntfy, NtfyToken, Webhook, Picture *string }

// SaveSettings saves all of a change, or none if any of it is wrong, through owner: the closet's app, or
// the household's. A saved token does not follow its topic to another server. Saving an address gives the
// closet's failed deliveries a fresh start, since the fault may have been mended at the other end.
func SaveSettings(ctx context.Context, c *app.Closet, owner *app.App, change SettingsChange) error {
	if err := change.checkAddresses(); err != nil {
		return err
	}
	values, household := change.values(owner.Settings().Notify), owner.Household().Settings()
	for name := range values {
		if IsLocked(owner, name) {
			return wardrobe.Conflict.Err("daily.set_by_environment", "env", household.Value(name).Env)
		}
	}
	if at, changed := values["notify_at"]; changed && at == "" && owner.ClosetName() != "" && household.Notify.At != "" {
		values["notify_at"] = "off" // or it would follow the household's time
	}
	err := owner.SaveSettings(values)
	if field, ok := strings.CutPrefix(wardrobe.FieldOf(err), "notify_"); ok {
		return wardrobe.WithField(field, err)
	}
	if err != nil || cmp.Or(change.Ntfy, change.NtfyToken, change.Webhook) == nil || !c.Exists() {
		return err
	}
	s, err := c.Store(ctx)
	if err != nil {
		return err
	}
	return s.ForgetFailedDeliveries(ctx)
}

// values returns what to save, by the setting's name.
func (c SettingsChange) values(old config.Notify) map[string]string {
	moved := c.Ntfy != nil && *c.Ntfy != old.Ntfy && !notify.SameServer(*c.Ntfy, old.Ntfy)
	if moved && c.NtfyToken == nil && old.NtfyToken != "" {
		c.NtfyToken = new("")
	}
	values := map[string]string{}
	for name, value := range map[string]*string{"notify_at": c.At, "webhook_url": c.Webhook, "ntfy_url": c.Ntfy, "ntfy_token": c.NtfyToken, "notify_picture": c.Picture} {
		if value != nil {
			values[name] = *value
		}
	}
	return values
}

func (c SettingsChange) checkAddresses() error {
	given := config.Notify{Ntfy: strings.TrimSpace(*cmp.Or(c.Ntfy, new(""))), Webhook: strings.TrimSpace(*cmp.Or(c.Webhook, new("")))}
	if given.Ntfy+given.Webhook == "" {
		return nil
	}
	_, err := targetsOf(given)
	return err
}
