package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jezek/xgb/xproto"
)

// program is a running program with its window on the display.
type program struct {
	*display
	process *exec.Cmd
	startup time.Duration
}

// launch starts a program and waits until it has drawn.
func (d *display) launch(command ...string) *program {
	return d.launchUntil(d.differs(d.middle), command)
}

func (d *display) launchUntil(drawn func() bool, command []string) *program {
	p := &program{display: d, process: exec.Command(command[0], command[1:]...)}
	p.startup = d.until(drawn, func() { check(p.process.Start()) })
	return p
}

func (p *program) quit() {
	stop(p.process)
	time.Sleep(300 * time.Millisecond)
}

func stop(process *exec.Cmd) {
	check(process.Process.Kill())
	_ = process.Wait() // it reports the kill
}

// latency is the median time from an arrow key to changed pixels.
func (p *program) latency() time.Duration {
	var times []time.Duration
	for i := range 20 {
		code := [...]byte{keyRight, keyLeft}[i%2]
		press := func() { p.key(xproto.KeyPress, code) }
		times = append(times, p.until(p.differs(p.whole), press))
		p.key(xproto.KeyRelease, code)
		time.Sleep(400 * time.Millisecond)
	}
	return median(times)
}

// load is the percentage of one core that the program uses over some time.
func (p *program) load(over time.Duration) float64 {
	before := p.cpuTime()
	time.Sleep(over)
	return 100 * float64(p.cpuTime()-before) / float64(over)
}

// procFile is the path of one of the kernel's files about the program.
func (p *program) procFile(name string) string {
	return filepath.Join("/proc", strconv.Itoa(p.process.Process.Pid), name)
}

// cpuTime adds up the processor time of the program's threads.
func (p *program) cpuTime() (total time.Duration) {
	for _, thread := range must(filepath.Glob(p.procFile("task/*/schedstat"))) {
		data, err := os.ReadFile(thread)
		if err != nil {
			continue // the thread has ended
		}
		nanoseconds := strings.Fields(string(data))[0]
		total += time.Duration(must(strconv.ParseInt(nanoseconds, 10, 64)))
	}
	return total
}

// memory is the resident size in MiB.
func (p *program) memory() float64 {
	sizes := strings.Fields(string(must(os.ReadFile(p.procFile("statm")))))
	residentPages := must(strconv.ParseFloat(sizes[1], 64))
	return residentPages * float64(os.Getpagesize()) / (1 << 20)
}

// frameTime is the median time between the repaints that animate causes.
func (p *program) frameTime(animate func()) time.Duration {
	const (
		onePresent = 3 * time.Millisecond   // repaints closer than this are parts of one frame
		pause      = 150 * time.Millisecond // repaints further apart belong to different animations
	)
	p.drain()
	animate()
	var gaps []time.Duration
	repaints := p.drain()
	for i := 1; i < len(repaints); i++ {
		gap := repaints[i].Sub(repaints[i-1])
		if gap > onePresent && gap < pause {
			gaps = append(gaps, gap)
		}
	}
	return median(gaps)
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}
