package retry

import (
	"context"
	"errors"
	"testing"

	"github.com/avast/retry-go/v4"
)

type adapter struct {
	events  Events
	options []retry.Option
	cancel  context.CancelFunc
}

func newAdapter(t testing.TB, events Events, s Settings) Adapter {
	ctx, cancel := context.WithCancel(t.Context())
	options := []retry.Option{
		retry.Context(ctx), retry.OnRetry(events.OnRetry),
		retry.Attempts(s.Attempts), retry.Delay(s.Delay), retry.MaxDelay(s.MaxDelay),
	}
	if s.MaxJitter > 0 {
		options = append(options, retry.MaxJitter(s.MaxJitter))
	} else {
		options = append(options, retry.DelayType(retry.BackOffDelay))
	}
	if s.ForLimited > 0 {
		options = append(options, retry.AttemptsForError(s.ForLimited, ErrLimited))
	}
	return adapter{events, options, cancel}
}

func (a adapter) Do(context.Context) Outcome {
	err := retry.Do(func() error {
		err := a.events.Attempt()
		if errors.Is(err, ErrFatal) {
			return retry.Unrecoverable(err)
		}
		return err
	}, a.options...)
	return Outcome{errors.Is(err, ErrBusy), errors.Is(err, ErrLimited), errors.Is(err, ErrFatal), errors.Is(err, context.Canceled)}
}

func (a adapter) Cancel() { a.cancel() }
