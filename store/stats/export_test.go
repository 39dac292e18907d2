package stats

// SetPassSize makes a sort take many passes, and returns how to undo that.
func SetPassSize(size int) (undo func()) {
	before := passSize
	passSize = size
	return func() { passSize = before }
}
