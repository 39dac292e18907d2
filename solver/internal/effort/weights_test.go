package effort

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/numbers/numbers/solver/game"
)

// Stored grades are trusted by the model's name, so one name must mean one model.
func TestNewWeightsGetANewName(t *testing.T) {
	t.Parallel()
	named := map[string]uint32{"effort-1": 0xa4ce9189}
	if sum := crc32.ChecksumIEEE(fmt.Append(nil, Fitted)); sum != named[game.GradeModel] {
		t.Errorf("the weights sum to %#x, which is not %s", sum, game.GradeModel)
	}
}
