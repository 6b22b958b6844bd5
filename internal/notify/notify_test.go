package notify_test

import (
	"strings"
	"testing"

	"wardrobe/internal/notify"
	"wardrobe/internal/wardrobe"
)

// secret is the part of an address that must never be shown.
const secret = "hush-hush"

func topic(t *testing.T, address, token string) notify.Target {
	t.Helper()
	target, err := notify.Ntfy(address, token)
	if err != nil {
		t.Fatal(err)
	}
	return target
}

func webhook(t *testing.T, address string) notify.Target {
	t.Helper()
	target, err := notify.Webhook(address)
	if err != nil {
		t.Fatal(err)
	}
	return target
}

func wantError(t *testing.T, err error, kind wardrobe.Kind, words string) {
	t.Helper()
	if err == nil || wardrobe.KindOf(err) != kind || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), secret) {
		t.Errorf("got %v, want kind %d, the words %q and no secret", err, kind, words)
	}
}

func TestWrongAddressesAreRefusedAndNotRepeated(t *testing.T) {
	for _, address := range []string{"", secret, "ntfy.example/" + secret, "ftp://ntfy.example/" + secret, "https:///" + secret, "https://a b/" + secret} {
		_, err := notify.Ntfy(address, "")
		wantError(t, err, wardrobe.Invalid, "must be like")
		_, err = notify.Webhook(address)
		wantError(t, err, wardrobe.Invalid, "must start with")
	}
	for _, name := range []string{"", secret + "!", secret + "é", strings.Repeat("x", 65)} {
		_, err := notify.Ntfy("https://ntfy.example/"+name, "")
		wantError(t, err, wardrobe.Invalid, "up to 64")
	}
	_, err := notify.Ntfy("https://ntfy.example/topic", secret+"\r\nmore")
	wantError(t, err, wardrobe.Invalid, "token")
}

func TestATargetIsNamedByItsHostAlone(t *testing.T) {
	const address = "https://me:" + secret + "@push.example:8443/" + secret + "?auth=" + secret
	for want, target := range map[string]notify.Target{
		"the ntfy topic at push.example:8443": topic(t, address, secret), "the webhook at push.example:8443": webhook(t, address),
	} {
		if target.String() != want {
			t.Errorf("got %q, want %q", target, want)
		}
	}
}

// Closets store keys, so another key for the same address would send the day's message twice.
func TestAKeyIsADigestOfTheAddress(t *testing.T) {
	const want = "0c46fb23dd7ac442"
	for _, address := range []string{"https://ntfy.example/topic", " https://ntfy.example/topic/\n"} {
		if got := topic(t, address, "any token").Key(); got != want {
			t.Errorf("%q has the key %s, want %s", address, got, want)
		}
	}
}

func TestSameServer(t *testing.T) {
	for other, want := range map[string]bool{
		"https://ntfy.example/another":                true,
		"https://NTFY.example/topic/":                 true,
		"http://ntfy.example/topic":                   false,
		"https://ntfy.example:8443/topic":             false,
		"https://ntfy.example/app/topic":              false,
		"https://ntfy.example@other.example/topic":    false,
		"https://other.example/../ntfy.example/topic": false,
		"": false,
	} {
		if got := notify.SameServer("https://ntfy.example/topic", other); got != want {
			t.Errorf("%q gives %t", other, got)
		}
	}
}
