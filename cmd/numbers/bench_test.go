//go:build unix

package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver/game"
)

// These time whole processes of the binary that "make bench" names.

// A workshop is a folder to run that binary in.
type workshop struct{ bin, dir string }

func newWorkshop(b *testing.B) workshop {
	bin := os.Getenv("NUMBERS_BIN")
	if bin == "" {
		b.Skip(`run these with "make bench"`)
	}
	return workshop{bin, b.TempDir()}
}

func (w workshop) run(b *testing.B, name string, args ...string) time.Duration {
	b.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stderr = w.dir, &stderr
	cmd.Env = append(os.Environ(), "NUMBERS_DB="+standardFile, "HOME="+w.dir, "XDG_CACHE_HOME="+w.dir,
		"PATH="+filepath.Dir(w.bin)+":"+os.Getenv("PATH"))
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatal(args, err, stderr.String())
	}
	return time.Since(start)
}

// time benchmarks shell commands, given as name and command in turn.
func (w workshop) time(b *testing.B, pairs ...string) {
	for pair := range slices.Chunk(pairs, 2) {
		b.Run(pair[0], func(b *testing.B) {
			for b.Loop() {
				w.run(b, "sh", "-c", pair[1])
			}
			// A child of this process would be charged with its memory too.
			if _, err := os.Stat("/usr/bin/time"); err == nil {
				w.run(b, "sh", "-c", "/usr/bin/time -f %M -o peak sh -c \"$0\" || true", pair[1])
				var kilobytes float64
				text, _ := os.ReadFile(filepath.Join(w.dir, "peak"))
				if _, err := fmt.Sscan(string(text), &kilobytes); err == nil {
					b.ReportMetric(kilobytes*1024/1e6, "peak-MB")
				}
			}
		})
	}
}

func (w workshop) write(b *testing.B, name string, text []byte) {
	if err := os.WriteFile(filepath.Join(w.dir, name), text, 0o644); err != nil {
		b.Fatal(err)
	}
}

// BenchmarkOneLookup takes turns with an empty program, so both meet the same noise.
func BenchmarkOneLookup(b *testing.B) {
	w := newWorkshop(b)
	w.write(b, "empty.go", []byte("package main\n\nfunc main() {}\n"))
	w.run(b, "go", "build", "empty.go")
	var lookups, empties []time.Duration
	for b.Loop() {
		lookups = append(lookups, w.run(b, w.bin, strings.Fields("lookup 25 50 75 100 3 6 952")...))
		empties = append(empties, w.run(b, filepath.Join(w.dir, "empty")))
	}
	median := func(times []time.Duration) float64 { return float64(slices.Sorted(slices.Values(times))[len(times)/2]) }
	b.ReportMetric(median(lookups), "ns/op")
	b.ReportMetric(median(lookups)/median(empties), "×empty")
}

func BenchmarkBatches(b *testing.B) {
	w := newWorkshop(b)
	supply, _ := game.Variant{}.Supply()
	var selections []string
	for tiles := range supply.Selections(nil) {
		selections = append(selections, render.Tiles(tiles))
	}
	random := rand.New(rand.NewPCG(1, 1))
	var games []byte
	for range 1_000_000 {
		games = fmt.Appendln(games, selections[random.IntN(len(selections))], game.MinTarget+random.IntN(900))
	}
	w.write(b, "games", games)
	w.run(b, "sh", "-c", `head -100000 games | numbers --format json | sed 's/"expression"/"answer"/' > answers`)
	prose := strings.Repeat("Let me try 75 * 3 + 4 = 229, which is too far off.\\n", 40)
	reply := `{"nums":[44,19,35],"target":98,"answer":"` + prose + `<answer>(44 + 19) + 35</answer>"}`
	w.write(b, "replies", bytes.Repeat([]byte(reply+"\n"), 20_000))
	w.time(b,
		"million", "numbers lookup < games",
		"all-games", "numbers all-games | numbers",
		"all-games-live", "numbers all-games | NUMBERS_DB= numbers",
		"check-100000", "numbers check < answers",
		"extract-20000", "numbers check --extract < replies",
	)
}

func BenchmarkFile(b *testing.B) {
	newWorkshop(b).time(b,
		"ingest", "numbers ingest --db new.db",
		"ingest-one-core", "numbers ingest --db new.db --workers 1",
		"verify", "numbers verify",
		"verify-deep", "numbers verify --deep",
	)
}

func BenchmarkDumps(b *testing.B) {
	w := newWorkshop(b)
	w.time(b,
		"export", "numbers export dump",
		"import", "numbers ingest --db new.db --from dump",
		"export-xz", "numbers export dump.xz",
		"import-xz", "numbers ingest --db new.db --from dump.xz",
	)
	if _, err := exec.LookPath("xz"); err == nil {
		w.time(b, "xz-dc", "xz -dc dump.xz")
	}
}

func BenchmarkAnarchy(b *testing.B) {
	const fifteen = "85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 4513"
	newWorkshop(b).time(b,
		"8-primes", "numbers -a 2 3 5 7 11 13 17 19 987654",
		"8-mixed", "numbers -a 3 7 9 25 50 75 100 8 7654321",
		"9-primes", "numbers -a 2 3 5 7 11 13 17 19 23 9876543",
		"10-primes", "numbers -a 2 3 5 7 11 13 17 19 23 29 98765431",
		"10-none", "numbers -a 4 9 14 17 21 23 26 27 28 29 987654321",
		"10-large", "numbers -a 13 27 41 58 62 77 83 91 96 99 9876543210",
		"15-repeats", "numbers -a 1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 9973",
		"15", "numbers -a "+fifteen,
		"15-use-all", "numbers -a --use-all "+fifteen,
		"12-primes", "numbers -a 2 3 5 7 11 13 17 19 23 29 31 37 98765432101",
		"list-8", "numbers -a -m --limit 5 --use-all 1 2 3 4 5 6 7 8 24",
	)
}

