package report

import (
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestQRCodeDrawsEveryModule(t *testing.T) {
	const address = "http://192.168.1.20:8080"
	var drawn strings.Builder
	QRCode(&drawn, address)
	lines := strings.Split(drawn.String(), "\n")
	code, err := qr.Encode(address, qr.L)
	if err != nil {
		t.Fatal(err)
	}
	for y := range code.Size + 4 {
		for x := range code.Size + 4 {
			white := strings.ContainsRune([]string{"█▀", "█▄"}[y%2], []rune(lines[y/2])[x])
			if white == code.Black(x-2, y-2) {
				t.Fatalf("module %d,%d is wrong:\n%s", x, y, &drawn)
			}
		}
	}
}
