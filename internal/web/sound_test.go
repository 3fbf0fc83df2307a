//go:build !js

package web_test

import (
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/browsertest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/soundtest"
)

// noteBuffers is a script that lists in played each buffer that is started, and whether the sound had run out by then.
const noteBuffers = `globalThis.played = [];
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function (when) {
		if (this.context instanceof AudioContext) {
			globalThis.speaker = this.context;
			played.push({when, buffer: this.buffer, isLate: this.context.currentTime >= (played.at(-1)?.end ?? 0),
				end: when + this.buffer.duration});
		}
		start.call(this, when);
	};`

// checkJoins is a script that has the browser mix those buffers as they were scheduled. It says what is wrong,
// for music that is wholly on the left.
const checkJoins = `(async () => {
	const buffers = [...played];
	const rate = buffers[0].buffer.sampleRate;
	const offline = new OfflineAudioContext(2, Math.ceil(buffers.at(-1).end * rate) + 1, rate);
	for (const {when, buffer} of buffers) {
		const source = new AudioBufferSourceNode(offline, {buffer});
		source.connect(offline.destination);
		source.start(when);
	}
	const heard = (await offline.startRendering()).getChannelData(0);
	let [at, loudest] = [0, 0];
	for (const {when, buffer, isLate} of buffers) {
		if (isLate) at = Math.max(at, Math.round(when * rate));
		for (const sample of buffer.getChannelData(0)) {
			if (Math.abs(heard[at++] - sample) > 1e-4) return "a crackle at sample " + at;
			loudest = Math.max(loudest, sample);
		}
	}
	const isSilentOnRight = buffers.every(({buffer}) => buffer.getChannelData(1).every((sample) => sample === 0));
	if (!isSilentOnRight) return "the left on the right";
	return loudest > 0.01 ? "" : "silence";
})()`

func TestSoundStartsAtTheFirstGestureAndHasNoJoins(t *testing.T) {
	drone := soundtest.Module{Patterns: []string{"A-4 i1 800, C-5, E-5"}, Instruments: []soundtest.Instrument{soundtest.Tone()}}
	contents := browsertest.Contents(t, hall(t, map[string]string{
		"levels/hall.level": packtest.HallLevel + "music drone\n",
		"sound/drone.xm":    string(drone.XM()),
	}))
	contents.Parts["replay"] = []byte("halfcell replay 1\n") // which skips the title with no gesture
	tab := browsertest.Open(t, browsertest.Write(t, contents), browsertest.Options{Before: noteBuffers})
	tab.AwaitTicks(20)
	if count := tab.Eval("played.length"); count != "0" {
		t.Errorf("%s buffers were played before any gesture", count)
	}
	tab.Press("a")
	tab.AwaitTrue(`played.filter(({isLate}) => !isLate).length > 40`)
	if fault := tab.Eval(checkJoins); fault != "" {
		t.Errorf("the sound has %s", fault)
	}
	setHidden(tab, true)
	tab.AwaitTrue(`speaker.state === "suspended"`)
	setHidden(tab, false)
	tab.AwaitTrue(`speaker.state === "running"`)
}
