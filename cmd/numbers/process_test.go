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
	"strconv"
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

func start(t *testing.T, args ...string) *running { return startProgram(t, "numbers", args...) }

func startProgram(t *testing.T, name string, args ...string) *running {
	r := &running{Cmd: exec.CommandContext(t.Context(), name, args...)}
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
	t.Parallel()
	r := start(t, "lookup")
	for _, turn := range [][2]string{
		{"1 1 2 2 3 3 999\n", "none"}, {"5 5 10\r", "5+5=10"}, {"\n2 3 6\n# waiting\n", "3×2=6"},
	} {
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
	t.Parallel()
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
	t.Parallel()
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
	t.Parallel()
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
	t.Parallel()
	r := start(t, "serve", "--addr", "127.0.0.1:0")
	if url := r.line(); !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Errorf("it prints %q", url)
	}
	_ = r.Process.Signal(os.Interrupt)
	if err := r.Wait(); err != nil || r.stderr.Len() > 0 {
		t.Error(err, r.stderr.String())
	}
}

func newFIFO(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestExportEndsAtASignalThoughNothingIsRead(t *testing.T) {
	t.Parallel()
	pipe := newFIFO(t)
	r := start(t, "export", pipe)
	reader, _ := os.Open(pipe)
	defer reader.Close()
	_ = r.Process.Signal(syscall.SIGTERM)
	if code := exitCodeOf(r.Wait()); code != int(exitInterrupted) {
		t.Errorf("the exit code is %d: %s", code, &r.stderr)
	}
}

// Nothing shows when the export is waiting. So it starts with Ctrl-C ignored, and gets one until it listens.
func TestExportEndsAtASignalThoughThereIsNoReader(t *testing.T) {
	t.Parallel()
	r := startProgram(t, "sh", "-c", `trap "" INT; echo; exec numbers export "$0"`, newFIFO(t))
	r.line()
	go func() {
		for r.Process.Signal(os.Interrupt) == nil {
			time.Sleep(50 * time.Millisecond)
		}
	}()
	if code := exitCodeOf(r.Wait()); code != int(exitInterrupted) {
		t.Errorf("the exit code is %d: %s", code, &r.stderr)
	}
}

// copyOver writes in place, as a user's cp does.
func copyOver(t *testing.T, from, to string) {
	if err := exec.Command("cp", from, to).Run(); err != nil {
		t.Fatal(err)
	}
}

func copyOf(t *testing.T, file string) string {
	path := filepath.Join(t.TempDir(), "answers.db")
	copyOver(t, file, path)
	return path
}

func ingested(t *testing.T, flags ...string) string {
	path := filepath.Join(t.TempDir(), "answers.db")
	if err := start(t, append([]string{"ingest", "--db", path}, flags...)...).Wait(); err != nil {
		t.Fatal(err)
	}
	return path
}

func get(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func TestAFileCopiedOverGivesNoWrongFigure(t *testing.T) {
	t.Parallel()
	path := ingested(t, "--variant", "24")
	url := start(t, "serve", "--addr", "127.0.0.1:0", "--db", path).line() + "api/stats?variant=24"
	const right = `"solvable":1362,`
	if got := get(t, url); !strings.Contains(got, right) {
		t.Errorf("at first, got %s", got)
	}
	copyOver(t, ingested(t, "--variant", "24", "--operators", "+-*"), path)
	if got := get(t, url); !strings.Contains(got, right) && !strings.Contains(got, "damaged") {
		t.Errorf("after the copy, got %s", got)
	}
	if got := get(t, url); !strings.Contains(got, right) {
		t.Errorf("in the end, got %s", got)
	}
}

func TestPipeAndHTTPGiveOneError(t *testing.T) {
	t.Parallel()
	url := start(t, "serve", "--addr", "127.0.0.1:0").line() + "api/"
	pipe := start(t, "pipe")
	const endless = "solutions?tiles=2,3,5,7,11,13,17,19&target=1&fractions&grade"
	for request, want := range map[string]string{
		endless + "&timeout=0.05": `{"error":"the search reached its time limit of 50ms (timeout)","limit":"time"}`,
		"deal?count=0":            `"option":"count","fault":" takes a whole number from 1, not \"0\""}`,
	} {
		fmt.Fprint(pipe.in, request, "\n\n")
		if piped, served := pipe.line(), get(t, url+request); piped+"\n" != served || !strings.HasSuffix(piped, want) {
			t.Errorf("%s: the pipe gives %s, and the server %s", request, piped, served)
		}
	}
}

func TestFindSortsByTheEffortThatItPrints(t *testing.T) {
	t.Parallel()
	r := start(t, strings.Fields("find --small-tiles 2,3,7,9 --large-tiles 25,50 --targets 90-110 "+
		"--sort easiest --format csv --columns effort")...)
	r.line()
	var efforts []float64
	for r.out.Scan() {
		effort, _ := strconv.ParseFloat(r.out.Text(), 64)
		efforts = append(efforts, effort)
	}
	if err := r.Wait(); err != nil || len(efforts) != 21 || !slices.IsSorted(efforts) {
		t.Error(err, efforts)
	}
}

func TestFileEmptiedDuringAWalk(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{{"find"}, {"export", "-"}} {
		path := copyOf(t, standardFile)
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
	t.Parallel()
	path := copyOf(t, standardFile)
	r := start(t, "serve", "--addr", "127.0.0.1:0", "--db", path)
	url := r.line() + "api/find?count"
	expect := func(want string) {
		t.Helper()
		if body := get(t, url); !strings.Contains(body, want) || strings.Contains(body, path) {
			t.Errorf("got %s, want %s", body, want)
		}
	}
	_ = os.Truncate(path, 0)
	expect("damaged")
	expect("damaged")
	copyOver(t, standardFile, path)
	expect(`{"count":11918700}`)
	_ = r.Process.Signal(syscall.SIGTERM)
	if err := r.Wait(); err != nil || !strings.Contains(r.stderr.String(), path) {
		t.Error(err, r.stderr.String())
	}
}

func TestAddressesThatOthersCanOpen(t *testing.T) {
	t.Parallel()
	own := []net.Addr{}
	for _, ip := range []string{"::1", "192.0.2.7", "fe80::1"} {
		own = append(own, &net.IPNet{IP: net.ParseIP(ip)})
	}
	got := string(urlsFor(&net.TCPAddr{IP: net.IPv6unspecified, Port: 8080}, own))
	if got != "http://127.0.0.1:8080/\nhttp://192.0.2.7:8080/\n" {
		t.Error(got)
	}
}
