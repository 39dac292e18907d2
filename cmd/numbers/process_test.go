//go:build unix

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A running is a numbers process that a test talks to.
type running struct {
	*exec.Cmd
	in     io.WriteCloser
	out    *bufio.Scanner
	stderr bytes.Buffer
}

func start(t *testing.T, args ...string) *running {
	t.Helper()
	r := &running{Cmd: exec.CommandContext(t.Context(), "numbers", args...)}
	r.Env, r.Stderr = append(os.Environ(), "NUMBERS_DB="+standardFile), &r.stderr
	r.in, _ = r.StdinPipe()
	out, _ := r.StdoutPipe()
	r.out = bufio.NewScanner(out)
	if err := r.Start(); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *running) line() string {
	r.out.Scan()
	return r.out.Text()
}

func TestConversation(t *testing.T) {
	r := start(t, "lookup")
	for _, turn := range [][2]string{{"1 1 2 2 3 3 999\n", "none"}, {"5 5 10\r", "5+5=10"}, {"\n2 3 6\n# waiting\n", "3×2=6"}} {
		fmt.Fprint(r.in, turn[0])
		if got := r.line(); !strings.HasSuffix(got, turn[1]) {
			t.Errorf("%q: got %q", turn[0], got)
		}
	}
	_ = r.Process.Signal(os.Interrupt)
	if code := exitCodeOf(r.Wait()); code != int(exitInterrupted) {
		t.Errorf("the exit code is %d", code)
	}
}

func TestBatchKeepsItsOrder(t *testing.T) {
	r := start(t, "lookup")
	var games bytes.Buffer
	for i := range 20_000 {
		fmt.Fprintln(&games, 1+i%10, 2, 3, 7, 8, 25+i%40/39, 90+i%920)
	}
	want := strings.Split(strings.TrimSpace(games.String()), "\n")
	go func() {
		_, _ = games.WriteTo(r.in)
		_ = r.in.Close()
	}()
	for _, game := range want {
		if got := r.line(); !strings.HasPrefix(strings.NewReplacer(",", " ", ";", " ").Replace(got), game+" ") {
			t.Fatalf("%s: got %s", game, got)
		}
	}
	if err := r.Wait(); err != nil {
		t.Error(err, r.stderr.String())
	}
}

func TestInterruptedSearchIsUnproven(t *testing.T) {
	r := start(t, "lookup", "--format", "json")
	fmt.Fprint(r.in, "5 5 10\n2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53 59 61 67 71 987654321987654\n")
	r.line()
	_ = r.Process.Signal(os.Interrupt)
	got := r.line()
	marked := func() bool {
		return strings.Contains(got, `"proven":false`) && strings.Contains(r.stderr.String(), "unproven")
	}
	// On a busy machine the signal may come before the search starts.
	if code := exitCodeOf(r.Wait()); code != int(exitInterrupted) || got != "" && !marked() {
		t.Errorf("got %s, %s and exit code %d", got, &r.stderr, code)
	}
}

func TestKilledIngestLeavesTheFileWhole(t *testing.T) {
	dir := t.TempDir()
	path, draft := filepath.Join(dir, "answers.db"), filepath.Join(dir, ".answers.db.draft")
	ingest := func() *running { return start(t, "ingest", "--db", path, "--large-tiles", "25,50") }
	if err := ingest().Wait(); err != nil {
		t.Fatal(err)
	}
	want, _ := os.ReadFile(path)
	r, ended := ingest(), make(chan error, 1)
	go func() { ended <- r.Wait() }()
	for absent(draft) && len(ended) == 0 {
		continue
	}
	_ = r.Process.Kill()
	t.Log("the ingest ended with:", <-ended)
	if got, _ := os.ReadFile(path); !bytes.Equal(got, want) {
		t.Error("the file has changed")
	}
	first, second := ingest(), ingest()
	if err1, err2 := first.Wait(), second.Wait(); err1 != nil || err2 != nil {
		t.Fatal(err1, err2)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestServeShutsDownCleanly(t *testing.T) {
	r := start(t, "serve", "--addr", "127.0.0.1:0")
	if url := r.line(); !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Errorf("it prints %q", url)
	}
	_ = r.Process.Signal(os.Interrupt)
	if err := r.Wait(); err != nil || r.stderr.Len() > 0 {
		t.Error(err, r.stderr.String())
	}
}

func TestExportEndsAtASignal(t *testing.T) {
	for _, hasReader := range []bool{false, true} {
		pipe := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		r, codes := start(t, "export", pipe), []int{int(exitInterrupted)}
		if hasReader {
			reader, _ := os.Open(pipe) // which never reads
			defer reader.Close()
		} else {
			// Nothing shows when it is waiting, so the signal may come before it is heeded.
			time.Sleep(300 * time.Millisecond)
			codes = append(codes, -1)
		}
		_ = r.Process.Signal(syscall.SIGTERM)
		if code := exitCodeOf(r.Wait()); !slices.Contains(codes, code) {
			t.Errorf("the exit code is %d: %s", code, &r.stderr)
		}
	}
}

func copyOfStandardFile(t *testing.T) (path string, restore func()) {
	path = filepath.Join(t.TempDir(), "answers.db")
	restore = func() {
		if err := exec.Command("cp", standardFile, path).Run(); err != nil {
			t.Fatal(err)
		}
	}
	restore()
	return path, restore
}

func TestFileEmptiedDuringAWalk(t *testing.T) {
	for _, args := range [][]string{{"find"}, {"export", "-"}} {
		path, _ := copyOfStandardFile(t)
		r := start(t, append(args, "--db", path)...)
		r.line()
		_ = os.Truncate(path, 0)
		for r.out.Scan() {
			continue
		}
		if code := exitCodeOf(r.Wait()); code != int(exitFailed) || !isOneLineWith(r.stderr.String(), "damaged") {
			t.Errorf("%v: the exit code is %d: %s", args, code, &r.stderr)
		}
	}
}

func TestServeRecoversFromAnEmptiedFile(t *testing.T) {
	path, restore := copyOfStandardFile(t)
	r := start(t, "serve", "--addr", "127.0.0.1:0", "--db", path)
	url := r.line() + "api/find?count"
	expect := func(want string) {
		t.Helper()
		response, err := http.Get(url)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		if body, _ := io.ReadAll(response.Body); !strings.Contains(string(body), want) || strings.Contains(string(body), path) {
			t.Errorf("got %s, want %s", body, want)
		}
	}
	_ = os.Truncate(path, 0)
	expect("damaged")
	expect("damaged")
	restore()
	expect(`{"count":11918700}`)
	_ = r.Process.Signal(syscall.SIGTERM)
	if err := r.Wait(); err != nil || !strings.Contains(r.stderr.String(), path) {
		t.Error(err, r.stderr.String())
	}
}

func TestAddressesThatOthersCanOpen(t *testing.T) {
	own := []net.Addr{&net.IPNet{IP: net.IPv6loopback}, &net.IPNet{IP: net.ParseIP("192.0.2.7")}, &net.IPNet{IP: net.ParseIP("fe80::1")}}
	if got := string(urlsFor(&net.TCPAddr{IP: net.IPv6unspecified, Port: 8080}, own)); got != "http://127.0.0.1:8080/\nhttp://192.0.2.7:8080/\n" {
		t.Error(got)
	}
}
