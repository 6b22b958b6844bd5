// Package textfile turns the bytes of a file that a person saved into UTF-8.
package textfile

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode removes a byte-order mark and converts UTF-16, which Excel and Windows
// PowerShell write. It returns any other data unchanged, valid UTF-8 or not.
func Decode(data []byte) []byte {
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked(data).NewDecoder()), data)
	if err != nil {
		return data
	}
	return text
}

// unmarked returns the encoding of data that has no byte-order mark. In UTF-16, every
// other byte of Latin text is zero.
func unmarked(data []byte) encoding.Encoding {
	switch {
	case len(data) >= 4 && data[1] == 0 && data[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) >= 4 && data[0] == 0 && data[2] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return encoding.Nop
}
