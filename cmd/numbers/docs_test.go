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
	pages, _ := filepath.Glob("../../docs/*.md")
	if _, err := exec.LookPath("curl"); err != nil {
		t.Skip("the docs' examples need curl")
	}
	graded := filepath.Join(t.TempDir(), "answers.db")
	if err := start(t, "ingest", "--grades", "--db", graded).Wait(); err != nil {
		t.Fatal(err)
	}
	url := start(t, "serve", "--addr", "127.0.0.1:0", "--db", graded).line()
	block := regexp.MustCompile("(?s)```console\n(.*?)```")
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		actual := block.ReplaceAllStringFunc(string(text), func(shown string) string {
			actual := "```console\n"
			for line := range strings.Lines(shown) {
				if command, ok := strings.CutPrefix(line, "$ "); ok {
					sh := exec.CommandContext(t.Context(), "sh", "-c", strings.ReplaceAll(command, "http://"+options.DefaultAddr+"/", url))
					sh.Dir, sh.Env = "../..", append(os.Environ(), "NUMBERS_DB="+graded)
					output, err := sh.CombinedOutput()
					actual += line + string(output)
					if err != nil {
						actual += fmt.Sprintf("[exit %d]\n", exitCodeOf(err))
					}
				}
			}
			actual += "```"
			if actual != shown && !*update {
				t.Errorf("%s shows\n%s\nbut this is real (-update writes it):\n%s", page, shown, actual)
			}
			return actual
		})
		if *update {
			if err := os.WriteFile(page, []byte(actual), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// runProgram runs the one program in this language that a page has, and returns its text and output.
func runProgram(t *testing.T, page, language, name string, command ...string) (program, output string) {
	t.Helper()
	text, err := os.ReadFile(page)
	_, program, _ = strings.Cut(string(text), "```"+language+"\n")
	program, _, found := strings.Cut(program, "```")
	path := filepath.Join(t.TempDir(), name)
	if err := errors.Join(err, os.WriteFile(path, []byte(program), 0o644)); err != nil || !found {
		t.Fatal(page, "has no program:", err)
	}
	printed, err := exec.CommandContext(t.Context(), command[0], append(command[1:], path)...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	return program, string(printed)
}

func TestDocsGoProgram(t *testing.T) {
	program, output := runProgram(t, "../../README.md", "go", "main.go", "go", "run")
	var shown string
	for _, comment := range regexp.MustCompile(`// (.*\n)`).FindAllStringSubmatch(program, -1) {
		shown += comment[1]
	}
	if output != shown {
		t.Errorf("it prints %q, not %q", output, shown)
	}
}
