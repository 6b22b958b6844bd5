package web

import (
	"net"
	"net/netip"
)

// ownAddresses returns the addresses of the interfaces that are connected.
func ownAddresses() []netip.Addr {
	var found []netip.Addr
	interfaces, _ := net.Interfaces() // with none, no address is suggested
	for _, in := range interfaces {
		if in.Flags&net.FlagRunning == 0 {
			continue
		}
		addrs, _ := in.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				found = append(found, prefix.Addr())
			}
		}
	}
	return found
}

// bestLANAddress picks the address that a phone on the same Wi-Fi would reach.
// Home routers mostly hand out 192.168, and container bridges 172.16 to 172.31.
func bestLANAddress(addrs []netip.Addr) netip.Addr {
	for _, network := range []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0", "::/0"} {
		for _, addr := range addrs {
			if addr.IsGlobalUnicast() && netip.MustParsePrefix(network).Contains(addr) {
				return addr
			}
		}
	}
	return netip.Addr{}
}
