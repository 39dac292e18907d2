package main

import (
	"cmp"
	"fmt"
	"net"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/web"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

const defaultAddr = "127.0.0.1:8080"

func serveCommand() *cli.Command {
	return &cli.Command{
		Name:  "serve",
		Usage: "play, solve and explore in the browser",
		Description: `Prints its URL, and serves until Ctrl-C. The JSON API is under /api.

Examples:
  numbers serve
  numbers serve --addr 0.0.0.0:8080    for a whole classroom`,
		Flags:  []cli.Flag{option("addr", "listen at `HOST:PORT`; port 0 picks a free one (default: "+defaultAddr+")")},
		Action: serve,
	}
}

func serve(c *cli.Context) error {
	addr := cmp.Or(c.String("addr"), defaultAddr)
	_, port, err := net.SplitHostPort(addr)
	if err == nil {
		_, err = net.DefaultResolver.LookupPort(c.Context, "tcp", port)
	}
	if err != nil {
		return game.Invalidf("--addr takes a host and port such as %s, not %.60q", defaultAddr, addr)
	}
	return withFile(c, func(file *store.File) error {
		ctx, stop := interruptible(c.Context)
		defer stop()
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
		if err != nil {
			return fmt.Errorf("%w; choose another place with --addr", err)
		}
		defer listener.Close()
		if err := write(fmt.Appendf(nil, "http://%v/\n", listener.Addr())); err != nil {
			return err
		}
		return web.Serve(ctx, listener, file)
	})
}
