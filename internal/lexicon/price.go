package lexicon

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// priceForms have the whole and the fractional part of an amount as their groups.
var priceForms = sync.OnceValue(func() []*regexp.Regexp {
	return []*regexp.Regexp{
		regexp.MustCompile(`^(\d*)\.(\d+)$`),
		regexp.MustCompile(`^(\d+)(?:,(\d\d?))?$`),
		regexp.MustCompile(`^(\d{1,3}(?:[, '’]\d{2,3})*[, '’]\d{3})(?:\.(\d+))?$`),
		regexp.MustCompile(`^(\d{1,3}(?:[. '’]\d{3})+)(?:,(\d+))?$`),
	}
})

var currency = sync.OnceValue(func() *regexp.Regexp {
	const sign = `(?:[A-Z]{0,2}\p{Sc}|(?i:USD|EUR|GBP|CAD|AUD|NZD|CHF|SEK|NOK|DKK|PLN|CZK|JPY|INR|MXN|BRL|euros?|dollars?|kr\.?|zł|Kč|Rs\.?|Fr\.))`
	return regexp.MustCompile(`^(?:` + sign + `\s*)+|(?:[.,][-–])?(?:\s*` + sign + `)*$`)
})

// BareAmount returns a price without its currency.
func BareAmount(text string) string {
	if strings.Trim(text, "0123456789.") == "" {
		return text
	}
	return currency().ReplaceAllString(text, "")
}

// parsePrice reads "49.90", "$1,200" or "1.200,50 €". The currency is not kept.
func parsePrice(text string) (*float64, bool) {
	if text == "" {
		return nil, true
	}
	amount := BareAmount(text)
	for _, form := range priceForms() {
		if m := form.FindStringSubmatch(amount); m != nil {
			whole := strings.Join(strings.FieldsFunc(m[1], func(r rune) bool { return !unicode.IsDigit(r) }), "")
			price, err := strconv.ParseFloat(whole+"."+m[2], 64)
			return &price, err == nil
		}
	}
	return nil, false
}
