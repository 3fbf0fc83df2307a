package dialog

import "strconv"

// Job is work that is too long for one tick.
type Job struct {
	Title  string
	Parts  int
	Step   func() (done int) // does a little more, and returns how many parts are done
	Finish func()
}

func (j Job) count(done int) string { return strconv.Itoa(done) + " / " + strconv.Itoa(j.Parts) }

// progress is the dialog that shows how far a job has come, and lets the user give it up.
type progress struct {
	*Question // whose text is the count
	job       Job
}

// Run opens a job, of which each Tick does a step.
func (s *Stack) Run(job Job) {
	question := NewQuestion(job.Title, job.count(0), Answer(s.studio, "cancel", nil))
	s.Open(&progress{Question: question, job: job})
}

// IsBusy reports whether a job is waiting for the next Tick.
func (s *Stack) IsBusy() bool {
	_, isBusy := s.Top().(*progress)
	return isBusy
}

// Tick does a step of the job that shows, if one does.
func (s *Stack) Tick() {
	p, isBusy := s.Top().(*progress)
	if !isBusy {
		return
	}
	done := p.job.Step()
	p.Items[0].Label = p.job.count(done)
	if done >= p.job.Parts {
		s.dialogs = s.dialogs[:len(s.dialogs)-1]
		p.job.Finish()
	}
}
