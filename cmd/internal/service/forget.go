package service

// HasOpened reports whether the service holds the answer file, or has found that there is none.
func (s *Service) HasOpened() bool { return s.current.Load() != nil }

// Forget closes the answer file and drops what was read from it, so that the next call opens
// whatever is then in its place. No call may be under way.
func (s *Service) Forget() error {
	err := s.Close()
	s.files = nil
	s.current.Store(nil)
	return err
}
