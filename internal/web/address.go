package web

import (
	"fmt"
	"net"
	"net/netip"
	"regexp"
)

// usualPort is fixed so that a link outlives a restart. Phones must be able to count on it in every release.
const usualPort = "7707"

func listen(addr string) (net.Listener, error) {
	if addr == "" {
		return listenNear("", usualPort)
	}
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return nil, fmt.Errorf("the address %q is not HOST:PORT, such as 192.168.1.20:%s", addr, usualPort)
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("cannot serve at %s: %w", addr, err)
	}
	return listener, nil
}

// listenNear takes the port wanted, or else any that is free.
func listenNear(host, port string) (net.Listener, error) {
	if listener, err := listen(net.JoinHostPort(host, port)); err == nil {
		return listener, nil
	}
	return listen(net.JoinHostPort(host, "0"))
}

// reachedAt is where a phone finds a listener.
func reachedAt(listener net.Listener) netip.AddrPort {
	at := listener.Addr().(*net.TCPAddr).AddrPort()
	host := at.Addr().Unmap()
	if host.IsUnspecified() {
		host = likeliest(adapters())
	}
	return netip.AddrPortFrom(host, at.Port())
}

// adapter is one of the machine's addresses, and the name of the interface that has it.
type adapter struct {
	name string
	addr netip.Addr
}

// adapters lists the connected interfaces. One that cannot be read is no use to a phone, so it is left out.
func adapters() (found []adapter) {
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		if i.Flags&net.FlagRunning == 0 {
			continue
		}
		addrs, _ := i.Addrs()
		for _, a := range addrs {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				found = append(found, adapter{i.Name, prefix.Addr()})
			}
		}
	}
	return found
}

var (
	virtual  = regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)|virtual|vmware|vpn|tailscale`)
	wireless = regexp.MustCompile(`(?i)^(wl|wi-?fi)`)
)

// rank is how likely it is that phones are on an adapter's network; 0 if they cannot be.
func (a adapter) rank() int {
	switch {
	case !a.addr.Is4() || !a.addr.IsGlobalUnicast():
		return 0
	case virtual.MatchString(a.name):
		return 1
	case !a.addr.IsPrivate():
		return 2
	case !wireless.MatchString(a.name):
		return 3
	}
	return 4
}

// likeliest picks the address to put in links: loopback, if the machine is on no network.
func likeliest(adapters []adapter) netip.Addr {
	best := adapter{addr: netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	for _, a := range adapters {
		if a.rank() > best.rank() {
			best = a
		}
	}
	return best.addr
}
