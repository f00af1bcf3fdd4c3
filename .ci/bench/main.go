// Bench measures Parlour's window beside an empty Ebitengine window, Simon
// Tatham's Fifteen and GCompris, in one run under Xvfb. Run it as .ci/benchmark.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

var (
	suite = flag.String("suite", "", "the Parlour program")
	empty = flag.String("empty", "", "the empty window's program")
	parts = flag.String("parts", "compare,games,memory", "what to measure")
	only  = flag.String("only", "", "the one game to measure, in the part called games")

	switches = flag.Int("switches", 200, "how many games to open, in the part called memory")
)

// measurements are the parts that can be asked for. Each gets a display and an empty home folder.
var measurements = map[string]func(d *display, home string){
	"compare": compare,
	"games":   measureGames,
	"memory":  measureMemory,
}

// largest gives each game's code at its largest preset.
var largest = []string{
	"hanoi discs=8", "slide size=6", "river people=5 boat=5", "bridge young=5 middle=5 old=5", "queens size=8",
	"rubik size=6", "breakthrough size=10", "fours size=7", "knights size=8", "push size=6", "boxes size=9",
	"hunt size=7", "blackhole size=9", "awari bowls=12", "maze size=41", "picnic size=41", "escape size=21",
	"hangman", "pykkari width=99 height=99 mode=drive", "colorseq",
}

func main() {
	flag.Parse()
	home := must(os.MkdirTemp("", "parlour-bench"))
	defer func() { check(os.RemoveAll(home)) }()
	for _, variable := range []string{"HOME", "XDG_RUNTIME_DIR", "PARLOUR_HOME"} {
		check(os.Setenv(variable, home))
	}
	check(os.Setenv("LIBGL_ALWAYS_SOFTWARE", "1"))
	d := openDisplay()
	defer d.close()
	for part := range strings.SplitSeq(*parts, ",") {
		measure, known := measurements[part]
		if !known {
			panic("there is no part called " + part)
		}
		measure(d, home)
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// gcomprisSettings make GCompris open on its menu, and not on its first-run questions.
const gcomprisSettings = `[%General]
enableAutomaticDownloads=false
enableBackgroundMusic=false
previousWidth=1100
previousHeight=760
[Internal]
exeCount=9
lastGCVersionRan=99999999
`

// compare takes turns among the programs, so that all meet the same load.
func compare(d *display, home string) {
	commands := [][]string{
		{*suite},
		{*empty},
		{"/usr/games/sgt-fifteen", "4x4#1"},
		{"/usr/games/gcompris-qt", "--window"},
	}
	settings := filepath.Join(home, ".config", "gcompris")
	check(os.MkdirAll(settings, 0o700))
	check(os.WriteFile(filepath.Join(settings, "gcompris-qt.conf"), []byte(gcomprisSettings), 0o600))
	starts := make([][]time.Duration, len(commands))
	drawn := make([][]byte, len(commands))
	for i, command := range commands {
		p := d.launch(command...) // this start warms the caches, and shows what the program looks like when drawn
		time.Sleep(4 * time.Second)
		drawn[i] = d.middle()
		p.quit()
	}
	for range 9 {
		for i, command := range commands {
			p := d.launchUntil(func() bool { return bytes.Equal(d.middle(), drawn[i]) }, command)
			starts[i] = append(starts[i], p.startup)
			p.quit()
		}
	}
	fmt.Println("program            start ms  key ms  rest %   MiB")
	for i, command := range commands {
		p := d.launch(command...)
		time.Sleep(5 * time.Second)
		if strings.Contains(command[0], "gcompris") {
			xdotool("key", "Tab") // to the row of sections, where the arrows move a highlight
		}
		xdotool("key", "--delay", "400", "Right", "Left")
		latency := p.latency()
		time.Sleep(time.Second)
		fmt.Printf("%-18s %8.0f %7.1f %7.2f %5.0f\n", filepath.Base(command[0]),
			milliseconds(median(starts[i])), milliseconds(latency), p.load(5*time.Second), p.memory())
		p.quit()
	}
}

// measureGames times the frames of each game, and its cost at rest.
func measureGames(d *display, home string) {
	fmt.Println("game               frame ms  rest %  minimised %   MiB")
	p := d.launch(*empty)
	emptyFrame := p.frameTime(func() {
		xdotool("key", "a")
		time.Sleep(3 * time.Second)
	})
	fmt.Printf("%-18s %8.1f\n", "empty", milliseconds(emptyFrame))
	p.quit()
	for _, code := range largest {
		id := strings.Fields(code)[0]
		if *only != "" && *only != id {
			continue
		}
		p := d.launch(*suite, savedGame(home, code))
		time.Sleep(1500 * time.Millisecond) // for par to be found
		keys := strings.Fields(strings.Repeat("ctrl+z ctrl+y ", 6))
		if id == "hangman" {
			keys = strings.Fields("e Return t Return o Return i Return n Return")
		}
		if id == "queens" { // its undo is a move, which leaves nothing to redo
			keys = strings.Fields(strings.Repeat("Return ", 12))
		}
		var frame time.Duration
		if id == "colorseq" { // nothing in it glides, so its frame is timed from a key
			frame = p.latency()
		} else {
			frame = p.frameTime(func() { xdotool(append([]string{"key", "--delay", "500"}, keys...)...) })
		}
		time.Sleep(7 * time.Second) // for any remark to fade
		rest := p.load(2 * time.Second)
		memory := p.memory()
		xdotool("key", "space", "getactivewindow", "windowminimize") // Space starts a clock
		time.Sleep(5 * time.Second)
		fmt.Printf("%-18s %8.1f %7.2f %12.2f %5.0f\n", id, milliseconds(frame), rest, p.load(2*time.Second), memory)
		p.quit()
	}
}

// savedGame has the engine save a game with one move made, which undo and redo then animate.
func savedGame(folder, code string) string {
	engine := func(commands string) []string {
		process := exec.Command(*suite, "engine")
		process.Stdin = strings.NewReader("new " + code + " seed=1\n" + commands)
		return strings.Fields(string(must(process.Output())))
	}
	path := filepath.Join(folder, strings.Fields(code)[0]+".parlour")
	firstMove := engine("moves")[2] // after the "ok" of each command
	engine("play " + firstMove + "\nsave " + path)
	return path
}

// measureMemory goes round the games and resizes the window at each, and comes back to the same size to look.
func measureMemory(d *display, _ string) {
	p := d.launch(*suite)
	defer p.quit()
	fmt.Println("switches and resizes   MiB")
	const readings = 10
	for i := range *switches + 1 {
		if i%max(1, *switches/readings) == 0 {
			xdotool("getactivewindow", "windowsize", "1100", "760")
			time.Sleep(3 * time.Second)
			fmt.Printf("%20d %5.0f\n", i, p.memory())
		}
		id := strings.Fields(largest[i%len(largest)])[0]
		width := fmt.Sprint(800 + i*37%400)
		height := fmt.Sprint(600 + i*53%240)
		xdotool("type", id)
		xdotool("sleep", "0.15", "key", "Return", "sleep", "0.25",
			"getactivewindow", "windowsize", width, height, "sleep", "0.25")
		xdotool("key", "alt+Left", "sleep", "0.25")
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
