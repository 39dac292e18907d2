//go:build unix

package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/numbers/numbers/cmd/internal/service"
)

var update = flag.Bool("update", false, "rewrite the output shown in the docs")

// TestDocs runs each "$ " line in the docs' console blocks, and compares what
// it prints with what they show.
func TestDocs(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	if _, err := exec.LookPath("curl"); err != nil {
		t.Skip("the docs' examples need curl")
	}
	url := start(t, "serve", "--addr", "127.0.0.1:0").line()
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
					sh := exec.CommandContext(t.Context(), "sh", "-c", strings.ReplaceAll(command, "http://"+service.DefaultAddr+"/", url))
					sh.Dir, sh.Env = "../..", append(os.Environ(), "NUMBERS_DB="+standardFile)
					output, _ := sh.CombinedOutput()
					actual += line + string(output)
				}
			}
			if actual += "```"; actual != shown && !*update {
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
