//go:build unix

package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/numbers/numbers/cmd/internal/options"
)

var update = flag.Bool("update", false, "rewrite the output shown in the docs")

// TestDocs runs each "$ " line in the docs' console blocks, and compares what
// it prints, and its exit code, with what they show.
func TestDocs(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("../../docs/*.md")
	graded := gradedFile(t)
	if _, err := exec.LookPath("curl"); err != nil {
		t.Fatal("the docs' examples need curl:", err)
	}
	url := start(t, "serve", "--addr", "127.0.0.1:0", "--db", graded).line()
	for _, page := range append(pages, "../../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			checkPage(t, page, func(command string) ([]byte, error) {
				command = strings.ReplaceAll(command, "http://"+options.DefaultAddr+"/", url)
				sh := exec.CommandContext(t.Context(), "sh", "-c", command)
				sh.Dir, sh.Env = "../..", append(os.Environ(), "NUMBERS_DB="+graded)
				return sh.CombinedOutput()
			})
		})
	}
}

func checkPage(t *testing.T, page string, run func(command string) ([]byte, error)) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	block := regexp.MustCompile("(?s)```console\n(.*?)```")
	actual := block.ReplaceAllStringFunc(string(text), func(shown string) string {
		actual := "```console\n"
		for line := range strings.Lines(shown) {
			if command, ok := strings.CutPrefix(line, "$ "); ok {
				output, err := run(command)
				actual += line + string(output)
				if err != nil {
					actual += fmt.Sprintf("[exit %d]\n", exitCodeOf(err))
				}
			}
		}
		actual += "```"
		if actual != shown && !*update {
			t.Errorf("it shows\n%s\nbut this is real (-update writes it):\n%s", shown, actual)
		}
		return actual
	})
	if *update {
		if err := os.WriteFile(page, []byte(actual), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// runProgram runs the one Go program that a page has, on the standard file, and returns its text and output.
func runProgram(t *testing.T, page string) (program, output string) {
	t.Helper()
	text, err := os.ReadFile(page)
	_, program, _ = strings.Cut(string(text), "```go\n")
	program, _, found := strings.Cut(program, "```")
	path := filepath.Join(t.TempDir(), "main.go")
	if err := errors.Join(err, os.WriteFile(path, []byte(program), 0o644)); err != nil || !found {
		t.Fatal(page, "has no program:", err)
	}
	printed, err := exec.CommandContext(t.Context(), "go", "run", path, standardFile).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	return program, string(printed)
}

func TestDocsGoProgram(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the programs")
	}
	t.Parallel()
	for _, page := range []string{"../../README.md", "../../docs/answer-file.md"} {
		program, output := runProgram(t, page)
		var shown string
		for _, comment := range regexp.MustCompile(`// (.*\n)`).FindAllStringSubmatch(program, -1) {
			shown += comment[1]
		}
		if output != shown {
			t.Errorf("%s prints %q, not %q", page, output, shown)
		}
	}
}
