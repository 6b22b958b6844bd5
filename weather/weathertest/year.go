package weathertest

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"testing"
	"time"

	"wardrobe/internal/sharedtest"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// Day is one day of observed weather.
type Day struct {
	Date     wardrobe.Date
	Forecast wardrobe.Forecast
}

// Year returns a year of observations in "new-york" or "seoul", reduced to
// hours 8-20 as any forecast is. Days with no data are left out. The test is
// skipped if the shared folder is absent.
func Year(t testing.TB, city string) []Day {
	t.Helper()
	rows := readRows(t, sharedtest.Path(t, "weather-years/"+city+".csv"))
	series, err := weather.Parse(asReply(t, rows))
	if err != nil {
		t.Fatal(err)
	}
	var days []Day
	first, last := wardrobe.Date(rows[0][0][:10]), wardrobe.Date(rows[len(rows)-1][0][:10])
	for date := first; date <= last; date = date.AddDays(1) {
		// The times are local already, so they are read and reduced in one zone.
		if f, err := series.Day(date, weather.Hours{}, time.UTC); err == nil {
			f.Zone, f.Credit = "", nil
			days = append(days, Day{date, f})
		}
	}
	return days
}

// readRows returns time, temperature, humidity, wind and rain, without the header.
func readRows(t testing.TB, path string) [][]string {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil || len(rows) < 2 {
		t.Fatalf("%s has %d rows: %v", path, len(rows), err)
	}
	return rows[1:]
}

func asReply(t testing.TB, rows [][]string) []byte {
	t.Helper()
	hourly := map[string][]any{}
	for _, row := range rows {
		hourly["time"] = append(hourly["time"], row[0])
		for name, column := range map[string]int{"temperature_2m": 1, "wind_speed_10m": 3, "precipitation": 4} {
			var figure any
			if row[column] != "" {
				figure = json.Number(row[column])
			}
			hourly[name] = append(hourly[name], figure)
		}
	}
	reply, err := json.Marshal(map[string]any{"hourly": hourly})
	if err != nil {
		t.Fatal(err)
	}
	return reply
}
