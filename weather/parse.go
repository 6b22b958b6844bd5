package weather

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"

	"wardrobe/internal/textfile"
	"wardrobe/internal/wardrobe"
)

const maxReplyBytes = 4 << 20

var errTooLarge = wardrobe.TooLarge.Err("weather.too_large")

// ReadFile reads a saved reply, as Parse does.
func ReadFile(path string) (*Series, error) {
	data, err := readStart(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, wardrobe.Unreadable.Err("weather.file_not_read", "path", path, "cause", err)
	}
	return parseSaved(data, path)
}

// readStart reads just enough to tell whether a file is past the limit.
func readStart(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxReplyBytes+1))
}

// Parse reads a saved reply of any provider, which it knows by its content.
// The error is TooLarge past 4 MB, and otherwise Unreadable.
func Parse(data []byte) (*Series, error) { return parseSaved(data, "") }

func parseSaved(data []byte, path string) (*Series, error) {
	s, err := parseReply(data)
	if err != nil {
		return nil, wardrobe.Wrap(err, "weather.bad_file", "path", path)
	}
	s.Source = "file"
	return s, nil
}

// parseReply's errors complete a sentence that begins with what was being read.
func parseReply(data []byte) (*Series, error) {
	if len(data) > maxReplyBytes {
		return nil, errTooLarge
	}
	data, err := soleObject(bytes.TrimSpace(textfile.Decode(data)))
	if err != nil {
		return nil, err
	}
	var top object
	if json.Unmarshal(data, &top) != nil {
		return nil, notAForecast()
	}
	for _, p := range providers() {
		if top[p.marker] != nil {
			return p.read(data)
		}
	}
	return nil, unrecognized(top, data)
}

// soleObject checks that data is JSON, and unwraps the list in which
// Open-Meteo answers for several places if it holds only one.
func soleObject(data []byte) ([]byte, error) {
	switch {
	case len(data) == 0:
		return nil, wardrobe.Unreadable.Err("weather.empty")
	case data[0] == '<':
		return nil, wardrobe.Unreadable.Err("weather.web_page")
	case data[0] != '{' && data[0] != '[':
		return nil, wardrobe.Unreadable.Err("weather.not_json", "providers", providerTitles())
	}
	if err := json.Unmarshal(data, new(json.RawMessage)); err != nil {
		return nil, wardrobe.Unreadable.Err("weather.cut_short", "cause", err)
	}
	var list []json.RawMessage
	if json.Unmarshal(data, &list) == nil && len(list) > 0 {
		if len(list) > 1 && bytes.Contains(list[0], []byte(`"hourly"`)) {
			return nil, wardrobe.Unreadable.Err("weather.many_places", "count", len(list))
		}
		return list[0], nil
	}
	return data, nil
}

func notAForecast() error {
	return wardrobe.Unreadable.Err("weather.not_a_forecast", "providers", providerTitles())
}

// unrecognized returns the error for JSON that is no provider's forecast.
func unrecognized(top object, data []byte) error {
	switch {
	case errorReason(data) != "":
		return wardrobe.Unreadable.Err("weather.error_reply", "reason", errorReason(data))
	case top["latitude"] != nil && top["longitude"] != nil:
		return errNoHourlyTemperature
	case top["results"] != nil, top["generationtime_ms"] != nil:
		return wardrobe.Unreadable.Err("weather.search_reply")
	}
	return notAForecast()
}

// errorReason returns the reason in one of Open-Meteo's error replies, or "".
func errorReason(data []byte) string {
	var reply struct {
		Error  bool   `json:"error"`
		Reason string `json:"reason"`
	}
	if json.Unmarshal(data, &reply) != nil || !reply.Error {
		return ""
	}
	return plainText(reply.Reason, 200)
}

// decodeError puts a decoding error in terms of the reply, not of Go's types.
func decodeError(err error) error {
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return wardrobe.Unreadable.Err("weather.wrong_type", "type", plainText(e.Value, 40), "field", plainText(e.Field, 80))
	}
	return wardrobe.Unreadable.Err("weather.damaged", "cause", err)
}
