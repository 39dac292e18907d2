package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"sync/atomic"

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/cmd/internal/web"
	"github.com/numbers/numbers/solver/game"
)

var serveCommand = command{
	name: "serve", op: options.Serve, run: serve,
	usage: "play, solve and explore in the browser",
	about: `Prints its URL, and serves until Ctrl-C. The JSON API is under /api.

Examples:
  numbers serve
  numbers serve --addr 0.0.0.0:8080    for a whole classroom`,
}

func serve(c *call) error {
	addr := cmp.Or(c.form.Addr, options.DefaultAddr)
	_, port, err := net.SplitHostPort(addr)
	if err == nil {
		_, err = net.DefaultResolver.LookupPort(c.ctx, "tcp", port)
	}
	if err != nil {
		return game.Invalidf("--addr takes a host and port such as %s, not %.60q", options.DefaultAddr, addr)
	}
	for err = service.ErrNotReady; errors.Is(err, service.ErrNotReady); {
		_, err = c.service.File(c.ctx, service.NeedAnswers)
	}
	if err != nil {
		return err
	}
	ctx, stop := interruptible(c.ctx)
	defer stop()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; choose another place with --addr", err)
	}
	defer listener.Close()
	own, _ := net.InterfaceAddrs() // without them, only this machine's address is shown
	if err := write(urlsFor(listener.Addr().(*net.TCPAddr), own)); err != nil {
		return err
	}
	var last atomic.Pointer[string]
	return web.Serve(ctx, listener, c.service, func(err error) {
		text := c.file.advise(err).Error()
		if before := last.Swap(&text); before == nil || *before != text {
			c.meter.note(text)
		}
	})
}

// urlsFor lists the addresses that a browser can open. One that means "everywhere"
// is not among them, so it gives way to this machine's own.
func urlsFor(listening *net.TCPAddr, own []net.Addr) (lines []byte) {
	ips := []net.IP{listening.IP}
	if listening.IP.IsUnspecified() {
		ips[0] = net.IPv4(127, 0, 0, 1)
		for _, addr := range own {
			if network, ok := addr.(*net.IPNet); ok && network.IP.IsGlobalUnicast() {
				ips = append(ips, network.IP)
			}
		}
	}
	for _, ip := range ips {
		lines = fmt.Appendf(lines, "http://%v/\n", &net.TCPAddr{IP: ip, Port: listening.Port})
	}
	return lines
}
