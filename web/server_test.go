package web

import (
	"net"
	"os"
	"syscall"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestWindowsErrorsOfListeningAreNamed(t *testing.T) {
	for number, want := range map[syscall.Errno]string{10048: "web.port_in_use", 10013: "web.port_forbidden", 10049: "web.foreign_address"} {
		err := cannotListen(&net.TCPAddr{Port: 8080}, &net.OpError{Op: "listen", Err: os.NewSyscallError("bind", number)})
		if got := wardrobe.MessageOf(err).Code; got != want {
			t.Errorf("error %d is %s, want %s", number, got, want)
		}
	}
}