// BenchmarkCurve makes a target near the edge of what the first primes can reach.
func BenchmarkCurve(b *testing.B) {
	w, primes := newWorkshop(b), strings.Fields("2 3 5 7 11 13 17 19 23 29 31 37")
	for tiles := 6; tiles <= len(primes); tiles++ {
		w.time(b, fmt.Sprint(tiles),
			fmt.Sprint("numbers -a ", strings.Join(primes[:tiles], " "), " ", "98765432101"[:tiles-2]))
	}
}

func BenchmarkFractions(b *testing.B) {
	w := newWorkshop(b)
	w.run(b, "sh", "-c",
		"numbers deal --count 100 --size 3-9 --values 1-100 --use-all --fractions --solvable --seed 1 > tasks")
	w.time(b,
		"6-sum", "numbers -a --use-all --fractions 11 23 37 41 59 67 238",
		"9-use-all", "numbers -a --use-all --fractions 11 23 37 41 59 67 83 90 95 738",
		"7-near-miss", "numbers -a --fractions 2 3 5 7 11 13 17 98765",
		"100-tasks", "numbers -a --use-all --fractions < tasks",
	)
}

func BenchmarkGrades(b *testing.B) {
	newWorkshop(b).time(b,
		"ingest", "numbers ingest --grades --db graded.db",
		"by", "numbers stats --db graded.db --by large,difficulty",
		"by-wide", "numbers stats --db graded.db --by target,solutions",
		"by-far", "numbers stats --db graded.db --by target,away --within 1000",
		"by-peak", "numbers stats --db graded.db --by solutions --peak 1000-",
		"count", "numbers find --db graded.db --count --solutions 1",
		"count-peak", "numbers find --db graded.db --count --peak 1000-",
		"hardest", "numbers find --db graded.db --sort hardest --limit 100",
		"csv", "numbers find --db graded.db --grade --format csv",
		"explain", "numbers explain 25 50 75 100 3 6 952",
	)
}

func BenchmarkQuestions(b *testing.B) {
	newWorkshop(b).time(b,
		"stats", "numbers stats",
		"stats-selections", "numbers stats selections --weighted --sort hardest",
		"find-peak", "numbers find --sort peak --limit 10",
		"find-all-by-peak", "numbers find --sort peak",
		"find-all", "numbers find",
		"deal-100-easy", "numbers deal --count 100 --difficulty 1 --seed 1",
		"deal-100-hard", "numbers deal --count 100 --difficulty 5 --seed 1",
		"deal-100-rare", "numbers deal --count 100 --difficulty 5 --large 2 --seed 1",
		"deal-100000-tasks",
		"numbers deal --count 100000 --size 3-4 --values 1-100 --targets 10-100 --use-all --solvable --seed 1",
		"deal-10000-tinyzero", "numbers deal --count 10000 --variant tinyzero --seed 1",
		"map", "numbers map 25 50 75 100 3 6",
		"map-8", "numbers map --targets 1-10000 3 7 9 25 50 75 100 8",
		"snake", "numbers snake",
	)
}

// BenchmarkVariants works each one out afresh, but for the last, which reads its file.
func BenchmarkVariants(b *testing.B) {
	newWorkshop(b).time(b,
		"ingest", "numbers ingest --db new.db",
		"no-division", "numbers stats --operators '+-*'",
		"max-result", "numbers stats --max-result 999",
		"use-all", "numbers stats --use-all",
		"max-steps", "NUMBERS_DB= numbers stats --max-steps 4",
		"fractions", "numbers stats --fractions",
		"24", "numbers stats --variant 24",
		"tinyzero", "numbers stats --variant tinyzero",
		"year", "numbers map --variant year 1947 --answers",
		"seven", "numbers stats --size 7",
		"seven-four-digits", "numbers stats --size 7 --targets 1000-9999",
		"eight", "numbers stats --size 8",
		"pools", "numbers stats pools --large-tiles 11-30 --large 4 --limit 1",
		"seven-ingest", "numbers ingest --size 7 --db seven.db",
		"seven-stored", "numbers stats targets --db seven.db",
	)
}

func BenchmarkPositions(b *testing.B) {
	w := newWorkshop(b)
	const asAnswers = ` --solvable --answers --seed 1 --format json | sed 's/"expression"/"answer"/' > `
	w.run(b, "sh", "-c", "numbers deal --count 100000 --size 4 --variant tinyzero"+asAnswers+"four")
	w.run(b, "sh", "-c", "numbers deal --count 10000"+asAnswers+"six")
	w.time(b,
		"moves", "numbers moves 25 50 75 100 3 6 952",
		"moves-fractions", "numbers moves --fractions 25 50 75 100 3 6 952",
		"review-100000-of-four", "numbers check --review --variant tinyzero < four",
		"review-10000-of-six", "numbers check --review < six",
		"explain-10000", "numbers explain < six",
		"deal-20-tricks", "numbers deal --large 4 --method 937.5 --count 20 --seed 1",
	)
}
