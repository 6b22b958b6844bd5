package api

import (
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/daily"
)

func notificationRoutes() []route {
	const path = inCloset + "/notification"
	state := func(c *call) (daily.NotifyState, error) { return daily.StateOf(c.Context(), c.closet) }
	return []route{
		handle(route{
			id: "getNotification", method: http.MethodGet, path: path, summary: "See when and where the daily message goes, and how today's fared",
		}, state),
		handleJSON(route{
			id: "setUpNotification", method: http.MethodPatch, path: path, summary: "Save the daily message's time and addresses",
			about: "They are the household's, unless this_closet is true, the closet has a message of its own already, or its own password was given. " +
				"An empty text removes one. No reply gives an address or the token back.",
			query: []parameter{{"this_closet", false, "Save them as the closet's own."}},
		}, func(c *call, body notificationSettings) (daily.NotifyState, error) {
			owner := c.app
			if !c.flag("this_closet") && !daily.HasOwn(c.closet) && !c.app.Confined() {
				owner = c.app.Household()
			}
			if err := daily.SaveSettings(c.Context(), c.closet, owner, daily.SettingsChange(body)); err != nil {
				return daily.NotifyState{}, err
			}
			return state(c)
		}),
		handleJSON(route{
			id: "previewNotification", method: http.MethodPost, path: path + "/preview", summary: "Word the day's message, and send nothing",
		}, previewNotification),
		handleJSON(route{
			id: "sendNotification", method: http.MethodPost, path: path + "/send", summary: "Send the day's outfit to the saved addresses",
			about: "Each gets it once a day. If one fails, the reply is an error, and the next call tries only that one.",
		}, sendNotification),
	}
}

type notificationSettings struct {
	At        *string `json:"at,omitempty" jsonschema_description:"The time at home at which the server sends, like 7:30."`
	Ntfy      *string `json:"ntfy_url,omitempty" jsonschema:"writeOnly=true"`
	NtfyToken *string `json:"ntfy_token,omitempty" jsonschema:"writeOnly=true"`
	Webhook   *string `json:"webhook_url,omitempty" jsonschema:"writeOnly=true"`
	Picture   *string `json:"picture,omitempty" jsonschema_description:"on or off: whether the outfit's picture goes along."`
}

type messageRequest struct {
	dayRequest
	Occasion string `json:"occasion,omitempty" jsonschema_description:"The weekday's unless set."`
	NoModel  bool   `json:"no_model,omitempty" jsonschema_description:"Use only the built-in agents."`
}

type sendRequest struct {
	messageRequest
	Again bool `json:"again,omitempty" jsonschema_description:"Send even where the day's outfit has already gone."`
	Extra bool `json:"extra,omitempty" jsonschema_description:"Send a copy that does not count as the day's message, so that a scheduled one still goes."`
}

func (r messageRequest) request() app.Request {
	return app.Request{When: r.when(), Occasion: r.Occasion, BuiltIn: r.NoModel}
}

func previewNotification(c *call, body messageRequest) (daily.Notification, error) {
	return daily.Preview(c.Context(), c.closet, body.request())
}

func sendNotification(c *call, body sendRequest) (daily.Notification, error) {
	return daily.Send(c.Context(), c.closet, daily.Request{Request: body.request(), Again: body.Again, Extra: body.Extra})
}
