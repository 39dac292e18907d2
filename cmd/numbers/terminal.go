package main

import (
	"fmt"
	"math"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/numbers/numbers/cmd/internal/render"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func useColour() bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(os.Stdout) && showsColour(os.Stdout)
}

// A meter is a progress bar on stderr, if that is a terminal. It is safe for
// concurrent use.
type meter struct {
	mu    sync.Mutex
	on    bool
	next  time.Time // when to draw
	width int       // of what is on the screen
}

// newMeter returns a meter that waits a moment, so quick work shows none.
func newMeter() *meter {
	return &meter{on: isTerminal(os.Stderr), next: time.Now().Add(150 * time.Millisecond)}
}

// show draws done of total, or if the total is 0, done as a number of bytes; and then
// some more text.
func (m *meter) show(label string, done, total int64, after func() string) {
	if !m.on {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if time.Now().Before(m.next) {
		return
	}
	m.next = time.Now().Add(50 * time.Millisecond)
	line := label + " " + render.Megabytes(done)
	if total > 0 {
		const width = 30
		share := min(float64(done)/float64(total), 1)
		line = fmt.Sprintf("%s ▕%-*s▏%3.0f%%", label, width, render.Bar(share, width), 100*share)
	}
	line += after()
	m.width = max(m.width, len([]rune(line)))
	fmt.Fprintf(os.Stderr, "\r%-*s", m.width, line)
}

// labelled returns what shows a job whose parts take about as long as each other, and
// so can tell the time left.
func (m *meter) labelled(label string) func(done, total int64) {
	var (
		start      time.Time
		from, last int64
	)
	return func(done, total int64) {
		m.show(label, done, total, func() string {
			if start.IsZero() || done < last/2 { // a job may start its count again
				start, from = time.Now(), done
			}
			last = done
			if elapsed := time.Since(start); total > 0 && done > from && elapsed > time.Second {
				return ", " + timeLeft(elapsed.Seconds()*float64(total-done)/float64(done-from))
			}
			return ""
		})
	}
}

func timeLeft(seconds float64) string {
	switch {
	case seconds < 100:
		return fmt.Sprintf("%.0f s left", math.Ceil(seconds))
	case seconds < 100*60:
		return fmt.Sprintf("%.0f min left", seconds/60)
	}
	return fmt.Sprintf("%.1f h left", seconds/3600)
}

// aside wipes the bar, and keeps it away while write runs.
func (m *meter) aside(write func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.width > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", m.width, "")
		m.width = 0
	}
	write()
}

func (m *meter) wipe() { m.aside(func() {}) }

func (m *meter) tell(line string) { m.aside(func() { fmt.Fprintln(os.Stderr, line) }) }

// note tells the user something that is not a result.
func (m *meter) note(text string) { m.tell("numbers: " + text) }

// showSearch shows a long search. One set of tiles can take minutes, so the seconds show that it is alive.
func (m *meter) showSearch(steps, done, total int, elapsed time.Duration) {
	if elapsed > time.Second/2 {
		label := fmt.Sprintf("%.0f s, trying %s", elapsed.Seconds(), render.Count(steps, "step"))
		m.show(label, int64(done), int64(total), func() string { return "" })
	}
}

// write prints results.
func write(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	_, err := os.Stdout.Write(text)
	return err
}
