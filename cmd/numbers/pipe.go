package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/numbers/numbers/cmd/internal/api"
	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
)

var pipeCommand = command{
	name: "pipe", op: options.Pipe, run: pipe,
	usage: "answer the API's routes on stdin and stdout, for another program",
	about: `A request is a line: a route, "?" and its query, and for check a space and the answer,
with \n for a line break and \\ for a backslash.
An empty line ends a batch, which then gets a line of JSON for each request, in order.
It has the command line's limits, and ends with its input or its parent.

Examples:
  printf 'lookup?tiles=50,3,7&target=143\n\n' | numbers pipe`,
}

// pipe reads a whole batch before it writes, so a caller that writes it all first cannot be stuck.
func pipe(c *call) error {
	collectSeldom()
	var edges atomic.Int64
	go keepHouse(&edges)
	go exitWithParent() // the pipe would not notice during a long search
	var watch fileWatch
	in := bufio.NewReaderSize(os.Stdin, 1<<20)
	var batch [][]byte
	for {
		line, err := in.ReadBytes('\n')
		line = bytes.TrimRight(line, "\r\n")
		if len(line) > 0 {
			batch = append(batch, line)
		}
		if len(line) > 0 && err == nil {
			continue
		}
		watch.look(c)
		edges.Add(1)
		if err := c.answerBatch(batch); err != nil {
			return err
		}
		edges.Add(1)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		batch = nil
	}
}

// A fileWatch has the service let go of an answer file that has been replaced, made or removed.
type fileWatch struct {
	started bool
	was     fs.FileInfo // nil if there was no file
}

// look costs nothing until the service first wants the file, which a run of rewards may never do.
func (w *fileWatch) look(c *call) {
	if !w.started && !c.service.HasOpened() {
		return
	}
	path, _, _ := c.file.path()
	now, _ := os.Stat(path)
	if !w.started || !isUnchanged(w.was, now) {
		_ = c.service.Forget() // it was only read, so closing it can lose nothing
	}
	*w = fileWatch{true, now}
}

func isUnchanged(was, now fs.FileInfo) bool {
	if was == nil || now == nil {
		return was == now
	}
	return os.SameFile(was, now) && was.Size() == now.Size() && was.ModTime().Equal(now.ModTime())
}

// keepHouse gives memory back, once the pipe has been idle for a second. Edges counts the
// starts and ends of batches, so it is odd during one.
func keepHouse(edges *atomic.Int64) {
	const tick, ticksToIdle = 200 * time.Millisecond, 5
	seen, quiet := edges.Load(), 0
	for range time.Tick(tick) {
		if now := edges.Load(); now != seen || now%2 == 1 {
			seen, quiet = now, 0
		}
		quiet++
		if quiet == ticksToIdle {
			runtime.GC() // a pool lets go only at the second collection
			debug.FreeOSMemory()
		}
	}
}

func (c *call) answerBatch(batch [][]byte) error {
	if len(batch) == 1 { // waking another core would take longer than the answer
		return write(c.appendReply(nil, batch[0]))
	}
	answer := func(_ context.Context, out *[]byte, request []byte) error {
		*out = c.appendReply(*out, request)
		return nil
	}
	return ordered.Each(c.ctx, 0, slices.Values(batch), 32, answer, func(out *[]byte) error {
		defer func() { *out = (*out)[:0] }()
		return write(*out)
	})
}

var unescape = strings.NewReplacer(`\\`, `\`, `\n`, "\n")

func (c *call) appendReply(out, request []byte) []byte {
	address, answer, _ := bytes.Cut(request, []byte(" "))
	name, query, _ := strings.Cut(string(address), "?")
	reply, err := []byte(nil), game.Invalidf("there is no route %.40q", name)
	if route, known := api.Routes[name]; known {
		reply, err = route.CallTrusted(c.ctx, c.service, query, unescape.Replace(string(answer)))
	}
	if err != nil {
		refusal := api.Refuse(err)
		if refusal.IsOurs() {
			refusal.Reason = c.file.advise(err).Error() // the file is the caller's own, so it may be named
		}
		reply = refusal.Body()
	}
	return append(out, reply...)
}
