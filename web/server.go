package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/access"
)

const (
	// shutdownGrace is how long requests may continue once the server is told to stop. They are then
	// canceled, and have interruptGrace to record that.
	shutdownGrace  = 5 * time.Second
	interruptGrace = 2 * time.Second
)

// Windows has its own numbers for these errors, which no other system uses.
const (
	windowsForbidden           syscall.Errno = 10013
	windowsAddressInUse        syscall.Errno = 10048
	windowsAddressNotAvailable syscall.Errno = 10049
)

// Server is the site on an open port.
type Server struct {
	app      *app.App
	listener *net.TCPListener
}

// Listen opens addr, which is host:port, or a port on loopback. It refuses an address that other
// machines can reach unless a password is set.
func Listen(a *app.App, addr string) (*Server, error) {
	tcp, err := resolve(addr)
	if err != nil {
		return nil, err
	}
	if err := access.CheckSettings(a, !tcp.IP.IsLoopback()); err != nil {
		return nil, err
	}
	listener, err := net.ListenTCP("tcp", tcp)
	if err != nil {
		return nil, cannotListen(tcp, err)
	}
	return &Server{a, listener}, nil
}

func cannotListen(tcp *net.TCPAddr, err error) error {
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		return wardrobe.Conflict.Err("web.port_in_use", "port", tcp.Port)
	case errors.Is(err, syscall.EACCES), errors.Is(err, windowsForbidden):
		return wardrobe.Conflict.Err("web.port_forbidden", "port", tcp.Port)
	case errors.Is(err, syscall.EADDRNOTAVAIL), errors.Is(err, windowsAddressNotAvailable):
		return wardrobe.Conflict.Err("web.foreign_address", "address", tcp.IP)
	}
	return err
}

func resolve(addr string) (*net.TCPAddr, error) {
	addr = strings.TrimSpace(addr)
	if _, err := strconv.ParseUint(addr, 10, 16); err == nil {
		addr = "127.0.0.1:" + addr
	}
	tcp, err := net.ResolveTCPAddr("tcp", addr)
	if err != nil || addr == "" {
		return nil, wardrobe.Invalid.Err("web.bad_address", "address", addr)
	}
	return tcp, nil
}

func (s *Server) addr() netip.AddrPort {
	addr := s.listener.Addr().(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(addr.Addr().Unmap(), addr.Port())
}

// URL returns the address to open on this machine.
func (s *Server) URL() string {
	addr := s.addr()
	if addr.Addr().IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(int(addr.Port()))
	}
	return "http://" + addr.String()
}

// PhoneURL returns the address to open on another device, or "" if there is none.
func (s *Server) PhoneURL() string {
	addr := s.addr()
	switch public := s.app.Settings().PublicURL; {
	case public != "":
		return public
	case addr.Addr().IsLoopback():
		return ""
	case !addr.Addr().IsUnspecified():
		return s.URL()
	}
	if ip := bestLANAddress(ownAddresses()); ip.IsValid() {
		return "http://" + netip.AddrPortFrom(ip, addr.Port()).String()
	}
	return ""
}

// Serve handles requests and runs the jobs until ctx ends, and then waits for both to finish.
func (s *Server) Serve(ctx context.Context, jobs ...Job) error {
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	for _, job := range jobs {
		running.Go(func() { job.keepRunning(ctx) })
	}

	requests, interrupt := context.WithCancel(context.WithoutCancel(ctx))
	defer interrupt()
	server := s.httpServer(requests)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	defer time.AfterFunc(shutdownGrace, interrupt).Stop()
	deadline, cancel := context.WithTimeout(context.Background(), shutdownGrace+interruptGrace)
	defer cancel()
	if server.Shutdown(deadline) != nil {
		return server.Close()
	}
	return nil
}

func (s *Server) httpServer(requests context.Context) *http.Server {
	server := &http.Server{
		Handler:           whenIdle(handler(s.app, !s.addr().Addr().IsLoopback()), debug.FreeOSMemory),
		BaseContext:       func(net.Listener) context.Context { return requests },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       stallTimeout,
		WriteTimeout:      0, // see deadlineWriter
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	closeUnusedOnShutdown(server)
	return server
}

// closeUnusedOnShutdown closes the connections that a browser opened in advance
// and has not used, for which Shutdown would wait five seconds.
func closeUnusedOnShutdown(server *http.Server) {
	var unused sync.Map
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			unused.Store(conn, nil)
		} else {
			unused.Delete(conn)
		}
	}
	server.RegisterOnShutdown(func() {
		for conn := range unused.Range {
			conn.(net.Conn).Close()
		}
	})
}
