package weather

// shortNames returns what people write for a country or one of its regions,
// where the geocoder's results spell only the full name.
func shortNames(countryCode, region string) []string {
	switch countryCode {
	case "GB":
		return []string{"UK", "Britain", "Great Britain"}
	case "AE":
		return []string{"UAE"}
	case "US":
		return []string{"USA", "United States of America", map[string]string{
			"Alabama": "AL", "Alaska": "AK", "Arizona": "AZ", "Arkansas": "AR", "California": "CA",
			"Colorado": "CO", "Connecticut": "CT", "Delaware": "DE", "District of Columbia": "DC", "Florida": "FL",
			"Georgia": "GA", "Hawaii": "HI", "Idaho": "ID", "Illinois": "IL", "Indiana": "IN",
			"Iowa": "IA", "Kansas": "KS", "Kentucky": "KY", "Louisiana": "LA", "Maine": "ME",
			"Maryland": "MD", "Massachusetts": "MA", "Michigan": "MI", "Minnesota": "MN", "Mississippi": "MS",
			"Missouri": "MO", "Montana": "MT", "Nebraska": "NE", "Nevada": "NV", "New Hampshire": "NH",
			"New Jersey": "NJ", "New Mexico": "NM", "New York": "NY", "North Carolina": "NC", "North Dakota": "ND",
			"Ohio": "OH", "Oklahoma": "OK", "Oregon": "OR", "Pennsylvania": "PA", "Rhode Island": "RI",
			"South Carolina": "SC", "South Dakota": "SD", "Tennessee": "TN", "Texas": "TX", "Utah": "UT",
			"Vermont": "VT", "Virginia": "VA", "Washington": "WA", "West Virginia": "WV", "Wisconsin": "WI",
			"Wyoming": "WY", "Washington, D.C.": "DC",
		}[region]}
	case "CA":
		return []string{map[string]string{
			"Alberta": "AB", "British Columbia": "BC", "Manitoba": "MB", "New Brunswick": "NB", "Newfoundland and Labrador": "NL",
			"Nova Scotia": "NS", "Northwest Territories": "NT", "Nunavut": "NU", "Ontario": "ON", "Prince Edward Island": "PE",
			"Quebec": "QC", "Saskatchewan": "SK", "Yukon": "YT",
		}[region]}
	case "AU":
		return []string{map[string]string{
			"Australian Capital Territory": "ACT", "New South Wales": "NSW", "Northern Territory": "NT", "Queensland": "QLD", "South Australia": "SA",
			"Tasmania": "TAS", "Victoria": "VIC", "Western Australia": "WA",
		}[region]}
	}
	return nil
}
