//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/puzzle"
)

const lessonsHead = "# Lessons\n\nOne for each method and trick that [`explain`](chance.md) knows, " +
	`in the order that they are best learnt.
The site's Train page has the same lessons, each with a drill.
`

// The page is made from the lessons, and each example must be of its own lesson.
func TestDocsLessons(t *testing.T) {
	t.Parallel()
	const path = "../../docs/lessons.md"
	page := lessonsHead
	for _, lesson := range service.Curriculum {
		explain := fmt.Sprintf("explain %s %d", render.Tiles(lesson.Tiles), lesson.Target)
		run := func(args string) string {
			command := exec.CommandContext(t.Context(), "numbers", strings.Fields(args)...)
			command.Env = append(os.Environ(), "NUMBERS_DB="+standardFile)
			out, err := command.Output()
			if err != nil {
				t.Fatal(args, err)
			}
			return string(out)
		}
		fields, way := run(explain+" --format json"), `:"`+lesson.Way+`"`
		if !strings.Contains(fields, `"method"`+way) && !strings.Contains(fields, `"trick"`+way) {
			t.Errorf("the example of %s is %s", lesson.Way, fields)
		}
		deal := "numbers deal --method " + lesson.Way
		if lesson.Way == "tile" {
			deal += " --targets 100"
		}
		if lesson.Large > 0 {
			deal += fmt.Sprint(" --large ", lesson.Large)
		}
		_, sentences, _ := strings.Cut(strings.TrimSpace(run(explain)), "\n\n")
		page += fmt.Sprintf("\n## %s\n\n%s\n\n> **%s → %d**\n>\n> %s\n\nMore: `%s --count 5`\n",
			lesson.Title, lesson.When, render.Tiles(lesson.Tiles), lesson.Target,
			strings.ReplaceAll(sentences, "\n", "\n> "), deal)
	}
	if len(service.Curriculum) != len(puzzle.WayNames())-1 { // none needs no lesson
		t.Errorf("there are %d lessons", len(service.Curriculum))
	}
	if old, _ := os.ReadFile(path); string(old) != page && !*update {
		t.Errorf("%s is not as the lessons have it; run this test with -update", path)
	} else if string(old) != page {
		if err := os.WriteFile(path, []byte(page), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
