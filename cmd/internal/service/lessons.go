package service

// A Lesson teaches one method or trick. docs/lessons.md is made from these, and the site
// shows them.
type Lesson struct {
	Way   string `json:"method"` // its word, as deal takes it
	Title string `json:"title"`
	When  string `json:"when"`
	// The worked example is the explanation of this game.
	Tiles  []int `json:"tiles"`
	Target int   `json:"target"`
	// Large, unless it is 0, is how many large tiles make such games common.
	Large int `json:"large"`
}

// Curriculum is the lessons, in the order that they are best learnt.
var Curriculum = []Lesson{
	{"tile", "Look first",
		"Try it before anything else. It is rare on the show, where only 100 can be both a tile and a target.",
		[]int{100, 4, 7, 2, 9, 1}, 100, 0},
	{"add", "Just add",
		"Try it when the target is below the sum of the tiles. Start from the large ones.",
		[]int{75, 50, 8, 3, 2, 9}, 134, 2},
	{"adjust", "Get near, and adjust",
		"Try it first in most games. Multiply a large tile to land near the target, and close the gap with what" +
			" is left.",
		[]int{100, 4, 7, 2, 9, 1}, 407, 0},
	{"factorise", "Factorise",
		"Try it when the target is in a times table that you know. It is a multiple of 9 if its digits add up " +
			"to one, and of 5 if it ends in 0 or 5.",
		[]int{7, 3, 9, 4, 2, 5}, 630, 0},
	{"split", "Split the multiplication",
		"Try it when you are near but the gap is too wide to close, and is about a multiple of the number that " +
			"you multiplied by.",
		[]int{100, 7, 3, 5, 1, 1}, 721, 1},
	{"divide-larges", "Divide two large tiles",
		"Try it when you have three or four large tiles and need a small number. 50÷25 and 100÷50 are 2, 75÷25 " +
			"is 3, and 100÷25 is 4.",
		[]int{100, 75, 25, 6, 9, 8}, 603, 3},
	{"steps", "Build it from pieces",
		"Try it when no product comes near. Make a good part of the target, and treat the rest as a new, " +
			"smaller game.",
		[]int{50, 75, 10, 9, 6, 1}, 902, 0},
	{"divide-back", "Go past, and divide back",
		"Try it last, when the number that you want to multiply by is not whole. Multiply first, adjust so that" +
			" it will divide, and divide at the end.",
		[]int{25, 5, 3, 2, 5, 8}, 339, 4},
	{"shared-division", "Share a division",
		"Try it when two numbers that you need are both made by dividing by the same tile, most often 25. Leave" +
			" that division to the end, and it serves both.",
		[]int{25, 50, 75, 100, 3, 6}, 952, 4},
	{"937.5", "The 937.5 trick",
		"Try it with four large tiles and a target in the low to middle 900s. 25×50×75÷100 is 937.5. " +
			"Multiply two of them, and add a little before you go on: the total moves by a fraction of what you add.",
		[]int{25, 50, 75, 100, 4, 1}, 938, 4},
}
